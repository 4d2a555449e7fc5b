/* CI services match a finding to a file of the checkout by its relative path. */
#ifndef REPORT_RELATIVE_H
#define REPORT_RELATIVE_H

#include "model/finding.h"

/* A copy whose findings name the files below the working directory by relative paths. */
const Outcome *outcome_with_relative_paths(Arena *arena, const Outcome *outcome);

#endif
