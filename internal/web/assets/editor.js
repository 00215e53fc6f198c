// The playground's grid: click or drag to draw enemies, and click the castle to move archers.

/** @import { Scene } from "castle/types.js" */
import { fill, html } from "castle/dom.js";
import { archerClass } from "castle/draw.js";
import { t } from "castle/page.js";

export class Editor {
  rows = 0;
  columns = 0;
  range = 0;
  /** @type {boolean[][]} */
  enemies = [];
  /** @type {number[]} */
  archers = [];
  /** The archer that was picked up, or -1. */
  held = -1;
  /** What a drag paints, or null if there is none. */
  brush = /** @type {boolean | null} */ (null);

  grid = html("div", { id: "editor", class: "editor", onkeydown: (/** @type {KeyboardEvent} */ event) => this.key(event) });

  /**
   * @param {(text: string) => void} onBoard
   * @param {(archers: number[]) => void} onArchers
   */
  constructor(onBoard, onArchers) {
    this.onBoard = onBoard;
    this.onArchers = onArchers;
    addEventListener("pointerup", () => (this.brush = null));
  }

  /** @param {Scene} scene */
  load({ rows, columns, range, cells, games }) {
    Object.assign(this, { rows, columns, range });
    this.enemies = cells.map((row) => [...row].map((cell) => cell === "1"));
    this.archers = games[0].archers;
    this.draw();
  }

  /**
   * Changes the size or the range. Rows come and go at the top, away from the castle.
   * @param {{rows?: number, columns?: number, range?: number}} size
   * @param {boolean} [clear]
   */
  reshape(size, clear = false) {
    const old = clear ? [] : this.enemies;
    Object.assign(this, size);
    this.enemies = Array.from({ length: this.rows }, (_, row) =>
      Array.from({ length: this.columns }, (_, column) => old[row + old.length - this.rows]?.[column] ?? false));
    this.changed();
  }

  changed() {
    const rows = this.enemies.map((row) => `${row.map(Number).join(" ")}\n`);
    this.draw();
    this.onBoard(`${this.rows} ${this.columns} ${this.range}\n${rows.join("")}`);
  }

  /**
   * @param {number} row counted from 0, as is the column
   * @param {number} column
   * @param {boolean} enemy
   */
  paint(row, column, enemy) {
    if (this.enemies[row][column] === enemy) return;
    this.enemies[row][column] = enemy;
    this.changed();
  }

  /**
   * Picks up the archer in a column, or brings one there: the one that is held, or else the nearest.
   * @param {number} column counted from 1
   */
  visitCastle(column) {
    const here = this.archers.indexOf(column);
    if (here < 0) {
      const away = this.archers.map((c) => Math.abs(c - column));
      this.archers = this.archers.with(this.held < 0 ? away.indexOf(Math.min(...away)) : this.held, column).sort((a, b) => a - b);
      this.onArchers(this.archers);
    }
    this.held = here === this.held ? -1 : here;
    this.draw();
  }

  /** Updates the buttons in place, so that a drag or the focus is not lost. */
  draw() {
    const { rows, columns, grid } = this;
    if (grid.dataset.size !== `${rows} ${columns}`) {
      grid.dataset.size = `${rows} ${columns}`;
      grid.style.setProperty("--columns", String(columns));
      fill(grid, ...Array.from({ length: (rows + 1) * columns }, (_, i) => this.button(Math.floor(i / columns), i % columns)));
    }
    grid.querySelectorAll("button").forEach((button, i) => {
      const row = Math.floor(i / columns), column = i % columns, archer = this.archers.indexOf(column + 1);
      if (row < rows) {
        button.ariaLabel = t("row {0}, column {1}", row + 1, column + 1);
        button.ariaPressed = String(this.enemies[row][column]);
      } else {
        button.ariaLabel = t("castle, column {0}", column + 1);
        button.ariaPressed = String(archer >= 0 && archer === this.held);
        button.className = archer < 0 ? "castle" : `castle manned ${archerClass(archer)}`;
        button.textContent = archer < 0 ? "" : String(archer + 1);
      }
    });
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  button(row, column) {
    const place = { "data-cell": `${row + 1},${column + 1}`, tabindex: row + column === 0 ? 0 : -1 };
    if (row === this.rows) return html("button", { ...place, onclick: () => this.visitCastle(column + 1) });
    const toggle = () => this.paint(row, column, !this.enemies[row][column]);
    let byMouse = false;
    return html("button", {
      ...place,
      // A mouse paints as it goes. A finger or a key toggles, so that a finger can still scroll.
      onpointerdown: (/** @type {PointerEvent} */ event) => {
        byMouse = event.pointerType === "mouse";
        if (!byMouse || event.button !== 0) return;
        toggle();
        this.brush = this.enemies[row][column];
      },
      onpointerenter: () => this.brush !== null && this.paint(row, column, this.brush),
      onclick: (/** @type {MouseEvent} */ event) => (event.detail === 0 || !byMouse) && toggle(),
    });
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const buttons = [...this.grid.querySelectorAll("button")];
    const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -this.columns, ArrowDown: this.columns }[event.key];
    if (!move) return;
    event.preventDefault();
    buttons[buttons.findIndex((button) => button === event.target) + move]?.focus();
  }
}
