/* The match of replay.ts, as a line of JSON for each tick. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "simulation.h"
#include "world.h"

enum { TICKS = 1000 };

static void print_state(const Simulation *game) {
    static const char *const names[FIELDS] = {"x",      "y",     "heading", "goalX",  "goalY",
                                              "height", "slope", "ore",     "wading", "climbing"};
    putchar('{');
    for (int field = 0; field < FIELDS; field++) {
        printf("\"%s\":", names[field]);
        for (int i = 0; i < UNITS; i++) printf("%c%" PRId32, i == 0 ? '[' : ',', game->units[field][i]);
        printf("],");
    }
    printf("\"dice\":");
    for (int i = 0; i < 4; i++) printf("%c%" PRIu32, i == 0 ? '[' : ',', game->dice.state[i]);
    puts("]}");
}

int main(void) {
    static Simulation game;
    fixnoise_random root, people[PLAYERS];
    fixnoise_random_seed_text(&root, "replay", strlen("replay"));
    for (uint32_t player = 0; player < PLAYERS; player++) fixnoise_random_fork_int(&people[player], &root, 0, player);
    start(&game, world_plan);
    for (int tick = 0; tick < TICKS; tick++) {
        int32_t orders[PLAYERS];
        for (int player = 0; player < PLAYERS; player++) orders[player] = whim(&people[player]);
        step(&game, orders);
        print_state(&game);
    }
    return 0;
}
