executable('bench-library', 'bench-library.c', dependencies: ui_dep)
executable('bench-search', 'bench-search.c', dependencies: model_dep)
