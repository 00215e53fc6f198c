// A saved page: a replay, or a check's report.

import { h } from "castle/preact.mjs";
import { copyable, data, say, show, t, useTitle } from "castle/page.js";
import { drawReport } from "castle/report.js";
import { Viewer } from "castle/viewer.js";

const { scene, report } = data;

if (report) show(() => {
  useTitle([report.name, say(report.title)].filter(Boolean).join(": "));
  return h("main", { class: "saved" }, report.index && h("a", { id: "index", href: report.index }, `← ${t("All solutions")}`), drawReport(report));
});

if (scene) show(() => {
  const title = t("{0} x {1} board, D = {2}", scene.rows, scene.columns, scene.range);
  useTitle(title);
  return h("main", { class: "saved" },
    h("section", { class: "card" }, h("h1", null, [title, ...(scene.mistakes ?? [])].join(" · ")), h(Viewer, { scene, focused: true })),
    h("section", { class: "card" }, h("h2", null, t("Input")), copyable(scene.text)));
});
