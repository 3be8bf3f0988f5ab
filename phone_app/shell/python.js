// The page's end of the worker that holds Python.

import { Failure } from "./failures.js";
import { folderOf } from "./place.js";

const PATIENCE_SECONDS = 180;

export class Crash extends Failure {
  constructor() {
    super("The tracker stopped unexpectedly. Try again.");
  }
}

/**
 * One run of a build's Python. It saves nothing itself, so whatever happens to it, the saved files are whole.
 * An update talks to the next build's worker, so the messages must stay as they are.
 */
export class Python {
  turn = null; // names the saved files that it holds
  #worker;
  #waiting = null;

  constructor(build) {
    this.#worker = new Worker(new URL("shell/worker.js", folderOf(build)), { type: "module" });
    this.#worker.onmessage = ({ data }) => (data.crashed ? this.stop() : this.#waiting?.resolve(data));
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.stop();
    };
    this.started = this.#nextMessage();
    this.started.catch(() => {}); // the first request reports it
  }

  get isStopped() {
    return !this.#worker;
  }

  /** Resolves to `{ reply, changes }`. With `files`, those first take the place of the ones that it holds. */
  answer(request, files) {
    this.#worker?.postMessage({ request, files }, [...(files?.values() ?? [])].map((file) => file.bytes.buffer));
    return this.#nextMessage();
  }

  stop() {
    this.#worker?.terminate();
    this.#worker = null;
    this.#waiting?.reject(new Crash());
  }

  // Seconds are counted and not read off the clock, which goes on while the phone sleeps.
  #nextMessage() {
    if (this.isStopped) return Promise.reject(new Crash());
    let seconds = 0;
    const watch = setInterval(() => ++seconds > PATIENCE_SECONDS && this.stop(), 1000);
    return new Promise((resolve, reject) => (this.#waiting = { resolve, reject })).finally(() => clearInterval(watch));
  }
}
