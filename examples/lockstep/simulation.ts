// Units walk where their players send them, slowed by water and slopes, and mine the ore that they pass.
// simulation.c is the same game, function for function. Positions are in tiles, as 16.16.
import { crc32, hash, type Noise, q16 } from "fixnoise";

const { ONE, div, lerp, mul, sqrt, toInt } = q16;

const PLAYERS = 3;
export const UNITS_EACH = 4;
/** The map's side, in tiles. */
export const MAP_SIZE = 512;
/** Each square of this many tiles holds one deposit of ore, unless that lies under water. */
const ORE_SPACING = 8;
const ORE_SEED = 79;
const MINING_REACH = 2 * ONE;
const SEA_LEVEL = 0;
/** Tiles a tick, on flat land. */
const SPEED = ONE / 2;
/** A height that rises by 1/40 a tile halves the speed. */
const CLIMB_COST = 40 * ONE;

// The words of a unit. The state is nothing but units, so it is one array and one CRC.
const [X, Y, GOAL_X, GOAL_Y, HEIGHT, ORE, TICKS_WADING, TICKS_CLIMBING] = [0, 1, 2, 3, 4, 5, 6, 7];
const UNIT_WORDS = 8;

/** An order in one word: which of the player's units, and the tile to go to. */
export function order(unit: number, x: number, y: number): number {
  return (unit * MAP_SIZE + y) * MAP_SIZE + x;
}
export const NO_ORDER = -1;

export class Simulation {
  readonly state = new Int32Array(PLAYERS * UNITS_EACH * UNIT_WORDS);
  private readonly units = Array.from({ length: PLAYERS * UNITS_EACH }, (_, i) =>
    this.state.subarray(i * UNIT_WORDS, (i + 1) * UNIT_WORDS),
  );
  private readonly mined = new Uint8Array((MAP_SIZE / ORE_SPACING) * (MAP_SIZE / ORE_SPACING));
  private readonly corners = new Int32Array(4);

  constructor(
    private readonly terrain: Noise,
    private readonly backend: "js" | "wasm",
  ) {
    for (const unit of this.units) unit.fill((MAP_SIZE / 2) * ONE, X, GOAL_Y + 1);
  }

  /** The terrain is never stored: the four tiles around a position are computed when it is asked for. */
  private heightAt(x: number, y: number): number {
    const region = { x: toInt(x), y: toInt(y), width: 2, height: 2 };
    const [a, b, c, d] = this.terrain.fill(this.corners, region, { backend: this.backend });
    return lerp(lerp(a, b, x & 0xffff), lerp(c, d, x & 0xffff), y & 0xffff);
  }

  private walk(unit: Int32Array): void {
    // In units of 8 tiles, the squared distance across the whole map still fits 16.16.
    const dx = mul(unit[GOAL_X] - unit[X], ONE / 8);
    const dy = mul(unit[GOAL_Y] - unit[Y], ONE / 8);
    const distance = sqrt(mul(dx, dx) + mul(dy, dy));
    unit[HEIGHT] = this.heightAt(unit[X], unit[Y]);
    if (distance < ONE / 8) return;

    const headingX = div(dx, distance);
    const headingY = div(dy, distance);
    const climb = this.heightAt(unit[X] + headingX, unit[Y] + headingY) - unit[HEIGHT];
    let speed = SPEED;
    if (unit[HEIGHT] < SEA_LEVEL) {
      speed = SPEED / 4;
      unit[TICKS_WADING]++;
    } else if (climb > 0) {
      speed = div(SPEED, ONE + mul(climb, CLIMB_COST));
      unit[TICKS_CLIMBING]++;
    }
    unit[X] += mul(headingX, speed);
    unit[Y] += mul(headingY, speed);
  }

  private mine(unit: Int32Array): void {
    const column = Math.trunc(toInt(unit[X]) / ORE_SPACING);
    const row = Math.trunc(toInt(unit[Y]) / ORE_SPACING);
    const deposit = row * (MAP_SIZE / ORE_SPACING) + column;
    const bits = hash(ORE_SEED, column, row, 0);
    const x = (column * ORE_SPACING + (bits & 7)) * ONE;
    const y = (row * ORE_SPACING + ((bits >> 3) & 7)) * ONE;
    const isNear = Math.abs(x - unit[X]) + Math.abs(y - unit[Y]) <= MINING_REACH;
    if (this.mined[deposit] || !isNear || this.heightAt(x, y) < SEA_LEVEL) return;
    this.mined[deposit] = 1;
    unit[ORE] += 1 + ((bits >> 6) & 3);
  }

  /** Advances one tick, given each player's order. */
  step(orders: number[]): void {
    for (const [player, word] of orders.entries()) {
      if (word === NO_ORDER) continue;
      const unit = this.units[player * UNITS_EACH + Math.trunc(word / (MAP_SIZE * MAP_SIZE))];
      unit[GOAL_X] = (word % MAP_SIZE) * ONE;
      unit[GOAL_Y] = (Math.trunc(word / MAP_SIZE) % MAP_SIZE) * ONE;
    }
    for (const unit of this.units) {
      this.walk(unit);
      this.mine(unit);
    }
  }

  checksum(): number {
    return crc32(this.state);
  }

  summary(): string {
    const total = (word: number): number => this.units.reduce((sum, unit) => sum + unit[word], 0);
    return `${total(ORE)} ore mined, ${total(TICKS_WADING)} steps in water, ${total(TICKS_CLIMBING)} uphill`;
  }
}
