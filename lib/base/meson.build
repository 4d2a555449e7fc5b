core_sources += files(
  'arena.c',
  'number.c',
  'path.c',
  'str.c',
  'table.c',
  'utf8.c',
  'vector.c',
)
