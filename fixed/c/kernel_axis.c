/* SPEC.md, "Axes". */
#include "kernel_axis.h"

uint32_t fixnoise_key(const fixnoise_place *place, int step) {
    uint32_t cell = place->cell;
    for (; step > 0; step--) cell = next_cell(cell, place->period);
    for (; step < 0; step++) cell = previous_cell(cell, place->period);
    return cell_key(cell, place->multiplier, place->seed);
}
