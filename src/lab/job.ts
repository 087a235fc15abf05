// Drawing that is spread over frames, so that the page answers at once however heavy the world is.
import { reportProblem } from "./notice.js";

/** Work that yields wherever it can be interrupted. Yielding a number waits that many milliseconds. */
export type Steps = Generator<number | undefined, void>;

/** A job's share of one frame. */
const SLICE_MS = 10;

/** Returns a function that starts `work` on the next frame, abandoning any earlier run. */
export function restartable(work: () => Steps): () => void {
  let steps: Steps | undefined;
  let resumeAt = 0;
  let isScheduled = false;

  function advance(): void {
    const deadline = performance.now() + SLICE_MS;
    for (let now = performance.now(); steps && now >= resumeAt && now < deadline; now = performance.now()) {
      const { done, value } = steps.next();
      if (done) steps = undefined;
      else if (value) resumeAt = performance.now() + value;
    }
  }

  function onFrame(): void {
    try {
      advance();
    } catch (error) {
      steps = undefined;
      reportProblem(error);
    }
    isScheduled = steps !== undefined;
    if (isScheduled) requestAnimationFrame(onFrame);
  }

  return () => {
    steps = work();
    resumeAt = 0;
    if (!isScheduled) requestAnimationFrame(onFrame);
    isScheduled = true;
  };
}
