rule_sources += files(
  'duration_too_long.c',
  'invalid_duration.c',
  'nonstandard_duration.c',
)
rule_helpers += files(
  'respelling.c',
)
