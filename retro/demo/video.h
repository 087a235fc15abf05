/* What the demo's assembly gives its C. Positions are Mode 7 texels: 8 to a sample, 3 to a pixel. */
#ifndef VIDEO_H
#define VIDEO_H

#include <stdint.h>

/* For a host to read; report.ts has the layout. */
extern volatile struct {
  char mark[4];
  uint16_t crc, seed;
} report;

/* The NMI reads these. */
extern volatile int8_t direction[2]; /* x and y: -1, 0 or 1 */
extern volatile uint8_t is_terrain;
/* The NMI writes this: the joypad's high byte, with A as a second B. */
extern volatile uint8_t buttons;

/* video_exchange hands the NMI the least and greatest position of the camera for each axis, and takes its position. */
extern uint16_t camera_limits[2][2], camera[2];
void video_exchange(void);

#define CAPTION_LENGTH 13
extern char caption[CAPTION_LENGTH];

/* Loads the tiles and the caption, and starts the NMI, with the screen still off. */
void video_start(void);
/* Fades the screen in. */
void video_show(void);
void video_wait_frame(void);

/* shade_block sums these into 8 x 8 shades, which the next NMI writes to the map at block_address. */
extern int16_t octaves[3][64];
extern uint16_t block_address;
void shade_block(void);

#endif
