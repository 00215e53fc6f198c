// A playground link: #board=3+4+3+0000/1100/0111&at=1,3,4&mistake=kill-at-once
// The board is in a form that the reader takes. Users keep these links, so
// every link that this has ever written must keep opening.

/** @import { Scene } from "castle/types.js" */

/** @typedef {{text: string, at: number[], mistakes: string[]}} Question */

/**
 * @param {Scene} scene
 * @param {Question} question
 */
export function toLink({ rows, columns, range, cells }, { at, mistakes }) {
  return `#board=${rows}+${columns}+${range}+${cells.join("/")}` +
    (at.length ? `&at=${at}` : "") + (mistakes.length ? `&mistake=${mistakes}` : "");
}

/**
 * @param {string} link a whole URL, or its part from "#" on
 * @returns {Question | null}
 */
export function fromLink(link) {
  const start = link.indexOf("#board=");
  if (start < 0) return null;
  const fields = new URLSearchParams(link.slice(start + 1).trim());
  /** @param {string} name */
  const list = (name) => fields.get(name)?.split(",").filter(Boolean) ?? [];
  return { text: fields.get("board") ?? "", at: list("at").map(Number), mistakes: list("mistake") };
}
