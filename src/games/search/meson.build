# What the alpha-beta engines share, and the envelope of small weights files.
search_sources = files('sw-deepening.c', 'sw-table.c', 'sw-weights-file.c')
search_dep = declare_dependency(
  link_with: static_library('search', search_sources, dependencies: core_dep),
  include_directories: '.',
  dependencies: core_dep,
)
