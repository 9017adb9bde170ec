// Fetches the full pictures and the sounds. Until they come, the game is drawn from previews, and is silent.

const TRIES = 8;
const FIRST_RETRY_MILLISECONDS = 1000;

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @returns {Promise<Uint8Array>} */
export async function fetchRest() {
  for (let tries = 1; ; tries++) {
    try {
      const response = await fetch(new URL("rest.bin", import.meta.url));
      if (!response.ok) throw new Error(`rest.bin: ${response.status}`);
      return new Uint8Array(await response.arrayBuffer());
    } catch (error) {
      if (tries === TRIES) throw error;
    }
    await sleep(FIRST_RETRY_MILLISECONDS * 2 ** (tries - 1));
  }
}
