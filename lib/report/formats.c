#include "report/output.h"
#include "report/relative.h"

struct ReportFormat {
    const char *name;
    void (*write)(Output *output, const Report *report);
    bool needs_relative_paths;
};

static const ReportFormat formats[] = {
    {"text", text_write},         {"concise", concise_write},     {"json", json_report_write},
    {"sarif", sarif_write, true}, {"github", github_write, true}, {"gitlab", gitlab_write, true},
    {"junit", junit_write},
};

const ReportFormat *report_format_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (strcmp(formats[i].name, name) == 0)
            return &formats[i];
    return NULL;
}

const char *report_format_name(size_t index)
{
    return index < COUNT_OF(formats) ? formats[index].name : NULL;
}

void report_write(FILE *stream, const ReportFormat *format, const Report *report)
{
    Output output = output_open(stream, report->color);
    Report shown = *report;
    if (format->needs_relative_paths)
        shown.outcome = outcome_with_relative_paths(&output.lasting, report->outcome);
    format->write(&output, &shown);
    output_close(&output);
}
