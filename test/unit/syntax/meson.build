unit_tests += files(
  'test_json.c',
  'test_problems.c',
  'test_yaml.c',
)
