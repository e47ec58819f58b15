# The registry with one more line. Linked whole, it leaves the linker no need of the real one.
with_toy_dep = declare_dependency(
  link_whole: static_library(
    'registry-with-toy',
    ['sw-reversi.c', meson.project_source_root() / 'src/games/sw-registry.c'],
    c_args: '-DMORE_VARIANTS(X)=X(sw_reversi_variant)',
    dependencies: games_dep,
  ),
)

toy_app = executable('stoneware', objects: stoneware.extract_all_objects(recursive: false), dependencies: [with_toy_dep, ui_dep])
toy_cli = executable('stoneware-cli', objects: cli.extract_all_objects(recursive: false), dependencies: [with_toy_dep, cli_dep])
