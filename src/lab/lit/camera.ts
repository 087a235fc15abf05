// A parallel projection. A model has x to the east, y to the south and z up, like the map seen from above.

/** In degrees. */
export interface Camera {
  /** About the vertical. At 0, north is straight ahead. */
  turn: number;
  /** Above the horizon. At 90 the picture is the map. */
  tilt: number;
}

export type Vector = [x: number, y: number, z: number];

export const HOME_CAMERA: Camera = { turn: 30, tilt: 32 };
export const MIN_TILT = 5;

/** The model's directions that are to the right on the screen, down it, and towards the eye. */
export function basisOf({ turn, tilt }: Camera): [right: Vector, down: Vector, near: Vector] {
  const [[sinTurn, cosTurn], [sinTilt, cosTilt]] = [turn, tilt]
    .map((degrees) => (degrees * Math.PI) / 180)
    .map((angle) => [Math.sin(angle), Math.cos(angle)]);
  return [
    [cosTurn, -sinTurn, 0],
    [sinTurn * sinTilt, cosTurn * sinTilt, -cosTilt],
    [sinTurn * cosTilt, cosTurn * cosTilt, sinTilt],
  ];
}
