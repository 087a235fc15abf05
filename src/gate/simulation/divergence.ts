// Says what differs at a tick. A trace holds only CRCs, so this takes a second run of each peer, up to there.
import { mapLimited } from "../collect.js";
import { type Divergence, hex32 } from "../report.js";
import type { Resources } from "../target.js";
import type { Peer, Trace } from "./peer.js";
import type { Snapshot } from "./tick.js";

type Value = Snapshot[number][1] | undefined;

const ENDED = "nothing: it had ended";

function differ(texts: (string | undefined)[]): boolean {
  return texts.some((text) => text !== texts[0]);
}

/** A field as a whole, for where it is not a list in every row. */
function wholeText(value: Value): string {
  return Array.isArray(value) ? `a list of ${value.length}` : (value ?? "nothing: it has no such field");
}

/** Of one field: how many elements there are and how many differ, and each row's value of the first. */
function compareField(values: Value[]): { length: number; count: number; element?: number; texts: string[] } {
  if (!values.every(Array.isArray)) {
    const texts = values.map(wholeText);
    return { length: 1, count: Number(differ(texts)), texts };
  }
  const length = Math.max(...values.map((list) => list.length));
  const elements = Array.from({ length }, (_, i) => i).filter((i) => differ(values.map((list) => list[i])));
  const [element] = elements;
  const texts = values.map((list) => list[element] ?? `nothing: its length is ${list.length}`);
  return { length, count: elements.length, element, texts };
}

function compareSnapshots(
  snapshots: Snapshot[],
): (Omit<Divergence, "tick" | "values"> & { texts: string[] }) | undefined {
  const rows = snapshots.map((snapshot) => new Map(snapshot));
  const fields = [...new Set(rows.flatMap((row) => [...row.keys()]))]
    .map((field) => ({ field, ...compareField(rows.map((row) => row.get(field))) }))
    .filter(({ count }) => count > 0);
  if (fields.length === 0) return undefined;
  const [{ field, element, count, texts }] = fields;
  const differences = fields.map(({ field, count, length }) => ({ field, count, length }));
  return {
    ...(field ? { field } : {}),
    ...(element === undefined ? {} : { element }),
    ...(field || count > 1 || fields.length > 1 ? { differences } : {}),
    texts,
  };
}

function briefText(snapshot: Snapshot): string {
  const [[name, value]] = snapshot;
  return name ? `{ ${snapshot.map(([field]) => field).join(", ")} }` : wholeText(value);
}

/** What each run has at a tick where they are not all alike. */
export async function diverge(
  runs: (Trace & { peer: Peer })[],
  tick: number,
  resources: Resources,
): Promise<Divergence> {
  const byRow = (texts: string[]): Divergence["values"] =>
    Object.fromEntries(runs.map(({ peer }, i) => [peer.id, texts[i]]));
  const snapshots = await mapLimited(runs, resources.lanes, async ({ peer, crcs }) =>
    tick < crcs.length ? peer.snapshot(tick, resources).catch(() => undefined) : undefined,
  );
  const crcText = ({ crcs }: Trace): string => `a tick that brings the CRC to ${hex32(crcs[tick])}`;
  if (runs.some(({ crcs }) => tick >= crcs.length)) {
    const textOf = (run: Trace, snapshot?: Snapshot): string =>
      snapshot ? briefText(snapshot) : crcText(run);
    return {
      tick,
      values: byRow(runs.map((run, i) => (tick < run.crcs.length ? textOf(run, snapshots[i]) : ENDED))),
    };
  }
  const found = snapshots.every((snapshot) => snapshot !== undefined) && compareSnapshots(snapshots);
  // Only the arrays' types differ, or a run does not repeat itself.
  if (!found) return { tick, values: byRow(runs.map(crcText)) };
  const { texts, ...place } = found;
  return { tick, ...place, values: byRow(texts) };
}
