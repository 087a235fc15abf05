/* The demo: checks the classic gate value, then keeps the field painted ahead of the camera. */
#include "field.h"
#include "q8.h"
#include "video.h"

#define PUBLISHED_GATE_VALUE 0xA72Du

enum { RIGHT = 0x01, LEFT = 0x02, DOWN = 0x04, UP = 0x08, START = 0x10, B = 0x80 };

static uint8_t perm[256];
static uint8_t wants_new_seed, is_resting = 1;
/* The smoke rises, and leans. */
static int8_t heading[2] = {1, 1};

static void put(volatile char *to, const char *text) {
  while (*text) *to++ = *text++;
}

static void run_gate(void) {
  uint16_t crc;
  uint8_t i;
  fixnoise_q8_classic_permutation(perm);
  crc = fixnoise_q8_classic_gate(perm);
  report.crc = crc;
  put(report.mark, "DONE");
  put(caption, crc == PUBLISHED_GATE_VALUE ? "CRC      PASS" : "CRC      FAIL");
  for (i = 7; i >= 4; i--, crc >>= 4) caption[i] = "0123456789ABCDEF"[crc & 15];
}

static int8_t along(uint8_t held, uint8_t forwards, uint8_t backwards) {
  return held & forwards ? 1 : held & backwards ? -1 : 0;
}

/* Obeys the joypad. Called after every block, which is more than once a frame. */
static void steer(void) {
  static uint8_t was_held;
  uint8_t held = buttons;
  uint8_t pressed = held & (held ^ was_held);
  was_held = held;
  if (pressed & B) is_terrain ^= 1;
  if (pressed & START) wants_new_seed = 1;
  if (held & (UP | DOWN | LEFT | RIGHT)) {
    heading[0] = along(held, RIGHT, LEFT);
    heading[1] = along(held, DOWN, UP);
  }
  direction[0] = is_resting ? 0 : heading[0];
  direction[1] = is_resting ? 0 : heading[1];
}

/* The camera rests while the new field wipes over the old. */
static void change_seed(void) {
  wants_new_seed = 0;
  is_resting = 1;
  steer();
  report.seed = report.seed + 1;
  fixnoise_q8_permutation(perm, report.seed);
  field_repaint();
  is_resting = 0;
}

int main(void) {
  run_gate();
  fixnoise_q8_permutation(perm, report.seed);
  video_start();
  field_start(perm, steer);
  video_show();
  is_resting = 0;
  for (;;) {
    steer();
    if (wants_new_seed) change_seed();
    else if (!field_extend()) video_wait_frame();
  }
  return 0; /* never reached, but cc65 asks for it */
}
