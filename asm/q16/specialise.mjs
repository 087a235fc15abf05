// A transform for the compiler, which tools/build-wasm.ts names. An @inline function's constant arguments are meant
// to specialise it. Left to itself, the optimiser first merges two such copies into one, with the test back inside the
// loop. So this folds the constants before it starts.
export default class {
  afterCompile(module) {
    module.runPasses(["precompute-propagate", "vacuum"]);
  }
}
