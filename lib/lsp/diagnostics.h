/* Findings as the protocol's diagnostics. */
#ifndef LSP_DIAGNOSTICS_H
#define LSP_DIAGNOSTICS_H

#include "lsp/session.h"

/* Lints each stale file and publishes the result. */
void diagnostics_refresh(Session *session);
void diagnostics_clear(Session *session, const OpenFile *file);

json_t *diagnostic_of(const Session *session, Arena *arena, const OpenFile *file, const Finding *finding);
/* `Env is "prod"`, with a few alternatives at most, and `separator` between them. */
const char *describe_conditions(Arena *arena, Strings when, const char *separator);

#endif
