/* Planned values as data. A plan holds what the provider filled in as well as what was written, and the rules must be
 * able to tell those apart. */
#ifndef TERRAFORM_PLAN_ATTRIBUTE_H
#define TERRAFORM_PLAN_ATTRIBUTE_H

#include "terraform/plan/change.h"

const Datum *attribute_datum(const Attribute *attribute);
/* A scalar of the plan, taken as this attribute's. */
Datum *attribute_scalar(const Attribute *attribute, const Node *scalar);

#endif
