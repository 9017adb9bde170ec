// Starts the page: opens the files, loads the game and connects the two.

import * as cover from "./cover.js";
import { element } from "./element.js";
import * as files from "./files.js";
import { shareInputWithBrowser } from "./input.js";
import { explainImport, inviteToInstall, isInstalled, markProgress, prepareInstalling } from "./install.js";
import { askForLastingStorage } from "./lasting-storage.js";
import { migrateLocalStorage } from "./migration.js";
import { keepForOffline } from "./offline.js";
import { fetchLanguage, fetchRest, sleep } from "./rest.js";
import { countStars, currentSave } from "./save.js";
import * as sound from "./sound.js";
import { language, loadWords, say } from "./words.js";

/** Long enough for the rest to come from the cache or a fast network, so that the previews are not seen. */
const PATIENCE_MILLISECONDS = 500;

const canvas = element("canvas", HTMLCanvasElement);

/** @param {unknown} error */
const warn = (error) => console.warn(`hedgerow: ${error}`);

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

/** A tab that opens in the background must not take the game from the one that is being played. */
async function untilVisible() {
  while (document.hidden) {
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  }
}

let wasAtHub = false;

/**
 * The page interrupts the player only as they come to the garden or the map, and only once they have a star to lose.
 * @param {boolean} isAtHub
 */
function onChange(isAtHub) {
  const hasArrived = isAtHub && !wasAtHub;
  wasAtHub = isAtHub;
  markProgress();
  loadWords().catch(warn);
  if (!hasArrived || cover.isStopped() || countStars(currentSave()) === 0) return;
  askForLastingStorage(isInstalled).catch(warn);
  inviteToInstall().catch(warn);
}

async function launch() {
  await loadWords().catch(warn);
  cover.showLoading();
  if (!window.WebAssembly) return cover.fail("noWebAssembly");
  if (!hasWebGl2()) return cover.fail("noWebGl");
  // The save is not open yet, so this is the browser's language, which is nearly always the player's.
  const likelyLanguage = fetchLanguage(language());
  const game = await import("./hedgerow.js");
  await game.default({ module_or_path: new URL("hedgerow_bg.wasm", import.meta.url) });
  await likelyLanguage;
  // One download at a time, so that a slow network gives each its whole speed.
  const rest = fetchRest().catch(warn);
  rest.then(keepForOffline);
  const patience = sleep(PATIENCE_MILLISECONDS);

  await untilVisible();
  await files.open(() => cover.stop("openElsewhere", "playHere"));
  await migrateLocalStorage();
  await loadWords().catch(warn);
  const isProgressLeftBehind = prepareInstalling();
  const early = await Promise.race([rest, patience.then(() => {})]);
  const ownLanguage = early ? undefined : await fetchLanguage(language());
  if (cover.isStopped()) return;

  canvas.setAttribute("aria-label", say("theGame"));
  shareInputWithBrowser(canvas);
  const onShown = () => {
    cover.lift();
    if (isProgressLeftBehind) explainImport().catch(warn);
  };
  // Deferred, so that a dialog's change of focus does not call into the game while the game is calling out.
  const running = game.start(
    canvas,
    ownLanguage,
    early || undefined,
    () => queueMicrotask(onShown),
    (isAtHub) => queueMicrotask(() => onChange(isAtHub)),
    (cause) => queueMicrotask(() => cover.fail("notDrawn", cause)),
  );
  if (!early) rest.then((late) => late && running.complete(late)).catch(warn);
}

// A panic arrives as a trap.
addEventListener("error", ({ error }) => {
  if (!(error instanceof WebAssembly.RuntimeError)) return;
  sound.stop();
  cover.fail("crashed", error);
});

// Phones take the GPU from pages in the background, and wgpu does not notice. The game is saved, so reloading resumes it.
canvas.addEventListener("webglcontextlost", (event) => {
  event.preventDefault();
  if (cover.isStopped()) return;
  cover.fail("graphicsLost");
  canvas.addEventListener("webglcontextrestored", () => location.reload());
});

launch().catch((error) => cover.fail("notLoaded", error));
