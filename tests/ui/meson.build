test('board', with_display, args: executable('test-board', 'board/test-board.c', dependencies: [test_dep, ui_dep]), depends: compiled_schemas, kwargs: gtest)
subdir('dialogs')
