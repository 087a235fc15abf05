"""Prints the fingerprint and a checksum of the world with a seed. Usage: python3 terrain.py SEED"""
import sys
import zlib
from ctypes import CDLL, c_int32, c_size_t, create_string_buffer

world = CDLL("./libworld.so")
world.world_plan_words.restype = c_size_t
world.fixnoise_scratch_size.restype = c_size_t

seed = sys.argv[1].encode("utf-8")
plan = (c_int32 * world.world_plan_words())()
status = world.world_seed_text(plan, seed, c_size_t(len(seed)))
if status != 0:
    sys.exit(f"that is no seed: status {status}")

fingerprint = create_string_buffer(17)
world.world_fingerprint(plan, fingerprint)

# A fixnoise_box: dimensions, x, y, z, width, height, depth, step.
box = (c_int32 * 8)(2, -128, -128, 0, 256, 256, 1, 1)
heights = (c_int32 * (256 * 256))()
scratch = (c_int32 * (world.fixnoise_scratch_size() // 4))()
status = world.fixnoise_fill(plan, heights, box, scratch)
if status != 0:
    sys.exit(f"the fill failed: status {status}")

print(fingerprint.value.decode(), zlib.crc32(heights))
