/* A headless libretro front end: host CORE ROM FOLDER < script
 *
 * FOLDER is where the core may keep its files. The script has one command a line, with decimal numbers:
 *   run FRAMES                 emulates that many frames
 *   until OFFSET WORD FRAMES   emulates until WRAM holds the 32-bit WORD, or FRAMES pass; answers with the count
 *   pad BUTTONS                holds these on joypad 1: bit n is libretro's button n
 *   scramble SEED              fills WRAM with noise, as a real console's is at power-on
 *   wram OFFSET LENGTH         answers with those bytes
 *   screen                     answers with the last frame: its width, its height, then XRGB8888 pixels
 * An answer is its length and then its bytes; numbers in answers are native 32-bit words. The first answer,
 * before any command, is the core's name. */
#include <dlfcn.h>
#include <libretro.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define MAX_PIXELS (1024 * 512)
#define MAX_ROM_BYTES (8 << 20)

static void *core;
static const char *folder;
static FILE *answers;
static unsigned buttons;
static enum retro_pixel_format pixel_format = RETRO_PIXEL_FORMAT_0RGB1555;
static struct {
  uint32_t width, height, pixels[MAX_PIXELS];
} screen;

static _Noreturn void fail(const char *what, const char *detail) {
  fprintf(stderr, "error: %s%s\n", what, detail);
  exit(1);
}

static void *symbol(const char *name) {
  void *address = dlsym(core, name);
  if (!address) fail("not a libretro core: it lacks ", name);
  return address;
}

#define CORE(function) ((__typeof__(function) *)symbol(#function))

static void on_log(enum retro_log_level level, const char *format, ...) {
  if (level < RETRO_LOG_ERROR) return;
  va_list arguments;
  va_start(arguments, format);
  vfprintf(stderr, format, arguments);
  va_end(arguments);
}

static bool on_environment(unsigned command, void *data) {
  switch (command) {
  case RETRO_ENVIRONMENT_GET_LOG_INTERFACE: /* bsnes-jg crashes without one */
    ((struct retro_log_callback *)data)->log = on_log;
    return true;
  case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT:
    pixel_format = *(enum retro_pixel_format *)data;
    return true;
  case RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY:
  case RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY:
    *(const char **)data = folder;
    return true;
  case RETRO_ENVIRONMENT_GET_VARIABLE: /* by default bsnes-jg darkens the console's colours */
    if (strcmp(((struct retro_variable *)data)->key, "bsnes_jg_gamma") != 0) return false;
    ((struct retro_variable *)data)->value = "100";
    return true;
  default:
    return false;
  }
}

static uint32_t widen(uint16_t pixel) {
  if (pixel_format == RETRO_PIXEL_FORMAT_RGB565) pixel = (uint16_t)((pixel >> 1 & 0x7FE0) | (pixel & 31));
  return (pixel & 0x7C00u) << 9 | (pixel & 0x03E0u) << 6 | (pixel & 31u) << 3;
}

static void on_video(const void *data, unsigned width, unsigned height, size_t pitch) {
  if (!data) return; /* the same picture again */
  if ((size_t)width * height > MAX_PIXELS) fail("the core's picture is too large", "");
  screen.width = width;
  screen.height = height;
  for (unsigned y = 0; y < height; y++) {
    const void *line = (const char *)data + y * pitch;
    uint32_t *to = screen.pixels + y * width;
    if (pixel_format == RETRO_PIXEL_FORMAT_XRGB8888) memcpy(to, line, width * sizeof *to);
    else for (unsigned x = 0; x < width; x++) to[x] = widen(((const uint16_t *)line)[x]);
  }
}

static void on_sample(int16_t left, int16_t right) { (void)left, (void)right; }
static size_t on_samples(const int16_t *data, size_t frames) { return (void)data, frames; }
static void on_poll(void) {}

static int16_t on_input(unsigned port, unsigned device, unsigned index, unsigned id) {
  return port == 0 && device == RETRO_DEVICE_JOYPAD && index == 0 && id < 16 && (buttons >> id & 1);
}

static void answer(const void *bytes, size_t length) {
  uint32_t prefix = (uint32_t)length;
  fwrite(&prefix, sizeof prefix, 1, answers);
  fwrite(bytes, 1, length, answers);
}

static uint8_t *wram(size_t offset, size_t length) {
  if (offset + length > CORE(retro_get_memory_size)(RETRO_MEMORY_SYSTEM_RAM)) fail("outside the core's WRAM", "");
  return (uint8_t *)CORE(retro_get_memory_data)(RETRO_MEMORY_SYSTEM_RAM) + offset;
}

static uint32_t word_at(size_t offset) {
  const uint8_t *bytes = wram(offset, 4);
  return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static void load(const char *core_path, const char *rom_path) {
  static char rom[MAX_ROM_BYTES];
  FILE *file = fopen(rom_path, "rb");
  if (!file) fail("cannot read ", rom_path);
  struct retro_game_info game = {.path = rom_path, .data = rom, .size = fread(rom, 1, sizeof rom, file)};
  fclose(file);

  core = dlopen(core_path, RTLD_NOW);
  if (!core) fail("", dlerror());
  CORE(retro_set_environment)(on_environment);
  CORE(retro_set_video_refresh)(on_video);
  CORE(retro_set_audio_sample)(on_sample);
  CORE(retro_set_audio_sample_batch)(on_samples);
  CORE(retro_set_input_poll)(on_poll);
  CORE(retro_set_input_state)(on_input);
  CORE(retro_init)();
  if (!CORE(retro_load_game)(&game)) fail("the core refused ", rom_path);
  /* Both, because bsnes-jg crashes on reading a port that was never set. */
  CORE(retro_set_controller_port_device)(0, RETRO_DEVICE_JOYPAD);
  CORE(retro_set_controller_port_device)(1, RETRO_DEVICE_JOYPAD);
  struct retro_system_av_info unused;
  CORE(retro_get_system_av_info)(&unused); /* bsnes-mercury names its pixel format only now */

  char name[200];
  struct retro_system_info info = {0};
  CORE(retro_get_system_info)(&info);
  snprintf(name, sizeof name, "%s %s", info.library_name, info.library_version);
  answer(name, strlen(name));
}

static void obey(const char *line) {
  uint32_t a, b, c, frames = 0;
  if (sscanf(line, "run %u", &a) == 1) {
    while (a--) CORE(retro_run)();
  } else if (sscanf(line, "until %u %u %u", &a, &b, &c) == 3) {
    do CORE(retro_run)();
    while (++frames < c && word_at(a) != b);
    answer(&frames, sizeof frames);
  } else if (sscanf(line, "pad %u", &a) == 1) {
    buttons = a;
  } else if (sscanf(line, "scramble %u", &a) == 1) {
    uint8_t *bytes = wram(0, 1 << 17);
    for (int i = 0; i < 1 << 17; i++) bytes[i] = (uint8_t)((a = a * 1664525u + 1013904223u) >> 24);
  } else if (sscanf(line, "wram %u %u", &a, &b) == 2) {
    answer(wram(a, b), b);
  } else if (strcmp(line, "screen\n") == 0) {
    answer(&screen, (2 + (size_t)screen.width * screen.height) * sizeof(uint32_t));
  } else {
    fail("unknown command: ", line);
  }
}

int main(int count, char **arguments) {
  if (count != 4) fail("usage: host CORE ROM FOLDER < script", "");
  /* Cores print to standard output, so the answers take it over and the cores get standard error. */
  answers = fdopen(dup(STDOUT_FILENO), "wb");
  dup2(STDERR_FILENO, STDOUT_FILENO);
  folder = arguments[3];
  load(arguments[1], arguments[2]);
  for (char line[100]; fgets(line, sizeof line, stdin);) obey(line);
  CORE(retro_unload_game)();
  CORE(retro_deinit)();
  return fclose(answers) != 0;
}
