executable('bench-practice', 'bench-practice.c', dependencies: model_dep)
