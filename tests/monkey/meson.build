# Sends keys and clicks through XTest. GTK frees little on the way out, so leaks are left to tests/ui.
xtest_deps = [dependency('x11', required: false), dependency('xtst', required: false)]
if xtest_deps[0].found() and xtest_deps[1].found()
  monkey_env = test_env
  monkey_env.set('ASAN_OPTIONS', 'detect_leaks=0')
  monkey_sources = files('monkey-hands.c', 'monkey-ledger.c', 'monkey.c')
  test(
    'monkey',
    with_display,
    args: executable('monkey', monkey_sources, dependencies: [test_dep, ui_dep, xtest_deps]),
    depends: compiled_schemas,
    suite: 'scenarios',
    kwargs: gtest + {'env': monkey_env, 'priority': 1},
  )
endif
