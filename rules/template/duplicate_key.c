#include <scalelint/rule.h>

SL_RULE(duplicate_key,
    .id = "duplicate-key",
    .dialects = SL_CLOUDFORMATION,
    .severity = SL_WARNING,
    .summary = "A key that affects scaling is written twice.",
    .why = "CloudFormation keeps the last and says nothing, so an edit of the first has no effect. This covers "
           "scaling resources and the parameters, mappings and conditions that they read. Overriding a merged YAML "
           "key is not a duplicate.",
    .source = "https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/template-formats.html",
);
