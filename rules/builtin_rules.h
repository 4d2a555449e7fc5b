/* The rules that ship with scalelint. The build writes the definition from the lists in meson.build. */
#ifndef RULES_BUILTIN_RULES_H
#define RULES_BUILTIN_RULES_H

#include <scalelint/rule.h>

extern const sl_module builtin_rules;

#endif
