#include "terraform/earlier_module.h"

#include "terraform/dialect.h"

/* An inspector also wants to see what was removed. */
static bool is_wanted(const Unit *unit)
{
    bool wanted = unit->job->inspect != NULL;
    VECTOR_EACH (entity, unit->entities)
        wanted |= (*entity)->binding->kind == SL_SCALABLE;
    return wanted && unit->job->earlier_files;
}

static void seek(EarlierModule *earlier, const Job *job)
{
    CallLoader loader = {job->arena, job->earlier_files, job->files, job->wants_every_resource};
    const Call *root = calls_load(&loader, earlier->directory);
    earlier->was_sought = true;
    earlier->is_broken = root->module->broken;
    earlier->root = root->module->files.count && !root->module->broken && !loader.limit.kind ? root : NULL;
}

void earlier_module_attach(EarlierModule *earlier, Unit *unit, const Environment *environment)
{
    Job *job = unit->job;
    if (!is_wanted(unit))
        return;
    if (!earlier->was_sought)
        seek(earlier, job);
    if (!earlier->root)
        return;
    Environment then = environment_layered(job->arena, job->earlier_files, earlier->root->module, environment->kind,
                                           environment->layers);
    unit->before =
        &evaluation_new(job, earlier->root, ARENA_CLONE(job->arena, Environment, &then), unit->scenario)->unit;
}
