protocols_sources = files(
  'common/sw-child.c',
  'common/sw-cleanup.c',
  'common/sw-driver-analysis.c',
  'common/sw-driver.c',
  'common/sw-host.c',
  'common/sw-known-programs.c',
  'common/sw-lines.c',
  'common/sw-protocol.c',
  'common/sw-server.c',
  'common/sw-transcript.c',
  'gomocup/sw-gomocup-driver.c',
  'gomocup/sw-gomocup-opening.c',
  'gomocup/sw-gomocup-report.c',
  'gomocup/sw-gomocup-server.c',
  'gtp/sw-gtp-analysis.c',
  'gtp/sw-gtp-driver-board.c',
  'gtp/sw-gtp-driver.c',
  'gtp/sw-gtp-server-board.c',
  'gtp/sw-gtp-server-count.c',
  'gtp/sw-gtp-server-search.c',
  'gtp/sw-gtp-server.c',
  'gtp/sw-katago.c',
  'uai/sw-uai-driver.c',
  'uai/sw-uai-server.c',
)

protocols_includes = include_directories('common', 'gomocup', 'gtp', 'uai')
protocols_needs = [formats_dep, dependency('threads')]
protocols_dep = declare_dependency(
  link_with: static_library('protocols', protocols_sources, c_pch: gio_pch, include_directories: protocols_includes, dependencies: protocols_needs),
  include_directories: protocols_includes,
  dependencies: protocols_needs,
)
