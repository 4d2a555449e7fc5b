/* What a resource's `lifecycle.ignore_changes` really covers. */
#ifndef TERRAFORM_LIFECYCLE_H
#define TERRAFORM_LIFECYCLE_H

#include "model/value.h"

/* As Dialect.ignores_changes. */
Truth lifecycle_ignores(const sl_value *property);
/* False within a set of blocks, where Terraform accepts no path. */
bool can_be_ignored_alone(const sl_value *property);

#endif
