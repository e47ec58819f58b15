puzzle_resources = gnome.compile_resources('sw-puzzle-resources', 'puzzles.gresource.xml', c_name: 'sw_puzzle')
puzzle_includes = include_directories('.')
