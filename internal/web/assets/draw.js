// One turn of one game, as a picture.

/** @import { ComponentChildren } from "preact" */
/** @import { Cell, Frame, Game, Scene } from "castle/types.js" */
import { h } from "castle/preact.mjs";

/** The side of a cell. Cell (row, column) is centred on (column, row) times this. */
const S = 40;

/** The frame around a cell that a stale queue or list holds. */
export const HELD = "M-17-17h34v34h-34z";

/** @type {(cells: Cell[], cell: Cell) => boolean} */
const holds = (cells, [row, column]) => cells.some((cell) => cell[0] === row && cell[1] === column);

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
 * @param {Frame} frame
 * @param {number} picked the archer whose search is shown, or -1
 * @param {string} label
 */
export function drawTurn(scene, game, frame, picked, label) {
  const aims = frame.aims.map((aim, archer) => ({ ...aim, archer, reach: aim.reach ?? game.reach[archer] }));
  const search = aims[picked], shown = search ? [search] : aims;
  const width = (scene.width + 0.9) * S, height = (scene.height + 0.8) * S, castle = scene.rows + 1;
  const cells = upTo(scene.rows).flatMap((row) => upTo(scene.columns).map((column) => /** @type {Cell} */ ([row, column])));
  const enemies = [...cells.filter(([row, column]) => frame.cells[row - 1][column - 1] === "1"), ...frame.past];
  /** @type {(name: string, children: ComponentChildren) => ComponentChildren} */
  const layer = (name, children) => h("g", { class: name }, children);

  return h("svg", { class: "board", style: `--side:${Math.max(scene.width, scene.height - 1)}`, role: "img", "aria-label": label, viewBox: `${-0.2 * S} ${-0.2 * S} ${width} ${height}`, width: width * 1.4 },
    layer("axis", [
      upTo(scene.columns).map((column) => h("text", { x: column * S, y: 0.2 * S }, column - 1 + scene.from)),
      upTo(scene.rows).map((row) => h("text", { x: 0.15 * S, y: row * S }, row - 1 + scene.from)),
    ]),
    h("path", { class: "cells", d: squares(cells) }),
    h("path", { class: "cells in-range", d: squares(cells.filter(([row, column]) => shown.some((aim) => aim.reach[row - 1][column - 1]))) }),
    // What a search has seen is shaded by distance, so that its rings stand out.
    search && layer(`visited ${archerClass(picked)}`, [0, 1].map((odd) =>
      h("path", { d: squares(search.visited.filter(([row, column]) => search.reach[row - 1]?.[column - 1] % 2 === odd)) }))),
    shown.map((aim) => outline(aim.reach, aim.archer)),
    wall(scene),
    aims.map(({ column, archer }) => {
      const sharing = aims.filter((other) => other.column === column).map((other) => other.archer);
      const shift = (sharing.indexOf(archer) - (sharing.length - 1) / 2) / 3; // so that none hides another
      return h("g", { class: `archer ${archerClass(archer)}`, transform: at([castle, column + shift]) }, h("circle", { r: 14, cy: 3 }), h("text", { y: 3 }, archer + 1));
    }),
    enemies.map((cell) => enemy(cell, frame)),
    shown.map((aim) => aim.ties.map((cell) => h("circle", { class: `tie ${archerClass(aim.archer)}`, transform: at(cell), r: 17 }))),
    search && layer("held", search.held.map((cell) => h("path", { transform: at(cell), d: HELD }))),
    shown.map((aim) => aim.shots.map((cell) => arrow([castle, aim.column], cell, aim.archer))),
    search && layer("order", search.visited.map((cell, i) => h("text", { transform: at(cell), x: -9, y: -10 }, i + 1))));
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
 */
function enemy(cell, { killed, escaping, aims }) {
  const arrows = aims.filter((aim) => holds(aim.shots, cell)).length;
  return h("g", { transform: at(cell) },
    mark(holds(killed, cell) ? "killed" : holds(escaping, cell) ? "escapes" : "enemy"),
    arrows > 1 && h("text", { class: "shared", x: 11, y: -13 }, `×${arrows}`));
}

/** @param {"enemy" | "killed" | "escapes"} kind */
export function mark(kind) {
  const sign = { enemy: "", killed: "M-5-5 5 5M5-5-5 5", escapes: "M-5-2 0 3 5-2" }[kind];
  return h("g", { class: kind }, h("circle", { r: kind === "killed" ? 13 : 11 }), sign && h("path", { d: sign }));
}

/**
 * @param {Cell} from
 * @param {Cell} to
 * @param {number} archer
 */
function arrow(from, to, archer) {
  const dx = (to[1] - from[1]) * S, dy = (to[0] - from[0]) * S, tip = Math.hypot(dx, dy) - 10;
  const d = `M13-1.7H${tip - 10}V-6L${tip} 0 ${tip - 10} 6V1.7H13z`;
  return h("path", { class: `arrow ${archerClass(archer)}`, d, transform: `${at(from)} rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})` });
}
