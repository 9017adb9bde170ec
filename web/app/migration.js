// Moves the files that version 0.1 kept in localStorage to the database.

import * as files from "./files.js";
import { SAVE, countStars } from "./save.js";

const PREFIX = "hedgerow/";
// The game merges the first into its save at launch, measured from the second. See src/progress/save_files.rs.
const PENDING = "save.pending.json";
const PENDING_BASE = "save.pending-base.json";
// The save as it was last brought over, which is what a tab of the old page goes on from.
const LAST_MIGRATED = "save.migrated.json";

/** @returns {[string, string][]} */
function oldItems() {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
  } catch {
    // localStorage is forbidden, so nothing was ever kept in it.
    return [];
  }
}

/** The items are removed only once they are safe in the database, so an interrupted move is made again. */
export async function migrateLocalStorage() {
  const items = oldItems();
  if (items.length === 0 || !files.isAvailable()) return;
  // The game has earlier play to merge first, so these wait for the next launch.
  if (files.read(PENDING) !== undefined) return;
  for (const [key, text] of items) adopt(key.slice(PREFIX.length), text);
  if (!(await files.flush())) return;
  for (const [key, text] of items) if (localStorage.getItem(key) === text) localStorage.removeItem(key);
}

/**
 * The database may have the file already: a killed browser can forget the removal, and a tab of the old page can play
 * on. Then the save is merged, and any other file is kept beside the one that is there.
 * @param {string} name
 * @param {string} text
 */
function adopt(name, text) {
  if (name === SAVE) return adoptSave(text);
  const present = files.read(name);
  files.write(present === undefined || present === text ? name : `${name}.other`, text);
}

/** @param {string} text */
function adoptSave(text) {
  const last = files.read(LAST_MIGRATED);
  if (files.read(SAVE) === undefined) {
    files.write(SAVE, text);
  } else if (text !== last) {
    files.write(PENDING, text);
    // With fewer stars it was not played on from the last one. Measured from itself, it brings only its records.
    files.write(PENDING_BASE, countStars(text) < countStars(last) ? text : last);
  }
  files.write(LAST_MIGRATED, text);
}
