// SPEC.md, "Seeds": NFC as Unicode 17 defines it. An engine's own `normalize` follows that engine's Unicode,
// so it is asked only about decompositions that every version since 6.1 has, and that none may change.
import { DECOMPOSABLE_RUNS, MARK_RANKS, MARK_RUNS, RECENT_COMPOSITES } from "./nfc-tables.generated.js";

/** The index of the run that holds a character, or −1. */
function runOf(runs: number[], char: string): number {
  let rest = char.codePointAt(0) as number;
  let i = 0;
  while (i < runs.length && rest >= runs[i]) rest -= runs[i++];
  return i % 2 ? i >> 1 : -1;
}

function decompose(char: string): string {
  const recent = RECENT_COMPOSITES.find((entry) => entry.startsWith(char));
  return recent?.slice(2) ?? (runOf(DECOMPOSABLE_RUNS, char) < 0 ? char : char.normalize("NFD"));
}

/** The one character that two make, if there is one. A newer engine's own composites fail the check. */
function compose(starter: string, char: string): string | undefined {
  const parts = decompose(starter) + char;
  const [composite] = RECENT_COMPOSITES.find((entry) => entry.slice(2) === parts) ?? parts.normalize("NFC");
  return decompose(composite) === parts ? composite : undefined;
}

/** Well-formed text in Unicode 17's NFC, on an engine of any age. The time grows with the length squared. */
export function nfc(text: string): string {
  // Nothing below U+0300 changes or combines.
  if (!/[\u0300-\uffff]/.test(text)) return text;

  const ordered: [char: string, rank: number][] = [];
  for (const char of Array.from(text, decompose).join("")) {
    const rank = MARK_RANKS.charCodeAt(runOf(MARK_RUNS, char)) || 0;
    let at = ordered.length;
    while (rank && at && ordered[at - 1][1] > rank) at--;
    ordered.splice(at, 0, [char, rank]);
  }

  const result: string[] = [];
  let starter = -1;
  /** The rank of the last mark that stayed after the starter. It blocks every character up to that rank. */
  let blocked = -1;
  for (const [char, rank] of ordered) {
    const composite = starter >= 0 && rank > blocked && compose(result[starter], char);
    if (composite) result[starter] = composite;
    else {
      if (!rank) starter = result.length;
      blocked = rank || -1;
      result.push(char);
    }
  }
  return result.join("");
}
