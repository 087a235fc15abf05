/* The game of simulation.ts, on the C twin. Positions are in tiles, as 16.16. */
#ifndef SIMULATION_H
#define SIMULATION_H

#include <stdint.h>

enum { PLAYERS = 3, UNITS_EACH = 4, MAP_SIZE = 512, ORE_SPACING = 8, NO_ORDER = -1 };

/* The words of a unit. */
enum { X, Y, GOAL_X, GOAL_Y, HEIGHT, ORE, TICKS_WADING, TICKS_CLIMBING, UNIT_WORDS };

typedef struct {
    const int32_t *terrain;
    int32_t state[PLAYERS * UNITS_EACH * UNIT_WORDS];
    uint8_t mined[(MAP_SIZE / ORE_SPACING) * (MAP_SIZE / ORE_SPACING)];
} Simulation;

/* An order in one word: which of the player's units, and the tile to go to. */
int32_t order(int32_t unit, int32_t x, int32_t y);

/* `terrain` is a plan, and must outlive the game. */
void start(Simulation *game, const int32_t *terrain);

/* Advances one tick, given each player's order. */
void step(Simulation *game, const int32_t orders[PLAYERS]);

uint32_t checksum(const Simulation *game);

/* One word of a unit, summed over all of them. */
int32_t total(const Simulation *game, int word);

#endif
