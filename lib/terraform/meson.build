core_sources += files(
  'files.c',
  'module.c',
  'terraform.c',
)
