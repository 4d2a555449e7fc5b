/* Everything that moves a size. A rule needs only one proof (see scalers.h); a reader wants the whole list. */
#ifndef MODEL_MOVERS_H
#define MODEL_MOVERS_H

#include "model/figure.h"

typedef struct Sizes {
    Figure min;
    Figure desired;
    Figure max;
} Sizes;

typedef struct Mover {
    const char *noun; /* "scaling policy"; or, with no name, all there is to say: "the Cluster Autoscaler". */
    const char *name;
    bool doubtful; /* Whether it exists, or acts, is unknown. */
    Sizes sets;    /* By a scheduled action. */
} Mover;

typedef VECTOR(Mover) Movers;

/* Marks the user's text within a phrase of ours. */
typedef const char *Quote(Arena *arena, const char *text);

/* Of a scalable or a target, in the scenario in force. They are in the job's scratch arena. */
Movers movers_of(const sl_entity *entity);
/* "scaling policy `Cpu`, scheduled action `Night` (max 2)". */
const char *movers_text(Arena *arena, const Movers *movers, Quote *quote);
const char *quote_in_backticks(Arena *arena, const char *text);

Sizes sizes_of(const sl_entity *entity);
/* "min 2, max 8", without those that are omitted. */
const char *sizes_text(Arena *arena, const Sizes *sizes);

#endif
