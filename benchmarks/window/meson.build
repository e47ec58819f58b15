bench_loop = static_library('bench-loop', 'bench-loop.c', dependencies: ui_dep)
foreach name : ['bench-practice-page', 'bench-review', 'bench-tree', 'bench-typing', 'bench-window']
  executable(name, name + '.c', link_with: bench_loop, dependencies: ui_dep)
endforeach
