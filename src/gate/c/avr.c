/* The harness on an AVR, whose int has 16 bits. The job is in flash, and results leave by the UART as hex. */
#include <avr/io.h>

#include "harness.h"

/* avr-libc's PROGMEM and pgm_read_dword are written for gcc, and clang takes neither. */
static const int32_t job[] __attribute__((section(".progmem.data"))) = {
#include "gate-job.h"
};

int32_t gate_read(void) {
    static const uint8_t *next = (const uint8_t *)job;
    int32_t word;
    uint8_t i, *bytes = (uint8_t *)&word;
    for (i = 0; i < 4; i++) __asm__("lpm %0, Z" : "=r"(bytes[i]) : "z"(next++));
    return word;
}

/* simavr takes a byte at once, and naps whenever a program polls the UART as real hardware would need. */
void gate_write(int32_t word) {
    int shift;
    for (shift = 28; shift >= 0; shift -= 4) UDR0 = "0123456789abcdef"[(uint32_t)word >> shift & 15];
    UDR0 = '\n';
}

int main(void) {
    UCSR0B = 1 << TXEN0;
    gate_run();
    /* Sleeping with interrupts off ends the simulation. */
    SMCR = 1 << SE;
    __asm__ volatile("cli\n sleep");
    return 0;
}
