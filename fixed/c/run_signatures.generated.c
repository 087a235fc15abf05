/* Generated from fixed/generator/ by `npm run generate`. Do not edit. */
#include "run.h"

const char fixnoise_signatures[OP_MIX + 1][5] = {
    "vccC", "sccC", "vccC", "-v", "vvv", "vv", "vv", "pv", "pv", "vp", "ppp", "ppp", "ppp", "pp", "pp",
    "pvpp", "vv", "vvv", "vvv", "vvv", "vvv", "vvv", "vvvv", "vvv", "vvv", "vvv", "vvv", "vvv", "vvv",
    "vvvv", "vv", "vv", "vvvv", "vvv", "vvvv", "vvvv", "vv", "vvvV", "vv", "vv", "vvv", "vv", "vv",
    "vv", "vv", "vvv", "vvVV"
};
