core_sources += files()
subdir('hcl')
