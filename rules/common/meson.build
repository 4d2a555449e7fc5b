rule_helpers += files(
  'room.c',
)
