coach_tests = executable(
  'test-coach',
  'sw-scripted-engine.c',
  'test-coach.c',
  'test-coach-aids.c',
  'test-coach-retry.c',
  'test-coach-file.c',
  'test-coach-grades.c',
  'test-coach-lessons.c',
  'test-coach-plan.c',
  'test-coach-walkthrough.c',
  'test-coach-solved.c',
  dependencies: model_test_dep,
)
test('coach', coach_tests, args: ['--run-prefix', '/coach'], suite: 'threads', kwargs: gtest)
test('coach-solved', coach_tests, args: ['-p', '/solved'], suite: 'plain-only', kwargs: gtest)
