/* The requests that start and end a session. */
#ifndef LSP_LIFECYCLE_H
#define LSP_LIFECYCLE_H

#include "lsp/session.h"

json_t *initialize(Call *call);
json_t *shut_down(Call *call);

#endif
