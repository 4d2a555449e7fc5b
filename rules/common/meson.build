rule_helpers += files()
