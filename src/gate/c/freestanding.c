/* A compiler may turn a loop or an assignment into a call to these, even with no C library to link. */
#include <stddef.h>

void *memset(void *to, int byte, size_t count) {
    volatile unsigned char *bytes = to;
    while (count--) *bytes++ = (unsigned char)byte;
    return to;
}

void *memcpy(void *to, const void *from, size_t count) {
    volatile unsigned char *bytes = to;
    const unsigned char *source = from;
    while (count--) *bytes++ = *source++;
    return to;
}
