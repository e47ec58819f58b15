executable('bench-beginner', 'bench-beginner.c', 'scripted-beginners.c', dependencies: [games_dep, go_dep])
