/* The ordinary headers that the loops use. A path includes them before it names its instructions, since those
 * would apply to these headers' functions too, in every file of a unity build. */
#ifndef FIXNOISE_LANES_SHARED_H
#define FIXNOISE_LANES_SHARED_H

#include "kernel_cellular.h"
#include "kernel_simplex.h"
#include "kernel_tile.h"

#endif
