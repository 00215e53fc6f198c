// A playground link: #board=3+4+3+0000/1100/0111&at=1,3,4&mistake=kill-at-once&turn=2&archer=1
// The board is in a form that the reader takes, or is whatever was typed, errors and all.
// Users keep these links, so every link that this has ever written must keep opening.

import { parse, unfold } from "castle/board.js";

/**
 * All that the playground's user has chosen.
 * @typedef {object} Question
 * @property {string} text
 * @property {number[]} at none for the best placement
 * @property {string[]} mistakes
 * @property {number} [turn] that is shown; none for the one in which the games part
 * @property {number} [archer] whose search is shown, counted from 1
 * @property {string[]} [canvas] the cells as they were before the board was made smaller; no link has it
 */

/** @param {Question} question */
export function toLink({ text, at, mistakes, turn, archer }) {
  const b = parse(text);
  const board = b ? `board=${b.rows}+${b.columns}+${b.range}+${b.cells.join("/")}` : new URLSearchParams({ board: text });
  const fields = { at: String(at), mistake: String(mistakes.map((id) => id.split(":").map(encodeURIComponent).join(":"))), turn, archer };
  return `#${board}${Object.entries(fields).map(([name, value]) => (value ? `&${name}=${value}` : "")).join("")}`;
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
  /** @param {string} name */
  const number = (name) => (/^[1-9]\d*$/.test(fields.get(name) ?? "") ? Number(fields.get(name)) : undefined);
  return { question: { text, at: legal ? at : [], mistakes: list("mistake"), turn: number("turn"), archer: number("archer") }, damaged: at.length > 0 && !legal };
}
