// What the cases must give, from tools/pin-vectors.ts.
import type { Pins } from "./judge.js";
import pins from "./pins.generated.json" with { type: "json" };

export const PINS: Pins = pins;
