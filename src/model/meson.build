model_sources = files(
  'sw-clock.c',
  'sw-document-autosave.c',
  'sw-document-reread.c',
  'sw-document-save.c',
  'sw-document.c',
  'sw-draft.c',
  'sw-engine-entry.c',
  'sw-engine-finder.c',
  'sw-engine-list.c',
  'sw-engine-trial.c',
  'sw-game-play.c',
  'sw-game-review.c',
  'sw-game-study.c',
  'sw-game-undo.c',
  'sw-game.c',
  'sw-history.c',
  'sw-known-encodings.c',
  'sw-library-delete.c',
  'sw-library-export.c',
  'sw-library-import.c',
  'sw-library-index.c',
  'sw-library-level.c',
  'sw-library-query.c',
  'sw-library-scan.c',
  'sw-library-statistics.c',
  'sw-library-summary.c',
  'sw-library-transfer.c',
  'sw-library.c',
  'sw-load.c',
  'sw-paths.c',
  'sw-ply.c',
  'sw-referee.c',
  'sw-seat.c',
  'sw-workspace.c',
  'sw-write.c',
)

subdir('coach')

model_includes = include_directories('.', 'coach')
model_needs = [games_dep, formats_dep, protocols_dep]
model_dep = declare_dependency(
  link_with: static_library('model', model_sources, c_pch: gio_pch, include_directories: model_includes, dependencies: model_needs),
  include_directories: model_includes,
  dependencies: model_needs,
)
