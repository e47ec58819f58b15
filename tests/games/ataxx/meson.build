ataxx_test = executable(
  'test-ataxx',
  files(
    'test-ataxx.c',
    'test-ataxx-endings.c',
    'test-ataxx-engine.c',
    'test-ataxx-facts.c',
    'test-ataxx-glossary.c',
    'test-ataxx-network.c',
    'test-ataxx-rules.c',
  ),
  dependencies: [test_dep, ataxx_dep],
)
test('ataxx', ataxx_test, args: ['--skip-prefix', '/ataxx/threads', '--skip-prefix', '/ataxx/reference'], kwargs: gtest)
test('ataxx-threads', ataxx_test, args: ['-p', '/ataxx/threads'], suite: 'threads', kwargs: gtest)
test('ataxx-reference', ataxx_test, args: ['-p', '/ataxx/reference'], suite: 'plain-only', kwargs: gtest)
test('ataxx-training', find_program('test-training'), args: [train_ataxx, cli], suite: 'plain-only', timeout: 300)
