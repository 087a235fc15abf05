/* The game of simulation.ts, on the C twin. Positions are in tiles and headings in turns, as 16.16. */
#ifndef SIMULATION_H
#define SIMULATION_H

#include "fixnoise.h"

enum { PLAYERS = 3, UNITS_EACH = 4, UNITS = PLAYERS * UNITS_EACH, MAP_SIZE = 1024, ORE_SPACING = 8, NO_ORDER = -1 };

/* The fields of a unit. */
enum { X, Y, HEADING, GOAL_X, GOAL_Y, HEIGHT, SLOPE, ORE, WADING, CLIMBING, FIELDS };

typedef struct {
    int32_t units[FIELDS][UNITS];
    fixnoise_random dice;
    const int32_t *terrain;
    uint32_t ore_seed;
    uint8_t mined[(MAP_SIZE / ORE_SPACING) * (MAP_SIZE / ORE_SPACING)];
    int queue[UNITS];
} Simulation;

/* Stands in for a person, who now and then sends a unit somewhere. */
int32_t whim(fixnoise_random *person);

/* `terrain` is a plan, and must outlive the game. */
void start(Simulation *game, const int32_t *terrain);

/* Advances one tick, given each player's order. */
void step(Simulation *game, const int32_t orders[PLAYERS]);

uint32_t checksum(const Simulation *game);

/* One field, summed over all units. */
int32_t total(const Simulation *game, int field);

#endif
