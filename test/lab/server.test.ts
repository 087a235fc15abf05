import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type LabServer, readSite, serve } from "../../src/lab/server.js";
import { codeBlocks } from "../support/docs.js";

let server: LabServer;
beforeAll(async () => {
  server = await serve(readSite("dist/lab", "no-such.sfc"), 0);
});
afterAll(() => server.close());

/** Unlike `fetch`, this sends the path as it is written. */
async function ask(path: string, method = "GET") {
  const [response] = (await once(request(server.url, { path, method }).end(), "response")) as [
    IncomingMessage,
  ];
  return { status: response.statusCode, type: response.headers["content-type"], body: await text(response) };
}

test("the page's files are served on loopback", async () => {
  expect(new URL(server.url).hostname).toBe("127.0.0.1");
  const body = readFileSync("dist/lab/index.html", "utf8");
  expect(await ask("/?from=anywhere")).toEqual({ status: 200, type: "text/html; charset=utf-8", body });
  expect(await ask("/lab.js", "HEAD")).toEqual({
    status: 200,
    type: "text/javascript; charset=utf-8",
    body: "",
  });
  expect(JSON.parse((await ask("/extras.json")).body)).toEqual({ rom: false, emulator: false });
});

test("nothing else is", async () => {
  const paths = [
    "/../cli.js",
    "/%2e%2e/cli.js",
    "/..%2f..%2fpackage.json",
    "/..\\cli.js",
    "/%",
    "/constructor",
    "/fixnoise.sfc",
  ];
  for (const path of paths) expect((await ask(path)).status, path).toBe(404);
  expect((await ask("/", "POST")).status).toBe(405);
});

test("the built page holds no emulator and no absolute URL to load from, and carries its licences", () => {
  for (const name of readdirSync("dist/lab")) {
    const content = readFileSync(`dist/lab/${name}`, "utf8");
    expect(content, name).not.toMatch(/emulatorjs|(src|href)="(\/|http)/i);
  }
  expect(readFileSync("dist/lab/licences.txt", "utf8")).toMatch(/^fast-png$/m);
});

test("the command in the docs serves the page", async () => {
  const [{ code }] = codeBlocks("docs/lab.md").filter(({ info }) => info === "sh");
  const words = /^npx fixnoise (lab --port 0)\b/m.exec(code)[1].split(" ");
  const child = spawn("node", ["dist/cli.js", ...words], { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [url] = /http:\S+/.exec(String(await once(child.stdout, "data")));
    expect(await (await fetch(url)).text()).toContain("<title>fixnoise lab</title>");
  } finally {
    child.kill();
  }
});

test("a port that is taken, or is no port, gives one line", () => {
  const run = (port: string) =>
    spawnSync("node", ["dist/cli.js", "lab", "--port", port], { encoding: "utf8" });
  const { port } = new URL(server.url);
  expect(run(port)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^fixnoise: port \d+ is in use; .*\n$/),
  });
  const stderr = "fixnoise: --port must be a whole number from 0 to 65535; got 70000\n";
  expect(run("70000")).toMatchObject({ status: 2, stderr });
});
