// One turn of one game, as a picture.

/** @import { Cell, Frame, Game, Scene } from "castle/types.js" */
import { h } from "castle/preact.mjs";

/** The side of a cell. Cell (row, column) is centred on (column, row) times this. */
const S = 40;

/**
 * @param {Cell} a
 * @param {Cell | null} b
 */
const same = (a, b) => a[0] === b?.[0] && a[1] === b[1];

/** @param {Cell} cell */
const at = ([row, column]) => `translate(${column * S} ${row * S})`;

/** @param {Cell[]} cells */
const squares = (cells) => cells.map(([row, column]) => `M${column * S - 19} ${row * S - 19}h38v38h-38z`).join("");

/** @param {number} n */
const upTo = (n) => Array.from({ length: n }, (_, i) => i + 1);

/**
 * @param {number} archer counted from 0
 * @returns {string} the class that gives it a colour and a kind of line
 */
export const archerClass = (archer) => `archer-${archer % 3}`;

/**
 * @param {Scene} scene
 * @param {Game} game
 * @param {Frame | undefined} frame none once the game is over
 * @param {number} focus the archer whose distances are shown, or -1
 * @param {string} label
 */
export function drawTurn(scene, game, frame, focus, label) {
  const shown = game.archers.map((_, i) => i).filter((i) => focus < 0 || i === focus);
  const width = (scene.width + 0.9) * S, height = (scene.rows + 1.8) * S;
  const cells = upTo(scene.rows).flatMap((row) => upTo(scene.columns).map((column) => /** @type {Cell} */ ([row, column])));
  /** @type {(archer: number, cell: Cell) => number} */
  const distance = (archer, [row, column]) => game.reach[archer][row - 1][column - 1];
  /** @type {(cell: Cell) => boolean} */
  const occupied = ([row, column]) => frame?.cells[row - 1][column - 1] === "1";

  return h("svg", { class: "board", role: "img", "aria-label": label, viewBox: `${-0.2 * S} ${-0.2 * S} ${width} ${height}`, width: width * 1.4 },
    ...upTo(scene.columns).map((column) => h("text", { class: "axis", x: column * S, y: 0.2 * S }, column)),
    ...upTo(scene.rows).map((row) => h("text", { class: "axis", x: 0.15 * S, y: row * S }, row)),
    h("path", { class: "cells", d: squares(cells) }),
    h("path", { class: "cells in-range", d: squares(cells.filter((cell) => shown.some((i) => distance(i, cell)))) }),
    ...shown.map((i) => outline(game.reach[i], i)),
    wall(scene),
    ...(frame ? cells.filter(occupied).map((cell) => enemy(cell, frame, cell[0] === scene.rows)) : []),
    ...shown.flatMap((i) => (frame?.aims[i].ties ?? []).map((cell) => h("circle", { class: `tie ${archerClass(i)}`, transform: at(cell), r: 17 }))),
    ...shown.map((i) => arrow([scene.rows + 1, game.archers[i]], frame?.aims[i].target, i)),
    ...cells.map((cell) => focus >= 0 && distance(focus, cell) > 0 &&
      h("text", { class: occupied(cell) ? "distance of-enemy" : "distance", transform: at(cell), x: -11, y: -11 }, distance(focus, cell))),
    ...game.archers.map((column, i) => h("g", { class: `archer ${archerClass(i)}`, transform: at([scene.rows + 1, column]) },
      h("circle", { r: 14, cy: 3 }), h("text", { y: 3 }, i + 1))));
}

/**
 * Draws the edge of an archer's range, a little further in for each archer so
 * that no edge hides another.
 * @param {number[][]} reach
 * @param {number} archer
 */
function outline(reach, archer) {
  const inset = S / 2 - 2.5 * (archer % 3), bottom = (reach.length + 0.5) * S;
  const tops = reach[0].map((_, column) => reach.findIndex((row) => row[column] > 0));
  let path = "";
  tops.forEach((top, i) => {
    if (top < 0) return;
    const x = (i + 1) * S, before = tops[i - 1] ?? -1;
    if (before < 0) path += `M${x - inset} ${bottom}`;
    else path += `H${top < before ? x - inset : x - S + inset}`;
    path += `V${(top + 1) * S - inset}`;
    if ((tops[i + 1] ?? -1) < 0) path += `H${x + inset}V${bottom}`;
  });
  return h("path", { class: `range ${archerClass(archer)}`, d: path });
}

/** @param {Scene} scene */
function wall(scene) {
  const merlons = "h8v-7h24v7h8".repeat(scene.columns);
  return h("path", { class: "wall", d: `M${S / 2} ${(scene.rows + 0.78) * S}${merlons}v30H${S / 2}z` });
}

/**
 * @param {Cell} cell
 * @param {Frame} frame
 * @param {boolean} lastRow
 */
function enemy(cell, frame, lastRow) {
  const killed = frame.killed.some((c) => same(cell, c));
  const arrows = frame.aims.filter((aim) => same(cell, aim.target)).length;
  return h("g", { transform: at(cell) },
    mark(killed ? "killed" : lastRow ? "escapes" : "enemy"),
    arrows > 1 && h("text", { class: "shared", x: 11, y: -13 }, `×${arrows}`));
}

/** @param {"enemy" | "killed" | "escapes"} kind */
export function mark(kind) {
  const sign = { enemy: "", killed: "M-5-5 5 5M5-5-5 5", escapes: "M-5-2 0 3 5-2" }[kind];
  return h("g", { class: kind }, h("circle", { r: kind === "killed" ? 13 : 11 }), sign && h("path", { d: sign }));
}

/**
 * @param {Cell} from
 * @param {Cell | null | undefined} to
 * @param {number} archer
 */
function arrow(from, to, archer) {
  if (!to) return null;
  const dx = (to[1] - from[1]) * S, dy = (to[0] - from[0]) * S, tip = Math.hypot(dx, dy) - 10;
  const d = `M0-1.7H${tip - 10}V-6L${tip} 0 ${tip - 10} 6V1.7H0z`;
  return h("path", { class: `arrow ${archerClass(archer)}`, d, transform: `${at(from)} rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})` });
}
