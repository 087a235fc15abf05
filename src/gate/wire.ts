// Cases and their outputs as JSON, for the trip to another engine and back.
import type { CallCase, Case, FieldCase } from "./case.js";
import type { CaseOutput } from "./target.js";

/** The blocks of a world share their settings, which may be large, so those travel once. */
export interface PackedCases {
  settings: object[];
  cases: (CallCase | (Omit<FieldCase, "settings"> & { settings: number }))[];
}

export type PackedOutputs = { samples: number[]; crc?: number }[];

export function packCases(cases: Case[]): PackedCases {
  const settings = [...new Set(cases.flatMap((item) => (item.kind === "call" ? [] : [item.settings])))];
  return {
    settings,
    cases: cases.map((item) =>
      item.kind === "call" ? item : { ...item, settings: settings.indexOf(item.settings) },
    ),
  };
}

export function unpackCases({ settings, cases }: PackedCases): Case[] {
  return cases.map((item) => (item.kind === "call" ? item : { ...item, settings: settings[item.settings] }));
}

export function packOutputs(outputs: CaseOutput[]): PackedOutputs {
  return outputs.map(({ samples, crc }) => ({ samples: Array.from(samples), crc }));
}

export function unpackOutputs(result: unknown): CaseOutput[] {
  return (result as PackedOutputs).map(({ samples, crc }) => ({ samples: Int32Array.from(samples), crc }));
}
