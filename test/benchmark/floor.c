/* The least that any linter on libyaml must do: pull every event out of each named file.
 * With `--repeat N FILE` it prints the seconds that each of N passes took. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <yaml.h>

static bool pull_events(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        return false;
    }
    yaml_parser_t parser;
    yaml_event_t event;
    bool more = yaml_parser_initialize(&parser);
    yaml_parser_set_input_file(&parser, file);
    while (more && yaml_parser_parse(&parser, &event)) {
        more = event.type != YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    return fclose(file) == 0;
}

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool time_passes(long count, const char *path)
{
    for (long pass = 0; pass < count; pass++) {
        double start = seconds_now();
        if (!pull_events(path))
            return false;
        printf("%.9f\n", seconds_now() - start);
    }
    return true;
}

int main(int count, char **arguments)
{
    if (count == 4 && strcmp(arguments[1], "--repeat") == 0)
        return time_passes(strtol(arguments[2], NULL, 10), arguments[3]) ? EXIT_SUCCESS : EXIT_FAILURE;
    for (int i = 1; i < count; i++)
        if (!pull_events(arguments[i]))
            return EXIT_FAILURE;
    return EXIT_SUCCESS;
}
