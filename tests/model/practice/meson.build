test(
  'course',
  executable('test-course', 'test-course.c', dependencies: [model_test_dep, go_dep]),
  depends: compiled_schemas,
  suite: 'plain-only',
  kwargs: gtest,
)

foreach name : ['practice', 'problems']
  program = executable('test-' + name, 'test-@0@.c'.format(name), 'solving.c', dependencies: model_test_dep)
  test(name, program, depends: compiled_schemas, suite: name == 'problems' ? 'threads' : [], kwargs: gtest)
endforeach
test(
  'puzzles',
  executable('test-puzzles', 'test-puzzles.c', 'solving.c', dependencies: model_test_dep),
  depends: compiled_schemas,
  suite: 'plain-only',
  kwargs: gtest,
)
