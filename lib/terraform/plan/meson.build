core_sources += files(
  'attribute.c',
  'change.c',
  'plan.c',
  'reader.c',
  'sizes.c',
)
