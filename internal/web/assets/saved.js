// A saved page: a replay, or a check's report around one.

/** @import { Report, Scene } from "castle/types.js" */
import { html } from "castle/dom.js";
import { advice, copyButton, data, paragraphs, say, show, t, table } from "castle/page.js";
import { Viewer } from "castle/viewer.js";

const { scene, report } = data;
const viewer = scene && new Viewer(scene);

/**
 * @param {string} id
 * @param {string} text
 */
const copyable = (id, text) => html("div", { class: "copyable" }, html("pre", { id }, text), copyButton(t("Copy"), () => text));

/**
 * @param {string} title
 * @param {import("castle/dom.js").Child[]} content
 */
const card = (title, ...content) => html("section", { class: "card" }, html("h2", {}, title), ...content);

/** @param {Report} r */
function reportPage(r) {
  return {
    title: `${r.name}: ${say(r.title)}`,
    content: [
      html("section", { class: r.verdict === "AC" ? "verdict good" : "verdict bad" },
        html("h1", {}, html("span", { id: "verdict" }, r.verdict), say(r.title)),
        html("p", { class: "name" }, r.name), ...paragraphs(r.summary)),
      html("div", { class: "findings" },
        r.board && card(say(r.boardTitle), copyable("board", r.board),
          table([[t("Right answer"), say(r.expected)], [t("Your program"), say(r.got)]]),
          ...paragraphs(r.remarks), r.output && html("pre", { id: "output" }, r.output)),
        r.lead && card(say(r.lead), ...paragraphs(r.evidence), r.misfit && copyable("misfit", r.misfit), ...(r.mistakes ?? []).map(advice)),
        r.error && card(say(r.errorTitle), html("pre", { id: "error" }, r.error))),
      r.notes && card(t("Change before you submit"), html("ul", {}, ...r.notes.map((note) => html("li", {}, say(note))))),
      viewer && card(viewer.scene.mistakes ? t("Both games on this board") : t("The right game on this board"), viewer.element()),
      card(t("Repeat this check"), copyable("command", r.command)),
    ],
  };
}

/** @param {Scene} s */
function replayPage(s) {
  const title = t("{0} x {1} board, D = {2}", s.rows, s.columns, s.range);
  return {
    title,
    content: [
      card([title, ...(s.mistakes ?? [])].join(" · "), viewer?.element()),
      card(t("Input"), copyable("board", s.text)),
    ],
  };
}

if (report) show(() => reportPage(report));
else if (scene) show(() => replayPage(scene));
