// How a browser is an engine: it opens a loopback page, with a new profile, and the page posts its reply.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { type Engine, mainModule, PROGRAM_FILE, parseReply } from "./engine.js";
import { findEngine, profilesFolder, type Whereabouts } from "./locate.js";
import { inScratchFolder, type RunOptions, runProgram } from "./process.js";

const PAGE = `<!doctype html><meta charset="utf-8"><script type="module" src="main.mjs"></script>`;
const POST_REPLY = `await fetch("reply", { method: "POST", body: reply });`;

interface Site {
  url: string;
  wasOpened: boolean;
  replied: Promise<void>;
}

/** Serves `files` on loopback, under a path that other local pages cannot guess, while `visit` runs. */
async function serve(
  files: Map<string, string>,
  visit: (site: Site) => Promise<void>,
): Promise<string | undefined> {
  const base = `/${randomUUID()}/`;
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  let reply: string | undefined;
  const site: Site = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}index.html`,
    wasOpened: false,
    replied: new Promise((resolve) => {
      server.on("request", async (request, response) => {
        const name = request.url?.startsWith(base) ? request.url.slice(base.length) : "";
        site.wasOpened ||= name === PROGRAM_FILE;
        if (name === "reply") {
          reply = await text(request).catch(() => undefined);
          resolve();
        }
        const type = name.endsWith(".html") ? "text/html" : "text/javascript";
        response.writeHead(files.has(name) ? 200 : 404, { "content-type": `${type}; charset=utf-8` });
        response.end(files.get(name));
      });
    }),
  };
  try {
    await visit(site);
    return reply;
  } finally {
    server.close().closeAllConnections();
  }
}

export interface Browser extends Whereabouts {
  /** An expression for its name and version. */
  ranOn: string;
  /** Prepares an empty folder as a profile, and gives the arguments that go before the URL. */
  prepare(profile: string): string[];
  /** Starts it, where `runProgram` is not enough. */
  start?(program: string, args: string[], options: RunOptions & { cwd: string }): Promise<unknown>;
}

/** Tries each copy of the browser in turn, until one gets as far as the page. */
export function browser({ ranOn, prepare, start = runProgram, ...where }: Browser): Engine {
  return {
    id: where.id,
    async run(program, input, limits) {
      const commands = findEngine(where);
      const files = new Map([
        ["index.html", PAGE],
        ["main.mjs", mainModule(input, { ranOn, send: POST_REPLY })],
        [PROGRAM_FILE, program],
      ]);
      const visit = async (site: Site): Promise<void> => {
        const faults: string[] = [];
        for (const [path, ...args] of commands) {
          const open = (profile: string): Promise<unknown> => {
            // A killed browser does not tidy up, so its temporary files go where they will be removed.
            const env = { TMPDIR: profile, MOZ_CRASHREPORTER_DISABLE: "1" };
            const options = { ...limits, name: "the run", cwd: profile, env, until: site.replied };
            return start(path, [...args, ...prepare(profile), site.url], options);
          };
          const fault = await inScratchFolder(open, profilesFolder(path)).then(
            () => "it ended without opening the page",
            (error) =>
              site.wasOpened || error.name === "Unavailable" ? Promise.reject(error) : error.message,
          );
          if (site.wasOpened) return;
          faults.push(`${path}: ${fault}`);
        }
        throw new Error(faults.join("\n"));
      };
      return parseReply(await serve(files, visit));
    },
  };
}
