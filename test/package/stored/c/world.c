/* Written by `fixnoise export`. Do not edit. The settings were:

{
  "version": 1,
  "seed": "banana",
  "wrap": [
    4096,
    0
  ],
  "layers": [
    {
      "name": "land",
      "noise": {
        "version": 1,
        "seed": 0,
        "type": "simplex",
        "wavelength": 500,
        "fractal": "fbm",
        "octaves": 2,
        "lacunarity": 2,
        "persistence": 0.5,
        "pingPongStrength": 2,
        "distance": "squared",
        "result": "nearest",
        "jitter": 1,
        "warp": {
          "amplitude": 40,
          "wavelength": 500,
          "octaves": 1
        }
      },
      "seed": 0,
      "curve": [
        [
          -1,
          -1
        ],
        [
          0,
          0
        ],
        [
          1,
          0.5
        ]
      ],
      "amplitude": 1,
      "offset": 0,
      "blend": "add",
      "factor": 1
    },
    {
      "name": "peaks",
      "noise": {
        "version": 1,
        "seed": 0,
        "type": "perlin",
        "wavelength": 100,
        "fractal": "ridged",
        "octaves": 2,
        "lacunarity": 2,
        "persistence": 0.5,
        "pingPongStrength": 2,
        "distance": "squared",
        "result": "nearest",
        "jitter": 1
      },
      "seed": 0,
      "amplitude": 0.4,
      "offset": 0,
      "blend": "add",
      "mask": {
        "version": 1,
        "seed": 0,
        "type": "value",
        "wavelength": 700,
        "fractal": "fbm",
        "octaves": 1,
        "lacunarity": 2,
        "persistence": 0.5,
        "pingPongStrength": 2,
        "distance": "squared",
        "result": "nearest",
        "jitter": 1
      },
      "factor": 1
    },
    {
      "name": "cracks",
      "noise": {
        "version": 1,
        "seed": 0,
        "type": "cellular",
        "wavelength": 60,
        "fractal": "fbm",
        "octaves": 1,
        "lacunarity": 2,
        "persistence": 0.5,
        "pingPongStrength": 2,
        "distance": "squared",
        "result": "difference",
        "jitter": 1
      },
      "seed": 0,
      "amplitude": 1,
      "offset": 1,
      "blend": "min",
      "factor": 1
    }
  ]
}
*/
#include "world.h"

const int32_t world_plan[WORLD_PLAN_WORDS] = {
    1347311686L, 1L, 451L, -65536L, 72089L, 3L, 183L, 0L, 65536L, 0L, 5L, 65536L, 264L, 351L, 26214L, 0L,
    0L, 65536L, 401L, 0L, 65536L, 65536L, 3L, 65536L, 1L, 0L, 0L, 0L, 0L, 0L, 4096L, 0L, 0L, 0L, 0L, 0L,
    0L, 0L, -65536L, 65536L, 0L, 0L, 1L, 32768L, 0L, 0L, 128L, 0L, 55606L, 8L, -1640531535L, 998232869L,
    0L, 131L, 309237645L, 41802L, 0L, -2048144777L, -1065554971L, 0L, 131L, 309237645L, 18529L, 0L,
    -1028477379L, 1221515567L, 0L, 75L, -1398207348L, 17732L, 0L, -2048144777L, 1687990992L, 0L, 1L, 0L,
    0L, 0L, 0L, 0L, 4096L, 0L, 0L, 0L, 0L, 0L, 0L, 0L, -65536L, 65536L, 0L, 0L, 1L, 32768L, 0L, 0L, 128L,
    0L, 56349L, 8L, -1640531535L, -397569596L, 0L, 131L, 309237645L, 53967L, 0L, -2048144777L,
    -318695072L, 0L, 131L, 309237645L, 57024L, 0L, -1028477379L, -85950808L, 0L, 75L, -1398207348L,
    22245L, 0L, -2048144777L, 1131652639L, 0L, 1L, 0L, 0L, 0L, 0L, 0L, 4096L, 0L, 0L, 0L, 0L, 0L, 0L, 0L,
    -65536L, 65536L, 0L, 0L, 1L, 32768L, 0L, 0L, 128L, 0L, 21172L, 8L, -1640531535L, -1584970474L, 0L,
    131L, 309237645L, 44305L, 0L, -2048144777L, -1416337381L, 0L, 131L, 309237645L, 53480L, 0L,
    -1028477379L, 824729862L, 0L, 75L, -1398207348L, 50131L, 0L, -2048144777L, 1873022925L, 0L, -65536L,
    -65536L, 65536L, 0L, 0L, 32768L, 65536L, 32768L, 0L, 1L, 0L, 0L, 0L, 0L, 0L, 4096L, 0L, 0L, 24L, 74L,
    124L, 0L, 0L, -65536L, 65536L, 174L, 3L, 2L, 21845L, 0L, 0L, 128L, 0L, 9306L, 8L, -1640531535L,
    1295726252L, 5120L, 131L, 309237645L, 23785L, 0L, -2048144777L, 1183558103L, 5243L, 131L, 309237645L,
    22480L, 0L, -1028477379L, 1542146774L, 5243L, 75L, -1398207348L, 12549L, 0L, -2048144777L,
    -1750845218L, 3027L, 10923L, 0L, 0L, 256L, 0L, 21402L, 16L, -1640531535L, -1717365323L, 10240L, 262L,
    618475291L, 56814L, 0L, -2048144777L, 833905351L, 10486L, 262L, 618475291L, 13209L, 0L, -1028477379L,
    1699925299L, 10486L, 151L, 1498552600L, 16262L, 0L, -2048144777L, 1134938379L, 6054L, 0L, 2L, 0L, 0L,
    0L, 0L, 4096L, 0L, 0L, 0L, 0L, 0L, 0L, 0L, 0L, 98304L, 0L, 0L, 2L, 32768L, 0L, 0L, 656L, 0L, 55255L,
    41L, -1640531535L, 1415970943L, 0L, 655L, 1546188227L, 47052L, 0L, -2048144777L, -1335900614L, 0L,
    655L, 1546188227L, 48865L, 0L, -1028477379L, -601283492L, 0L, 378L, 1598897852L, 56499L, 0L,
    -2048144777L, -70454509L, 0L, 16384L, 0L, 0L, 1312L, 0L, 53078L, 82L, -1640531535L, -957045785L, 0L,
    1310L, -1202590843L, 20909L, 0L, -2048144777L, 600370385L, 0L, 1310L, -1202590843L, 55889L, 0L,
    -1028477379L, 1617586375L, 0L, 756L, -1097171591L, 19197L, 0L, -2048144777L, -1604790842L, 0L,
    -65536L, 0L, 32768L, 65536L, 65536L, 0L, 2L, 0L, 0L, 0L, 0L, 0L, 4096L, 0L, 0L, 0L, 0L, 0L, 0L, 0L,
    -65536L, 65536L, 345L, 2L, 1L, 32768L, 0L, 0L, 96L, 0L, 57336L, 6L, -1640531535L, 1974869845L, 0L,
    93L, -1619816237L, 19567L, 0L, -2048144777L, -622497328L, 0L, 93L, -1619816237L, 13300L, 0L,
    -1028477379L, 12351568L, 0L, 54L, 228413979L, 9881L, 0L, -2048144777L, 1723899890L, 0L, 3L, 0L, 1L,
    3L, 8192L, 0L, 4096L, 0L, 0L, 0L, 0L, 0L, 0L, 0L, -65536L, 65536L, 0L, 0L, 1L, 32768L, 0L, 0L, 1088L,
    0L, 56799L, 68L, -1640531535L, -1967686383L, 0L, 1092L, 1145324612L, 9095L, 0L, -2048144777L,
    -2027715988L, 0L, 1092L, 1145324612L, 19807L, 0L, -1028477379L, 615102850L, 0L, 630L, -1630137542L,
    19141L, 0L, -2048144777L, 672299608L, 0L,
};

uint32_t world_checksum(void) {
    uint32_t crc = 0;
    int32_t at[3], samples[2];
    int i, axis;
    for (i = 0; i < 32; i++) {
        for (axis = 0; axis < 3; axis++) at[axis] = (int32_t)fixnoise_hash(0, i, axis, 0) >> i;
        samples[0] = fixnoise_sample2(world_plan, at[0], at[1]);
        samples[1] = fixnoise_sample3(world_plan, at[0], at[1], at[2]);
        crc = fixnoise_crc32(crc, samples, 2);
    }
    return crc;
}

int world_self_check(void) {
    if (fixnoise_plan_check(world_plan, WORLD_PLAN_WORDS) != FIXNOISE_OK) return 0;
    return world_checksum() == WORLD_CHECKSUM;
}
