// The viewer: plays a scene's games in step.

/** @import { ComponentChild } from "preact" */
/** @import { Scene } from "castle/types.js" */
import { h, useLayoutEffect, useRef, useState } from "castle/preact.mjs";
import { HELD, archerClass, drawTurn, mark } from "castle/draw.js";
import { Listing } from "castle/listing.js";
import { icon, say, t } from "castle/page.js";

const MS_PER_TURN = 1200;
/** More columns than this, and two boards do not fit side by side on a phone. */
const NARROW = 6;

/**
 * @typedef {object} View
 * @property {number} [turn] counted from 1; one past the last turn shows the end, and none the turn in which the games part
 * @property {number} [archer] the one whose search is shown, counted from 1
 */

/**
 * It takes keys only while it has the focus, so that elsewhere they scroll. It keeps
 * its own view, unless a page does.
 * @param {{scene: Scene, focused?: boolean, view?: View, onView?: (change: View) => void}} props
 */
export function Viewer({ scene, focused, view, onView }) {
  const { turns, parting, moment, setting } = scene;
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const [own, setOwn] = useState(/** @type {View} */ ({}));
  const [started, setStarted] = useState(false), [speed, setSpeed] = useState(1);
  const set = onView ?? ((/** @type {View} */ change) => setOwn((old) => ({ ...old, ...change })));
  const { turn: chosen = parting || 1, archer = 0 } = view ?? own;
  const turn = Math.min(chosen, turns + 1), playing = started && turn <= turns;

  /** @param {number} to */
  function go(to) {
    set({ turn: Math.max(1, Math.min(to, turns + 1)) });
    setStarted(false);
  }
  function toggle() {
    if (turn > turns) set({ turn: 1 });
    setStarted(!playing);
  }

  useLayoutEffect(() => void (focused && element.current?.focus({ preventScroll: true })), []);
  useLayoutEffect(() => setStarted(false), [scene.text, String(scene.mistakes)]);
  useLayoutEffect(() => {
    const timer = playing ? setTimeout(() => set({ turn: turn + 1 }), MS_PER_TURN / speed) : 0;
    return () => clearTimeout(timer);
  }, [playing, turn, speed]);

  /** @param {KeyboardEvent & {target: Element}} event */
  function key(event) {
    const action = { " ": toggle, ArrowLeft: () => go(turn - 1), ArrowRight: () => go(turn + 1), Home: () => go(1), End: () => go(Infinity) }[event.key];
    const taken = event.target.closest(event.key === " " ? ".controls button, select" : "input, select");
    if (!action || taken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (event.target.closest(".aims")) element.current?.focus({ preventScroll: true }); // that line may be gone in another turn
    action();
  }

  if (!scene.own && !scene.cells.some((row) => row.includes("1"))) {
    return h("div", { class: "viewer" },
      h("p", { class: "moment" }, t("There is no enemy on this board, so the game is over at once, with 0 kills.")),
      drawTurn(scene, scene.games[0], scene.games[0].end, -1, t("Game over: {0|kill|kills}", 0)));
  }
  return h("div", { class: "viewer", ref: element, tabIndex: -1, onKeyDown: key },
    h("div", { class: "controls" },
      h("button", { id: "back", "aria-label": t("Previous turn"), onClick: () => go(turn - 1) }, icon("M3 3h2v10H3zM13 3v10L6 8z")),
      h("button", { id: "play", class: "primary", "aria-label": playing ? t("Pause") : t("Play"), onClick: toggle }, icon(playing ? "M4 3h3v10H4zM9 3h3v10H9z" : "M4 2v12l10-6z")),
      h("button", { id: "forward", "aria-label": t("Next turn"), onClick: () => go(turn + 1) }, icon("M11 3h2v10h-2zM3 3v10l7-5z")),
      h("div", { class: "track" },
        h("input", { id: "turn", type: "range", min: 1, max: turns + 1, value: turn, "aria-label": t("Turn"), onInput: (/** @type {{currentTarget: HTMLInputElement}} */ event) => go(event.currentTarget.valueAsNumber) }),
        parting > 0 && h("button", { class: "parting", style: `--at:${(parting - 1) / turns}`, title: t("The games part in turn {0}", parting), onClick: () => go(parting) }, "≠")),
      h("output", { class: "counter" }, turn > turns ? t("End") : t("Turn {0} of {1}", turn, turns)),
      h("select", { id: "speed", "aria-label": t("Speed"), value: speed, onChange: (/** @type {{currentTarget: HTMLSelectElement}} */ event) => setSpeed(Number(event.currentTarget.value)) },
        [0.5, 1, 2, 4].map((n) => h("option", { value: n }, `${n}×`)))),
    moment && h("p", { class: parting === turn ? "moment now" : "moment" },
      parting > 0 && !scene.own && h("strong", null, `≠ ${t("The games part in turn {0}", parting)}. `), say(moment)),
    h("div", { class: scene.width > NARROW ? "games broad" : "games" },
      scene.games.map((_, i) => figure(scene, i, turn, archer - 1, (picked) => set({ archer: picked + 1 === archer ? undefined : picked + 1 })))),
    scene.source && h(Listing, { source: scene.source, marked: markedLines(scene, turn) }),
    legend(scene.games.some((game) => game.frames[turn - 1]?.aims[archer - 1]?.held.length)),
    h("p", { class: "setting" }, setting.map(say).join(" ")));
}

/**
 * Returns where a program does what is shown of its own game in a turn.
 * @param {Scene} scene
 * @param {number} turn
 */
function markedLines({ games, lines = [], parting, turns }, turn) {
  return turn === (parting || turns + 1) ? lines : games[1].frames.at(turn - 1)?.lines ?? [];
}

/**
 * @param {Scene} scene
 * @param {number} index of the game: 0 for the right one
 * @param {number} turn
 * @param {number} picked
 * @param {(archer: number) => void} pick
 */
function figure(scene, index, turn, picked, pick) {
  const game = scene.games[index], frame = game.frames.at(turn - 1);
  const isOwn = index > 0 && scene.own;
  const title = index ? `✗ ${isOwn ? t("Your program") : t("With the mistake")}` : `✓ ${t("The rules")}`;
  const score = frame ? t("killed {0}, escaped {1}, score {2}", frame.killed.length, frame.escaping.length, frame.score) : t("Game over: {0|kill|kills}", game.kills);
  return h("figure", { class: index ? "game wrong" : "game right" },
    h("figcaption", null, scene.games.length > 1 && h("strong", null, title), h("span", { class: "score" }, score)),
    drawTurn(scene, game, frame ?? game.end, isOwn ? -1 : picked, score),
    isOwn ? h("ul", { class: "aims kills" }, frame?.lines?.map((line, i) =>
      h("li", null, t("Line {0} removes ({1},{2}).", line, ...frame.killed[i].map((n) => n - 1 + scene.from))))) :
    h("div", { class: "aims" }, frame?.aims.map((aim, archer) =>
      h("button", { id: `aim-${index}-${archer}`, class: archerClass(archer), "aria-pressed": archer === picked, onClick: () => pick(archer) },
        h("b", { class: "badge" }, archer + 1), h("span", null, say(aim.why), archer === picked && h("small", null, index ? say(aim.holds) : searchNote()))))));
}

const searchNote = () =>
  t("The numbers are the order of a BFS that steps left, up, right. It takes each distance from left to right, so the first enemy that it meets is the leftmost of the nearest.");

/** @param {boolean} stale whether a search begins with something left over */
function legend(stale) {
  /** @type {(shape: ComponentChild, label: string) => ComponentChild} */
  const entry = (shape, label) => h("span", null, h("svg", { viewBox: "-18 -18 36 36", "aria-hidden": "true" }, shape), label);
  return h("div", { class: "legend" },
    entry(mark("enemy"), t("enemy")),
    entry(mark("killed"), t("killed")),
    entry(mark("escapes"), t("escapes")),
    entry(h("circle", { class: "tie archer-0", r: 14 }), t("tied for nearest")),
    entry(h("path", { class: "cells in-range", d: "M-15-15h30v30h-30z" }), t("in range")),
    entry(h("path", { class: "range archer-0", d: "M-16 14V0H-5V-13H5V0H16V14" }), t("the edge of one archer's range")),
    stale && entry(h("path", { class: "held", d: HELD }), t("left over from before")),
    h("p", null, t("Pick an archer's line to see how it searches. After a click on the game, Space plays and the arrows step.")));
}
