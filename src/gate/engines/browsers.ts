// Engines that are browsers: each opens a loopback page, with a new profile, and the page posts its reply.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { type Engine, mainModule, PROGRAM_FILE, parseReply } from "./engine.js";
import { findProgram, inScratchFolder, runProgram } from "./process.js";

const PAGE = `<!doctype html><meta charset="utf-8"><script type="module" src="main.mjs"></script>`;
const POST_REPLY = `await fetch("reply", { method: "POST", body: reply });`;

/** Serves `files` on loopback, under a path that other local pages cannot guess, while `visit` runs. */
async function serve(
  files: Map<string, string>,
  visit: (url: string, replied: Promise<void>) => Promise<unknown>,
): Promise<string | undefined> {
  const base = `/${randomUUID()}/`;
  const server = createServer();
  let reply: string | undefined;
  const replied = new Promise<void>((resolve) => {
    server.on("request", async (request, response) => {
      const name = request.url?.startsWith(base) ? request.url.slice(base.length) : "";
      if (name === "reply") {
        reply = await text(request).catch(() => undefined);
        resolve();
      }
      const type = name.endsWith(".html") ? "text/html" : "text/javascript";
      response.writeHead(files.has(name) ? 200 : 404, { "content-type": `${type}; charset=utf-8` });
      response.end(files.get(name));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    await visit(`http://127.0.0.1:${(server.address() as AddressInfo).port}${base}index.html`, replied);
    return reply;
  } finally {
    server.close().closeAllConnections();
  }
}

interface Browser {
  programs: string[];
  ranOn: string;
  /** Prepares an empty folder as a profile, and gives the arguments that go before the URL. */
  prepare(profile: string): string[];
}

function browser(id: string, { programs, ranOn, prepare }: Browser): Engine {
  return {
    id,
    run: (program, input, limits) =>
      inScratchFolder(async (profile) => {
        const path = findProgram(...programs);
        const files = new Map([
          ["index.html", PAGE],
          ["main.mjs", mainModule(input, { ranOn, send: POST_REPLY })],
          [PROGRAM_FILE, program],
        ]);
        // A killed browser does not tidy up, so its temporary files go where they will be removed.
        const env = { TMPDIR: profile, MOZ_CRASHREPORTER_DISABLE: "1" };
        const reply = await serve(files, (url, until) =>
          runProgram(path, [...prepare(profile), url], { ...limits, name: "the run", env, until }),
        );
        return parseReply(reply);
      }),
  };
}

export const CHROMIUM_FLAGS = [
  "--headless",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  // Chromium refuses to start as root with its sandbox.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** Chromium or Chrome, with any further flags. */
export function chromium(flags: string[] = []): Engine {
  return browser("chromium", {
    programs: ["chromium", "chromium-browser", "google-chrome", "chrome"],
    ranOn: String.raw`"Chromium " + navigator.userAgent.match(/Chrome\/(\d+)/)[1] + " (V8)"`,
    prepare: (profile) => [...CHROMIUM_FLAGS, ...flags, `--user-data-dir=${profile}`],
  });
}

/** With name lookups off, none of Firefox's services can reach its server; the rest keeps them quiet. */
export const FIREFOX_PREFERENCES = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.normandy.enabled": false,
  "browser.region.update.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "browser.newtabpage.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  // The gate has its own time limit.
  "dom.max_script_run_time": 0,
};

export const firefox: Engine = browser("firefox", {
  programs: ["firefox", "firefox-esr"],
  ranOn: String.raw`"Firefox " + navigator.userAgent.match(/Firefox\/(\d+)/)[1] + " (SpiderMonkey)"`,
  prepare(profile) {
    const lines = Object.entries(FIREFOX_PREFERENCES).map(
      ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
    );
    writeFileSync(join(profile, "user.js"), lines.join(""));
    return ["--headless", "--no-remote", "--profile", profile];
  },
});
