/* What other programs' files say of a Renju opening beside its moves, turned into the record's own nodes. */
#pragma once

#include "sw-record.h"

typedef struct {
    const char *rule;  /* any text that may name it, or NULL */
    const char *swaps; /* an R for each chance to swap that was taken, and anything else for the others */
    SwPointSet offers; /* the fifth moves; the one that was kept may be missing */
} SwRenjuOpening;

/* Returns FALSE, and changes nothing, unless the record is Renju without an opening rule and this names one.
 */
gboolean sw_record_add_renju_opening(SwRecord *record, const SwRenjuOpening *opening);
