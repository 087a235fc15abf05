// Runs inside each engine: notes where a script calls what engines, or runs, need not agree on.

/** The stacks of some calls of each such function, by its name. */
export type Calls = Record<string, string[]>;

const APPROXIMATE =
  "sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log2 log10 log1p pow cbrt hypot";

/** Why each is unsafe, and the functions by their path from the global object. */
export const HAZARDS: [why: string, paths: string[]][] = [
  ["which each engine rounds in its own way", APPROXIMATE.split(" ").map((name) => `Math.${name}`)],
  [
    "which differs from run to run",
    ["Math.random", "Date.now", "Date", "performance.now", "crypto.getRandomValues", "crypto.randomUUID"],
  ],
  [
    "which follows the machine's language or Unicode",
    [
      "String.prototype.localeCompare",
      "String.prototype.normalize",
      "Number.prototype.toLocaleString",
      "Intl.Collator",
    ],
  ],
];

/** A stack costs microseconds, so after the first calls only some are looked at. A prime avoids loops' rhythms. */
const [FIRST_CALLS, THEN_EVERY, MAX_STACKS] = [256, 1009, 32];

type Holder = Record<string, unknown> | undefined;
type Callable = (...args: unknown[]) => unknown;

function watch(path: string, stacks: string[]): void {
  const keys = path.split(".");
  const name = keys.pop() as string;
  const holder = keys.reduce((outer, key) => outer?.[key] as Holder, globalThis as Holder);
  const original = holder?.[name] as Callable | undefined;
  if (!holder || !original) return;
  let count = 0;
  const note = (): void => {
    if (++count > FIRST_CALLS && count % THEN_EVERY !== 0) return;
    const { stack = "" } = new Error();
    if (stacks.length < MAX_STACKS && !stacks.includes(stack)) stacks.push(stack);
  };
  const construct = (target: Callable, args: unknown[], newTarget: Callable): object => {
    // A date that is given is no hazard.
    if (path !== "Date" || args.length === 0) note();
    return Reflect.construct(target, args, newTarget);
  };
  function noting(this: unknown, ...args: unknown[]): unknown {
    note();
    return original?.apply(this, args);
  }
  const apply = (_: Callable, self: unknown, args: unknown[]): unknown => noting.apply(self, args);
  // Only a class needs a proxy, which is too slow for Math.
  holder[name] = /^[A-Z]/.test(name) ? new Proxy(original, { construct, apply }) : noting;
}

/** Starts watching. The result fills as calls are made. */
export function watchHazards(): Calls {
  const calls: Calls = {};
  for (const path of HAZARDS.flatMap(([, paths]) => paths)) {
    calls[path] = [];
    watch(path, calls[path]);
  }
  return calls;
}
