#include <scalelint/rule.h>

SL_RULE(ignored_module_input,
    .id = "ignored-module-input",
    .dialects = SL_TERRAFORM,
    .severity = SL_WARNING,
    .summary = "A size key belongs to another version of a known module, which drops it.",
    .why = "terraform-aws-modules/eks has had three names for each size: `asg_min_size` in worker groups, "
           "`min_capacity` in node groups up to version 17, and `min_size` since. It passes over a key that it does "
           "not know, so the group gets the module's default and neither `validate` nor `plan` says why.",
    .source = "https://github.com/terraform-aws-modules/terraform-aws-eks/blob/v18.0.0/UPGRADE-18.0.md",
);
