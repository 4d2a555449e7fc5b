rule_sources += files(
  'autoscaling_bound_overridden.c',
  'ignored_module_input.c',
)
