rule_sources += files(
  'arn_in_resource_id.c',
  'invalid_scalable_target.c',
  'invalid_scaling_policy.c',
  'invalid_schedule.c',
  'invalid_step_adjustments.c',
  'unreachable_steps.c',
)
rule_helpers += files(
  'policy_type.c',
  'resource_id.c',
  'schedule_expression.c',
  'steps.c',
)
