/* A player's process in C, for POSIX. relay.ts has the protocol, and `fixnoise export` writes world.h.
 * Arguments: port, and the tick at which to plant a fault (-1 for none). */
#define _POSIX_C_SOURCE 200809L
#include <arpa/inet.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#include "simulation.h"
#include "world.h"

static int connect_to_relay(int port) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(port)};
    int relay = socket(AF_INET, SOCK_STREAM, 0);
    address.sin_addr.s_addr = inet_addr("127.0.0.1");
    if (relay < 0 || connect(relay, (struct sockaddr *)&address, sizeof address) != 0) {
        perror("c: cannot reach the relay");
        exit(1);
    }
    return relay;
}

int main(int argc, char **argv) {
    static Simulation game;
    fixnoise_random person;
    char line[256];
    int32_t orders[PLAYERS];
    if (argc != 3) return 2;

    int relay = connect_to_relay(atoi(argv[1]));
    int32_t fault_tick = atoi(argv[2]);
    FILE *lines = fdopen(relay, "r");
    fixnoise_random_seed_text(&person, "c", 1);
    start(&game, world_plan);
    dprintf(relay, "join c %s\n", WORLD_FINGERPRINT);

    for (int32_t tick = 0;; tick++) {
        if (!fgets(line, sizeof line, lines)) return 1;
        if (sscanf(line, "tick %" SCNd32 " %" SCNd32 " %" SCNd32, &orders[0], &orders[1], &orders[2]) != PLAYERS) break;
        step(&game, orders);
        if (tick == fault_tick) game.units[X][0] ^= 1;
        dprintf(relay, "%" PRIu32 " %" PRId32 "\n", checksum(&game), whim(&person));
    }

    if (strcmp(line, "end\n") == 0) {
        printf("c: %" PRId32 " ore mined, %" PRId32 " steps in water, %" PRId32 " uphill\n", total(&game, ORE),
               total(&game, WADING), total(&game, CLIMBING));
    } else {
        printf("c: %s", line);
    }
    return 0;
}
