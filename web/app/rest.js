// Fetches what is not in the WebAssembly: first the player's language, and then the full pictures, the sounds and the
// other languages. Until those come, the game is drawn from previews, and is silent.

const TRIES = 8;
const FIRST_RETRY_MILLISECONDS = 1000;

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {string} name */
async function fetchFile(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @type {Record<string, Promise<Uint8Array | undefined>>} */
const languages = { en: Promise.resolve(undefined) };

/**
 * A language's text and letters. If they cannot be had, the game is in English until the rest arrives.
 * @param {string} code
 */
export const fetchLanguage = (code) => (languages[code] ??= fetchFile(`language-${code}.bin`).catch(() => undefined));

/** @returns {Promise<Uint8Array>} */
export async function fetchRest() {
  for (let tries = 1; ; tries++) {
    try {
      return await fetchFile("rest.bin");
    } catch (error) {
      if (tries === TRIES) throw error;
    }
    await sleep(FIRST_RETRY_MILLISECONDS * 2 ** (tries - 1));
  }
}
