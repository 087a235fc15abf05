/* The gate's harness on the console. Its job is in ROM, and its results go to bank $7F. */
#include "harness.h"
#include "results.h"

static const int32_t job[] = {
#include "gate-job.h"
};

int32_t gate_read(void) {
  static uint16_t next;
  return job[next++];
}

void gate_write(int32_t word) { results_append(&word, sizeof word); }

int main(void) {
  results_begin();
  gate_run();
  return 0;
}
