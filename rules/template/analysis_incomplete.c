#include <scalelint/rule.h>

SL_RULE(analysis_incomplete,
    .id = "analysis-incomplete",
    .severity = SL_NOTE,
    .summary = "Something kept the rules from seeing everything.",
    .why = "Silence must not pass for a clean result. A templating language, a loop over an unknown list or more "
           "than 256 combinations of inputs each leave part of a file unchecked. Lint the rendered file, or give the"
           " inputs their values.",
    .source = "https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/template-formats.html",
);
