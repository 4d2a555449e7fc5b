/* The output of `terraform show -json PLAN` as a dialect, as the engine sees it. */
#ifndef TERRAFORM_PLAN_PLAN_H
#define TERRAFORM_PLAN_PLAN_H

#include "model/job.h"

/* A quick test on the bytes alone, which may be only the start of a file. False means that it is no plan. */
bool plan_may_be(Str text);
/* False, having added nothing to the job, if it turns out to be no plan. */
bool plan_lint(Job *job, Source *source);
void plan_refuse_oversize(Job *job, Source *start);

#endif
