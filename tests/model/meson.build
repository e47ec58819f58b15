model_test_dep = declare_dependency(
  link_with: static_library('model-test', 'sw-model-test.c', dependencies: [model_dep, test_dep]),
  include_directories: '.',
  dependencies: [model_dep, test_dep],
)

foreach name : ['clock', 'document', 'engine-list', 'game', 'referee']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: model_test_dep)
  test(name, program, depends: compiled_schemas, suite: 'threads', kwargs: gtest)
endforeach
test('openings', executable('test-openings', 'test-openings.c', dependencies: model_test_dep), kwargs: gtest)
test(
  'format-1',
  executable('test-format-1', 'test-format-1.c', dependencies: model_test_dep),
  depends: compiled_schemas,
  kwargs: gtest,
)
subdir('library')
subdir('coach')
