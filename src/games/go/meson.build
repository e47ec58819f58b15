go_sources = files(
  'sw-go-attention.c',
  'sw-go-bent-four.c',
  'sw-go-board.c',
  'sw-go-cache.c',
  'sw-go-coach-tactics.c',
  'sw-go-coach-territory.c',
  'sw-go-coach.c',
  'sw-go-convolution.c',
  'sw-go-count.c',
  'sw-go-ending.c',
  'sw-go-engine.c',
  'sw-go-facts.c',
  'sw-go-features.c',
  'sw-go-history.c',
  'sw-go-ladder.c',
  'sw-go-lessons.c',
  'sw-go-network.c',
  'sw-go-pace.c',
  'sw-go-playout.c',
  'sw-go-report.c',
  'sw-go-rules.c',
  'sw-go-search.c',
  'sw-go-shapes.c',
  'sw-go-terms.c',
  'sw-go-tree.c',
  'sw-go-variant.c',
  'sw-go-weights.c',
)

go_weights_dir = meson.project_source_root() / 'data' / 'weights'
go_sources += gnome.compile_resources(
  'sw-go-resources',
  go_weights_dir / 'go.gresource.xml',
  source_dir: go_weights_dir,
  c_name: 'sw_go',
)

go_args = []
go_kernels = []
if host_machine.cpu_family() in ['x86', 'x86_64']
  go_args += '-DSW_GO_HAVE_X86_KERNELS'
  go_kernels += static_library(
    'go-avx2',
    'sw-go-convolution.c',
    c_args: ['-DSW_GO_BUILD_AVX2', '-mavx2', '-mfma'],
  )
  # GCC's AddressSanitizer moves locals to frames that are not aligned for these vectors.
  real_stack = get_option('b_sanitize').contains('address') ? ['--param=asan-use-after-return=0'] : []
  go_kernels += static_library(
    'go-avx512',
    'sw-go-convolution.c',
    c_args: ['-DSW_GO_BUILD_AVX512', '-mavx512f', '-mfma'] + cc.get_supported_arguments(real_stack),
  )
endif

go_lib = static_library(
  'go',
  go_sources,
  c_args: go_args,
  c_pch: gio_pch,
  link_whole: go_kernels,
  dependencies: [core_dep, math_dep],
)
game_deps += declare_dependency(link_with: go_lib)

# For Go's own tests and benchmarks.
go_dep = declare_dependency(link_with: go_lib, include_directories: '.', dependencies: [core_dep, math_dep])
