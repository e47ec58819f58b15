course_resources = gnome.compile_resources('sw-course-resources', 'courses.gresource.xml', c_name: 'sw_course')
course_includes = include_directories('.')
