unit_tests += files('test_likeness.c', 'test_resource_id.c', 'test_schedule_expression.c', 'test_schema.c')
