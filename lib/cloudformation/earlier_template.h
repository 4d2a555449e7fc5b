/* A template and its parameters in the version given by --base. */
#ifndef CLOUDFORMATION_EARLIER_TEMPLATE_H
#define CLOUDFORMATION_EARLIER_TEMPLATE_H

#include "cloudformation/cloudformation.h"

/* NULL if there is nothing to compare with. */
const Document *earlier_template(Job *job, const Document *template);
/* A parameter file that the earlier version lacks may be generated, so it counts as unchanged. Takes NULL. */
const ParameterFile *earlier_environment(Job *job, const ParameterFile *environment);

#endif
