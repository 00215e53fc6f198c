// A playground link: #board=3+4+3+0000/1100/0111&at=1,3,4&mistake=kill-at-once
// The board is in a form that the reader takes, or is whatever was typed, errors and all.
// Users keep these links, so every link that this has ever written must keep opening.

import { parse, unfold } from "castle/board.js";

/**
 * All that the playground's user has chosen.
 * @typedef {object} Question
 * @property {string} text
 * @property {number[]} at none for the best placement
 * @property {string[]} mistakes
 */

/** @param {Question} question */
export function toLink({ text, at, mistakes }) {
  const b = parse(text);
  const board = b ? `board=${b.rows}+${b.columns}+${b.range}+${b.cells.join("/")}` : new URLSearchParams({ board: text });
  return `#${board}${at.length ? `&at=${at}` : ""}${mistakes.length ? `&mistake=${mistakes.map((id) => id.split(":").map(encodeURIComponent).join(":"))}` : ""}`;
}

/**
 * Reads as much of a link as makes sense.
 * @param {string} link a whole URL, or its part from "#" on
 * @returns {{question: Question, damaged: boolean} | undefined}
 */
export function fromLink(link) {
  const start = link.indexOf("#board=");
  if (start < 0) return;
  const fields = new URLSearchParams(link.slice(start + 1).trim());
  /** @param {string} name */
  const list = (name) => fields.get(name)?.split(",").filter(Boolean) ?? [];

  const text = unfold(fields.get("board") ?? "");
  const at = list("at").map(Number);
  const legal = at.length === 3 && new Set(at).size === 3 && at.every((column) => Number.isSafeInteger(column) && column > 0);
  return { question: { text, at: legal ? at : [], mistakes: list("mistake") }, damaged: at.length > 0 && !legal };
}
