/* `moved` blocks, by which a resource keeps its identity under a new address. */
#ifndef TERRAFORM_MOVES_H
#define TERRAFORM_MOVES_H

#include "model/unit.h"

/* As Dialect.earlier_address. */
const char *address_before_moves(const Resource *resource);

#endif
