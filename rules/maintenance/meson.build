rule_sources += files(
  'maintenance_policy_bypassed.c',
  'maintenance_policy_cleared.c',
  'maintenance_policy_overridden.c',
  'maintenance_policy_range.c',
  'maintenance_policy_unpaired.c',
)
