// Asking the checker, wherever it runs.

import { send } from "./transport.js";

async function ask(task, fields, signal) {
  const result = await send(task, fields, signal);
  if (!result.error) return result;
  const { message, help } = result.error;
  throw new Error(help ? `${message} (${help})` : message);
}

/** Requests of which only the newest counts. A new one calls off the one before it, whose answer is dropped. */
export class Newest {
  #running = new AbortController();

  /** With the reason "stop", the user has asked for it, and the work ends at once. */
  stop(reason) {
    this.#running.abort(reason);
  }

  async ask(task, fields, onResult, onRefusal) {
    this.stop();
    const { signal } = (this.#running = new AbortController());
    const [handle, value] = await ask(task, fields, signal).then(
      (result) => [onResult, result],
      (refusal) => [onRefusal, refusal.message],
    );
    if (!signal.aborted) handle(value);
  }
}
