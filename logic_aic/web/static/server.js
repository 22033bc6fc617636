// Talking to `aic serve`.

export class Refusal extends Error {}

/** The route's result. Throws a Refusal, in words for the user, if there is none. */
export async function ask(route, fields, signal) {
  let result;
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(route, { method: "POST", headers, body: JSON.stringify(fields), signal });
    result = await response.json();
  } catch {
    throw new Refusal("The server does not answer. Is “aic serve” still running?");
  }
  if (result.error) {
    const { message, help } = result.error;
    throw new Refusal(help ? `${message} (${help})` : message);
  }
  return result;
}

/** Requests of which only the newest counts. A new one stops the one before it, whose answer is dropped. */
export class Newest {
  #running = new AbortController();

  stop() {
    this.#running.abort();
  }

  async ask(route, fields, onResult, onRefusal) {
    this.stop();
    const { signal } = (this.#running = new AbortController());
    const [handle, value] = await ask(route, fields, signal).then(
      (result) => [onResult, result],
      (refusal) => [onRefusal, refusal.message],
    );
    if (!signal.aborted) handle(value);
  }
}
