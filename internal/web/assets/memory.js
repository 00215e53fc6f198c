// What a page keeps across a reload. A browser may refuse to store, or be full;
// the page then works on without.

/** @typedef {"sessionStorage" | "localStorage"} Place the first is the tab's own, and the second outlives it */

/**
 * @param {string} key
 * @param {unknown} value
 * @param {Place} [place]
 */
export function remember(key, value, place = "sessionStorage") {
  try {
    window[place].setItem(`castle.${key}`, JSON.stringify(value));
  } catch {
    // see above
  }
}

/**
 * @param {string} key
 * @param {Place} [place]
 * @returns {any} null if nothing is kept
 */
export function recall(key, place = "sessionStorage") {
  try {
    return JSON.parse(window[place].getItem(`castle.${key}`) ?? "null");
  } catch {
    return null;
  }
}
