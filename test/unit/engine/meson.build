unit_tests += files('test_insight.c', 'test_library_use.c', 'test_save.c')
