/* The demo: for each seed, smoke and then a flight. */
#include "demo.h"

#define FULL_BRIGHTNESS 15
#define FULL_VEIL 31
enum { TITLE_SECONDS = 6, SMOKE_SECONDS = 12, FLIGHT_SECONDS = 20 };

static void take_seed(uint16_t seed) {
  report.seed = seed;
  smoke_reset();
  terrain_reset();
}

static void fade_out(void) {
  target_brightness = 0;
  while (report.brightness != 0) wait_frame();
  unload_scene();
}

/* The smoke is veiled until it has a key frame, which leaves the title on black. */
static void open_smoke(void) {
  veil = target_veil = report.keys == 0 ? FULL_VEIL : 0;
  show_text(report.keys == 0 ? WITH_TITLE : CAPTION_ONLY);
  load_smoke();
  target_brightness = FULL_BRIGHTNESS;
}

static void unveil_smoke(void) {
  while (report.keys == 0) smoke_work();
  slices_left = ALL_SLICES;
  while (slices_left != 0) wait_frame();
  target_veil = 0;
}

/* Makes the terrain in its spare time, and ends only when that is ready, or on Start. */
static void play_smoke(void) {
  uint8_t text = report.keys == 0 ? WITH_TITLE : CAPTION_ONLY, wanted;
  unveil_smoke();
  while (!(pressed & START) && !(terrain_is_ready() && (pressed || seconds >= SMOKE_SECONDS))) {
    wanted = pressed ? WITH_WAITING : seconds >= TITLE_SECONDS ? CAPTION_ONLY : text;
    if (wanted != text) show_text(text = wanted);
    if (pressed || !smoke_work()) {
      if (!terrain_work()) wait_frame();
    }
  }
}

static void play_flight(void) {
  show_text(CAPTION_ONLY);
  load_flight();
  target_brightness = FULL_BRIGHTNESS;
  while (!pressed && seconds < FLIGHT_SECONDS) {
    if (!terrain_work()) wait_frame();
  }
}

/* Fades out, and returns the buttons that ended the scene. */
static uint8_t close_scene(void) {
  uint8_t buttons = pressed;
  fade_out();
  pressed = 0;
  return buttons;
}

static void play(void) {
  for (;;) {
    play_smoke();
    if (close_scene() & START) {
      take_seed(report.seed + 1);
    } else {
      play_flight();
      if (close_scene() != A_OR_B) take_seed(report.seed + 1);
    }
    open_smoke();
  }
}

int main(void) {
  start_video();
  take_seed(FIRST_SEED);
  open_smoke();
  run_check();
  show_text(WITH_TITLE);
  play();
  return 0;
}
