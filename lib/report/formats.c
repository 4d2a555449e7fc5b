#include "report/output.h"

struct ReportFormat {
    const char *name;
    void (*write)(Output *output, const Report *report);
};

static const ReportFormat formats[] = {
    {"text", text_write},     {"concise", concise_write}, {"json", json_report_write}, {"sarif", sarif_write},
    {"github", github_write}, {"gitlab", gitlab_write},   {"junit", junit_write},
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
    format->write(&output, report);
    output_close(&output);
}
