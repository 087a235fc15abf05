// Plans that the compiler of today did not write, in WGSL.
import { describe, expect, test } from "vitest";
import { crc32 } from "../../src/index.js";
import stored from "../package/stored/results.json" with { type: "json" };
import { expectSame } from "../q16/support.js";
import { expectedSamples, oddPlans } from "../support/plans.js";
import { hasTool } from "../support/tools.js";
import { samplesOnGpu } from "./many-plans.js";
import { useGpuPage } from "./support.js";

describe.skipIf(!hasTool("chromium"))("a plan", () => {
  const inPage = useGpuPage();

  test("that release 1 stored gives its checksum", async () => {
    const samples = await inPage(
      ([plan, region]) => fillPlan(plan, region),
      [stored.plan, { width: 32, height: 32, step: 9 }],
    );
    expect(crc32(Int32Array.from(samples))).toBe(stored.checksum);
  });

  test("that no settings give has TypeScript's samples", async () => {
    for (const [job, samples] of await samplesOnGpu(inPage, oddPlans(100))) {
      expectSame(samples, expectedSamples(job), job.name);
    }
  });

  test("that is nearly one bare octave has them in a shader of its own, too", async () => {
    for (const job of oddPlans(0).filter(({ name, region }) => /^value/.test(name) && !region.depth)) {
      const samples = await inPage(([plan, region]) => fillPlan(plan, region), [[...job.plan], job.region]);
      expectSame(samples, expectedSamples(job), job.name);
    }
  });
});
