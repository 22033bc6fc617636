// The picture, and picking a candidate: by a click on it, or by its cell and then its digit.

import { byId, fill, make } from "./dom.js";

const picture = byId("picture");
const cells = byId("cells");
let words = [];
let onPick;

const nameOf = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;

function shape(parent, tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  parent.append(element);
}

export function showPicture(svg, grid) {
  const drawn = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const title = drawn.querySelector("title"); // it would be a tooltip over the whole grid
  drawn.setAttribute("aria-label", title.textContent);
  title.remove();
  for (const candidate of drawn.querySelectorAll(".candidate")) {
    const digit = candidate.querySelector(".digit");
    const [x, y, size] = ["x", "y", "font-size"].map((name) => Number(digit.getAttribute(name)));
    shape(candidate, "circle", { class: "spot", cx: x, cy: y - size * 0.355, r: 11 });
  }
  picture.replaceChildren(drawn);

  words = grid?.split(" ") ?? [];
  const before = cells.value;
  const open = [...words.keys()].filter((cell) => words[cell].length > 1);
  fill(cells, [new Option("Cell…", ""), ...open.map((cell) => new Option(nameOf(cell), cell))]);
  cells.value = before !== "" && open.includes(Number(before)) ? before : "";
  byId("picking").hidden = !grid;
  showCell();
}

function showCell() {
  const cell = cells.value === "" ? null : Number(cells.value);
  const names = [...(words[cell] ?? "")].map((digit) => digit + nameOf(cell));
  const digits = byId("digits");
  if (digits.dataset.names !== names.join()) {
    digits.dataset.names = names.join();
    const button = (name) => {
      const ariaLabel = `${name[0]} in ${name.slice(1)}`;
      return make("button", { type: "button", ariaLabel, onclick: (event) => onPick(name, event.shiftKey) }, name[0]);
    };
    fill(digits, names.map(button));
  }
  picture.querySelector(".cursor")?.remove();
  if (cell === null) return;
  const { x, y, width } = picture.querySelector(".boxes").getBBox();
  const side = width / 9;
  const place = { x: x + (cell % 9) * side, y: y + Math.floor(cell / 9) * side, width: side, height: side };
  shape(picture.firstChild, "rect", { class: "cursor", ...place });
}

function cellAt({ clientX, clientY }) {
  const { left, top, width } = picture.querySelector(".boxes").getBoundingClientRect();
  const [row, column] = [clientY - top, clientX - left].map((offset) => Math.floor((offset / width) * 9));
  return column >= 0 && column < 9 && words[row * 9 + column]?.length > 1 ? row * 9 + column : "";
}

/** `pick` gets a name such as 5r1c2, and whether Shift was held. */
export function whenPicked(pick) {
  let isFinger = false;
  onPick = pick;
  cells.addEventListener("change", showCell);
  picture.addEventListener("pointerdown", (event) => (isFinger = event.pointerType === "touch"));
  picture.addEventListener("click", (event) => {
    const candidate = event.target.closest("[data-candidate]");
    if (!words.length) return;
    // A small candidate is too easily missed by a finger, which therefore chooses the cell first.
    const isSure = candidate && !(isFinger && event.target.getBoundingClientRect().width < 22);
    cells.value = isFinger && !isSure ? cellAt(event) : "";
    showCell();
    if (isSure) pick(candidate.dataset.candidate, event.shiftKey);
  });
  byId("zoom").addEventListener("change", (event) => picture.classList.toggle("zoomed", event.target.checked));
}
