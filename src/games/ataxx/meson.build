# These are built a second time for AVX2, and the search once more by the trainer.
ataxx_search_source = files('sw-ataxx-search.c')
ataxx_kernel_sources = ataxx_search_source + files('sw-ataxx-perft.c', 'sw-ataxx-solver.c')

ataxx_sources = files(
  'sw-ataxx-board.c',
  'sw-ataxx-built-in.c',
  'sw-ataxx-capture.c',
  'sw-ataxx-ending.c',
  'sw-ataxx-engine.c',
  'sw-ataxx-explain.c',
  'sw-ataxx-features.c',
  'sw-ataxx-kernel.c',
  'sw-ataxx-help.c',
  'sw-ataxx-puzzles.c',
  'sw-ataxx-reasons.c',
  'sw-ataxx-rules.c',
  'sw-ataxx-topics.c',
  'sw-ataxx-variants.c',
  'sw-ataxx-weights.c',
  'sw-ataxx-words.c',
)

ataxx_args = []
ataxx_builds = {'portable': []}
if host_machine.cpu_family() in ['x86', 'x86_64']
  ataxx_args += '-DSW_ATAXX_HAVE_AVX2'
  ataxx_builds += {'avx2': ['-DSW_ATAXX_BUILD_AVX2', '-mavx2', '-mbmi', '-mbmi2', '-mpopcnt']}
endif

ataxx_kernels = []
foreach name, args : ataxx_builds
  ataxx_kernels += static_library(
    'ataxx-' + name,
    ataxx_kernel_sources,
    c_args: args,
    dependencies: search_dep,
    # GCC unrolls and vectorises their loops only at this level.
    override_options: get_option('b_sanitize') == 'none' ? ['optimization=3'] : [],
  )
endforeach

ataxx_lib = static_library(
  'ataxx',
  ataxx_sources,
  c_args: ataxx_args,
  c_pch: gio_pch,
  link_whole: ataxx_kernels,
  dependencies: [search_dep, weights_dep],
)
game_deps += declare_dependency(link_with: ataxx_lib)

# For this game's own tests and tools.
ataxx_dep = declare_dependency(link_with: ataxx_lib, include_directories: '.', dependencies: search_dep)
