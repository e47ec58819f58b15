cli_test_dep = declare_dependency(
  link_with: static_library(
    'test-cli-support',
    'sw-test-cli.c',
    c_args: '-DSW_CLI_PATH="@0@"'.format(cli.full_path()),
    dependencies: [test_dep, json_dep],
  ),
  include_directories: '.',
  dependencies: [test_dep, json_dep],
)

foreach name : ['cli', 'collections', 'in-place', 'review', 'solve', 'swap2']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: cli_test_dep),
    depends: cli,
    kwargs: gtest,
  )
endforeach

check_signatures = find_program('check-signatures')
test('signatures', check_signatures, args: cli, suite: 'plain-only', kwargs: gtest)
run_target('update-signatures', command: [check_signatures, cli, '--update'])
