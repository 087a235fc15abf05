/* The harness on Linux with no C library, so that clang alone can build it for any CPU that qemu runs.
 * Words are lines of eight hex digits on standard input and output, whatever the byte order. */
#include "harness.h"

/* For each CPU: its numbers for read, write and exit, its instruction, and its registers for the call's
 * number and three arguments. The result comes back in `number` on i386, and elsewhere in `first`. */
#if defined(__i386__)
enum { READ = 3, WRITE = 4, EXIT = 1 };
#define TRAP "int $0x80"
#define REGISTERS(with) with("eax", "ebx", "ecx", "edx")
#elif defined(__arm__)
enum { READ = 3, WRITE = 4, EXIT = 1 };
#define TRAP "svc 0"
#define REGISTERS(with) with("r7", "r0", "r1", "r2")
#elif defined(__aarch64__)
enum { READ = 63, WRITE = 64, EXIT = 93 };
#define TRAP "svc 0"
#define REGISTERS(with) with("x8", "x0", "x1", "x2")
#elif defined(__riscv)
enum { READ = 63, WRITE = 64, EXIT = 93 };
#define TRAP "ecall"
#define REGISTERS(with) with("a7", "a0", "a1", "a2")
#elif defined(__powerpc__)
enum { READ = 3, WRITE = 4, EXIT = 1 };
#define TRAP "sc"
#define REGISTERS(with) with("r0", "r3", "r4", "r5")
#define ALSO_CLOBBERS , "r6", "r7", "r8", "r9", "r10", "r11", "r12", "cr0", "ctr", "xer"
#endif

#ifndef ALSO_CLOBBERS
#define ALSO_CLOBBERS
#endif

#define LOAD(r0, r1, r2, r3)                 \
    register long number __asm__(r0) = call;   \
    register long first __asm__(r1) = file;    \
    register char *second __asm__(r2) = bytes; \
    register long third __asm__(r3) = count

static long system_call(long call, long file, char *bytes, long count) {
    REGISTERS(LOAD);
    __asm__ volatile(TRAP : "+r"(number), "+r"(first), "+r"(second), "+r"(third) : : "memory" ALSO_CLOBBERS);
#if defined(__i386__)
    return number;
#else
    return first;
#endif
}

static char input[4096], output[4096];
static long input_next, input_end, output_end;

static char next_character(void) {
    if (input_next == input_end) {
        input_next = 0;
        input_end = system_call(READ, 0, input, sizeof input);
        if (input_end <= 0) system_call(EXIT, 1, 0, 0);
    }
    return input[input_next++];
}

static void flush(void) {
    long sent, written;
    for (sent = 0; sent < output_end; sent += written) {
        written = system_call(WRITE, 1, output + sent, output_end - sent);
        if (written <= 0) system_call(EXIT, 1, 0, 0);
    }
    output_end = 0;
}

int32_t gate_read(void) {
    uint32_t word = 0;
    char digit;
    while ((digit = next_character()) != '\n') word = word << 4 | (uint32_t)(digit - (digit < 'a' ? '0' : 'a' - 10));
    return (int32_t)word;
}

void gate_write(int32_t word) {
    int shift;
    if (output_end + 9 > (long)sizeof output) flush();
    for (shift = 28; shift >= 0; shift -= 4) output[output_end++] = "0123456789abcdef"[(uint32_t)word >> shift & 15];
    output[output_end++] = '\n';
}

#if defined(__i386__)
/* The kernel enters with no return address pushed, which would leave SSE spills misaligned. */
__attribute__((force_align_arg_pointer))
#endif
void _start(void) {
    gate_run();
    flush();
    system_call(EXIT, 0, 0, 0);
}
