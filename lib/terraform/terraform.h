/* The Terraform dialect, as the engine sees it. */
#ifndef TERRAFORM_TERRAFORM_H
#define TERRAFORM_TERRAFORM_H

#include "model/job.h"

/* One --var or --var-file. */
typedef struct VariableLayer {
    const char *file; /* Either this, */
    Str name;         /* or these two. */
    Str value;
} VariableLayer;

typedef VECTOR(VariableLayer) VariableLayers; /* Later ones win. */

typedef struct ModuleInputs {
    VECTOR(VariableLayers) environments; /* Each is a named environment. With none: base, choices and found ones. */
    VariableLayers overrides;            /* The --var options, when no --var-file is given. They apply everywhere. */
    /* Whether a tfvars file that lies about is to be passed over. May be NULL. */
    bool (*is_excluded)(const void *context, const char *path);
    const void *context;
} ModuleInputs;

/* Whether Terraform or OpenTofu would read a file of this name as part of a module. */
bool terraform_is_module_file(const char *name);
bool terraform_is_variable_file(const char *name);
/* False, with the cause and the place in *problem, if the source is no readable tfvars file. */
bool terraform_check_variable_file(Arena *arena, Source *source, Problem *problem);

/* Lints the module in a directory. Returns NULL, or why one of its own files could not be read. */
const char *terraform_lint(Job *job, const char *directory, const ModuleInputs *inputs);
/* The directories of the local modules that it calls, at any depth. */
Strings terraform_local_callees(Job *job, const char *directory);

#endif
