model_test_dep = declare_dependency(
  link_with: static_library('model-test', 'sw-model-test.c', dependencies: [model_dep, test_dep]),
  include_directories: '.',
  dependencies: [model_dep, test_dep],
)

foreach name, folder : {
  'clock': 'game',
  'game': 'game',
  'referee': 'game',
  'openings': 'game',
  'tournament': 'game',
  'opener': 'game',
  'tree': 'game',
  'search': 'explorer',
  'collection': 'explorer',
  'document': 'documents',
  'format-1': 'documents',
  'engine-list': 'engines',
  'progress': 'practice',
  'session': 'session',
}
  program = executable('test-' + name, folder / 'test-@0@.c'.format(name), c_args: name == 'opener' ? '-DSW_CLI_PATH="@0@"'.format(cli.full_path()) : [], dependencies: model_test_dep)
  test(name == 'search' ? 'position-search' : name, program, args: ['--skip-prefix', '/long'], depends: [compiled_schemas, cli], suite: name in ['opener', 'openings', 'tournament', 'search', 'session', 'tree'] ? [] : 'threads', kwargs: gtest)
  if name == 'opener'
    test('opener-long', program, args: ['-p', '/long'], depends: compiled_schemas, suite: 'plain-only', kwargs: gtest)
  endif
endforeach
subdir('library')
subdir('coach')
subdir('practice')
