test(
  'course',
  executable('test-course', 'test-course.c', dependencies: [model_test_dep, go_dep]),
  depends: compiled_schemas,
  suite: 'plain-only',
  kwargs: gtest,
)
