// Lays a clear element over each thing on the canvas, for a screen reader. src/platform/web/reader.rs calls it.

import { element } from "./element.js";

const canvas = element("canvas", HTMLCanvasElement);
/** @type {Record<string, string>} */
const TAGS = { button: "button", cell: "button", heading: "h2" };
const UNSEEN = "position:fixed;left:0;top:0;margin:0;padding:0;border:0;background:none;color:#0000;overflow:hidden;";
const SPECK = "width:1px;height:1px;pointer-events:none";

/** Id 0 asks the game to start reading. @type {(id: number, isClick: boolean) => void} */
let ask = () => {};
/** The elements on the page, and those of the reading that is arriving. @type {Map<number, HTMLElement>[]} */
let [shown, arriving] = [new Map(), new Map()];
let [layerId, focusId, announcementId] = [0, 0, 0];
const [layer, status] = [make("div"), make("div", SPECK)];

/** @param {string} tag */
function make(tag, style = "") {
  const made = document.createElement(tag);
  made.style.cssText = UNSEEN + style;
  return made;
}

/** A reader may say an attribute again if it is set to what it was. @type {(on: Element, name: string, to: string) => void} */
const set = (on, name, to) => {
  if ((on.getAttribute(name) ?? "") !== to) on.setAttribute(name, to);
};

/**
 * @param {string} label
 * @param {typeof ask} onRequest
 */
export function offerReader(label, onRequest) {
  // Deferred, so that a change of focus does not call into the game while the game is calling out.
  ask = (id, isClick) => queueMicrotask(() => onRequest(id, isClick));
  const button = make("button", SPECK);
  button.textContent = label;
  button.tabIndex = -1;
  button.onclick = () => {
    set(status, "role", "status");
    set(status, "aria-atomic", "false");
    button.remove();
    // Over the canvas, so that an exploring finger finds them, and under the page's cover.
    canvas.after(layer, status);
    standInForCanvas();
    ask(0, true);
  };
  canvas.before(button);
}

/** The game takes a blurred canvas for the player having left, and hears only the keys that are pressed on it. */
function standInForCanvas() {
  for (const type of ["focus", "blur"]) {
    const follow = (/** @type {Event} */ event) => {
      if (event.target === window) canvas.dispatchEvent(new FocusEvent(type));
      else if (event.target === canvas && event.isTrusted && type === "blur") event.stopImmediatePropagation();
    };
    addEventListener(type, follow, true);
  }
  canvas.dispatchEvent(new FocusEvent("focus"));
  new MutationObserver(() => (layer.hidden = canvas.hidden)).observe(canvas, { attributeFilter: ["hidden"] });
  set(canvas, "aria-hidden", "true");
  canvas.tabIndex = -1;
  layer.addEventListener("keydown", (event) => {
    const { key, code, ctrlKey, metaKey, altKey } = event;
    if (["Tab", "Enter", " "].includes(key) || ctrlKey || metaKey || altKey) return;
    if (!canvas.dispatchEvent(new KeyboardEvent("keydown", { key, code, cancelable: true }))) event.preventDefault();
  });
}

/**
 * @param {number} id
 * @param {string} role
 * @param {string} name
 * @param {string} help
 * @param {Float32Array} area Left, top, width and height, in the canvas's pixels.
 */
export function addItem(id, role, name, help, area) {
  const item = shown.get(id) ?? make(TAGS[role] ?? "p");
  if (item.textContent !== name) item.textContent = name;
  set(item, "aria-description", help);
  // Tab stops once on a board, and the arrows move within it.
  const isStop = role === "button" || (role === "cell" && ![...arriving.values()].some((other) => other.dataset.cell));
  if (role === "cell") item.dataset.cell = "1";
  item.tabIndex = isStop ? 0 : -1;
  item.onclick = () => ask(id, true);
  item.onfocus = () => id === focusId || ask(id, false);
  const [left, top, width, height] = [...area].map((pixels) => `${pixels / devicePixelRatio}px`);
  Object.assign(item.style, { left, top, width, height });
  arriving.set(id, item);
}

/**
 * Shows the items that have been added, in that order, in place of the last ones.
 * @param {number} id
 * @param {boolean} isDialog
 * @param {string} title
 * @param {string} language
 * @param {number} focus
 */
export function showItems(id, isDialog, title, language, focus) {
  const hadFocus = layer.contains(document.activeElement);
  // A reader notices a dialog only if it is new to the page.
  if (id !== layerId) layer.replaceChildren(make("div"));
  const box = layer.children[0];
  set(box, "role", isDialog ? "dialog" : "group");
  set(box, "aria-label", title || document.title);
  layer.lang = status.lang = language;
  for (const [old, item] of shown) if (!arriving.has(old)) item.remove();
  [...arriving.values()].forEach((item, index) => {
    if (box.children[index] !== item) box.insertBefore(item, box.children[index] ?? null);
  });
  const mustFocus = focus !== focusId || (hadFocus && !layer.contains(document.activeElement));
  [shown, arriving, layerId, focusId] = [arriving, new Map(), id, focus];
  if (mustFocus) shown.get(focus)?.focus({ preventScroll: true });
}

/**
 * @param {number} id
 * @param {string} words
 */
export function announce(id, words) {
  if (id === announcementId) return;
  announcementId = id;
  // A new element, so that the same words can be said twice running.
  status.replaceChildren(Object.assign(document.createElement("p"), { textContent: words }));
}
