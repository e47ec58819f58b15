gomoku_sources = files(
  'coach/sw-gomoku-explain.c',
  'coach/sw-gomoku-facts.c',
  'coach/sw-gomoku-glossary.c',
  'coach/sw-gomoku-help.c',
  'coach/sw-gomoku-oversights.c',
  'coach/sw-gomoku-principles.c',
  'coach/sw-gomoku-puzzles.c',
  'coach/sw-gomoku-rows.c',
  'coach/sw-gomoku-threats.c',
  'coach/sw-gomoku-topics.c',
  'coach/sw-gomoku-wins.c',
  'engine/sw-gomoku-attention.c',
  'engine/sw-gomoku-balance.c',
  'engine/sw-gomoku-board.c',
  'engine/sw-gomoku-defences.c',
  'engine/sw-gomoku-engine.c',
  'engine/sw-gomoku-eval.c',
  'engine/sw-gomoku-fours.c',
  'engine/sw-gomoku-kernel.c',
  'engine/sw-gomoku-line.c',
  'engine/sw-gomoku-network.c',
  'engine/sw-gomoku-patterns.c',
  'engine/sw-gomoku-search.c',
  'engine/sw-gomoku-shapes.c',
  'engine/sw-gomoku-shortlist.c',
  'engine/sw-gomoku-solver.c',
  'engine/sw-gomoku-tactics.c',
  'engine/sw-gomoku-thinker.c',
  'engine/sw-gomoku-weights.c',
  'rules/sw-gomoku-figures.c',
  'rules/sw-gomoku-fouls.c',
  'rules/sw-gomoku-grid.c',
  'rules/sw-gomoku-opening.c',
  'rules/sw-gomoku-rules.c',
  'sw-gomoku-variants.c',
)
gomoku_includes = include_directories('coach', 'engine', 'rules')

gomoku_kernels = []
foreach name, flags : vector_builds
  gomoku_kernels += static_library(
    'gomoku-' + name,
    'engine/sw-gomoku-kernel.c',
    include_directories: gomoku_includes,
    c_args: flags,
    dependencies: search_dep,
  )
endforeach

gomoku_lib = static_library(
  'gomoku',
  gomoku_sources,
  c_pch: gio_pch,
  include_directories: gomoku_includes,
  link_whole: gomoku_kernels,
  dependencies: [search_dep, weights_dep],
)
game_deps += declare_dependency(link_with: gomoku_lib)

# For this game's own tests and tools.
gomoku_internals_dep = declare_dependency(link_with: gomoku_lib, include_directories: gomoku_includes, dependencies: search_dep)
