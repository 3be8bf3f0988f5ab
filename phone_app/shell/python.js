// Starts the web worker that runs Python, and exchanges messages with it.

import { Failure } from "./failures.js";
import { buildFolder } from "./addresses.js";

const TIMEOUT_SECONDS = 180;

export class Crash extends Failure {
  constructor() {
    super("The tracker stopped unexpectedly. Try again.");
  }
}

/**
 * Runs one build's Python. It saves nothing itself, so a crash cannot damage the saved files.
 * An update talks to the next build's worker, so the messages must stay as they are.
 */
export class Python {
  turn = null; // identifies the version of the saved files that the worker holds
  #worker;
  #waiting = null;

  constructor(build) {
    this.#worker = new Worker(new URL("shell/worker.js", buildFolder(build)), { type: "module" });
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
    const timer = setInterval(() => ++seconds > TIMEOUT_SECONDS && this.stop(), 1000);
    return new Promise((resolve, reject) => (this.#waiting = { resolve, reject })).finally(() => clearInterval(timer));
  }
}
