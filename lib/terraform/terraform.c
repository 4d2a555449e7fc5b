#include "terraform/terraform.h"

#include "terraform/module.h"

const char *terraform_lint(Job *job, const char *directory, const ModuleInputs *inputs)
{
    (void)inputs;
    Module *module = module_read(job->arena, job->files, directory, MODULE_LOCAL);
    VECTOR_EACH (file, module->files) {
        VECTOR_PUSH(job->arena, job->sources, (*file)->source);
        for (size_t i = 0; i < (*file)->problems.count; i++)
            job_report_problem(job, &(*file)->problems.items[i]);
    }
    job->own_source_count = job->sources.count;
    return module->failure;
}
