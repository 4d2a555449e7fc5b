rule_sources += files(
  'desired_change_ignored.c',
  'live_capacity_drop.c',
  'min_raised_above_desired.c',
)
rule_helpers += files(
  'resizing.c',
)
