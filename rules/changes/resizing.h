/* What the rules about a running resource share. */
#ifndef RULES_CHANGES_RESIZING_H
#define RULES_CHANGES_RESIZING_H

#include <scalelint/rule.h>

/* Whether the change surely replaces the resource, so that the new one starts at the sizes written. */
bool is_replaced(sl_context *cx, const sl_entity *scalable, const sl_entity *earlier);
/* The AWS CLI command that gives a running scalable this size, or NULL if there is none for its type. What is not
 * known, or is sensitive, is a word in capitals. */
const char *resize_command(sl_context *cx, const sl_entity *scalable, const sl_value *size);

#endif
