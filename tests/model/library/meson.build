library_tests = files('test-library-files.c', 'test-library-list.c', 'test-library-results.c', 'test-library.c')
test(
  'library',
  executable('test-library', library_tests, dependencies: [test_dep, model_dep]),
  depends: compiled_schemas,
  suite: 'threads',
  kwargs: gtest,
)
