#include <scalelint/rule.h>

static void check(sl_context *cx, const sl_entity *service)
{
    const sl_value *scaler = sl_deploy_effect(cx, service) == SL_ZEROES_SIZE ? sl_scaler(cx, service) : NULL;
    if (!scaler)
        return;

    const sl_value *desired = sl_get(cx, service, SL_DESIRED);
    sl_finding *finding =
        sl_report(cx, sl_body(cx, service), "`%s` sets no %s, so every apply sends 0 and stops all its tasks",
                  sl_name(cx, service), sl_label(cx, desired));
    sl_note(cx, finding, scaler, "it is scaled by %s", sl_label(cx, scaler));
    sl_help(cx, finding, "list %s in lifecycle.ignore_changes; that works though it is not set", sl_label(cx, desired));
    sl_fix(cx, finding, SL_NEEDS_REVIEW, SL_IGNORE_CHANGES, desired, NULL);
}

SL_RULE(desired_resets_to_zero,
    .id = "desired-resets-to-zero",
    .subject = SL_SCALABLE,
    .dialects = SL_TERRAFORM,
    .severity = SL_WARNING,
    .summary = "A scaled ECS service omits its desired count, so apply sends 0.",
    .why = "Leaving the count out is safe in CloudFormation, but the AWS provider reads an omitted `desired_count` as "
           "0. Once the service has scaled out, the next plan proposes to go from the running count to none.",
    .source = "https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/ecs_service",
    .check = check,
);
