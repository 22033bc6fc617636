// The state of the page, kept in its address. docs/page.md defines the format.

const VERSION = "1";
const MOST_BYTES = 1_000_000;
const PAUSE = 400; // ms between rewrites; browsers refuse too many

export const blank = () => ({ post: "", variant: null, step: null, find: null, build: null, next: null });

async function piped(bytes, transform) {
  const reader = new Blob([bytes]).stream().pipeThrough(transform).getReader();
  const chunks = [];
  for (let size = 0, next; !(next = await reader.read()).done; ) {
    if ((size += next.value.length) > MOST_BYTES) throw new RangeError();
    chunks.push(next.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

async function pack(text) {
  const bytes = await piped(text, new CompressionStream("deflate"));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function unpack(text) {
  const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  return new TextDecoder().decode(await piped(bytes, new DecompressionStream("deflate")));
}

export async function linkTo({ post, ...rest }) {
  const url = new URL(location.pathname, location.href);
  const fields = { v: VERSION, ...rest, post: await pack(post) };
  if (post) url.hash = new URLSearchParams(Object.entries(fields).filter(([, value]) => value));
  return url.href;
}

/** The part from `#` on, if the text is just a link to this page, wherever that was served. */
export const fragmentIn = (text) => /^\s*\S*(#v=\d+&\S*post=[\w-]+\S*)\s*$/.exec(text)?.[1];

/** The state that the part from `#` on holds. Throws an Error, in words for the user, if it cannot be read. */
export async function load(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  if (!fragment) return blank();
  if (/^\d+$/.test(fields.get("v")) && fields.get("v") !== VERSION) {
    throw new Error("This link was made by a newer logic-aic. Upgrade to open it.");
  }
  try {
    if (fields.get("v") !== VERSION) throw new TypeError();
    const post = (await unpack(fields.get("post"))).replace(/\r\n?/g, "\n");
    const [variant, step, find, build, next] = ["variant", "step", "find", "build", "next"].map((name) => fields.get(name));
    const number = /^[1-9]\d{0,5}$/.test(step) ? Number(step) : null;
    return { post, variant: variant === "classic" ? null : variant, step: number, find, build, next };
  } catch (error) {
    const fault = error instanceof RangeError ? "holds more than the limit of 1 MB" : "is damaged or cut short";
    throw new Error(`This link ${fault}.`);
  }
}

let latest = null; // the last state saved since the address was opened
let saving = Promise.resolve();

/** With `isNew`, the Back button leads to the state before. */
export function save(state, isNew = false) {
  const mine = (latest = { ...state });
  saving = saving.then(async () => {
    if (!isNew && mine !== latest) return;
    const link = await linkTo(mine).catch(() => null);
    if (!link || !latest) return;
    if (link !== location.href) history[isNew ? "pushState" : "replaceState"](null, "", link);
    await new Promise((resume) => setTimeout(resume, PAUSE));
  }).catch(() => {});
}

/** The state that the page was left in, which its address may lag behind. A reload asks for the
 * address as it stood when the reload began, so there the two addresses need not agree. */
export function rescued() {
  try {
    const { href, state } = JSON.parse(sessionStorage.getItem("left"));
    sessionStorage.removeItem("left");
    const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
    return isReload || href === location.href ? state : null;
  } catch {
    return null;
  }
}

// Not "hashchange", which comes later: a save in between would put the old state over the new address.
addEventListener("popstate", () => (latest = null));
addEventListener("pagehide", () => {
  sessionStorage.setItem("left", JSON.stringify({ href: location.href, state: latest }));
});
