/* SPEC.md, "Programs": how many words an operation writes and reads. */
#include "run.h"

int fixnoise_written_words(const int32_t *operation) {
    char kind = fixnoise_signatures[(int)operation[OPERATION_CODE]][0];
    if (kind == 's') return SLOPE_GRADIENT + (operation[OPERATION_C] == REGISTER_NONE ? 2 : 3);
    return kind == 'p' ? 2 : kind == 'v';
}

int fixnoise_operand_words(const int32_t *operation, int k) {
    char kind = fixnoise_signatures[(int)operation[OPERATION_CODE]][1 + k];
    return kind == 'p' || ((kind == 'c' || kind == 'C') && IS_POSITION(operation[OPERATION_A + k])) ? 2 : 1;
}
