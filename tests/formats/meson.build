records_test_dep = declare_dependency(
  link_with: static_library(
    'test-records',
    files('sw-test-reading.c', 'sw-test-records.c'),
    dependencies: [test_dep, formats_dep],
  ),
  include_directories: '.',
  dependencies: [test_dep, formats_dep],
)

foreach name, folder : {'sgf': 'sgf', 'file': 'common'}
  test(
    'formats-' + name,
    executable('test-' + name, folder / 'test-@0@.c'.format(name), dependencies: records_test_dep),
    kwargs: gtest,
  )
endforeach

readers_sources = files(
  'common/test-containers.c',
  'common/test-encodings.c',
  'common/test-exports.c',
  'common/test-readers.c',
  'common/test-reference.c',
  'common/test-samples.c',
  'common/test-slips.c',
)
test('formats-readers', executable('test-readers', readers_sources, dependencies: records_test_dep), kwargs: gtest)

# tools/fuzz builds these, with Clang.
if '-fsanitize=fuzzer-no-link' in get_option('c_args')
  foreach reader : ['sgf', 'gib', 'ngf', 'ugf', 'psq', 'rec', 'rif', 'lib', 'pos', 'pgn', 'fen', 'move-list', 'sav', 'ccgc', 'archive']
    executable(
      'fuzz-' + reader,
      'fuzz-reader.c',
      c_args: '-DREADER="@0@"'.format(reader),
      link_args: '-fsanitize=fuzzer',
      dependencies: records_test_dep,
    )
  endforeach
endif
