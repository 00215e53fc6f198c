// The playground's grid: click or drag to draw enemies, and click the castle to move archers.

/** @import { Board } from "castle/board.js" */
import { h, useRef, useState } from "castle/preact.mjs";
import { archerClass } from "castle/draw.js";
import { t } from "castle/page.js";

/**
 * @typedef {object} Props
 * @property {Board} board
 * @property {number[]} archers their columns, counted from 1
 * @property {boolean} locked
 * @property {(row: number, column: number, cell: string, gesture: string) => void} onPaint counts from 0
 * @property {(archers: number[]) => void} onArchers
 */

/** @param {Props} props */
export function Editor({ board: { rows, columns, cells }, archers, locked, onPaint, onArchers }) {
  const [held, setHeld] = useState(-1); // the archer that was picked up
  const pointer = useRef({ isMouse: false, brush: "", gesture: "" }).current;

  /**
   * Picks up the archer in a column, or brings one there: the one that is held, or else the nearest.
   * @param {number} column counted from 1
   */
  function visitCastle(column) {
    const here = archers.indexOf(column);
    if (here < 0 && archers.length) {
      const away = archers.map((c) => Math.abs(c - column));
      onArchers(archers.with(held < 0 ? away.indexOf(Math.min(...away)) : held, column).sort((a, b) => a - b));
    }
    setHeld(here === held ? -1 : here);
  }

  /** @type {(row: number, column: number) => object} */
  function field(row, column) {
    const enemy = cells[row][column] === "1";
    const toggle = () => {
      Object.assign(pointer, { brush: enemy ? "0" : "1", gesture: `paint ${Math.random()}` });
      onPaint(row, column, pointer.brush, pointer.gesture);
    };
    // A mouse paints as it goes. A finger or a key toggles, so that a finger can still scroll.
    return {
      "aria-label": t("row {0}, column {1}", row + 1, column + 1), "aria-pressed": enemy,
      onPointerDown: (/** @type {PointerEvent} */ event) => (pointer.isMouse = event.pointerType === "mouse") && event.button === 0 && toggle(),
      onPointerEnter: (/** @type {PointerEvent} */ event) => {
        if (event.buttons !== 1) pointer.brush = "";
        if (pointer.isMouse && pointer.brush) onPaint(row, column, pointer.brush, pointer.gesture);
      },
      onClick: (/** @type {MouseEvent} */ event) => (event.detail === 0 || !pointer.isMouse) && toggle(),
    };
  }

  /** @param {number} column counted from 1 */
  function castle(column) {
    const archer = archers.indexOf(column);
    return {
      "aria-label": archer < 0 ? t("castle, column {0}", column) : t("archer {0}, column {1}", archer + 1, column),
      "aria-pressed": archer >= 0 && archer === held,
      class: archer < 0 ? "castle" : `castle manned ${archerClass(archer)}`, children: archer < 0 ? "" : archer + 1,
      onClick: () => visitCastle(column),
    };
  }

  /** @param {KeyboardEvent & {currentTarget: Element}} event */
  function moveFocus(event) {
    const buttons = [...event.currentTarget.querySelectorAll("button")];
    const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!move) return;
    event.preventDefault();
    buttons[buttons.findIndex((button) => button === event.target) + move]?.focus();
  }

  const onPointerLeave = (/** @type {PointerEvent} */ event) => event.buttons === 1 || (pointer.brush = "");
  return h("div", { id: "editor", class: "editor", inert: locked, style: `--columns:${columns}`, onKeyDown: moveFocus, onPointerLeave },
    Array.from({ length: (rows + 1) * columns }, (_, i) => {
      const row = Math.floor(i / columns), column = i % columns;
      return h("button", { "data-cell": `${row + 1},${column + 1}`, tabIndex: i ? -1 : 0, ...(row < rows ? field(row, column) : castle(column + 1)) });
    }));
}
