unit_tests += files(
  'test_machine_formats.c',
  'test_rule_pages.c',
  'test_text.c',
)
