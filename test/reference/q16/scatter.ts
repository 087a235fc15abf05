// Scatter: a point in most cells of a grid, none too close to another.
import { digest, hash, seedWords } from "./hashes.js";
import { abs, INT32_MAX, min, mod, present } from "./operators.js";

const floorDiv = (a: bigint, b: bigint) => (a - mod(a, b)) / b;

/** How one axis is cut into cells. */
function cut(spacing: bigint, period: bigint) {
  if (period === 0n) return { key: (c: bigint) => c, start: (c: bigint) => c * spacing };
  const n = 2n * (period / (2n * spacing));
  const key = (c: bigint) => mod(c, n);
  return {
    key,
    start: (c: bigint) => floorDiv(c, n) * period + key(c) * (period / n) + min(key(c), period % n),
  };
}

/** Every list with one item from each of `choices`. The first varies fastest. */
const combinations = (choices: bigint[][]) =>
  choices.reduce(
    (lists: bigint[][], items) => items.flatMap((item) => lists.map((list) => [...list, item])),
    [[]],
  );

/** A cell's point, if it has one, and its hash. */
type Point = { at?: bigint[]; h: bigint };

export interface Scatter {
  /** The world's, and the caller's. */
  seeds: (number | string | undefined)[];
  wrap: bigint[];
  spacing: bigint;
  /** At whole coordinates. */
  density?: (at: bigint[]) => bigint;
}

/** The points from `first` to `last` along each axis. */
export function scatter({ seeds, wrap, spacing, density }: Scatter, first: bigint[], last: bigint[]) {
  const [seed] = digest([...seeds.flatMap((each) => seedWords(each)), 2n]);
  const cuts = first.map((_, axis) => cut(spacing, wrap[axis]));
  let shift = 0n;
  while (spacing >> shift >= 2n ** 14n) shift++;
  const radius = ((spacing - 1n) >> shift) + 1n;

  const colourOf = (cell: bigint[]) =>
    cell.reduce((colour, c, axis) => colour + (mod(c, 2n) << BigInt(axis)), 0n);
  const areTooClose = (a: bigint[], b: bigint[]) =>
    a.reduce((sum, c, axis) => sum + (min(abs(c - b[axis]), 2n * spacing) >> shift) ** 2n, 0n) < radius ** 2n;

  const known = new Map<string, Point>();
  function pointOf(cell: bigint[]): Point {
    if (known.has(`${cell}`)) return present(known.get(`${cell}`));
    const [x, y, z = 0n] = cell.map((c, axis) => cuts[axis].key(c));
    const h = hash(seed, x, y, z);
    const earlier = combinations(cell.map((c) => [c - 1n, c, c + 1n]))
      .filter((other) => colourOf(other) < colourOf(cell))
      .map((other) => pointOf(other).at);
    const darts = Array.from({ length: 8 }, (_, t) =>
      cell.map((c, axis) => {
        const { start } = cuts[axis];
        return start(c) + (hash(h, BigInt(t), BigInt(axis), 0n) % (start(c + 1n) - start(c)));
      }),
    );
    const at = darts.find((dart) => !earlier.some((point) => point && areTooClose(dart, point)));
    known.set(`${cell}`, { at, h });
    return { at, h };
  }

  const cells = cuts.map(({ start }, axis) => {
    let c = floorDiv(first[axis], spacing);
    while (start(c) > first[axis]) c--;
    const along = [];
    for (; start(c) <= last[axis]; c++) if (start(c + 1n) > first[axis]) along.push(c);
    return along;
  });
  return combinations(cells)
    .map(pointOf)
    .flatMap(({ at, h }) => (at ? [{ at, h }] : []))
    .filter(({ at }) => at.every((c, axis) => c >= first[axis] && c <= min(last[axis], INT32_MAX)))
    .filter(({ at, h }) => !density || hash(h, 8n, 0n, 0n) >> 16n < density(at));
}
