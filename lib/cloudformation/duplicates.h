/* Keys that are written twice where it changes scaling. */
#ifndef CLOUDFORMATION_DUPLICATES_H
#define CLOUDFORMATION_DUPLICATES_H

#include "cloudformation/stack.h"

void duplicates_report(const Stack *stack);

#endif
