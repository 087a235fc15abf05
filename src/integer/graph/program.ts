// From outputs to a list of operations in order, and from that to registers.
import * as L from "../../../fixed/q16/layout.generated.js";
import { CONSTANT, COORDINATE, PART, WIDE_CONSTANT } from "./codes.js";
import { type Data, type Node, reachedFrom } from "./node.js";
import { Graph, rebuild, unwrap, valuesFromSlopes } from "./optimise.js";

/** One operation, which writes the node `out`. A SKIP writes the same node as the last that it skips. */
export interface Step {
  code: number;
  out?: Node;
  operands: readonly Node[];
  data: Data;
}

export interface Schedule {
  stacking: number;
  setup: Step[];
  body: Step[];
}

/** An operation with its registers. An operand that is a node is a constant. */
export interface Operation {
  code: number;
  out: number;
  operands: (number | Node)[];
  data: Data;
}

export interface Program {
  registers: number;
  stacking: number;
  setup: number;
  operations: Operation[];
}

export function isOperation({ code }: Node): boolean {
  return code >= 0;
}

export function stepOf(node: Node): Step {
  return { code: node.code, out: node, operands: node.operands, data: node.data };
}

export function outputStep(node: Node, number: number): Step {
  return { code: L.OP_OUTPUT, operands: [node], data: number };
}

/** Computes everything for every tile. It suits noises and stacks, where all depends on every axis. */
export function inOrder(outputs: readonly Node[]): Schedule {
  const body = [...reachedFrom(outputs).filter(isOperation).map(stepOf), ...outputs.map(outputStep)];
  return { stacking: 2, setup: [], body };
}

function widthOf({ code, operands, span }: Node): number {
  return code === L.OP_SLOPE ? L.SLOPE_GRADIENT + operands.length : span ? 2 : 1;
}

/** The registers that one result has, from when it is first written until it is last read. */
interface Life {
  first: number;
  width: number;
  lastRead: number;
}

/** Gives each result the lowest registers that are free. What the body reads of the setup's stays for good. */
export function allocate({ stacking, setup, body }: Schedule): Program {
  const steps = [...setup, ...body];
  const current = new Map<Node, Life & { born: number; isOpen: boolean }>();
  const uses = steps.map(({ code, out, operands }, at) => {
    const read = operands.map((operand) => {
      const life = current.get(operand.code === PART ? operand.operands[0] : operand);
      if (life)
        life.lastRead = Math.max(
          life.lastRead,
          life.born < setup.length && at >= setup.length ? Infinity : at,
        );
      return life;
    });
    if (!out) return { read };
    const known = current.get(out);
    const written = known?.isOpen
      ? known
      : { first: 0, width: widthOf(out), lastRead: at, born: at, isOpen: false };
    written.isOpen = code === L.OP_SKIP;
    current.set(out, written);
    return { read, written };
  });

  const isTaken = new Array<boolean>(L.REGISTER_FIRST).fill(true);
  const mark = ({ first, width }: Life, taken: boolean): void => {
    for (let i = 0; i < width; i++) isTaken[first + i] = taken;
  };
  const operations = steps.map(({ code, operands, data }, at): Operation => {
    const { read, written } = uses[at];
    if (written?.first === 0) {
      for (let free = 0; free < written.width; written.first++) free = isTaken[written.first] ? 0 : free + 1;
      written.first -= written.width;
      mark(written, true);
    }
    for (const life of read) if (life?.lastRead === at) mark(life, false);
    const registers = operands.map((operand, i) => {
      if (operand.code === CONSTANT || operand.code === WIDE_CONSTANT) return operand;
      if (operand.code === COORDINATE) return L.REGISTER_X + (operand.data as number);
      return (read[i] as Life).first + (operand.code === PART ? (operand.data as number) : 0);
    });
    return { code, out: written?.first ?? 0, operands: registers, data };
  });
  return { registers: isTaken.length, stacking, setup: setup.length, operations };
}

/** The program of outputs that come from noises and stacks alone. */
export function noiseProgram(outputs: readonly Node[]): Program {
  const shared = rebuild(new Graph(), outputs, unwrap);
  return allocate(inOrder(rebuild(new Graph(), shared, valuesFromSlopes(shared))));
}
