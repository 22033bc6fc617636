// Elements are built here from nodes and text, never from HTML, so a user's text stays text.

export const byId = (id) => document.getElementById(id);

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function fill(parent, children) {
  const fragment = document.createDocumentFragment();
  for (const child of children) fragment.append(child);
  parent.replaceChildren(fragment);
}

export const on = (id, type, handle) => byId(id).addEventListener(type, handle);

/** A message that starts with a word, not with a cell such as r1c2, gets a capital. */
export const capital = (text) => (/^[a-z]+\b/.test(text) ? text[0].toUpperCase() + text.slice(1) : text);

/** The pieces of a message, in which backticks enclose what is typed. */
export const prose = (text) => text.split(/`([^`]*)`/).map((piece, at) => (at % 2 ? make("code", {}, piece) : piece));

/** An unchanged message is left alone, so that a screen reader does not read it out again. */
export function say(id, text) {
  const element = byId(id);
  if (element.dataset.said !== text) fill(element, text ? prose(capital(text)) : []);
  element.dataset.said = text;
}

export const badge = (tone, text = tone) => make("strong", { className: `badge ${tone}` }, text);

/** The text from `start` to `end`, cut where marks begin and end. A mark has a span, and a tone or a link. */
export function* marked(text, marks, start = 0, end = text.length) {
  const cuts = new Map([[start, []], [end, []]]);
  for (const mark of marks) {
    const [from, to] = [Math.max(mark.span[0], start), Math.min(mark.span[1], end)];
    for (const at of from < to ? [from, to] : []) {
      if (!cuts.has(at)) cuts.set(at, []);
      cuts.get(at).push(mark);
    }
  }
  const places = [...cuts.keys()].sort((a, b) => a - b);
  const open = new Set();
  for (const [index, at] of places.slice(0, -1).entries()) {
    for (const mark of cuts.get(at)) if (!open.delete(mark)) open.add(mark);
    const piece = make("span", {}, text.slice(at, places[index + 1]));
    piece.dataset.at = at;
    const links = [...open].filter((mark) => "link" in mark).sort((a, b) => a.rank - b.rank);
    for (const mark of open) if (mark.tone) piece.classList.add(mark.tone);
    if (links.length) piece.dataset.links = links.map((mark) => mark.link).join(" ");
    yield piece;
  }
}
