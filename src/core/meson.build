core_sources = files(
  'sw-analysis.c',
  'sw-assessment.c',
  'sw-baselines.c',
  'sw-budget.c',
  'sw-engine.c',
  'sw-error.c',
  'sw-help-card.c',
  'sw-lesson.c',
  'sw-level.c',
  'sw-locale.c',
  'sw-node.c',
  'sw-notation.c',
  'sw-player.c',
  'sw-record.c',
  'sw-request.c',
  'sw-result.c',
  'sw-rules.c',
  'sw-sandbox.c',
  'sw-time-control.c',
  'sw-variant.c',
)

core_needs = [config_dep, gio_dep, math_dep]
core_dep = declare_dependency(
  link_with: static_library('core', core_sources, c_pch: gio_pch, dependencies: core_needs),
  include_directories: '.',
  dependencies: core_needs,
)
