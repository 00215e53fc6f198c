// A state with its past and its future. Each function returns a new history.

/**
 * @template S
 * @typedef {object} History
 * @property {S[]} past
 * @property {S} now
 * @property {S[]} future the nearest first
 * @property {string} [gesture] that made the last step
 */

const MAX_STEPS = 200;

/**
 * Goes to another state. Steps of one gesture, such as a drag, are undone together.
 * @template S
 * @param {History<S>} history
 * @param {S} now
 * @param {string} [gesture]
 * @returns {History<S>}
 */
export function step(history, now, gesture) {
  if (JSON.stringify(now) === JSON.stringify(history.now)) return history;
  const past = gesture && gesture === history.gesture ? history.past : [...history.past, history.now].slice(-MAX_STEPS);
  return { past, now, future: [], gesture };
}

/** @type {<S>(history: History<S>) => History<S>} */
export const undo = ({ past, now, future }) =>
  past.length ? { past: past.slice(0, -1), now: past[past.length - 1], future: [now, ...future] } : { past, now, future };

/** @type {<S>(history: History<S>) => History<S>} */
export const redo = ({ past, now, future }) =>
  future.length ? { past: [...past, now], now: future[0], future: future.slice(1) } : { past, now, future };
