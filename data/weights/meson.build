# One shared library holds the weights for every program, and the dynamic linker finds it for them.
weights_resources = gnome.compile_resources(
  'sw-weights-resources',
  'weights.gresource.xml',
  c_name: 'sw_weights',
  export: true,
)
private_libdir = get_option('libdir') / meson.project_name()
weights_dep = declare_dependency(
  link_with: shared_library(
    'stoneware-weights',
    weights_resources,
    dependencies: gio_dep,
    install: true,
    install_dir: private_libdir,
  ),
  sources: weights_resources[1],
)

# For each installed program. The path is relative to the program, so that the installed tree may be moved.
up_to_prefix = '$ORIGIN'
foreach folder : get_option('bindir').split('/')
  up_to_prefix = up_to_prefix / '..'
endforeach
installed = {'install': true, 'install_rpath': up_to_prefix / private_libdir}
