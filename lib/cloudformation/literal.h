/* What CloudFormation makes of a scalar. */
#ifndef CLOUDFORMATION_LITERAL_H
#define CLOUDFORMATION_LITERAL_H

#include "model/datum.h"
#include "syntax/document.h"

/* Any short-form tag on it is ignored. */
const Datum *literal_of_node(Arena *arena, const Node *scalar);
/* Unknown, with its known pieces, if it holds a dynamic reference or a placeholder left for a preprocessor. */
const Datum *literal_of_text(Arena *arena, Str text);
/* The same for text within an Fn::Sub, where "${" is no placeholder. */
const Datum *literal_of_substituted_text(Arena *arena, Str text);
/* What an unquoted word means to YAML 1.1, if it is one of its booleans. */
Truth literal_truth(Str word);

#endif
