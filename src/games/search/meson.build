# The flags of each build in sw-builds.h but the portable one.
vector_builds = {}
if host_machine.cpu_family() in ['x86', 'x86_64']
  # The sanitizers see the same source in the portable build, and would make these ten times slower.
  unwatched = get_option('b_sanitize') == 'none' ? [] : ['-fno-sanitize=all', '-O2']
  vector_builds = {
    'avx2': ['-DSW_BUILDING_AVX2', '-mavx2'] + unwatched,
    'avx512': ['-DSW_BUILDING_AVX512', '-mavx512bw'] + unwatched,
  }
endif

# What the alpha-beta engines share, and the envelope of small weights files.
search_sources = files('sw-deepening.c', 'sw-table.c', 'sw-weights-file.c')
search_dep = declare_dependency(
  compile_args: 'avx2' in vector_builds ? ['-DSW_HAVE_X86_BUILDS'] : [],
  link_with: static_library('search', search_sources, dependencies: core_dep),
  include_directories: '.',
  dependencies: core_dep,
)
