// Compares what targets computed with the pins, and finds the first sample that differs.
import { crc32 } from "../../fixed/crc32.js";
import { SUITES } from "./capabilities.js";
import { type Case, inputsAt, type Suite } from "./case.js";
import { collect, type Outcome } from "./collect.js";
import { hex32, type Mismatch, type Report, type Row, type SuiteResult, summarise } from "./report.js";
import type { CaseOutput, Target } from "./target.js";

/** What a case must give: its CRC, and as many of its first samples as are known. */
export interface Pin {
  crc: number;
  samples: ArrayLike<number>;
}

/** Pins by case id. */
export type Pins = Record<string, Pin>;

/** A case, what a target gave for it, and the CRC of that. */
interface Result extends CaseOutput {
  item: Case;
  hostCrc: number;
}

function resultsOf(outcome: Outcome): Result[] {
  if (outcome.status !== "ran") return [];
  return outcome.cases.map((item, i) => {
    const output = outcome.outputs[i];
    return { ...output, item, hostCrc: crc32(output.samples) };
  });
}

/** Pins that hold the targets to each other: for each case, what most of them gave, or in a tie the first. */
export function majorityPins(outcomes: Outcome[]): Pins {
  const votes = new Map<string, number>();
  const ballot = (id: string, crc: number): string => `${id} ${crc}`;
  const votesFor = (id: string, crc: number): number => votes.get(ballot(id, crc)) ?? 0;
  const pins: Pins = {};
  for (const { item, samples, hostCrc } of outcomes.flatMap(resultsOf)) {
    const { id } = item;
    votes.set(ballot(id, hostCrc), votesFor(id, hostCrc) + 1);
    if (!pins[id] || votesFor(id, hostCrc) > votesFor(id, pins[id].crc)) pins[id] = { crc: hostCrc, samples };
  }
  return pins;
}

function sampleText(item: Case, word: number): string {
  if (item.kind !== "float") return String(word);
  return `${new Float32Array(Int32Array.of(word).buffer)[0]} (0x${hex32(word)})`;
}

function mismatchOf({ item, samples, crc, hostCrc }: Result, pin: Pin): Mismatch | undefined {
  if (hostCrc === pin.crc) {
    if (crc === undefined || crc >>> 0 === hostCrc) return undefined;
    const message = `the samples are right, but the target's own CRC of them is ${hex32(crc)}, not ${hex32(hostCrc)}`;
    return { case: item.id, message };
  }
  const index = samples.findIndex((actual, i) => i < pin.samples.length && actual !== pin.samples[i]);
  if (index < 0) {
    const known = pin.samples.length > 0 ? `; the first ${pin.samples.length} samples are right` : "";
    return { case: item.id, message: `CRC ${hex32(hostCrc)}, expected ${hex32(pin.crc)}${known}` };
  }
  const sample = {
    index,
    inputs: inputsAt(item, index),
    actual: samples[index],
    expected: pin.samples[index],
  };
  const place = `${item.kind === "call" ? item.call : "at "}(${sample.inputs.join(", ")})`;
  const values = `got ${sampleText(item, sample.actual)}, expected ${sampleText(item, sample.expected)}`;
  return { case: item.id, message: `sample ${index}, ${place}: ${values}`, sample };
}

function foldSuite(suite: Suite, results: Result[], allCases: Case[], pins: Pins): SuiteResult[] {
  const own = results.filter(({ item }) => item.suite === suite);
  if (own.length === 0) return [];
  const fold = (parts: Pin[]): number =>
    suite === "classic" ? parts[0].samples[0] : crc32(Uint32Array.from(parts, (part) => part.crc));
  return [
    {
      suite,
      cases: own.length,
      partial: own.length < allCases.filter((item) => item.suite === suite).length,
      crc: fold(own.map(({ crc, hostCrc, samples }) => ({ crc: crc ?? hostCrc, samples }))),
      pinned: fold(own.map(({ item }) => pins[item.id])),
    },
  ];
}

/** A row for each outcome. `required` holds the ids of the targets that must have run. */
export function judge(outcomes: Outcome[], cases: Case[], pins: Pins, required: string[] = []): Row[] {
  const results = outcomes.map(resultsOf);
  // A pin holds only a case's first samples. Any target that gave the pinned CRC supplies the rest.
  const known = { ...pins };
  for (const { item, samples, hostCrc } of results.flat()) {
    if (!pins[item.id]) throw new Error(`the case "${item.id}" has no pin`);
    if (hostCrc === pins[item.id].crc) known[item.id] = { crc: hostCrc, samples };
  }
  return outcomes.map((outcome, i): Row => {
    const row = { target: outcome.target.id, required: required.includes(outcome.target.id) };
    if (outcome.status !== "ran") {
      return { ...row, status: outcome.status, reason: outcome.reason, suites: [], mismatches: [] };
    }
    const mismatches = results[i].flatMap((result) => mismatchOf(result, known[result.item.id]) ?? []);
    const suites = (Object.keys(SUITES) as Suite[]).flatMap((suite) =>
      foldSuite(suite, results[i], cases, pins),
    );
    return {
      ...row,
      status: mismatches.length > 0 ? "mismatch" : "pass",
      ranOn: outcome.ranOn,
      suites,
      mismatches,
    };
  });
}

/** Runs targets one after another and holds them to the pins. `onRow` hears of each as it ends. */
export async function runCases(
  targets: Target[],
  cases: Case[],
  pins: Pins,
  { onRow, timeoutMs = 120_000 }: { onRow?: (row: Row) => unknown; timeoutMs?: number } = {},
): Promise<Report> {
  const outcomes: Outcome[] = [];
  for (const target of targets) {
    outcomes.push(await collect(target, cases, { timeoutMs }));
    await onRow?.(judge(outcomes, cases, pins)[outcomes.length - 1]);
  }
  return summarise(judge(outcomes, cases, pins), "with the pinned CRCs");
}
