draw_sources = files(
  'sw-advice-scene.c',
  'sw-advice.c',
  'sw-backdrop.c',
  'sw-brush.c',
  'sw-diagram.c',
  'sw-figure.c',
  'sw-glyphs-advice.c',
  'sw-glyphs-play.c',
  'sw-glyphs-study.c',
  'sw-handout-pages.c',
  'sw-handout.c',
  'sw-layout.c',
  'sw-orientation.c',
  'sw-paint.c',
  'sw-picture.c',
  'sw-scene.c',
  'sw-stone.c',
  'sw-surface.c',
  'sw-theme.c',
)

draw_needs = [formats_dep, cairo_dep, math_dep]
draw_dep = declare_dependency(
  link_with: static_library('draw', draw_sources, c_pch: gio_pch, dependencies: draw_needs),
  include_directories: '.',
  dependencies: draw_needs,
)
