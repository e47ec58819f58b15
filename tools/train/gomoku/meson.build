# Built on request only: ninja -C build gomoku-training
alias_target(
  'gomoku-training',
  executable('gomoku-play', 'play.c', dependencies: [games_dep, gomoku_internals_dep, trial_dep], build_by_default: false),
  executable(
    'gomoku-fit',
    'fit.c',
    'head.c',
    'model.c',
    'samples.c',
    'survey.c',
    dependencies: [games_dep, gomoku_internals_dep, floats_dep],
    build_by_default: false,
  ),
)
