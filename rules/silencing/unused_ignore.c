#include <scalelint/rule.h>

SL_RULE(unused_ignore,
    .id = "unused-ignore",
    .severity = SL_NOTE,
    .summary = "An ignore comment names no known rule, or silences nothing.",
    .why = "A misspelt id silences nothing, and a comment that has outlived its finding will hide the next real one.\n\n"
           "It is only a note, because other parameters or another caller may still need the comment. A comment is "
           "not judged if its rule is switched off, belongs to a plugin that is not loaded, or could not see the "
           "whole file.",
    .source = "https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/template-formats.html",
);
