/* A rule's requests for a fix, as edits of YAML or JSON text. */
#ifndef CLOUDFORMATION_EDITS_H
#define CLOUDFORMATION_EDITS_H

#include "model/job.h"
#include "syntax/document.h"

/* Sets the draft's edits and their title, unless one of its requests cannot be met without changing something else. */
void edits_make(Arena *arena, const Document *document, Draft *draft);

#endif
