/* simulation.ts, function for function; the comments are there. */
#include "simulation.h"

#include <stdlib.h>
#include <string.h>

#include "fixnoise.h"

#define mul fixnoise_q16_mul
#define divide fixnoise_q16_div
#define lerp fixnoise_q16_lerp
#define to_int fixnoise_q16_to_int

enum {
    ONE = 65536,
    ORE_SEED = 79,
    MINING_REACH = 2 * ONE,
    SEA_LEVEL = 0,
    SPEED = ONE / 2,
    CLIMB_COST = 40 * ONE,
    UNITS = PLAYERS * UNITS_EACH
};

int32_t order(int32_t unit, int32_t x, int32_t y) { return (unit * MAP_SIZE + y) * MAP_SIZE + x; }

void start(Simulation *game, const int32_t *terrain) {
    memset(game, 0, sizeof *game);
    game->terrain = terrain;
    for (int i = 0; i < UNITS; i++) {
        for (int word = X; word <= GOAL_Y; word++) game->state[i * UNIT_WORDS + word] = MAP_SIZE / 2 * ONE;
    }
}

static int32_t height_at(const Simulation *game, int32_t x, int32_t y) {
    int32_t corners[4];
    for (int i = 0; i < 4; i++) corners[i] = fixnoise_sample2(game->terrain, to_int(x) + i % 2, to_int(y) + i / 2);
    return lerp(lerp(corners[0], corners[1], x & 0xffff), lerp(corners[2], corners[3], x & 0xffff), y & 0xffff);
}

static void walk(const Simulation *game, int32_t *unit) {
    int32_t dx = mul(unit[GOAL_X] - unit[X], ONE / 8);
    int32_t dy = mul(unit[GOAL_Y] - unit[Y], ONE / 8);
    int32_t distance = fixnoise_q16_sqrt(mul(dx, dx) + mul(dy, dy));
    unit[HEIGHT] = height_at(game, unit[X], unit[Y]);
    if (distance < ONE / 8) return;

    int32_t heading_x = divide(dx, distance);
    int32_t heading_y = divide(dy, distance);
    int32_t climb = height_at(game, unit[X] + heading_x, unit[Y] + heading_y) - unit[HEIGHT];
    int32_t speed = SPEED;
    if (unit[HEIGHT] < SEA_LEVEL) {
        speed = SPEED / 4;
        unit[TICKS_WADING]++;
    } else if (climb > 0) {
        speed = divide(SPEED, ONE + mul(climb, CLIMB_COST));
        unit[TICKS_CLIMBING]++;
    }
    unit[X] += mul(heading_x, speed);
    unit[Y] += mul(heading_y, speed);
}

static void mine(Simulation *game, int32_t *unit) {
    int32_t column = to_int(unit[X]) / ORE_SPACING;
    int32_t row = to_int(unit[Y]) / ORE_SPACING;
    int32_t deposit = row * (MAP_SIZE / ORE_SPACING) + column;
    uint32_t bits = fixnoise_hash(ORE_SEED, column, row, 0);
    int32_t x = (column * ORE_SPACING + (int32_t)(bits & 7)) * ONE;
    int32_t y = (row * ORE_SPACING + (int32_t)(bits >> 3 & 7)) * ONE;
    int is_near = abs(x - unit[X]) + abs(y - unit[Y]) <= MINING_REACH;
    if (game->mined[deposit] || !is_near || height_at(game, x, y) < SEA_LEVEL) return;
    game->mined[deposit] = 1;
    unit[ORE] += 1 + (int32_t)(bits >> 6 & 3);
}

void step(Simulation *game, const int32_t orders[PLAYERS]) {
    for (int player = 0; player < PLAYERS; player++) {
        int32_t word = orders[player];
        if (word == NO_ORDER) continue;
        int32_t *unit = game->state + (player * UNITS_EACH + word / (MAP_SIZE * MAP_SIZE)) * UNIT_WORDS;
        unit[GOAL_X] = word % MAP_SIZE * ONE;
        unit[GOAL_Y] = word / MAP_SIZE % MAP_SIZE * ONE;
    }
    for (int i = 0; i < UNITS; i++) {
        walk(game, game->state + i * UNIT_WORDS);
        mine(game, game->state + i * UNIT_WORDS);
    }
}

uint32_t checksum(const Simulation *game) { return fixnoise_crc32(0, game->state, UNITS * UNIT_WORDS); }

int32_t total(const Simulation *game, int word) {
    int32_t sum = 0;
    for (int i = 0; i < UNITS; i++) sum += game->state[i * UNIT_WORDS + word];
    return sum;
}
