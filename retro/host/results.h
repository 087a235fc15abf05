/* Appends to a list in bank $7F, where the host reads it. */
#ifndef RESULTS_H
#define RESULTS_H

#include <stdint.h>

/* The port through which the CPU writes WRAM, and its three bytes of address. */
#define WRAM_PORT(n) (*(volatile uint8_t *)(0x2180 + n))

static void results_begin(void) {
  WRAM_PORT(1) = 0;
  WRAM_PORT(2) = 0;
  WRAM_PORT(3) = 1;
}

static void results_append(const void *data, uint16_t length) {
  const uint8_t *bytes = (const uint8_t *)data;
  for (; length > 0; length--) WRAM_PORT(0) = *bytes++;
}

#endif
