// The viewer: plays a scene's games in step.

/** @import { Game, Scene } from "castle/types.js" */
import { fill, html, svg } from "castle/dom.js";
import { archerClass, drawTurn, mark } from "castle/draw.js";
import { paragraphs, say, t } from "castle/page.js";

const MS_PER_TURN = 1200;

/** @param {string} d */
const icon = (d) => svg("svg", { viewBox: "0 0 16 16", class: "icon", "aria-hidden": "true" }, svg("path", { d }));

export class Viewer {
  /** Counted from 1. One past the last turn shows the end. */
  turn = 1;
  /** The archer whose distances are shown, or -1. */
  focus = -1;
  speed = 1;
  timer = 0;

  games = html("div", { class: "games" });
  moment = html("p", { class: "moment" });
  counter = html("output", { class: "counter" });
  playButton = html("button", { id: "play", class: "primary", onclick: () => this.play(!this.timer) });
  slider = html("input", { id: "turn", type: "range", min: 1, oninput: () => this.step(this.slider.valueAsNumber) });

  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
    this.load(scene);
    document.addEventListener("keydown", (event) => this.key(event));
  }

  /**
   * Takes another scene. A comparison opens where its games part.
   * @param {Scene} scene
   */
  load(scene) {
    this.scene = scene;
    this.turn = scene.parting || Math.min(this.turn, Math.max(scene.turns, 1));
  }

  /** Returns the viewer's element, in the current language. */
  element() {
    const { parting, turns, setting } = this.scene;
    const speed = html("select", { id: "speed", "aria-label": t("Speed"), onchange: () => {
      this.speed = Number(speed.value);
      this.play(this.timer !== 0);
    } }, ...[0.5, 1, 2, 4].map((n) => html("option", { value: n, selected: n === this.speed }, `${n}×`)));
    this.slider.max = String(turns + 1);
    this.slider.ariaLabel = t("Turn");
    this.draw();

    return html("div", { class: "viewer" },
      html("div", { class: "setting" }, ...paragraphs(setting)),
      html("div", { class: "controls" },
        html("button", { id: "back", "aria-label": t("Previous turn"), onclick: () => this.step(this.turn - 1) }, icon("M3 3h2v10H3zM13 3v10L6 8z")),
        this.playButton,
        html("button", { id: "next", "aria-label": t("Next turn"), onclick: () => this.step(this.turn + 1) }, icon("M11 3h2v10h-2zM3 3v10l7-5z")),
        html("div", { class: "track" }, this.slider,
          parting > 0 && html("button", {
            class: "parting", style: `--at:${(parting - 1) / turns}`, title: t("The games part in turn {0}", parting), onclick: () => this.step(parting),
          }, "≠")),
        this.counter, speed),
      this.moment, this.games, legend());
  }

  /** @param {number} turn */
  step(turn) {
    this.turn = Math.max(1, Math.min(turn, this.scene.turns + 1));
    this.play(false);
  }

  /** @param {boolean} on */
  play(on) {
    clearInterval(this.timer);
    if (on && !this.timer && this.turn > this.scene.turns) this.turn = 1;
    this.timer = on ? setInterval(() => {
      if (this.turn >= this.scene.turns) return this.step(this.turn + 1);
      this.turn++;
      this.draw();
    }, MS_PER_TURN / this.speed) : 0;
    this.draw();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const busy = event.target instanceof Element && event.target.closest(event.key === " " ? "button, textarea, select" : "input, textarea, select");
    if (busy || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    /** @type {Record<string, () => void>} */
    const actions = {
      " ": () => this.play(!this.timer),
      ArrowLeft: () => this.step(this.turn - 1),
      ArrowRight: () => this.step(this.turn + 1),
      Home: () => this.step(1),
      End: () => this.step(Infinity),
    };
    if (event.key in actions) {
      event.preventDefault();
      actions[event.key]();
    }
  }

  draw() {
    const { turns, parting, moment, games } = this.scene;
    this.slider.value = String(this.turn);
    this.counter.textContent = this.turn > turns ? t("End") : t("Turn {0} of {1}", this.turn, turns);
    this.playButton.ariaLabel = this.timer ? t("Pause") : t("Play");
    fill(this.playButton, icon(this.timer ? "M4 3h3v10H4zM9 3h3v10H9z" : "M4 2v12l10-6z"));

    this.moment.hidden = !moment;
    this.moment.classList.toggle("now", parting === this.turn);
    fill(this.moment, parting > 0 && html("strong", {}, "≠ ", t("The games part in turn {0}", parting), ". "), say(moment));
    this.games.classList.toggle("broad", this.scene.width > 6); // too broad for two on a phone
    const focused = this.games.contains(document.activeElement) && document.activeElement?.id;
    fill(this.games, ...games.map((game, i) => this.game(game, i)));
    if (focused) document.getElementById(focused)?.focus();
  }

  /**
   * @param {Game} game
   * @param {number} index 0 for the right game
   */
  game(game, index) {
    const frame = game.frames.at(this.turn - 1);
    const title = index ? `✗ ${t("With the mistake")}` : `✓ ${t("The rules")}`;
    const score = frame ? t("killed {0}, escaped {1}, score {2}", frame.killed.length, frame.escaped, frame.score) : t("Game over: {0|kill|kills}", game.kills);
    return html("figure", { class: index ? "game wrong" : "game right" },
      html("figcaption", {}, this.scene.games.length > 1 && html("strong", {}, title), html("span", { class: "score" }, score)),
      drawTurn(this.scene, game, frame, this.focus, score),
      html("div", { class: "aims" }, ...(frame?.aims ?? []).map((aim, archer) =>
        html("button", { id: `aim-${index}-${archer}`, class: archerClass(archer), "aria-pressed": String(archer === this.focus), onclick: () => {
          this.focus = archer === this.focus ? -1 : archer;
          this.draw();
        } }, html("b", { class: "badge" }, archer + 1), html("span", {}, say(aim.why))))));
  }
}

function legend() {
  /** @type {(shape: Element, label: string) => Element} */
  const entry = (shape, label) => html("span", {}, svg("svg", { viewBox: "-18 -18 36 36", "aria-hidden": "true" }, shape), label);
  return html("div", { class: "legend" },
    entry(mark("enemy"), t("enemy")),
    entry(mark("killed"), t("killed")),
    entry(mark("escapes"), t("escapes")),
    entry(svg("circle", { class: "tie archer-0", r: 14 }), t("tied for nearest")),
    entry(svg("path", { class: "cells in-range", d: "M-15-15h30v30h-30z" }), t("in range")),
    entry(svg("path", { class: "range archer-0", d: "M-16 14V0H-5V-13H5V0H16V14" }), t("the edge of one archer's range")),
    html("p", {}, t("Pick an archer's line to see its distances. Keys: Space plays, the arrows step.")));
}
