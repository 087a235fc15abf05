// Serves the lab on loopback. Every file is read before the first request, and a request is only ever
// looked up in that list, so no URL can reach the disk. The one exception is the file that is followed.
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { packagePath } from "../host/paths.js";
import { CONSOLE_PAGE, EXTRAS_FILE, type Extras, FOLLOWED_FILE, type Followed, ROM_FILE } from "./extras.js";

/** The content of each file, by its URL relative to the page. */
export type Site = Map<string, Uint8Array | string>;

export interface LabServer {
  url: string;
  close(): void;
}

const HOST = "127.0.0.1";

const MEDIA_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

/** The built page, with the demo ROM where one is built. */
export function readSite(
  folder: string = packagePath("dist/lab"),
  rom: string = packagePath("build", ROM_FILE),
): Site {
  if (!existsSync(join(folder, "index.html"))) throw new Error(`${folder} is not built; run npm run build`);
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  const site: Site = new Map(files.map(({ name }) => [name, readFileSync(join(folder, name))]));
  if (existsSync(rom)) site.set(ROM_FILE, readFileSync(rom));
  return site;
}

/** Another site can point its own name at loopback, and must not read the user's file that way. */
function isForLoopback({ headers }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i.test(headers.host ?? "");
}

function respond(
  contentOf: (name: string) => Uint8Array | string | undefined,
  { method, url = "/" }: IncomingMessage,
  response: ServerResponse,
): void {
  if (method !== "GET" && method !== "HEAD") {
    response.writeHead(405, { allow: "GET, HEAD" }).end();
    return;
  }
  const name = url.split("?")[0].slice(1) || "index.html";
  const content = contentOf(name);
  if (content === undefined) {
    response.writeHead(404, { "content-type": MEDIA_TYPES[".txt"] }).end("Not found\n");
    return;
  }
  response.writeHead(200, {
    "content-type": MEDIA_TYPES[extname(name)] ?? "application/octet-stream",
    "content-length": Buffer.byteLength(content),
    "cache-control": "no-cache",
    "x-content-type-options": "nosniff",
  });
  response.end(content);
}

/** Port 0 picks a free one. `follow` is called each time that the page asks after its settings file. */
export async function serve(site: Site, port: number, follow?: () => Followed): Promise<LabServer> {
  const extras: Extras = { rom: site.has(ROM_FILE), emulator: site.has(CONSOLE_PAGE) };
  const files: Site = new Map(site).set(EXTRAS_FILE, JSON.stringify(extras));
  const server = createServer((request, response) => {
    const followed = (): string => JSON.stringify(follow && isForLoopback(request) ? follow() : null);
    respond((name) => (name === FOLLOWED_FILE ? followed() : files.get(name)), request, response);
  });
  await once(server.listen(port, HOST), "listening").catch((error: NodeJS.ErrnoException) => {
    const problem = error.code === "EADDRINUSE" ? "is in use" : `cannot be opened (${error.code})`;
    throw new Error(`port ${port} ${problem}; choose another with --port, or 0 for any free one`);
  });
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
