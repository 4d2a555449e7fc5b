/* What a size or a duration comes to, where it comes from, and what scales its resource. */
#ifndef LSP_HOVER_H
#define LSP_HOVER_H

#include "lsp/session.h"

json_t *hover(Call *call);

#endif
