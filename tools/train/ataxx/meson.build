# Built only on request, and only ever run on the machine that built it.
train_ataxx_args = cc.get_supported_arguments(
  '-march=native',
  '-mprefer-vector-width=512',
  '-ffast-math',
  '-funroll-loops',
)
train_ataxx = executable(
  'train-ataxx',
  files('calibrate.c', 'compare.c', 'learn.c', 'main.c', 'model.c', 'play.c', 'policy.c', 'symmetry.c'),
  ataxx_search_source,
  c_args: train_ataxx_args,
  link_args: '-ffast-math',
  dependencies: [ataxx_dep, games_dep, trial_dep],
  override_options: ['optimization=2'],
  build_by_default: false,
)
