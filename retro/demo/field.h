/* The painted part of the endless field. */
#ifndef FIELD_H
#define FIELD_H

#include <stdint.h>

/* Paints what the camera first sees. From now on `after_block` is called after each block. */
void field_start(const uint8_t *perm, void (*after_block)(void));

/* Paints one more row or column of blocks where the camera needs it soonest. Returns 0 if none is needed. */
uint8_t field_extend(void);

/* Paints everything again, for a changed permutation. */
void field_repaint(void);

#endif
