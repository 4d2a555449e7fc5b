executable('floor', 'floor.c', dependencies: [libraries, program_libraries], build_by_default: false)
