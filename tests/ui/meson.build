test('board', with_display, args: executable('test-board', 'board/test-board.c', dependencies: [test_dep, ui_dep]), depends: compiled_schemas, kwargs: gtest)
subdir('dialogs')

# GTK frees little on the way out.
window_env = test_env
window_env.set('ASAN_OPTIONS', 'detect_leaks=0')
test(
  'window',
  with_display,
  args: executable(
    'test-window',
    ['shell/test-window.c', '../gallery/sw-inspect.c'],
    include_directories: '../gallery',
    dependencies: [model_test_dep, ui_dep],
  ),
  depends: compiled_schemas,
  kwargs: gtest + {'env': window_env},
)
