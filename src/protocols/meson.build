protocols_sources = files(
  'sw-child.c',
  'sw-cleanup.c',
  'sw-driver-analysis.c',
  'sw-driver.c',
  'sw-gomocup-driver.c',
  'sw-gomocup-report.c',
  'sw-gomocup-server.c',
  'sw-gtp-analysis.c',
  'sw-gtp-driver-board.c',
  'sw-gtp-driver.c',
  'sw-gtp-server-board.c',
  'sw-gtp-server-count.c',
  'sw-gtp-server-search.c',
  'sw-gtp-server.c',
  'sw-host.c',
  'sw-known-programs.c',
  'sw-lines.c',
  'sw-protocol.c',
  'sw-server.c',
  'sw-transcript.c',
  'sw-uai-driver.c',
  'sw-uai-server.c',
)

protocols_needs = [formats_dep, dependency('threads')]
protocols_dep = declare_dependency(
  link_with: static_library('protocols', protocols_sources, c_pch: gio_pch, dependencies: protocols_needs),
  include_directories: '.',
  dependencies: protocols_needs,
)
