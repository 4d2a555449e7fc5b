rule_sources += files(
  'desired_out_of_range.c',
  'desired_outside_target.c',
  'desired_resets_to_zero.c',
  'hardcoded_desired_capacity.c',
  'invalid_capacity.c',
  'min_above_max.c',
  'scaling_has_no_room.c',
  'schedule_zeroes_capacity.c',
)
