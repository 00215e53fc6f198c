// A saved page: a replay, or a check's report around one.

/** @import { Scene } from "castle/types.js" */
import { html } from "castle/dom.js";
import { copyable, data, say, show, t } from "castle/page.js";
import { drawReport } from "castle/report.js";
import { Viewer } from "castle/viewer.js";

const { scene, report } = data;
const viewer = scene && new Viewer(scene);

/**
 * @param {string} title
 * @param {import("castle/dom.js").Child[]} content
 */
const card = (title, ...content) => html("section", { class: "card" }, html("h2", {}, title), ...content);

/** @param {Scene} s */
function replayPage(s) {
  const title = t("{0} x {1} board, D = {2}", s.rows, s.columns, s.range);
  return {
    title,
    content: [
      card([title, ...(s.mistakes ?? [])].join(" · "), viewer?.element()),
      card(t("Input"), copyable(s.text)),
    ],
  };
}

if (report) show(() => ({ title: `${report.name}: ${say(report.title)}`, content: drawReport(report) }));
else if (scene) show(() => replayPage(scene));
