/* All that is compiled once for each path, and so has no include guard. */

#include "lanes_derived.h"

#include "kernel_axis_line.h"
#include "kernel_gradient_line.h"
#include "kernel_sink_line.h"

#include "kernel_fade_line.h"
#include "kernel_perlin_line.h"

#include "kernel_perlin_grid.h"
#include "kernel_simplex_line.h"

#include "kernel_cellular_result.h"
#include "kernel_simplex_grid.h"

#include "kernel_cellular_line.h"

#include "kernel_cellular_grid.h"

#include "kernel_octave.h"

const fixnoise_path ON_PATH(fixnoise_path) = {LANE_COUNT, run_octave};

#undef ON_PATH
#define ON_PATH(name) name
#undef LANE_COUNT
#undef HAS_LOOKUP
#undef PERLIN3_TABLE
#undef SIMPLEX3_TABLE
