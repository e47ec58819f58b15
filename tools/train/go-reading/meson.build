train_go_reading = executable(
  'train-go-reading',
  'lessons.c',
  'main.c',
  'model.c',
  c_args: cc.get_supported_arguments('-O3', '-ffast-math', '-march=native'),
  dependencies: [go_dep, search_dep],
  build_by_default: false,
)
