support_dir = meson.current_source_dir() / 'support'
test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  # GIO leaks a little for each module of the desktop's that it loads, and the tests need none.
  'GIO_MODULE_DIR': '/nonexistent',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'GTK_A11Y': 'none',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'STONEWARE_SEED': '1',
  'ASAN_OPTIONS': 'detect_stack_use_after_return=1',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(support_dir / 'lsan.supp'),
  'TSAN_OPTIONS': 'halt_on_error=1:suppressions="@0@"'.format(support_dir / 'tsan.supp'),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})

# For every GTest program: test(NAME, executable(…, dependencies: test_dep), kwargs: gtest).
# Add suite: 'threads' to run it under ThreadSanitizer too, or suite: 'plain-only' to keep it from AddressSanitizer.
# One that needs a screen is test(NAME, with_display, args: executable(…), kwargs: gtest).
gtest = {'env': test_env, 'protocol': 'tap', 'timeout': 300}

with_display = find_program('support/with-display')

subdir('support')
subdir('core')
subdir('games')
subdir('formats')
subdir('draw')
subdir('model')
subdir('ui')
subdir('cli')
subdir('desktop')
test('layout', find_program('check-layout'), kwargs: script)
subdir('protocols')
subdir('e2e')
subdir('monkey')
subdir('gallery')
