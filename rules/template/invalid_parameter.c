#include <scalelint/rule.h>

SL_RULE(invalid_parameter,
    .id = "invalid-parameter",
    .dialects = SL_CLOUDFORMATION,
    .severity = SL_ERROR,
    .summary = "A supplied value breaks its parameter's constraints.",
    .why = "CloudFormation checks `AllowedValues`, `AllowedPattern`, the numeric range and the length before it "
           "starts, and refuses the stack. The pattern must match the whole value.",
    .source = "https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/parameters-section-structure.html",
);
