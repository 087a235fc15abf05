// The codes of nodes that are no operation of a plan. The optimiser removes all but the first four.

/** `data` is its Q16 value. */
export const CONSTANT = -1;
export const WIDE_CONSTANT = -2;
/** `data` is its axis. */
export const COORDINATE = -3;
/** Register number `data` of a SLOPE or of a position. */
export const PART = -4;
/** Its operand, a position, as what slopes along axis `data` are taken against. */
export const VARIABLE = -5;
/** Its operand, which is a slope and so has none. */
export const SLOPED = -6;
/** Its first operand, which is known to lie within the others. */
export const BOUNDED = -7;
export const WIDE_MIN = -8;
export const WIDE_MAX = -9;
export const WIDE_ABS = -10;
