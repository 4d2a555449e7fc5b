executable('print-locals', 'print_locals.c', include_directories: '../unit', dependencies: core)
