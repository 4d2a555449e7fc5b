#include "terraform/terraform.h"

#include "terraform/module.h"

const char *terraform_lint(Job *job, const char *directory, const ModuleInputs *inputs)
{
    (void)inputs;
    const Module *module = module_read(job->arena, job->files, directory, MODULE_LOCAL);
    VECTOR_EACH (file, module->files) {
        VECTOR_PUSH(job->arena, job->sources, (*file)->source);
        VECTOR_EACH (problem, (*file)->problems)
            job_report_problem(job, problem);
    }
    job->own_source_count = job->sources.count;
    return module->failure;
}
