// The gate in miniature, for a player's machine. It is part of the `fixnoise` entry, so it must stay small.
import { crc32 } from "../../../fixed/crc32.js";
import { hash } from "../../../fixed/hash.js";
import { div, lerp, mul, sqrt } from "../../../fixed/q16/index.js";
import { boxSamples, positionIn } from "../../regions/box.js";
import type { Backend } from "../../regions/options.js";
import { createStack } from "../create.js";
import { SELF_TEST_CRCS } from "./pins.generated.js";
import { PROBE_REGIONS, PROBE_WORLD, probeArithmetic } from "./probes.js";

/** What `selfTest` found. */
export interface SelfTestResult {
  /** Every check gave its pinned CRC. */
  ok: boolean;
  /** The back ends that loaded, and were checked. */
  backends: Backend[];
  /** A line for each check that did not. */
  failures: string[];
}

/**
 * Checks that this engine computes the pinned bits: the arithmetic, and a small world
 * that uses every type of noise, as points and on each back end that loads.
 */
export function selfTest(): SelfTestResult {
  const failures: string[] = [];
  const check = (name: string, expected: number, compute: () => Int32Array): void => {
    try {
      const crc = crc32(compute());
      if (crc !== expected)
        failures.push(`${name}: CRC ${crc.toString(16)}, expected ${expected.toString(16)}`);
    } catch (error) {
      failures.push(`${name}: ${error}`);
    }
  };

  const world = createStack(PROBE_WORLD);
  const backends = (["js", "wasm"] as const).filter((backend) => {
    // An empty fill runs nothing, so it fails only where the back end cannot load.
    try {
      return world.create({ width: 0, height: 0 }, { backend });
    } catch {
      return false;
    }
  });
  check("arithmetic", SELF_TEST_CRCS[0], () => probeArithmetic(hash, [mul, div, sqrt, lerp]));
  PROBE_REGIONS.forEach((region, i) => {
    const expected = SELF_TEST_CRCS[i + 1];
    check(`${i + 2}D sample`, expected, () =>
      Int32Array.from({ length: boxSamples(region) }, (_, j) => world.sample(...positionIn(region, j))),
    );
    for (const backend of backends)
      check(`${i + 2}D ${backend} fill`, expected, () => world.create(region, { backend }));
  });
  return { ok: failures.length === 0, backends, failures };
}
