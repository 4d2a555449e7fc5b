rule_helpers += files(
  'likeness.c',
  'outline.c',
  'rolling.c',
  'room.c',
  'setting.c',
)
