// The IndexedDB database that holds the game's files, as text under their names.

const FILES = "files";
// Holds the numbers from 1 up to that of the latest launch. Only the latest launch may write.
const LAUNCHES = "launches";

/** @type {Promise<IDBDatabase> | undefined} */
let connection;
let launch = 0;

/** @type {PageTransitionEvent | undefined} WebKit tells a page that it is being left before it calls it hidden. */
let leaving;
addEventListener("pagehide", (event) => (leaving = event), { capture: true });
addEventListener("pageshow", () => (leaving = undefined));

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const request = indexedDB.open("hedgerow", 1);
  request.onupgradeneeded = () => [FILES, LAUNCHES].forEach((name) => request.result.createObjectStore(name));
  const database = await resultOf(request);
  // Otherwise this page would block a later version that upgrades the database.
  database.onversionchange = () => database.close();
  return database;
}

/**
 * Tries a second time on a new connection, because Safari drops the connection of a page in the background.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(transaction: IDBTransaction) => Promise<T>} work
 */
async function transact(mode, work) {
  const attempt = async () => {
    const database = await (connection ??= connect());
    return work(database.transaction([FILES, LAUNCHES], mode, { durability: "strict" }));
  };
  const used = (connection ??= connect());
  try {
    return await attempt();
  } catch {
    if (connection === used) connection = undefined;
    used.then((database) => database.close()).catch(() => {});
    return attempt();
  }
}

/** Shuts every earlier launch out, and then reads every file. */
export async function takeOver() {
  launch = 1 + (await transact("readonly", (transaction) => resultOf(transaction.objectStore(LAUNCHES).count())));
  // On a full disk this fails, and the save must still be read. The next write then reports it.
  await commit(() => []).catch(() => {});
  return transact("readonly", async (transaction) => {
    const store = transaction.objectStore(FILES);
    const [names, texts] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
    return new Map(names.map((name, index) => [String(name), String(texts[index])]));
  });
}

/**
 * Makes all of the changes or none, and resolves when they are on the disk.
 * @param {() => [string, string | undefined][]} changes Gives names with their text, or with none to delete them. It is
 *   asked at each try, so that a second try cannot write old text over a later write.
 * @returns {Promise<void>}
 */
export function commit(changes) {
  return transact("readwrite", (transaction) => {
    return new Promise((resolve, reject) => {
      // A frozen tab may wake and write before it hears that it has lost its lock. This `add` then fails, and aborts
      // the transaction. Reading the number instead would need a callback, which a closing page never gets.
      const launches = transaction.objectStore(LAUNCHES);
      const check = launches.add(true, launch + 1);
      launches.delete(launch + 1);
      launches.put(true, launch);
      const files = transaction.objectStore(FILES);
      for (const [name, text] of changes()) {
        if (text === undefined) files.delete(name);
        else files.put(text, name);
      }
      transaction.oncomplete = () => resolve();
      // WebKit does not always copy a request's error to its transaction.
      transaction.onabort = () => reject(transaction.error ?? check.error ?? new Error("the write was cancelled"));
      // A hidden page may be closing, and then only a write that it has committed itself is finished. But Firefox
      // finishes such a write even if the check has failed, so it is left to pages that have the lock to go by.
      // A page that is frozen for the Back button always commits: its open write would keep every later launch waiting.
      if (((document.hidden || leaving) && navigator.locks) || leaving?.persisted) transaction.commit();
    });
  });
}

/**
 * Whether `commit` failed because the game has since been launched in another tab.
 * @param {unknown} error
 */
export function isShutOut(error) {
  return error instanceof DOMException && error.name === "ConstraintError";
}
