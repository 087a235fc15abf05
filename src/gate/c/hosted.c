/* The harness on a machine with a C library: words are lines of hex on standard input and output. */
#include <stdio.h>

#include "harness.h"

int32_t gate_read(void) {
    unsigned long word;
    return scanf("%lx", &word) == 1 ? (int32_t)word : 0;
}

void gate_write(int32_t word) { printf("%08lx\n", (unsigned long)(uint32_t)word); }

int main(void) {
    gate_run();
    return 0;
}
