/* Quick fixes and fix-all. */
#ifndef LSP_ACTIONS_H
#define LSP_ACTIONS_H

#include "lsp/session.h"

#define KIND_QUICK_FIX "quickfix"
#define KIND_FIX_ALL "source.fixAll.scalelint"
#define COMMAND_APPLY "scalelint.apply"

json_t *code_action(Call *call);
/* Runs an action that was offered as a command. */
json_t *execute_command(Call *call);

#endif
