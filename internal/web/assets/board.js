// A board as the grid edits it, and its text in the judge's format.
// Text in any other form is for Go's reader to understand.

/** @typedef {{rows: number, columns: number, range: number, cells: string[]}} Board each row of cells is like "0110" */

/** @param {Board} board */
export const format = ({ rows, columns, range, cells }) =>
  `${rows} ${columns} ${range}\n${cells.map((row) => `${[...row].join(" ")}\n`).join("")}`;

/**
 * @param {string} text
 * @returns {Board | undefined} if the text is just what format writes
 */
export function parse(text) {
  const [head, ...rest] = text.trimEnd().split("\n");
  const [rows, columns, range] = head.split(" ").map(Number);
  const board = { rows, columns, range, cells: rest.map((row) => row.replace(/[^01]/g, "")) };
  const whole = /^\d+ \d+ \d+$/.test(head) && rows > 0 && rest.length === rows && board.cells.every((row) => row.length === columns);
  return whole && format(board).trimEnd() === text.trimEnd() ? board : undefined;
}

/**
 * Puts a board that is written on one line, as in "3 3 1 000/010/101", into the judge's format.
 * @param {string} text any other is left as it is
 */
export function unfold(text) {
  if (!/^\d+ \d+ \d+ [01/]+$/.test(text)) return text;
  const [rows, columns, range, cells] = text.split(" ");
  return format({ rows: Number(rows), columns: Number(columns), range: Number(range), cells: cells.split("/") });
}

/**
 * Changes the size or the range. Rows come and go at the top, away from the castle.
 * @param {Board} board
 * @param {Partial<Board>} change
 * @returns {Board}
 */
export function reshape(board, change) {
  const { rows, columns, range, cells } = { ...board, ...change };
  return { rows, columns, range, cells: Array.from({ length: rows }, (_, row) => (cells[row + cells.length - rows] ?? "").padEnd(columns, "0").slice(0, columns)) };
}

/**
 * Returns some cells with a board laid over their bottom left, where it was cut out.
 * @param {Board} board
 * @param {string[]} canvas
 */
export const overlay = ({ rows, cells }, canvas) => Array.from({ length: Math.max(rows, canvas.length) }, (_, up) => {
  const row = cells[rows - 1 - up] ?? "";
  return row + (canvas[canvas.length - 1 - up] ?? "").slice(row.length);
}).reverse();

/**
 * @param {Board} board
 * @param {number} row counted from 0, as is the column
 * @param {number} column
 * @param {string} cell
 * @returns {Board}
 */
export const paint = (board, row, column, cell) =>
  ({ ...board, cells: board.cells.with(row, [...board.cells[row]].with(column, cell).join("")) });
