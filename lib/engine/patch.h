/* Unified diffs that `git apply` and `patch -p1` take. */
#ifndef ENGINE_PATCH_H
#define ENGINE_PATCH_H

#include "base/str.h"

void patch_add_file(Buffer *patch, const char *path, Str before, Str after);

#endif
