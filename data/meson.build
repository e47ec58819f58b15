schema = configure_file(
  input: 'settings.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: {'APP_ID': app_id, 'SETTINGS_PATH': '/' + app_id.replace('.', '/') + '/'},
  install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
)

# For running and testing without installing.
compiled_schemas = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)

# AppStream takes a screenshot only by its web address, so without one they are commented out.
hosted = get_option('screenshot_url') != ''
names = {
  'APP_ID': app_id,
  'VERSION': meson.project_version(),
  'SCREENSHOT_URL': get_option('screenshot_url'),
  'BEGIN_IF_HOSTED': hosted ? '' : '<!--',
  'END_IF_HOSTED': hosted ? '' : '-->',
}
translated = {'po_dir': '../po', 'install': true}

desktop_file = i18n.merge_file(
  input: configure_file(input: 'app.desktop.in.in', output: 'app.desktop.in', configuration: names),
  output: app_id + '.desktop',
  type: 'desktop',
  install_dir: get_option('datadir') / 'applications',
  kwargs: translated,
)

metainfo = i18n.merge_file(
  input: configure_file(input: 'app.metainfo.xml.in.in', output: 'app.metainfo.xml.in', configuration: names),
  output: app_id + '.metainfo.xml',
  install_dir: get_option('datadir') / 'metainfo',
  kwargs: translated,
)

mime_types = i18n.merge_file(
  input: 'mime.xml.in',
  output: app_id + '.xml',
  install_dir: get_option('datadir') / 'mime' / 'packages',
  kwargs: translated,
)

subdir('courses')
subdir('icons')
subdir('man')
subdir('puzzles')
subdir('weights')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
