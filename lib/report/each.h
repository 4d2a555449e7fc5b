/* VECTOR_EACH in a form that also takes a const vector. */
#ifndef REPORT_EACH_H
#define REPORT_EACH_H

#include "base/vector.h"

#undef VECTOR_EACH
#define VECTOR_EACH(item, vector) \
    for (__typeof__(*(vector).items) *item = (vector).items; item && item < (vector).items + (vector).count; item++)

#endif
