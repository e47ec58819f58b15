trial_dep = declare_dependency(sources: files('sw-trial.c'), include_directories: '.', dependencies: math_dep)
