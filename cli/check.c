#include "engine/baseline.h"
#include "engine/save.h"
#include "fixes.h"
#include "progress.h"
#include "report/report.h"
#include "report/visible.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct Check {
    Invocation *invocation;
    Setup setup;
    Progress progress;
    RunResult result;
    FILE *report_stream;
} Check;

static const char *option(const Check *check, OptionId id)
{
    return argument_value(&check->invocation->arguments, id);
}

static const char *check_options(Check *check)
{
    Arena *arena = &check->invocation->arena;
    const Arguments *arguments = &check->invocation->arguments;
    if (option(check, OPTION_DIFF) && option(check, OPTION_WRITE_BASELINE))
        return "--diff and --write-baseline cannot be used together";
    Strings formats = {0};
    for (size_t i = 0; i == 0 || formats.items[i - 1]; i++)
        VECTOR_PUSH(arena, formats, report_format_name(i));
    const char *error = argument_check_choice(arena, arguments, OPTION_FORMAT, formats.items);
    return error ? error : argument_check_choice(arena, arguments, OPTION_FAIL_ON, fail_level_names);
}

static void add_failure(Check *check, const char *failure)
{
    if (failure)
        VECTOR_PUSH(&check->invocation->arena, check->result.outcome.failures, failure);
}

static bool leads_to(const char *path, const struct stat *file)
{
    struct stat named;
    return stat(path, &named) == 0 && named.st_dev == file->st_dev && named.st_ino == file->st_ino;
}

/* Renaming a new file over /dev/stdout's target would undo the shell's redirection. */
static bool means_standard_output(const char *path)
{
    struct stat output;
    return strcmp(path, "-") == 0 || (fstat(STDOUT_FILENO, &output) == 0 && leads_to(path, &output));
}

/* As when someone takes --write-baseline for a flag, and names a template after it. */
static bool was_linted(const Check *check, const char *path)
{
    struct stat file;
    if (stat(path, &file) == 0)
        VECTOR_EACH (linted, check->result.outcome.files)
            if (leads_to(*linted, &file))
                return true;
    return false;
}

static void deliver(Check *check, const char *path, Str bytes)
{
    if (!bytes.data)
        add_failure(check, "out of memory");
    else if (!path || means_standard_output(path))
        (void)fwrite(bytes.data, 1, bytes.length, stdout);
    else if (was_linted(check, path))
        add_failure(check, str_format(&check->invocation->arena, "will not overwrite %s, which was linted", path));
    else
        add_failure(check, save_file(&check->invocation->arena, path, bytes, NULL));
}

static Report report_for(const Check *check, FILE *stream)
{
    return (Report){&check->result.outcome,
                    {check->result.rules.items, check->result.rules.count},
                    wants_color(check->invocation, stream)};
}

static void write_report(Check *check)
{
    const char *name = option(check, OPTION_FORMAT);
    const ReportFormat *format = report_format_named(name ? name : "text");
    const char *path = option(check, OPTION_OUTPUT);
    Report report = report_for(check, path ? NULL : check->report_stream);
    if (!path) {
        report_write(check->report_stream, format, &report);
        return;
    }
    char *data = NULL;
    size_t length = 0;
    FILE *memory = open_memstream(&data, &length);
    if (memory)
        report_write(memory, format, &report);
    bool complete = memory && !ferror(memory);
    complete &= memory && fclose(memory) == 0;
    deliver(check, path, (Str){complete ? data : NULL, length});
    free(data);
}

/* A run that failed has seen too little to be recorded. */
static void write_baseline(Check *check, const char *path)
{
    Outcome *outcome = &check->result.outcome;
    if (!outcome->failures.count)
        deliver(check, path, baseline_format(&check->invocation->arena, &check->setup.settings, path, outcome));
    if (outcome->failures.count)
        return;
    outcome->summary.baselined = outcome->findings.count;
    outcome->summary.errors = outcome->summary.warnings = outcome->summary.notes = 0;
    outcome->findings.count = 0;
}

/* An empty report would read as a clean one. */
static bool failed_outright(const Outcome *outcome)
{
    return outcome->failures.count && !outcome->files.count;
}

static void lint_and_report(Check *check)
{
    Invocation *invocation = check->invocation;
    const Outcome *outcome = &check->result.outcome;
    check->result = engine_check(&invocation->arena, &check->setup.settings);
    if (option(check, OPTION_DIFF)) {
        Str patch = fixes_as_patch(invocation, &check->setup, outcome);
        progress_erase(&check->progress);
        if (!failed_outright(outcome))
            deliver(check, option(check, OPTION_OUTPUT), patch);
        return;
    }
    if (option(check, OPTION_FIX) || option(check, OPTION_UNSAFE_FIXES)) {
        fixes_apply(invocation, &check->setup, &check->result);
        check->report_stream = check->setup.stdin_name ? stderr : stdout;
    }
    progress_erase(&check->progress);
    if (option(check, OPTION_WRITE_BASELINE))
        write_baseline(check, option(check, OPTION_WRITE_BASELINE));
    if (!failed_outright(outcome))
        write_report(check);
}

static void write_closing_lines(const Check *check)
{
    Report report = report_for(check, stderr);
    if (option(check, OPTION_VERBOSE))
        report_remarks(stderr, &report);
    VECTOR_EACH (warning, check->result.warnings)
        (void)fprintf(stderr, "scalelint: warning: %s\n", visible(&check->invocation->arena, *warning));
    report_failures(stderr, &report);
    /* That nothing was linted is said even under --quiet. */
    if ((!option(check, OPTION_QUIET) || !report.outcome->files.count) && !failed_outright(report.outcome))
        report_summary(stderr, &report);
}

static ExitStatus exit_status(const Check *check)
{
    if (check->result.outcome.failures.count)
        return EXIT_TROUBLE;
    FailLevel level = check->result.fail_on;
    fail_level_parse(str_from(option(check, OPTION_FAIL_ON)), &level);
    VECTOR_EACH (finding, check->result.outcome.findings)
        if ((int)finding->severity >= (int)level)
            return EXIT_FINDINGS;
    return EXIT_CLEAN;
}

ExitStatus command_check(Invocation *invocation)
{
    Check check = {invocation, .report_stream = stdout};
    const char *error = check_options(&check);
    if (error)
        return fail_usage(invocation, error);
    if (!setup_from_arguments(invocation, &check.setup))
        return EXIT_TROUBLE;
    if (!option(&check, OPTION_QUIET))
        progress_attach(&check.progress, &check.setup.settings);

    lint_and_report(&check);
    add_failure(&check, earlier_failure(&invocation->arena, check.setup.earlier));
    earlier_close(check.setup.earlier);
    bool written = flush_output(invocation);
    write_closing_lines(&check);
    return written ? exit_status(&check) : EXIT_TROUBLE;
}
