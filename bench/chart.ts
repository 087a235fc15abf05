// Draws docs/images/speed.svg from the last `make bench`. Usage: tsx bench/chart.ts
import { readFileSync, writeFileSync } from "node:fs";
import type { Row } from "./measure.js";

const LABELS = 190;
const BARS = 480;
const LINE = 22;
const TOP = 44;
const COLOURS: Record<string, string> = { perlin: "#2f6fb3", value: "#3d9970", simplex: "#d9822b" };

const measured: Row[] = JSON.parse(readFileSync("build/bench/core.json", "utf8"));
const rows = measured.filter(({ name }) => name.split(" ")[0] in COLOURS && !/JS fill|sample/.test(name));
const scale = BARS / Math.max(...rows.map(({ value }) => value));

function bar({ name, value }: Row, i: number): string {
  const y = TOP + i * LINE;
  return `<text x="${LABELS - 8}" y="${y + 12}" text-anchor="end">${name}</text>
<rect x="${LABELS}" y="${y}" width="${(value * scale).toFixed(1)}" height="16" fill="${COLOURS[name.split(" ")[0]]}"/>
<text x="${(LABELS + value * scale + 6).toFixed(1)}" y="${y + 12}">${value.toFixed(0)}×</text>`;
}

const TITLE = "Fill speed as a multiple of simplex-noise 4";
const size = `${LABELS + BARS + 50} ${TOP + rows.length * LINE + 10}`;
writeFileSync(
  "docs/images/speed.svg",
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size}" font-family="sans-serif" font-size="13" fill="#222">
<title>${TITLE}</title>
<rect width="100%" height="100%" fill="#fff"/>
<text x="12" y="24" font-size="15">${TITLE}</text>
${rows.map(bar).join("\n")}
</svg>
`,
);
