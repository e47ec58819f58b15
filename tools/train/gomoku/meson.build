gomoku_play = executable(
  'gomoku-play',
  'play.c',
  dependencies: [games_dep, gomoku_internals_dep, trial_dep],
  build_by_default: false,
)
gomoku_fit = executable(
  'gomoku-fit',
  files('fit.c', 'head.c', 'model.c', 'samples.c', 'survey.c'),
  dependencies: [games_dep, gomoku_internals_dep, floats_dep],
  build_by_default: false,
)
# Built on request only: ninja -C build gomoku-training
alias_target('gomoku-training', gomoku_play, gomoku_fit)
