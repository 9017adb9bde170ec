// The page's own dialog, drawn with the game's art.

import { element } from "./element.js";
import { say } from "./words.js";

/** @typedef {import("./words.js").Phrase} Phrase */

/**
 * @param {{ title: Phrase, text?: Phrase, steps?: Phrase[], choices: Phrase[] }} content The main choice comes first.
 * @returns {Promise<string>} The choice that was made, which is empty after Escape.
 */
export function showDialog({ title, text, steps = [], choices }) {
  const stepItems = steps.map((step) => make("li", say(step), step));
  const buttons = choices.map((choice, index) => button(say(choice), choice, index === 0 ? "pill green" : "pill wood"));
  return open(say(title), text ? say(text) : "", stepItems, buttons);
}

/**
 * The game calls this, with words in the player's language.
 * @param {string} title
 * @param {string} text What the field holds at first.
 * @param {string} ok
 * @returns {Promise<string>} What the field holds at the end, however the dialog is closed.
 */
export async function askForText(title, text, ok) {
  const field = Object.assign(element("#field", HTMLInputElement), { value: text, hidden: false });
  const done = button(ok, "ok", "pill green");
  field.onkeydown = (event) => {
    // While a word is being composed, Enter accepts the word.
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    done.click();
  };
  const closed = open(title, "", [], [done]);
  field.focus();
  field.select();
  await closed;
  field.hidden = true;
  return field.value;
}

/**
 * For a page that may not read the clipboard. A paste is taken whole, since the field would lose its line breaks.
 * @param {string} title
 * @param {string} ok
 * @returns {Promise<string>} Empty after Escape.
 */
export async function askForPaste(title, ok) {
  const [dialog, field] = [element("dialog", HTMLDialogElement), element("#field", HTMLInputElement)];
  let pasted = "";
  field.onpaste = (event) => {
    pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted) dialog.close("ok");
  };
  const typed = await askForText(title, "", ok);
  field.onpaste = null;
  return dialog.returnValue === "ok" ? pasted || typed : "";
}

/**
 * @param {string} title
 * @param {string} text
 * @param {HTMLElement[]} steps
 * @param {HTMLElement[]} buttons
 * @returns {Promise<string>}
 */
function open(title, text, steps, buttons) {
  const dialog = element("dialog", HTMLDialogElement);
  element("#title", HTMLElement).textContent = title;
  element("#text", HTMLElement).textContent = text;
  element("#steps", HTMLElement).replaceChildren(...steps);
  element("#choices", HTMLElement).replaceChildren(...buttons);
  dialog.returnValue = "";
  dialog.showModal();
  fit();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      element("canvas", HTMLElement).focus();
      resolve(dialog.returnValue);
    };
  });
}

/** Shrinks an open dialog that is taller than the screen, as the game does with its own. */
function fit() {
  const dialog = document.querySelector("dialog");
  if (dialog?.open) dialog.style.transform = `scale(${Math.min(1, innerHeight / dialog.offsetHeight)})`;
}

addEventListener("resize", fit);
document.fonts.addEventListener("loadingdone", fit);

/**
 * @param {string} label
 * @param {string} choice
 * @param {string} className
 */
function button(label, choice, className) {
  const onclick = () => element("dialog", HTMLDialogElement).close(choice);
  return Object.assign(make("button", label, className), { onclick });
}

/**
 * @param {"li" | "button"} tag
 * @param {string} textContent
 * @param {string} className
 */
function make(tag, textContent, className) {
  return Object.assign(document.createElement(tag), { textContent, className });
}
