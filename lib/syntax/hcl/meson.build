core_sources += files(
  'body.c',
  'expression.c',
  'json.c',
  'recovery.c',
  'scanner.c',
  'template.c',
  'tree.c',
)
