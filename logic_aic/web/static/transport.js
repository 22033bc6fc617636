// How requests reach Python under `aic serve`. `aic site` puts its own transport in this file's place.

export const EXAMPLES = "page/examples";

/** The task's result. Throws an Error, in words for the user, if there is none. */
export async function send(task, fields, signal) {
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(`page/${task}`, { method: "POST", headers, body: JSON.stringify(fields), signal });
    return await response.json();
  } catch {
    throw new Error("The server does not answer. Is `aic serve` still running?");
  }
}
