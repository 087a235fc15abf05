// Plans that the compiler of today did not write, in WGSL.
import { describe, expect, test } from "vitest";
import { crc32 } from "../../src/index.js";
import stored from "../package/stored/results.json" with { type: "json" };
import { hasTool } from "../support/tools.js";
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
});
