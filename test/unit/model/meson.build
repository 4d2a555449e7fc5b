unit_tests += files('test_duration.c', 'test_scenario.c')
