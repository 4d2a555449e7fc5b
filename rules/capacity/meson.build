rule_sources += files(
  'min_above_max.c',
)
