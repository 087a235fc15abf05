// What every JS engine's launcher shares: the interface, and the module that calls a program and replies.
import { type Limits, Unavailable } from "../target.js";

/** What a program returned, and what ran it. */
export interface EngineOutput {
  ranOn: string;
  result: unknown;
}

/** A JS engine that can be started from Node. */
export interface Engine {
  id: string;
  /**
   * `program` is the text of an ES module whose default export takes `input` and returns JSON data, or a
   * promise of it. Rejects with what the program threw, or with `Unavailable`.
   */
  run(program: string, input: unknown, limits: Limits): Promise<EngineOutput>;
}

/** The name under which `mainModule` imports the program. */
export const PROGRAM_FILE = "program.mjs";

/** The two things that differ between engines, as JS source. */
export interface Dialect {
  /** An expression for the engine's name and version. */
  ranOn: string;
  /** Statements that deliver the string `reply`. */
  send: string;
}

/** The text of the module that an engine starts with. */
export function mainModule(input: unknown, { ranOn, send }: Dialect): string {
  return `
let reply;
try {
  const ranOn = ${ranOn};
  const { default: program } = await import("./${PROGRAM_FILE}");
  reply = JSON.stringify({ ranOn, result: await program(JSON.parse(${JSON.stringify(JSON.stringify(input ?? null))})) });
} catch (error) {
  reply = JSON.stringify({ error: String(error?.message ?? error), unavailable: error?.name === "Unavailable" });
}
${send}
`;
}

/** Reads what `mainModule` sent, if it got as far as sending. */
export function parseReply(reply: string | undefined): EngineOutput {
  if (!reply) throw new Error("the engine exited before the program had returned");
  const { ranOn, result, error, unavailable } = JSON.parse(reply);
  if (error !== undefined) throw unavailable ? new Unavailable(error) : new Error(error);
  return { ranOn, result };
}
