// The page's own texts. English is here, and each other language is a file in web/words that is fetched when needed.

import { currentSave, parseSave } from "./save.js";

/** @type {string[]} The game's languages. web/pack.py fills them in. */
const LANGUAGES = JSON.parse("%LANGUAGES%");

const ENGLISH = {
  theGame: "The game",
  loading: "Loading…",
  tryAgain: "Try again",
  ok: "OK",

  noWebAssembly: "The game needs WebAssembly, which this browser lacks or has turned off.",
  noWebGl: "The game needs WebGL 2, which this browser lacks or has turned off.",
  notLoaded: "The game could not be loaded.",
  notDrawn: "The game cannot be drawn.",
  crashed: "The game has stopped.",
  graphicsLost: "The browser has taken the game's graphics away.",
  openElsewhere: "Hedgerow is open in another tab or window.",
  playHere: "Play here",

  keepYourStars: "Keep your stars",
  whyInstall:
    "This browser may erase your game after a week away. On your Home Screen it is kept, and it plays offline.",
  whyInstallOnMac: "Safari may erase your game after a week away. In your Dock it is kept, and it plays offline.",
  showMe: "Show me how",
  notNow: "Not now",
  tapShare: "Tap the browser's Share button. It may be in the ··· menu.",
  addToHomeScreen: "Choose Add to Home Screen.",
  addToDock: "In the File menu, choose Add to Dock.",
  openIt: "Open the new icon while you are online. Your stars come with you.",

  yourSave: "Your save",
  leftBehind: "Your stars are still in the browser. To bring them here:",
  export: "In the browser, open the game's Settings, Your save, Export, and copy the text.",
  import: "Here, pause and open Settings, Your save, Import.",
};

/** @typedef {keyof typeof ENGLISH} Phrase */

/** @type {Record<string, Record<Phrase, string>>} */
const loaded = { en: ENGLISH };

/** As in the game: the one chosen in Settings, or else the first of the browser's that the game speaks. */
export function language() {
  const wanted = [parseSave(currentSave())?.settings?.language, ...navigator.languages];
  return wanted.map((tag) => String(tag).split("-")[0].toLowerCase()).find((tag) => LANGUAGES.includes(tag)) ?? "en";
}

/** Call it whenever the language may have changed. Until it succeeds, the page speaks English. */
export async function loadWords() {
  const code = language();
  loaded[code] ??= await (await fetch(new URL(`words-${code}.json`, import.meta.url))).json();
}

/**
 * Also marks the page with the language, which picks its fonts and a screen reader's voice.
 * @param {Phrase} phrase
 */
export function say(phrase) {
  document.documentElement.lang = language() in loaded ? language() : "en";
  return loaded[document.documentElement.lang][phrase];
}
