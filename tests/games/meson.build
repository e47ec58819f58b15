subdir('search')
subdir('gomoku')
subdir('go')
subdir('ataxx')
subdir('reversi')

conformance = executable('test-conformance', 'test-conformance.c', dependencies: [with_toy_dep, test_dep, formats_dep])
test('conformance', conformance, kwargs: gtest)
test('help-cards', executable('test-help-cards', 'test-help-cards.c', dependencies: test_dep), kwargs: gtest)
