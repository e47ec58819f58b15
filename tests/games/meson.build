subdir('search')
subdir('gomoku')
subdir('go')
subdir('ataxx')

conformance = executable('test-conformance', 'test-conformance.c', dependencies: [test_dep, formats_dep])
test('conformance', conformance, kwargs: gtest)
test('help-cards', executable('test-help-cards', 'test-help-cards.c', dependencies: test_dep), kwargs: gtest)
