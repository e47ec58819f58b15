gomoku_tests = {}
foreach name : ['rules', 'board', 'network', 'engine', 'facts', 'glossary', 'tools']
  program = executable(
    'test-gomoku-' + name,
    'test-gomoku-@0@.c'.format(name),
    dependencies: [test_dep, gomoku_internals_dep],
  )
  gomoku_tests += {name: program}
  test('gomoku-' + name, program, args: ['--skip-prefix', '/long'], kwargs: gtest)
endforeach

test('gomoku-defences', gomoku_tests['tools'], args: ['-p', '/long'], suite: 'plain-only', kwargs: gtest)
test('gomoku-threads', gomoku_tests['engine'], args: ['-p', '/gomoku/threads'], suite: 'threads', kwargs: gtest)
test(
  'gomoku-training',
  find_program('test-training'),
  args: [gomoku_play, gomoku_fit, files('../../../data/weights/gomoku.bin'), cli],
  suite: 'plain-only',
  timeout: 300,
)
