// The font and the logo, as sprites.
import { LAYOUT } from "../layout.js";
import { type Colour, gradient, palette, planarTiles, range } from "./formats.js";

const LETTERS = "0123456789ABCDEFGHIKLMNOPRSTUXY.<>";
const PICTURE = [
  [
    ".###. ..#.. .###. ####. ...#. ##### .###. ##### .###. .###. .###. ####. .###. ####. ##### ##### .####",
    "#..## .##.. #...# ....# ..##. #.... #.... ....# #...# #...# #...# #...# #...# #...# #.... #.... #....",
    "#.#.# ..#.. ...#. .###. .#.#. ####. ####. ...#. .###. #...# #...# ####. #.... #...# ####. ####. #....",
    "##..# ..#.. ..#.. ....# ##### ....# #...# ..#.. #...# .#### ##### #...# #.... #...# #.... #.... #..##",
    "#...# ..#.. .#... ....# ...#. ....# #...# ..#.. #...# ....# #...# #...# #...# #...# #.... #.... #...#",
    ".###. .###. ##### ####. ...#. ####. .###. ..#.. .###. .###. #...# ####. .###. ####. ##### #.... .####",
  ],
  [
    "#...# ##### #...# #.... #...# #...# .###. ####. ####. .#### ##### #...# #...# #...# ..... ...#. .#...",
    "#...# ..#.. #..#. #.... ##.## ##..# #...# #...# #...# #.... ..#.. #...# .#.#. #...# ..... ..##. .##..",
    "##### ..#.. ###.. #.... #.#.# #.#.# #...# #...# #...# .###. ..#.. #...# ..#.. .#.#. ..... .###. .###.",
    "#...# ..#.. #..#. #.... #...# #..## #...# ####. ####. ....# ..#.. #...# ..#.. ..#.. ..... .###. .###.",
    "#...# ..#.. #...# #.... #...# #...# #...# #.... #..#. ....# ..#.. #...# .#.#. ..#.. ..... ..##. .##..",
    "#...# ##### #...# ##### #...# #...# .###. #.... #...# ####. ..#.. .###. #...# ..#.. ..#.. ...#. .#...",
  ],
];
const PER_ROW = LETTERS.length / PICTURE.length;

const LOGO = "FIXNOISE";
const LOGO_ZOOM = 4;
const [CLEAR, OUTLINE, WHITE, FIRST_GOLD] = [0, 1, 2, 3];
const GOLDS = 13;

/** Whether a pixel of a character, which is 5 × 6, is lit. A character that is not drawn above is blank. */
export function isLit(character: string, x: number, y: number): boolean {
  const index = LETTERS.indexOf(character);
  if (index < 0 || x < 0 || x >= 5) return false;
  return PICTURE[Math.floor(index / PER_ROW)][y]?.[6 * (index % PER_ROW) + x] === "#";
}

function touches(isOn: (x: number, y: number) => boolean, x: number, y: number): boolean {
  return range(9).some((i) => isOn(x + (i % 3) - 1, y + Math.floor(i / 3) - 1));
}

/** A character's tile is its code less 32, and it starts one pixel in, for its outline. */
function fontPixel(x: number, y: number): number {
  const character = String.fromCharCode(32 + (x >> 3) + 16 * (y >> 3));
  const isOn = (across: number, down: number): boolean => isLit(character, across - 1, down - 1);
  if (isOn(x & 7, y & 7)) return WHITE;
  return touches(isOn, x & 7, y & 7) ? OUTLINE : CLEAR;
}

/** The font again, larger, and made bold by overlapping its squares. */
function isInLogo(x: number, y: number): boolean {
  return [1, 2].some((left) => {
    const column = Math.floor((x - left) / LOGO_ZOOM);
    const isOn = (top: number): boolean =>
      isLit(LOGO[Math.floor(column / 6)], column % 6, Math.floor((y - top) / LOGO_ZOOM));
    return isOn(2) || isOn(3);
  });
}

/** The sheet of sprites is 128 pixels wide, so the logo takes two rows of it. */
function logoPixel(sheetX: number, sheetY: number): number {
  const [x, y] = [sheetX + 128 * (sheetY >> 5), sheetY & 31];
  if (isInLogo(x, y)) return isInLogo(x, y - 1) ? FIRST_GOLD + Math.min((y - 2) >> 1, GOLDS - 1) : WHITE;
  return touches(isInLogo, x, y) || touches(isInLogo, x - 1, y - 2) ? OUTLINE : CLEAR;
}

export function spriteArt(): Record<string, number[]> {
  const gold = (i: number): Colour =>
    gradient(
      [
        [0, 31, 31, 22],
        [5, 31, 24, 8],
        [GOLDS - 1, 27, 9, 5],
      ],
      i,
    );
  return {
    SPRITE_TILES: [...planarTiles(16, LAYOUT.LOGO_TILE / 16, fontPixel), ...planarTiles(16, 8, logoPixel)],
    SPRITE_COLOURS: palette([[0, 0, 0], [1, 1, 4], [31, 31, 31], ...range(GOLDS).map(gold)]),
  };
}
