#!/usr/bin/env node
import { EXIT_FAILURE } from "./errors.js";
import { runCommand } from "./program.js";

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that stops early, such as `head`, is no failure, and must not change the exit code.
  if (error.code === "EPIPE") return;
  console.error(`fixnoise: cannot write to standard output: ${error.message}`);
  process.exit(EXIT_FAILURE);
});

await runCommand(process.argv.slice(2));
