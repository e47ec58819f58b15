executable(
  'make-puzzles',
  'find-ataxx.c',
  'find-five.c',
  'find-go.c',
  'main.c',
  dependencies: [games_dep, formats_dep, go_dep, gomoku_internals_dep, ataxx_dep],
  build_by_default: false,
)
