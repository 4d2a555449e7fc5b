#include "terraform/terraform.h"

#include "model/judge.h"
#include "terraform/charging.h"
#include "terraform/dialect.h"
#include "terraform/dropped_inputs.h"
#include "terraform/edits.h"

typedef struct Linter {
    Job *job;
    const char *directory;
    const Call *root;
    Table adopted; /* The paths of the files that the job has. */
    bool earlier_was_sought;
    const Call *earlier; /* The module in the version given by --base; may be NULL. */
} Linter;

static CallLoader loader_for(const Job *job, const FileProvider *files)
{
    return (CallLoader){job->arena, files, job->files, job->wants_every_resource};
}

/* Makes its ignore comments count, and reports what is broken in it. */
static void adopt_file(Linter *linter, const HclFile *file)
{
    Job *job = linter->job;
    void **adopted = table_slot(job->arena, &linter->adopted, str_from(file->source->path));
    if (!*adopted || file->source->directives.count)
        VECTOR_PUSH(job->arena, job->sources, file->source);
    for (size_t i = 0; !*adopted && i < file->problems.count; i++)
        job_report_problem(job, &file->problems.items[i]);
    *adopted = file->source;
}

static void adopt_modules(Linter *linter, const CallLoader *loader)
{
    Job *job = linter->job;
    VECTOR_EACH (module, loader->modules) {
        for (size_t i = 0; (*module)->kind == MODULE_LOCAL && i < (*module)->files.count; i++)
            adopt_file(linter, (*module)->files.items[i]);
        if (*module == linter->root->module)
            job->own_source_count = job->sources.count;
    }
}

static const Call *earlier_version(Linter *linter)
{
    if (!linter->earlier_was_sought) {
        CallLoader loader = loader_for(linter->job, linter->job->earlier_files);
        const Call *root = calls_load(&loader, linter->directory);
        if (root->module->broken)
            job_remark(linter->job, (Span){0}, "%s was not compared: its earlier version is broken", linter->directory);
        linter->earlier = root->module->files.count && !root->module->broken && !loader.limit.kind ? root : NULL;
        linter->earlier_was_sought = true;
    }
    return linter->earlier;
}

static bool wants_earlier(const Unit *unit)
{
    bool wanted = unit->job->inspect != NULL;
    VECTOR_EACH (entity, unit->entities)
        wanted |= (*entity)->binding->kind == SL_SCALABLE;
    return wanted && unit->job->earlier_files;
}

static Evaluation *prepare(Linter *linter, const Environment *environment)
{
    Job *job = linter->job;
    Scenario *scenario = scenario_for(job->arena, environment);
    Evaluation *evaluation = evaluation_new(job, linter->root, environment, scenario);
    const Call *earlier = wants_earlier(&evaluation->unit) ? earlier_version(linter) : NULL;
    if (earlier) {
        Environment then = environment_layered(job->arena, job->earlier_files, earlier->module, environment->kind,
                                               environment->layers);
        evaluation->unit.before =
            &evaluation_new(job, earlier, ARENA_CLONE(job->arena, Environment, &then), scenario)->unit;
    }
    return evaluation;
}

static void judge_environments(Linter *linter, Environments environments)
{
    Job *job = linter->job;
    Charger charger = {job};
    Verdict *verdicts = ARENA_ARRAY(job->arena, Verdict, environments.count);
    for (size_t i = 0; i < environments.count; i++) {
        Evaluation *evaluation = prepare(linter, &environments.items[i]);
        Drafts drafts = judge_unit(&evaluation->unit);
        if (evaluation->limit.kind) {
            job_report_problem(job, &evaluation->limit);
            return;
        }
        verdicts[i] = (Verdict){evaluation->unit.environment, charge_findings(&charger, drafts)};
        dropped_inputs_report(evaluation, &verdicts[i].drafts);
        judge_take_stock(&evaluation->unit);
    }
    judge_merge(job, verdicts, environments.count);
    VECTOR_EACH (draft, charger.of_callees)
        VECTOR_PUSH(job->arena, job->drafts, *draft);
    VECTOR_EACH (draft, job->drafts)
        edits_for_hcl(job->arena, *draft);
}

const char *terraform_lint(Job *job, const char *directory, const ModuleInputs *inputs)
{
    CallLoader loader = loader_for(job, job->files);
    Linter linter = {job, directory, calls_load(&loader, directory)};
    const Module *module = linter.root->module;
    adopt_modules(&linter, &loader);
    if (loader.limit.kind)
        job_report_problem(job, &loader.limit);
    if (module->failure || loader.limit.kind || !module->files.count)
        return module->failure;
    job->unread_modules = loader.unread;
    if (!linter.root->matters && !job->wants_every_resource && !(job->inspect && job->earlier_files))
        return NULL;

    Environments environments = environments_of(job->arena, job->files, module, inputs);
    VECTOR_EACH (environment, environments) {
        if (environment->failure)
            return environment->failure;
        for (size_t i = 0; i < environment->files.count; i++)
            adopt_file(&linter, environment->files.items[i]);
    }
    judge_environments(&linter, environments);
    return NULL;
}
