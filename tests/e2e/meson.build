e2e_env = test_env
e2e_env.set('SW_APP_ID', app_id)
e2e_env.set('SW_APP', '"@0@"'.format(stoneware.full_path()))
e2e_env.set('SW_CLI', '"@0@"'.format(cli.full_path()))
# GTK frees little on the way out. The tests of tests/ui look for our own leaks.
e2e_env.set('ASAN_OPTIONS', 'detect_leaks=0')

with_desktop = find_program('with-desktop')
run_scenarios = files('run-scenarios')
# These mostly wait, so they start first and the other tests run meanwhile.
e2e = gtest + {'env': e2e_env, 'depends': [stoneware, cli, compiled_schemas, catalogues], 'priority': 1}

foreach name : [
  'board',
  'coach',
  'desktop',
  'engines',
  'explorer',
  'first_hour',
  'library',
  'main_job',
  'nothing_lost',
  'practice',
  'rules',
  'screen_reader',
  'study',
]
  scenarios = files('test_@0@.py'.format(name))
  test('e2e-' + name, with_desktop, args: [run_scenarios, scenarios], suite: ['e2e', 'scenarios'], kwargs: e2e)
endforeach

test(
  'e2e-installed',
  with_desktop,
  args: [
    files('with-install'),
    meson.project_build_root(),
    get_option('prefix'),
    run_scenarios,
    files('test_every_variant.py'),
  ],
  suite: ['e2e', 'plain-only'],
  kwargs: e2e,
)

toy_env = e2e_env
toy_env.set('SW_APP', '"@0@"'.format(toy_app.full_path()))
toy_env.set('SW_CLI', '"@0@"'.format(toy_cli.full_path()))
test(
  'e2e-toy_game',
  with_desktop,
  args: [run_scenarios, files('test_toy_game.py')],
  suite: ['e2e', 'scenarios'],
  kwargs: e2e + {'env': toy_env, 'depends': [toy_app, toy_cli, compiled_schemas]},
)

test('e2e-wayland', with_desktop, args: [run_scenarios, files('test_wayland.py')], suite: 'wayland', kwargs: e2e)
