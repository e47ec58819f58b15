project(
  'stoneware',
  'c',
  version: '0.2.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 0.64',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized', 'strip=true'],
)

app_id = 'io.github.stoneware_games.Stoneware'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

gio_dep = dependency('gio-2.0', version: '>= 2.74')
gio_unix_dep = dependency('gio-unix-2.0')
json_dep = dependency('json-glib-1.0')
archive_dep = dependency('libarchive')
xml_dep = dependency('libxml-2.0', include_type: 'system')
sqlite_dep = dependency('sqlite3')
pulse_dep = dependency('libpulse-simple')
icu_dep = [dependency('icu-i18n'), dependency('icu-uc')]
cairo_dep = dependency('pangocairo')
adwaita_dep = [dependency('gtk4', version: '>= 4.8'), dependency('libadwaita-1', version: '>= 1.2')]
math_dep = cc.find_library('m', required: false)

# With both ends pinned, API newer than the oldest supported libraries fails to build anywhere.
foreach library, version : {'GLIB': '2_74', 'GDK': '4_8', 'ADW': '1_2'}
  foreach bound : ['MIN_REQUIRED', 'MAX_ALLOWED']
    add_project_arguments('-D@0@_VERSION_@1@=@0@_VERSION_@2@'.format(library, bound, version), language: 'c')
  endforeach
endforeach
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Stoneware"',
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Werror=implicit-function-declaration',
  ),
  language: 'c',
)

subdir('po')
subdir('data')
subdir('src')
if get_option('tests')
  subdir('tools/train/common')
  subdir('tools/train/ataxx')
  subdir('tools/train/go-reading')
  subdir('tools/train/gomoku')
  subdir('tools/puzzles')
  subdir('tests')
  subdir('benchmarks')
endif
