ataxx_sources = files(
  'coach/sw-ataxx-capture.c',
  'coach/sw-ataxx-explain.c',
  'coach/sw-ataxx-help.c',
  'coach/sw-ataxx-puzzles.c',
  'coach/sw-ataxx-reasons.c',
  'coach/sw-ataxx-topics.c',
  'coach/sw-ataxx-words.c',
  'engine/sw-ataxx-arithmetic.c',
  'engine/sw-ataxx-ending.c',
  'engine/sw-ataxx-engine.c',
  'engine/sw-ataxx-kernel.c',
  'engine/sw-ataxx-network.c',
  'engine/sw-ataxx-patterns.c',
  'engine/sw-ataxx-weights.c',
  'rules/sw-ataxx-board.c',
  'rules/sw-ataxx-rules.c',
  'sw-ataxx-variants.c',
)
ataxx_includes = include_directories('coach', 'engine', 'rules')

ataxx_kernel_builds = {'portable': []}
if 'avx2' in vector_builds
  ataxx_kernel_builds += {'avx2': ['-DSW_BUILDING_AVX2', '-mavx2', '-mbmi', '-mbmi2', '-mpopcnt']}
endif

ataxx_builds = []
foreach name, flags : ataxx_kernel_builds
  ataxx_builds += static_library(
    'ataxx-kernel-' + name,
    'engine/sw-ataxx-perft.c',
    'engine/sw-ataxx-search.c',
    'engine/sw-ataxx-solver.c',
    include_directories: ataxx_includes,
    c_args: flags,
    dependencies: search_dep,
    # GCC unrolls and vectorises their loops only at this level.
    override_options: get_option('b_sanitize') == 'none' ? ['optimization=3'] : [],
  )
endforeach
foreach name, flags : vector_builds
  ataxx_builds += static_library(
    'ataxx-arithmetic-' + name,
    'engine/sw-ataxx-arithmetic.c',
    include_directories: ataxx_includes,
    c_args: flags,
    dependencies: search_dep,
  )
endforeach

ataxx_lib = static_library(
  'ataxx',
  ataxx_sources,
  c_pch: gio_pch,
  include_directories: ataxx_includes,
  link_whole: ataxx_builds,
  dependencies: [search_dep, weights_dep],
)
game_deps += declare_dependency(link_with: ataxx_lib)

# For this game's own tests and tools.
ataxx_dep = declare_dependency(link_with: ataxx_lib, include_directories: ataxx_includes, dependencies: search_dep)
