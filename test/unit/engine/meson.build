unit_tests += files('test_library_use.c', 'test_save.c')
