#include "progress.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

static const double first_delay = 0.5;
static const double redraw_delay = 0.1;

static double seconds_now(void)
{
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void draw(size_t done, size_t total, void *observer)
{
    Progress *progress = observer;
    double now = seconds_now();
    if (now < progress->due)
        return;
    *progress = (Progress){now + redraw_delay, true};
    (void)fprintf(stderr, ERASE_LINE "Linting: %zu of %zu", done, total);
}

void progress_attach(Progress *progress, Settings *settings)
{
    if (!isatty(STDERR_FILENO) || str_is(str_from(getenv("TERM")), "dumb"))
        return;
    progress->due = seconds_now() + first_delay;
    settings->progress = draw;
    settings->observer = progress;
}

void progress_erase(Progress *progress)
{
    if (progress->shown)
        (void)fputs(ERASE_LINE, stderr);
    progress->shown = false;
}
