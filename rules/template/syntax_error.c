#include <scalelint/rule.h>

SL_RULE(syntax_error,
    .id = "syntax-error",
    .severity = SL_ERROR,
    .summary = "The file cannot be read.",
    .why = "Nothing in a broken template can be checked, and it will not deploy. The other files are still linted. "
           "In a Terraform module the rest is checked too, but for anything that rests on something being absent.",
    .source = "https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/template-formats.html",
);
