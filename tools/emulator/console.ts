// Boots the demo ROM in EmulatorJS, and lets the lab read its work RAM.
import { readDemoReport } from "../../retro/demo/report.js";
import { type ConsoleWindow, ROM_FILE } from "../../src/lab/extras.js";

/** As much of EmulatorJS as is used here. */
declare class EmulatorJS {
  constructor(selector: string, config: object);
  started: boolean;
  gameManager: { getState(): Uint8Array; toggleMainLoop(running: number): void };
  on(event: "start", listener: () => void): void;
  checkForUpdates(): void;
}

class OfflineEmulator extends EmulatorJS {
  /** On loopback, the constructor calls this to ask a CDN for the latest version. */
  override checkForUpdates(): void {}
}

const WRAM_BYTES = 131072;
/** A Snes9x save state is a series of blocks, each after its name and its length. */
const WRAM_HEADER = `RAM:${WRAM_BYTES}:`;

function wramOf(state: Uint8Array): Uint8Array {
  const header = new TextDecoder("latin1").decode(state).indexOf(WRAM_HEADER);
  if (header < 0) throw new Error("the emulator's save state has no WRAM block");
  return state.subarray(header + WRAM_HEADER.length).subarray(0, WRAM_BYTES);
}

// The core would ask to keep the screen awake, and throws where that is refused.
Reflect.deleteProperty(Navigator.prototype, "wakeLock");

const emulator = new OfflineEmulator("#screen", {
  system: "snes",
  gameUrl: `../${ROM_FILE}`,
  dataPath: "./",
  backgroundColor: "#000",
  startOnLoad: true,
  noAutoFocus: true,
  disableDatabases: true,
  disableLocalStorage: true,
  volume: 0,
});

const page: ConsoleWindow = window;
page.readGateValue = () =>
  emulator.started ? readDemoReport(wramOf(emulator.gameManager.getState()))?.crc : undefined;
let isRunning = true;
page.setRunning = (running) => {
  isRunning = running;
  if (emulator.started) emulator.gameManager.toggleMainLoop(Number(running));
};
emulator.on("start", () => page.setRunning?.(isRunning));

// EmulatorJS reads the joypad's keys from this element alone.
for (const type of ["focus", "pointerdown"])
  addEventListener(type, () => document.getElementById("screen")?.focus());
// It would also swallow Tab, and trap the keyboard in this frame.
addEventListener("keydown", (event) => event.key === "Tab" && event.stopPropagation(), { capture: true });
