unit_tests += files(
  'test_hcl.c',
  'test_json.c',
  'test_problems.c',
  'test_yaml.c',
)
