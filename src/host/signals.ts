const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Calls `tidyUp` if the process is told to stop. Returns a function that ends the watch. */
export function onStopSignal(tidyUp: () => void): () => void {
  const stop = (signal: NodeJS.Signals): void => {
    tidyUp();
    // Listening switched off the default action. Unless someone else listens, let it happen now.
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  return () => {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  };
}
