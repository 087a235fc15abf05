// A match with no network, for `fixnoise gate --script`. replay.c plays the same one, for `--exec`.
import { createRandom, createStack, type StackSettings } from "fixnoise";
import { PLAYERS, Simulation, whim } from "./simulation.js";
import world from "./world.json" with { type: "json" };

const TICKS = 1000;

export default function* replay(): Generator<object> {
  const game = new Simulation(createStack(world as StackSettings));
  const people = Array.from({ length: PLAYERS }, (_, player) => createRandom("replay").fork(player));
  for (let tick = 0; tick < TICKS; tick++) {
    game.step(people.map(whim));
    yield { ...game.units, dice: Uint32Array.from(game.dice.toJSON().state) };
  }
}
