unit_tests += files(
  'test_evaluation.c',
  'test_versions.c',
)
