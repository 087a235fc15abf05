// Units turn and walk to where their players send them, slowed by water and slopes, and mine the ore that they
// pass. simulation.c is the same game, function for function. Positions are in tiles and headings in turns, as 16.16.
import { type Backend, crc32, createRandom, hash, type Noise, q16, type Random, seedOf } from "fixnoise";

const { ONE, add, atan2, clamp, cos, div, fromInt, hypot, lerp, max, mod, mul, sin, sub, toInt } = q16;

export const PLAYERS = 3;
const UNITS_EACH = 4;
const UNITS = PLAYERS * UNITS_EACH;
/** The map's side, in tiles. */
const MAP_SIZE = 1024;
const LAST_TILE = (MAP_SIZE - 1) * ONE;
/** Each square of this many tiles holds one deposit of ore, which only a unit on land can mine. */
const ORE_SPACING = 8;
const REACH = 2 * ONE;
const SEA_LEVEL = 0;
/** Tiles a tick, on flat land. */
const SPEED = ONE / 2;
/** Turns a tick. */
const TURN_RATE = ONE / 64;
/** A height that rises by 1/40 a tile halves the speed. */
const CLIMB_COST = 40 * ONE;

/** An order is one of this many numbers, which say which of the player's units goes to which tile. */
export const ORDERS = UNITS_EACH * MAP_SIZE * MAP_SIZE;
export const NO_ORDER = -1;

/** Stands in for a person, who now and then sends a unit somewhere. */
export function whim(person: Random): number {
  return person.int(128) === 0 ? person.int(ORDERS) : NO_ORDER;
}

export class Simulation {
  /** One array for each field, so that the gate can name `heading[7]`. */
  readonly units = {
    x: new Int32Array(UNITS).fill(fromInt(MAP_SIZE / 2)),
    y: new Int32Array(UNITS).fill(fromInt(MAP_SIZE / 2)),
    heading: new Int32Array(UNITS),
    goalX: new Int32Array(UNITS).fill(fromInt(MAP_SIZE / 2)),
    goalY: new Int32Array(UNITS).fill(fromInt(MAP_SIZE / 2)),
    height: new Int32Array(UNITS),
    slope: new Int32Array(UNITS),
    ore: new Int32Array(UNITS),
    wading: new Int32Array(UNITS),
    climbing: new Int32Array(UNITS),
  };
  readonly dice = createRandom("dice");
  private readonly oreSeed = seedOf("ore");
  private readonly mined = new Uint8Array((MAP_SIZE / ORE_SPACING) * (MAP_SIZE / ORE_SPACING));
  private readonly queue = Int32Array.from({ length: UNITS }, (_, i) => i);
  private readonly corners = new Int32Array(4);

  constructor(
    private readonly terrain: Noise,
    private readonly backend?: Backend,
  ) {
    const { x, y, heading, height } = this.units;
    for (let i = 0; i < UNITS; i++) {
      heading[i] = this.dice.int(ONE);
      height[i] = this.heightAt(x[i], y[i]);
    }
  }

  /** The terrain is never stored: the four tiles around a position are computed when it is asked for. */
  private heightAt(x: number, y: number): number {
    const region = { x: toInt(x), y: toInt(y), width: 2, height: 2 };
    const [a, b, c, d] = this.terrain.fill(this.corners, region, { backend: this.backend });
    return lerp(lerp(a, b, mod(x, ONE)), lerp(c, d, mod(x, ONE)), mod(y, ONE));
  }

  /** Turns a unit towards its goal, and returns how fast it may go that way: 0 once it is there. */
  private steer(i: number): number {
    const { x, y, heading, goalX, goalY } = this.units;
    const [dx, dy] = [sub(goalX[i], x[i]), sub(goalY[i], y[i])];
    if (hypot(dx, dy) < ONE) return 0;
    const turn = sub(mod(add(sub(atan2(dy, dx), heading[i]), ONE / 2), ONE), ONE / 2);
    heading[i] = mod(add(heading[i], clamp(turn, -TURN_RATE, TURN_RATE)), ONE);
    return mul(SPEED, max(cos(turn), 0));
  }

  private walk(i: number): void {
    const { x, y, heading, height, slope, wading, climbing } = this.units;
    let speed = this.steer(i);
    if (speed === 0) return;
    if (height[i] < SEA_LEVEL) {
      speed = mul(speed, ONE / 4);
      wading[i]++;
    } else if (slope[i] > 0) {
      speed = div(speed, add(ONE, mul(slope[i], CLIMB_COST)));
      climbing[i]++;
    }
    x[i] = clamp(add(x[i], mul(cos(heading[i]), speed)), 0, LAST_TILE);
    y[i] = clamp(add(y[i], mul(sin(heading[i]), speed)), 0, LAST_TILE);
    const reached = this.heightAt(x[i], y[i]);
    slope[i] = div(sub(reached, height[i]), speed);
    height[i] = reached;
  }

  private mine(i: number): void {
    const { x, y, height, ore } = this.units;
    const column = Math.trunc(toInt(x[i]) / ORE_SPACING);
    const row = Math.trunc(toInt(y[i]) / ORE_SPACING);
    const deposit = row * (MAP_SIZE / ORE_SPACING) + column;
    // Where the ore lies belongs to the map, so it is a hash. What a dig yields is a roll of the dice.
    const bits = hash(this.oreSeed, column, row);
    const dx = sub(fromInt(column * ORE_SPACING + (bits & 7)), x[i]);
    const dy = sub(fromInt(row * ORE_SPACING + ((bits >>> 3) & 7)), y[i]);
    if (this.mined[deposit] || height[i] < SEA_LEVEL || hypot(dx, dy) >= REACH) return;
    this.mined[deposit] = 1;
    ore[i] += 1 + this.dice.int(4);
  }

  /** Advances one tick, given each player's order. */
  step(orders: number[]): void {
    for (const [player, order] of orders.entries()) {
      if (order === NO_ORDER) continue;
      const i = player * UNITS_EACH + Math.trunc(order / (MAP_SIZE * MAP_SIZE));
      this.units.goalX[i] = fromInt(order % MAP_SIZE);
      this.units.goalY[i] = fromInt(Math.trunc(order / MAP_SIZE) % MAP_SIZE);
    }
    // Shuffled, so that no player is always first to a deposit.
    for (const i of this.dice.shuffle(this.queue)) {
      this.walk(i);
      this.mine(i);
    }
  }

  checksum(): number {
    const parts = [...Object.values(this.units), Uint32Array.from(this.dice.toJSON().state)];
    return parts.reduce((crc, part) => crc32(part, crc), 0);
  }

  summary(): string {
    const total = (field: Int32Array): number => field.reduce((sum, value) => sum + value);
    const { ore, wading, climbing } = this.units;
    return `${total(ore)} ore mined, ${total(wading)} steps in water, ${total(climbing)} uphill`;
  }
}
