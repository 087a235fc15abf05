/* The gate's C harness is freestanding. A platform supplies two functions and calls the third. */
#ifndef FIXNOISE_GATE_HARNESS_H
#define FIXNOISE_GATE_HARNESS_H

#include <stdint.h>

/* The next word of the job, as job.ts lays it out. */
int32_t gate_read(void);

/* Takes the next word of the results: each case's samples and then their CRC, and a mark at the end. */
void gate_write(int32_t word);

/* Runs the whole job. */
void gate_run(void);

#endif
