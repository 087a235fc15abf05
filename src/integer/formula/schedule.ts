// Puts a graph's operations in order: those that a stack of tiles can share first, and a SKIP before any noise
// that a tile may not need.
import * as L from "../../../fixed/q16/layout.generated.js";
import { isNoise, type Node, reachedFrom } from "../graph/node.js";
import type { Graph } from "../graph/optimise.js";
import { isOperation, outputStep, type Schedule, type Step, stepOf } from "../graph/program.js";
import { isConstant } from "../graph/values.js";
import { Bounds } from "./bounds.js";
import { type Guard, operandGuard, orderedOperands, ownGuards } from "./guards.js";
import { costOf, type Owner, ownersOf } from "./owners.js";

/** Guards stop here, which leaves a plan room for any graph that a world can have. */
const MAX_GUARD_STEPS = 8192;

/** Yields each task that must be finished before it goes on. That way, a graph's depth takes no stack. */
type Task = Generator<Task, void, void>;

function finish(task: Task): void {
  for (const tasks = [task]; tasks.length > 0; ) {
    const { done, value } = tasks[tasks.length - 1].next();
    if (done) tasks.pop();
    else tasks.push(value);
  }
}

/** The axis that is "up": the one that the most noise does without, or else that is used the most by itself. */
function stackingOf(nodes: readonly Node[]): number {
  const [y, z] = [1, 2].map((axis) =>
    nodes.reduce((score, node) => {
      if (isNoise(node)) return node.axes & (1 << axis) ? score : score + nodes.length * costOf(node);
      return score + Number(node.axes === 1 << axis);
    }, 0),
  );
  return y > z ? 1 : 2;
}

class Scheduler {
  readonly setup: Step[] = [];
  readonly body: Step[] = [];
  readonly #bounds: Bounds;
  readonly #computed = new Set<Node>();
  /** The nodes of the list being written, so that those under a SKIP can be forgotten after it. */
  readonly #written: Node[] = [];
  #steps = this.setup;
  #guardSteps = 0;

  constructor(
    graph: Graph,
    readonly isSetup: (node: Node) => boolean,
  ) {
    this.#bounds = new Bounds(graph, (node) => this.#isComputed(node));
  }

  *run(root: Owner, outputs: readonly Node[]): Task {
    const numbers = new Map<Node, number[]>();
    for (const [number, output] of outputs.entries())
      numbers.set(output, [...(numbers.get(output) ?? []), number]);
    for (const owner of root.owned) if (this.isSetup(owner.node as Node)) yield this.#schedule(owner);
    this.#steps = this.body;
    for (const owner of root.owned) {
      const node = owner.node as Node;
      yield this.#schedule(owner);
      for (const number of numbers.get(node) ?? []) this.body.push(outputStep(node, number));
    }
  }

  #isComputed(node: Node): boolean {
    return node.operands.length === 0 || this.#computed.has(node);
  }

  #write(node: Node): void {
    const steps = this.isSetup(node) ? this.setup : this.#steps;
    if (isOperation(node)) steps.push(stepOf(node));
    if (steps === this.#steps) this.#written.push(node);
    this.#computed.add(node);
  }

  /** For a guard's nodes, which are few. */
  #ensure(node: Node): void {
    if (this.#isComputed(node)) return;
    for (const operand of node.operands) this.#ensure(operand);
    this.#write(node);
    this.#guardSteps++;
  }

  #isWorthGuarding({ node, cost }: Owner): boolean {
    return (
      cost > 0 &&
      isOperation(node as Node) &&
      !node?.span &&
      node?.code !== L.OP_SLOPE &&
      this.#guardSteps < MAX_GUARD_STEPS
    );
  }

  *#schedule(owner: Owner, outer?: Guard): Task {
    const node = owner.node as Node;
    if (this.#isComputed(node)) return;
    const guards = this.#isWorthGuarding(owner)
      ? [...(outer ? [outer] : []), ...ownGuards(this.#bounds, node)]
      : [];
    const skips: { step: Step; at: number; written: number }[] = [];
    for (const [i, { condition, value }] of guards.entries()) {
      if (isConstant(condition) || guards.findIndex((guard) => guard.condition === condition) < i) continue;
      this.#ensure(condition);
      this.#ensure(value);
      const step = { code: L.OP_SKIP, out: node, operands: [condition, value], data: 0 };
      skips.push({ step, at: this.#steps.push(step), written: this.#written.length });
      this.#guardSteps++;
    }

    const own = new Map(owner.owned.filter(({ uses }) => uses === 1).map((each) => [each.node, each]));
    for (const each of owner.owned) if (each.uses > 1) yield this.#schedule(each);
    for (const operand of orderedOperands(this.#bounds, node, (each) => own.get(each)?.cost ?? 0)) {
      const each = own.get(operand);
      if (each)
        yield this.#schedule(
          each,
          this.#isWorthGuarding(each) ? operandGuard(this.#bounds, node, operand) : undefined,
        );
    }

    for (const skipped of skips.length > 0 ? this.#written.splice(skips[0].written) : [])
      this.#computed.delete(skipped);
    this.#write(node);
    for (const { step, at } of skips) step.data = this.#steps.length - at;
  }
}

export function schedule(graph: Graph, outputs: readonly Node[], dimensions: number): Schedule {
  const nodes = reachedFrom(outputs);
  const stacking = dimensions === 3 ? stackingOf(nodes) : 2;
  // A plane's tiles share nothing.
  const isSetup = ({ axes }: Node): boolean => dimensions === 3 && (axes & (1 << stacking)) === 0;
  const scheduler = new Scheduler(graph, isSetup);
  finish(
    scheduler.run(
      ownersOf(nodes, outputs, (operand, user) => isSetup(operand) && !isSetup(user)),
      outputs,
    ),
  );
  return { stacking, setup: scheduler.setup, body: scheduler.body };
}
