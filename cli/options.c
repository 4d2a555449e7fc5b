#include "options.h"

#include <stddef.h>

enum {
    CHECK = 1 << COMMAND_CHECK,
    RULES = 1 << COMMAND_RULES,
    EVERY = (1 << COMMAND_COUNT) - 1,
};

const CommandSpec command_specs[COMMAND_COUNT] = {
    [COMMAND_CHECK] = {"check", " [PATH...]", "Lint files and directories (default: .); - is standard input"},
    [COMMAND_RULES] = {"rules", "", "List the rules"},
    [COMMAND_EXPLAIN] = {"explain", " RULE", "Say what a rule finds and why it matters, with examples"},
};

const OptionSpec option_specs[OPTION_COUNT] = {
    [OPTION_FORMAT] = {"--format", "-f", "FORMAT", CHECK, "text, concise, json, sarif, github, gitlab, junit"},
    [OPTION_LIST_FORMAT] = {"--format", "-f", "FORMAT", RULES, "text, json or markdown"},
    [OPTION_OUTPUT] = {"--output", "-o", "FILE", CHECK, "Write the report to a file"},
    [OPTION_FAIL_ON] = {"--fail-on", NULL, "LEVEL", CHECK, "error, warning (the default), note or never"},
    [OPTION_SELECT] = {"--select", NULL, "A,B", CHECK, "Run only these rules"},
    [OPTION_IGNORE] = {"--ignore", NULL, "A,B", CHECK, "Turn these rules off"},
    [OPTION_PARAM] = {"--param", NULL, "KEY=VALUE", CHECK, "Set a CloudFormation parameter"},
    [OPTION_PARAM_FILE] = {"--param-file", NULL, "FILE", CHECK, "Lint with these parameters, as one environment"},
    [OPTION_REGION] = {"--region", NULL, "NAME", CHECK, "Set AWS::Region"},
    [OPTION_VAR] = {"--var", NULL, "KEY=VALUE", CHECK, "Set a Terraform variable"},
    [OPTION_VAR_FILE] = {"--var-file", NULL, "FILE", CHECK, "Read Terraform variables; later values win"},
    [OPTION_BASE] = {"--base", NULL, "REV_OR_DIR", CHECK, "Compare with this revision or copy; auto is HEAD"},
    [OPTION_LIVE] = {"--live", NULL, "FILE", CHECK, "Compare with running sizes saved from the AWS CLI"},
    [OPTION_FIX] = {"--fix", NULL, NULL, CHECK, "Apply the safe fixes"},
    [OPTION_UNSAFE_FIXES] = {"--unsafe-fixes", NULL, NULL, CHECK, "Also apply the fixes that need review"},
    [OPTION_DIFF] = {"--diff", NULL, NULL, CHECK, "Print the fixes as a patch, and change no file"},
    [OPTION_BASELINE] = {"--baseline", NULL, "FILE", CHECK, "Hide the findings recorded in this file"},
    [OPTION_WRITE_BASELINE] = {"--write-baseline", NULL, "FILE", CHECK, "Record today's findings, and exit 0"},
    [OPTION_CONFIG] = {"--config", NULL, "FILE", CHECK, "Use this instead of the nearest .scalelint.yaml"},
    [OPTION_NO_CONFIG] = {"--no-config", NULL, NULL, CHECK, "Read no .scalelint.yaml"},
    [OPTION_EXCLUDE] = {"--exclude", NULL, "GLOB", CHECK, "Skip these paths, even if they are named"},
    [OPTION_STDIN_FILENAME] = {"--stdin-filename", NULL, "PATH", CHECK, "The file that standard input stands for"},
    [OPTION_JOBS] = {"--jobs", "-j", "N", CHECK, "Use N threads (default: one for each processor)"},
    [OPTION_QUIET] = {"--quiet", "-q", NULL, CHECK, "Print findings and errors, but no summary"},
    [OPTION_VERBOSE] = {"--verbose", "-v", NULL, CHECK, "List skipped files and unknown values, with why"},
    [OPTION_PLUGIN] = {"--plugin", NULL, "FILE.so", EVERY, "Load a rule module"},
    [OPTION_COLOR] = {"--color", NULL, "WHEN", EVERY, "auto, always or never"},
    [OPTION_HELP] = {"--help", "-h", NULL, EVERY, "Show this help"},
    [OPTION_VERSION] = {"--version", "-V", NULL, EVERY, "Show the version"},
};

bool command_takes(Command command, OptionId option)
{
    return (option_specs[option].commands & (1U << command)) != 0;
}
