rule_sources += files()
