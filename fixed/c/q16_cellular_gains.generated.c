/* Generated from fixed/generator/ by `npm run generate`. Do not edit. */
#include "q16_constants.generated.h"

const uint32_t fixnoise_q16_cellular_gains[6] = {
    0x02000200, 0x0200019A, 0x02000200, 0x019A0155, 0x01550200, 0x019A0125
};
