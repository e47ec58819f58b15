trial_dep = declare_dependency(sources: files('sw-trial.c'), include_directories: '.', dependencies: math_dep)

# A fit only ever runs on the machine that built it.
floats_dep = declare_dependency(
  compile_args: cc.get_supported_arguments('-O3', '-ffast-math', '-march=native', '-mprefer-vector-width=512', '-Wno-psabi'),
  include_directories: '.',
  dependencies: math_dep,
)
