rule_sources += files(
  'unused_ignore.c',
)
