# Built only on request, and only ever run on the machine that built it.
train_ataxx = executable(
  'train-ataxx',
  files('calibrate.c', 'compare.c', 'files.c', 'fit.c', 'head.c', 'main.c', 'model.c', 'play.c', 'survey.c'),
  dependencies: [ataxx_dep, floats_dep, games_dep, trial_dep],
  build_by_default: false,
)
