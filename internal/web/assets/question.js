// The playground's one state: its question, with a history, kept in step with the
// address bar, and the server's answer to it.

/** @import { History } from "castle/history.js" */
/** @import { Question } from "castle/link.js" */
/** @import { Played, Problem } from "castle/types.js" */
import { useLayoutEffect, useState } from "castle/preact.mjs";
import { post } from "castle/api.js";
import { step } from "castle/history.js";
import { fromLink, toLink } from "castle/link.js";
import { recall, remember } from "castle/memory.js";

/** @typedef {History<Question> & {damaged?: boolean}} State damaged is about the link that made the last step */

const FIRST = "5 5 2\n1 0 1 1 1\n0 1 1 1 1\n1 0 1 0 1\n1 1 0 1 0\n1 0 1 0 1\n";

/**
 * Opens a link as one more step, so that what was there before is one Undo away.
 * @param {State} state
 * @param {string} link
 * @returns {State}
 */
export function follow(state, link) {
  if (link === "" || link === toLink(state.now)) return state;
  const { question = state.now, damaged = true } = fromLink(link) ?? {};
  return { ...step(state, question), damaged };
}

export function useQuestion() {
  const [state, update] = useState(() => {
    const now = fromLink(location.hash)?.question ?? { text: FIRST, at: [], mistakes: [] };
    return follow(recall("playground") ?? { past: [], now, future: [] }, location.hash);
  });
  useLayoutEffect(() => addEventListener("hashchange", () => update((old) => follow(old, location.hash))), []);
  useLayoutEffect(() => {
    remember("playground", state);
    try {
      history.replaceState(null, "", toLink(state.now));
    } catch {
      // Safari refuses more than ten a second; the next step puts the address right.
    }
  }, [state]);
  return /** @type {const} */ ([state, update]);
}

/**
 * @typedef {object} Answer
 * @property {Question} [question] the one that is answered
 * @property {Played} [played] of the last question that could be played
 * @property {Problem} [problem]
 */

/** @param {Question} question */
export function useAnswer({ text, at, mistakes }) {
  const asked = JSON.stringify({ text, at, mistakes }); // and not what only changes the view
  const [answer, setAnswer] = useState(/** @type {Answer} */ ({}));
  useLayoutEffect(() => {
    const overtaken = new AbortController(), question = JSON.parse(asked);
    /** @param {Question} q */
    const play = (q) => post("play", { body: JSON.stringify(q), signal: overtaken.signal });
    play(question).then(async (reply) => {
      const problem = reply.error && reply;
      if (reply.about === "mistakes") reply = await play({ ...question, mistakes: [] }); // the right game is still worth showing
      if (!overtaken.signal.aborted) setAnswer((old) => ({ question, problem, played: reply.error ? old.played : reply }));
    });
    return () => overtaken.abort();
  }, [asked]);
  return answer;
}
