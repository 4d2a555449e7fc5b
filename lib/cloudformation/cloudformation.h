/* The CloudFormation dialect, as the engine sees it. */
#ifndef CLOUDFORMATION_CLOUDFORMATION_H
#define CLOUDFORMATION_CLOUDFORMATION_H

#include "cloudformation/parameter_file.h"
#include "model/job.h"
#include "syntax/document.h"

typedef VECTOR(const ParameterFile *) ParameterFiles;

typedef struct StackInputs {
    ParameterFiles environments; /* Each is a named environment. With none, base and choices are tried. */
    ParameterValues overrides;   /* From --param. */
    const char *region;          /* May be NULL. */
} StackInputs;

/* A quick test on the bytes alone, which may be only the start of a file. False means that it is no template. */
bool cloudformation_may_be_template(Str text);
/* By its tree, or by its text if it is broken. */
bool cloudformation_is_template(const Document *document);
/* For text that was not parsed, such as the start of a file that is too large. */
bool cloudformation_looks_like_template(Str text);

void cloudformation_lint(Job *job, const Document *template, const StackInputs *inputs);

#endif
