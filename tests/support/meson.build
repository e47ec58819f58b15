tsan_library = static_library('tsan-shim', 'sw-tsan.c', dependencies: gio_dep, build_by_default: false)
under_tsan = get_option('b_sanitize').contains('thread')
tsan_dep = declare_dependency(
  link_whole: under_tsan ? tsan_library : [],
  link_args: under_tsan ? ['-Wl,--wrap=g_free', '-ldl'] : [],
)

test_dep = declare_dependency(
  link_with: static_library(
    'test-support',
    ['sw-test.c', 'sw-test-archive.c'],
    c_args: '-DSW_SOURCE_DIR="@0@"'.format(meson.project_source_root()),
    dependencies: [games_dep, archive_dep],
  ),
  include_directories: '.',
  dependencies: [games_dep, tsan_dep],
)

# Declared in every build, so that clang-tidy knows how to compile it.
tsan_test = executable('test-tsan', 'test-tsan.c', dependencies: test_dep, build_by_default: false)
if under_tsan
  test('tsan-shim', tsan_test, suite: 'threads', kwargs: gtest)
endif
