cli_sources = files(
  'match/sw-elo.c',
  'match/sw-match-openings.c',
  'match/sw-match-report.c',
  'match/sw-match-save.c',
  'match/sw-match.c',
  'sw-cli-analysis.c',
  'sw-cli-analyze.c',
  'sw-cli-bench.c',
  'sw-cli-convert.c',
  'sw-cli-engine.c',
  'sw-cli-limits.c',
  'sw-cli-match.c',
  'sw-cli-perft.c',
  'sw-cli-progress.c',
  'sw-cli-puzzles.c',
  'sw-cli-review.c',
  'sw-cli-search.c',
  'sw-cli-show.c',
  'sw-cli-solve.c',
  'sw-cli.c',
  'sw-json.c',
)

cli_needs = [draw_dep, formats_dep, model_dep, json_dep, gio_unix_dep]
cli_dep = declare_dependency(
  link_with: static_library(
    'commands',
    cli_sources,
    c_pch: gio_pch,
    include_directories: 'match',
    dependencies: cli_needs,
  ),
  include_directories: ['.', 'match'],
  dependencies: cli_needs,
)

cli = executable('stoneware-cli', 'main.c', dependencies: cli_dep, kwargs: installed)
pbrain = executable('pbrain-stoneware', 'pbrain.c', dependencies: cli_dep, kwargs: installed)
