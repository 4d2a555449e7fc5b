/* Relations between paths. Two that are compared must be clean and absolute. */
#ifndef ENGINE_PATHS_H
#define ENGINE_PATHS_H

#include "base/path.h"

/* What is left of `path` below `directory`: "" if they are the same, NULL if it lies elsewhere. */
const char *path_below(const char *directory, const char *path);
/* The way from `directory` to `path`, with ".." steps if need be. */
const char *path_relative(Arena *arena, const char *directory, const char *path);
/* With symbolic links resolved, if it exists on disk; else as it is. */
const char *path_resolve(Arena *arena, const char *path);
/* NULL, with the cause in *failure, if it has been removed. */
const char *path_working_directory(Arena *arena, const char **failure);
/* As path_clean, but resolved if that would lead elsewhere: ".." after a symbolic link is the parent of its target. */
const char *path_clean_on_disk(Arena *arena, const char *path);

#endif
