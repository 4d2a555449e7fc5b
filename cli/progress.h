/* A line on the terminal that shows a long run advancing. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "engine/engine.h"

typedef struct Progress {
    double due; /* In seconds, on the monotonic clock. */
    bool shown;
} Progress;

/* Does nothing unless standard error is a terminal. */
void progress_attach(Progress *progress, Settings *settings);
void progress_erase(Progress *progress);

#endif
