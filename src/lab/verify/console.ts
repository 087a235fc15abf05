// The demo ROM: to download, and on an emulated console where the server has one.
import { type Target, Unavailable } from "../../gate/core.js";
import { byId, html, onClick } from "../dom.js";
import { CONSOLE_PAGE, type ConsoleWindow, EXTRAS_FILE, type Extras } from "../extras.js";

const POLL_MS = 250;

let frame: HTMLIFrameElement | undefined;
let isWatched = true;
let isBeingRead = false;

function consoleWindow(): ConsoleWindow | undefined {
  return frame?.contentWindow ?? undefined;
}

/** Nothing of the emulator is loaded before this. */
function switchOn(): void {
  if (frame) return;
  frame = html("iframe", { src: CONSOLE_PAGE, title: "The demo ROM on an emulated Super Nintendo" });
  frame.addEventListener("load", runIfNeeded);
  byId("console-screen").replaceChildren(frame);
  byId("console-keys").hidden = false;
}

function runIfNeeded(): void {
  consoleWindow()?.setRunning?.(isWatched || isBeingRead);
}

export function watchConsole(visible: boolean): void {
  isWatched = visible;
  runIfNeeded();
}

async function awaitGateValue(timeoutMs: number): Promise<number> {
  for (let waited = 0; waited < timeoutMs; waited += POLL_MS) {
    const value = consoleWindow()?.readGateValue?.();
    if (value !== undefined) return value;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  throw new Error(`the ROM left no result in WRAM within ${timeoutMs / 1000} seconds`);
}

function consoleTarget({ rom, emulator }: Extras): Target {
  return {
    id: "Super Nintendo",
    group: "snes",
    port: "C",
    accepts: (item) => item.suite === "classic",
    async run(_cases, { timeoutMs }) {
      if (!emulator) throw new Unavailable("the emulator comes with “make lab”, in a checkout of fixnoise");
      if (!rom) throw new Unavailable("the ROM is not built; run “make rom”");
      switchOn();
      isBeingRead = true;
      const value = await awaitGateValue(timeoutMs).finally(() => {
        isBeingRead = false;
        runIfNeeded();
      });
      return { ranOn: "read from WRAM, on Snes9x", outputs: [{ samples: Int32Array.of(value) }] };
    },
  };
}

/** Shows as much of the console as this server has, and returns it as a target of the gate. */
export async function startConsole(): Promise<Target> {
  const extras: Extras = await (await fetch(EXTRAS_FILE)).json();
  byId("console").hidden = !extras.rom;
  byId("console-screen").hidden = !extras.emulator;
  onClick("power", switchOn);
  return consoleTarget(extras);
}
