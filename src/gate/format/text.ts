// The report as a person reads it: tables, then what went wrong, then the verdict.
import { SUITES } from "../capabilities.js";
import type { Suite } from "../case.js";
import { counted, finished, formatCrc, hex32, type Report, type Row } from "../report.js";

const INTEGER_SUITES: Suite[] = ["world", "q16", "q8", "classic"];
const FOOTNOTE = "* some of the suite's cases, held to the pins of those";

function aligned(table: string[][]): string {
  const widths = table[0].map((_, column) => Math.max(...table.map((line) => line[column].length)));
  const pad = (cell: string, column: number): string => cell.padEnd(widths[column]);
  return table.map((line) => line.map(pad).join("  ").trimEnd()).join("\n");
}

/** A row's last two cells. An error's reason may be long, so it goes below the table. */
function ending(row: Row, status = row.status): string[] {
  if (status === "not run") return [row.required ? "NOT RUN" : status, row.reason ?? ""];
  return [status === "pass" ? status : status.toUpperCase(), row.ranOn ?? ""];
}

/** The targets that ran any of these suites, and with `withIdle` those that ran nothing. */
function suiteTable({ rows, baseline }: Report, wanted: Suite[], withIdle: boolean): string[] {
  const resultsOf = (row: Row) => row.suites.filter(({ suite }) => wanted.includes(suite));
  const results = rows.flatMap(resultsOf);
  const suites = wanted.filter((suite) => results.some((result) => result.suite === suite));
  const shown = rows.filter((row) => resultsOf(row).length > 0 || (withIdle && row.suites.length === 0));
  if (shown.length === 0) return [];

  const pinned = suites.map((suite) => {
    const whole = results.find((result) => result.suite === suite && !result.partial);
    return whole ? formatCrc(suite, whole.pinned) : "";
  });
  const lines = shown.map((row) => {
    const cells = suites.map((suite) => {
      const result = row.suites.find((candidate) => candidate.suite === suite);
      return result ? formatCrc(suite, result.crc) + (result.partial ? "*" : "") : "-";
    });
    const faultIsElsewhere = row.suites.some(differs) && !resultsOf(row).some(differs);
    return [row.target, ...cells, ...ending(row, faultIsElsewhere ? "pass" : row.status)];
  });
  const head = ["target", ...suites.map((suite) => SUITES[suite].title), "result", "ran on"];
  const table = aligned([
    head,
    ...(pinned.some(Boolean) ? [[`(${baseline ?? "pinned"})`, ...pinned, "", ""]] : []),
    ...lines,
  ]);
  return [results.some((result) => result.partial) ? `${table}\n${FOOTNOTE}` : table];
}

function differs({ crc, pinned }: { crc: number; pinned: number }): boolean {
  return crc !== pinned;
}

function tables(report: Report): string[] {
  const { rows } = report;
  if (rows.some((row) => row.trace)) {
    const cells = ({ trace }: Row): string[] =>
      trace ? [String(trace.ticks), hex32(trace.crc)] : ["-", "-"];
    const lines = rows.map((row) => [row.target, ...cells(row), ...ending(row)]);
    return [aligned([["engine", "ticks", "CRC", "result", "ran on"], ...lines])];
  }
  const onlyFloat =
    finished(rows).length > 0 && rows.every((row) => row.suites.every(({ suite }) => suite === "float"));
  return [...suiteTable(report, INTEGER_SUITES, !onlyFloat), ...suiteTable(report, ["float"], onlyFloat)];
}

/** What went wrong with a row, in a line or two; nothing if all is well or the table has said it all. */
export function faultOf({ status, reason, mismatches }: Row): string | undefined {
  if (status === "error") return reason;
  const first = mismatches.find((mismatch) => mismatch.sample) ?? mismatches[0];
  const more = mismatches.length > 1 ? ` (and ${counted(mismatches.length - 1, "more case")})` : "";
  return first && `${first.case}: ${first.message}${more}`;
}

/** A report as the text that `fixnoise gate` prints. */
export function formatReport(report: Report): string {
  const { ok, summary, warnings, rows, divergence } = report;
  // A divergence already shows every engine's value.
  const faulty = rows.filter((row) => faultOf(row) && !(divergence && row.status === "mismatch"));
  const values = Object.entries(divergence?.values ?? {}).map(([engine, value]) => [`  ${engine}`, value]);
  const blocks = [
    ...tables(report),
    faulty.map((row) => `${row.target}: ${faultOf(row)}`).join("\n"),
    warnings.map((warning) => `WARNING: ${warning}`).join("\n"),
    `${ok ? "PASS" : "FAIL"}: ${summary}${values.length > 0 ? `\n${aligned(values)}` : ""}`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
