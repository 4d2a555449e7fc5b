#include <scalelint/rule.h>

SL_RULE(limit_exceeded,
    .id = "limit-exceeded",
    .severity = SL_ERROR,
    .summary = "The file is too large or too deeply nested to check.",
    .why = "scalelint bounds its time and memory, with limits far above what real templates reach: 16 MiB a file, "
           "128 levels of nesting, 1,000,000 nodes after expansion and 32 levels of modules, with no cycle among "
           "them.",
    .source = "https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/cloudformation-limits.html",
);
