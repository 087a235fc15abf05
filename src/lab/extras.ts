// What a server may hold besides the built page. The page asks once, so that it never probes for a file.

export const EXTRAS_FILE = "extras.json";
export const ROM_FILE = "fixnoise.sfc";
/** The emulator's own page, which only `make lab` serves. */
export const CONSOLE_PAGE = "console/index.html";

/** The content of `EXTRAS_FILE`. */
export interface Extras {
  rom: boolean;
  emulator: boolean;
}

/** What `CONSOLE_PAGE` offers to the page that frames it. */
export interface ConsoleWindow extends Window {
  /** The gate value that the demo ROM has left in WRAM, or undefined until it has. */
  readGateValue?(): number | undefined;
  /** Stops or resumes the emulation. */
  setRunning?(running: boolean): void;
}
