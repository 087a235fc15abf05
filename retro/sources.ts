// The files that ROMs are made of.
import { readdirSync } from "node:fs";
import { packagePath } from "../src/node/paths.js";

/** Paths within retro/. */
export function retroFiles(...paths: string[]): string[] {
  return paths.map((path) => packagePath("retro", path));
}

/** The C twin itself, less the product that kernels/scale.s does in hardware. */
export function twinSources(): string[] {
  return readdirSync(packagePath("fixed/c"))
    .filter((file) => file.endsWith(".c") && file !== "q8_scale.c")
    .map((file) => packagePath("fixed/c", file));
}

/** The assembly of one variant of the fill. */
export function fillSources(variant: "ppu" | "cpu"): string[] {
  return retroFiles("kernels/fill.s", `kernels/fill_${variant}.s`);
}
