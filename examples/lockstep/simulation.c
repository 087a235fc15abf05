/* simulation.ts, function for function; the comments are there. */
#include "simulation.h"

#include <string.h>

#define add fixnoise_q16_add
#define atan2 fixnoise_q16_atan2
#define clamp fixnoise_q16_clamp
#define cos fixnoise_q16_cos
#define div fixnoise_q16_div
#define from_int fixnoise_q16_from_int
#define hypot(x, y) fixnoise_q16_hypot(x, y, 0)
#define lerp fixnoise_q16_lerp
#define max fixnoise_q16_max
#define mod fixnoise_q16_mod
#define mul fixnoise_q16_mul
#define sin fixnoise_q16_sin
#define sub fixnoise_q16_sub
#define to_int fixnoise_q16_to_int

/* A field of unit i. */
#define UNIT(field) game->units[field][i]

enum {
    ONE = FIXNOISE_Q16_ONE,
    LAST_TILE = (MAP_SIZE - 1) * ONE,
    REACH = 2 * ONE,
    SEA_LEVEL = 0,
    SPEED = ONE / 2,
    TURN_RATE = ONE / 64,
    CLIMB_COST = 40 * ONE,
    ORDERS = UNITS_EACH * MAP_SIZE * MAP_SIZE
};

int32_t whim(fixnoise_random *person) {
    return fixnoise_random_int(person, 128) == 0 ? (int32_t)fixnoise_random_int(person, ORDERS) : NO_ORDER;
}

static int32_t height_at(const Simulation *game, int32_t x, int32_t y) {
    int32_t corners[4];
    for (int i = 0; i < 4; i++) corners[i] = fixnoise_sample2(game->terrain, to_int(x) + i % 2, to_int(y) + i / 2);
    return lerp(lerp(corners[0], corners[1], mod(x, ONE)), lerp(corners[2], corners[3], mod(x, ONE)), mod(y, ONE));
}

void start(Simulation *game, const int32_t *terrain) {
    memset(game, 0, sizeof *game);
    game->terrain = terrain;
    game->ore_seed = fixnoise_seed_of_text("ore", strlen("ore"));
    fixnoise_random_seed_text(&game->dice, "dice", strlen("dice"));
    for (int i = 0; i < UNITS; i++) {
        game->queue[i] = i;
        UNIT(X) = UNIT(Y) = UNIT(GOAL_X) = UNIT(GOAL_Y) = from_int(MAP_SIZE / 2);
        UNIT(HEADING) = (int32_t)fixnoise_random_int(&game->dice, ONE);
        UNIT(HEIGHT) = height_at(game, UNIT(X), UNIT(Y));
    }
}

static int32_t steer(Simulation *game, int i) {
    int32_t dx = sub(UNIT(GOAL_X), UNIT(X)), dy = sub(UNIT(GOAL_Y), UNIT(Y));
    if (hypot(dx, dy) < ONE) return 0;
    int32_t turn = sub(mod(add(sub(atan2(dy, dx), UNIT(HEADING)), ONE / 2), ONE), ONE / 2);
    UNIT(HEADING) = mod(add(UNIT(HEADING), clamp(turn, -TURN_RATE, TURN_RATE)), ONE);
    return mul(SPEED, max(cos(turn), 0));
}

static void walk(Simulation *game, int i) {
    int32_t speed = steer(game, i);
    if (speed == 0) return;
    if (UNIT(HEIGHT) < SEA_LEVEL) {
        speed = mul(speed, ONE / 4);
        UNIT(WADING)++;
    } else if (UNIT(SLOPE) > 0) {
        speed = div(speed, add(ONE, mul(UNIT(SLOPE), CLIMB_COST)));
        UNIT(CLIMBING)++;
    }
    UNIT(X) = clamp(add(UNIT(X), mul(cos(UNIT(HEADING)), speed)), 0, LAST_TILE);
    UNIT(Y) = clamp(add(UNIT(Y), mul(sin(UNIT(HEADING)), speed)), 0, LAST_TILE);
    int32_t reached = height_at(game, UNIT(X), UNIT(Y));
    UNIT(SLOPE) = div(sub(reached, UNIT(HEIGHT)), speed);
    UNIT(HEIGHT) = reached;
}

static void mine(Simulation *game, int i) {
    int32_t column = to_int(UNIT(X)) / ORE_SPACING;
    int32_t row = to_int(UNIT(Y)) / ORE_SPACING;
    int32_t deposit = row * (MAP_SIZE / ORE_SPACING) + column;
    uint32_t bits = fixnoise_hash(game->ore_seed, column, row, 0);
    int32_t dx = sub(from_int(column * ORE_SPACING + (int32_t)(bits & 7)), UNIT(X));
    int32_t dy = sub(from_int(row * ORE_SPACING + (int32_t)(bits >> 3 & 7)), UNIT(Y));
    if (game->mined[deposit] || UNIT(HEIGHT) < SEA_LEVEL || hypot(dx, dy) >= REACH) return;
    game->mined[deposit] = 1;
    UNIT(ORE) += 1 + (int32_t)fixnoise_random_int(&game->dice, 4);
}

void step(Simulation *game, const int32_t orders[PLAYERS]) {
    for (int player = 0; player < PLAYERS; player++) {
        int32_t order = orders[player];
        if (order == NO_ORDER) continue;
        int i = player * UNITS_EACH + order / (MAP_SIZE * MAP_SIZE);
        UNIT(GOAL_X) = from_int(order % MAP_SIZE);
        UNIT(GOAL_Y) = from_int(order / MAP_SIZE % MAP_SIZE);
    }
    fixnoise_random_shuffle(&game->dice, game->queue, UNITS, sizeof *game->queue);
    for (int place = 0; place < UNITS; place++) {
        walk(game, game->queue[place]);
        mine(game, game->queue[place]);
    }
}

uint32_t checksum(const Simulation *game) {
    uint32_t crc = 0;
    for (int field = 0; field < FIELDS; field++) crc = fixnoise_crc32(crc, game->units[field], UNITS);
    return fixnoise_crc32(crc, (const int32_t *)game->dice.state, 4);
}

int32_t total(const Simulation *game, int field) {
    int32_t sum = 0;
    for (int i = 0; i < UNITS; i++) sum += UNIT(field);
    return sum;
}
