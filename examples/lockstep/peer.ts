// A player's process, on the JS or the wasm back end. relay.ts has the protocol.
// Arguments: port, back end, settings file, and the tick at which to plant a fault (-1 for none).
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { createStack, hash } from "fixnoise";
import { MAP_SIZE, NO_ORDER, order, Simulation, UNITS_EACH } from "./simulation.js";

const [port, backend, worldFile, faultTick] = process.argv.slice(2) as [
  string,
  "js" | "wasm",
  string,
  string,
];

/** Stands in for a person, who now and then sends a unit somewhere. No other peer can predict it. */
function nextOrder(tick: number): number {
  const whim = hash(backend === "js" ? 1 : 2, tick, 0, 0) >>> 0;
  if (whim % 128 !== 0) return NO_ORDER;
  return order(
    (whim >>> 7) % UNITS_EACH,
    2 + ((whim >>> 10) % (MAP_SIZE - 4)),
    2 + ((whim >>> 21) % (MAP_SIZE - 4)),
  );
}

const terrain = createStack(JSON.parse(readFileSync(worldFile, "utf8")));
const game = new Simulation(terrain, backend);
const socket = connect({ host: "127.0.0.1", port: Number(port), noDelay: true });
socket.write(`join ${backend} ${terrain.fingerprint}\n`);

let tick = 0;
for await (const line of createInterface(socket)) {
  const [command, ...orders] = line.split(" ");
  if (command !== "tick") {
    console.log(`${backend}: ${command === "end" ? game.summary() : line}`);
    break;
  }
  game.step(orders.map(Number));
  if (tick === Number(faultTick)) game.state[0] ^= 1;
  socket.write(`${game.checksum()} ${nextOrder(tick++)}\n`);
}
socket.end();
