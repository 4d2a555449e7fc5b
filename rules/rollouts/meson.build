rule_sources += files(
  'min_in_service_too_high.c',
)
