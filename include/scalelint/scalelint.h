/* The interface for programs that embed the linter. Build with `pkg-config --cflags --libs scalelint`.
 *
 * The library prints nothing, writes no file and has no global state. It aborts if the system has no memory left;
 * a file that needs too much is a `limit-exceeded` finding instead.
 *
 * Compatibility: a struct that starts with its size only grows at the end, and the others never change. */
#ifndef SCALELINT_SCALELINT_H
#define SCALELINT_SCALELINT_H

#include <scalelint/rule.h>

#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The library's version, such as "0.1.0". */
SL_EXPORT const char *sl_version(void);

/* ---- A set of rules ---- */

typedef struct sl_linter sl_linter;

/* It starts with the built-in rules. */
SL_EXPORT sl_linter *sl_linter_new(void);
/* Free its results first. NULL is ignored. */
SL_EXPORT void sl_linter_free(sl_linter *linter);

/* These add the rules of a plugin, or of a module that outlives the linter. They return NULL, or add none and say why
 * in a text that lives as long as the linter. No other thread may be using the linter meanwhile. */
SL_EXPORT const char *sl_linter_load(sl_linter *linter, const char *path);
SL_EXPORT const char *sl_linter_add(sl_linter *linter, const sl_module *module);

/* NULL past the last. */
SL_EXPORT const sl_rule *sl_linter_rule(const sl_linter *linter, size_t index);

/* ---- What to lint ---- */

/* Bytes that take the place of a file, which need not exist. */
typedef struct sl_buffer {
    const char *path;
    const char *bytes;
    size_t length;
} sl_buffer;

typedef struct sl_input {
    const char *name;
    const char *value;
} sl_input;

/* Set `size` to sizeof(sl_request), and leave zero what you do not need. Each list ends with NULL, or with an item
 * whose first member is NULL. Relative paths start at the working directory. */
typedef struct sl_request {
    size_t size;
    const char *const *paths; /* Files and directories. The default is the buffers' paths. */
    const sl_buffer *buffers;

    /* As the command line's options. */
    const char *const *select;
    const char *const *ignore;
    const sl_input *parameters;
    const char *const *parameter_files;
    const char *region;
    const char *const *variable_files;
    const sl_input *variables; /* They win over the files. */
    const char *baseline;
    const char *config;
    bool no_config;

    size_t threads; /* The most to use, counting the caller's. */
} sl_request;

/* ---- What was found ---- */

/* Lines and columns start at 1. Columns count code points, and the end is one past the last. */
typedef struct sl_place {
    const char *file;
    unsigned line;
    unsigned column;
    unsigned end_line;
    unsigned end_column;
} sl_place;

/* A finding. Its related places and its fix are in the "json" and "sarif" reports. */
typedef struct sl_diagnostic {
    size_t size;
    const sl_rule *rule;
    sl_severity severity;
    sl_place place;
    const char *message;
    const char *help;        /* May be "". */
    const char *resource;    /* May be "". */
    const char *const *when; /* The alternative conditions under which it holds; none if it always does. */
} sl_diagnostic;

/* No list, here or in a diagnostic, is NULL. Each ends with NULL. */
typedef struct sl_result {
    size_t size;
    const sl_diagnostic *const *diagnostics; /* By file, line, column and rule. */
    const char *const *files;                /* Those that were linted. */
    const char *const *failures;             /* Why the run failed, in whole or in part. Always check this. */
    const char *const *warnings;             /* About the request, such as a parameter that nothing declares. */
} sl_result;

/* Never NULL, and the result does not point into the request. Several threads may call it at once with one linter. A
 * deeply nested file can take up to 8 MiB of the calling thread's stack. */
SL_EXPORT sl_result *sl_lint(const sl_linter *linter, const sl_request *request);
/* Writes a report in a format of --format, without colour. False if there is no such format or the write failed. */
SL_EXPORT bool sl_result_write(const sl_result *result, const char *format, FILE *stream);
/* NULL is ignored. */
SL_EXPORT void sl_result_free(sl_result *result);

#ifdef __cplusplus
}
#endif

#endif
