drivers = executable(
  'test-drivers',
  'test-drivers.c',
  c_args: '-DSW_CLI_PATH="@0@"'.format(cli.full_path()),
  dependencies: [protocols_dep, test_dep],
)
# Each mostly waits for a scripted engine, so the three run side by side.
foreach part : ['go', 'gomoku', 'ataxx', 'any']
  test('drivers-' + part, drivers, args: ['-p', '/drivers/' + part], depends: cli, suite: 'threads', kwargs: gtest)
endforeach

test('servers', find_program('test-servers.py'), args: [cli, pbrain], kwargs: script + {'suite': []})
test('match', find_program('test-match.py'), args: cli, kwargs: script)
test('gnugo', find_program('test-gnugo.py'), args: cli, kwargs: script)
