go_tests = executable(
  'test-go',
  'test-go.c',
  'test-go-board.c',
  'test-go-coach.c',
  'test-go-engine.c',
  'test-go-levels.c',
  'test-go-glossary.c',
  'test-go-network.c',
  'test-go-proofs.c',
  'test-go-reading.c',
  'test-go-reasons.c',
  'test-go-rules.c',
  'test-go-tree.c',
  dependencies: [test_dep, go_dep],
)
test('go', go_tests, args: ['--skip-prefix', '/go/engine/threads'], kwargs: gtest)
test('go-threads', go_tests, args: ['-p', '/go/engine/threads'], suite: 'threads', kwargs: gtest)

test('go-training', find_program('test-training.py'), suite: 'plain-only', timeout: 300)
