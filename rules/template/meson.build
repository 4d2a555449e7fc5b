rule_sources += files(
  'analysis_incomplete.c',
  'duplicate_key.c',
  'invalid_parameter.c',
  'limit_exceeded.c',
  'syntax_error.c',
  'undefined_reference.c',
)
