core_sources += files(
  'document.c',
  'json.c',
  'json_problem.c',
  'markers.c',
  'node.c',
  'tree_builder.c',
  'yaml_input.c',
  'yaml_loader.c',
  'yaml_merge.c',
  'yaml_problem.c',
  'yaml_templating.c',
)
subdir('hcl')
