// Mouse, touch and keyboard, as moves of the map. Positions are CSS pixels from its middle.

export interface Moves {
  pan(right: number, down: number, withShift: boolean): void;
  zoom(factor: number, right: number, down: number): void;
  home(): void;
  /** Where the user is pointing. */
  point(right: number, down: number): void;
}

type Point = [right: number, down: number];

const KEY_PAN = 64;
/** Scrolling this many pixels doubles the scale. A pinch on a touchpad comes as a wheel with Ctrl, finer. */
const WHEEL_DOUBLING = 240;
const PINCH_DOUBLING = 60;
const WHEEL_LINE = 40;

function keyMoves(moves: Moves): Record<string, (withShift: boolean) => void> {
  return {
    ArrowLeft: (withShift) => moves.pan(-KEY_PAN, 0, withShift),
    ArrowRight: (withShift) => moves.pan(KEY_PAN, 0, withShift),
    ArrowUp: (withShift) => moves.pan(0, -KEY_PAN, withShift),
    ArrowDown: (withShift) => moves.pan(0, KEY_PAN, withShift),
    "+": () => moves.zoom(2, 0, 0),
    "=": () => moves.zoom(2, 0, 0),
    "-": () => moves.zoom(0.5, 0, 0),
    Home: () => moves.home(),
  };
}

/** The middle of the fingers that are down, and the distance between the first two. */
function gripOf(pointers: Map<number, Point>): { middle: Point; spread: number } {
  const [a, b = a] = [...pointers.values()];
  return { middle: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], spread: Math.hypot(a[0] - b[0], a[1] - b[1]) };
}

export function listenForGestures(element: HTMLElement, moves: Moves): void {
  const pointers = new Map<number, Point>();
  const keys = keyMoves(moves);

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [clientX - left - width / 2, clientY - top - height / 2];
  }

  function drag(event: PointerEvent): void {
    const before = gripOf(pointers);
    const after = gripOf(pointers.set(event.pointerId, pointOf(event)));
    moves.pan(before.middle[0] - after.middle[0], before.middle[1] - after.middle[1], event.shiftKey);
    if (before.spread > 0 && after.spread > 0) moves.zoom(after.spread / before.spread, ...after.middle);
  }

  function scroll(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE);
    moves.zoom(2 ** (-pixels / (event.ctrlKey ? PINCH_DOUBLING : WHEEL_DOUBLING)), ...pointOf(event));
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    moves.point(...pointOf(event));
  });
  element.addEventListener("pointermove", (event) => {
    if (pointers.has(event.pointerId)) drag(event);
    moves.point(...pointOf(event));
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    element.addEventListener(type, (event) => pointers.delete(event.pointerId));
  }
  element.addEventListener("wheel", scroll, { passive: false });
  element.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(keys, event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    keys[event.key](event.shiftKey);
    moves.point(0, 0);
  });
}
