// A check's report, laid out without knowing what it says; see render/document.go.

/** @import { Block, Report } from "castle/types.js" */
import { html } from "castle/dom.js";
import { copyable, say, t, table } from "castle/page.js";
import { Viewer } from "castle/viewer.js";

/** @param {Block} block */
function drawBlock({ kind, content }) {
  switch (kind) {
    case "paragraph":
      return html("p", { class: content.tone }, say(content.text));
    case "verbatim":
      return copyable(content);
    case "quote":
      return html("pre", {}, content);
    case "rows":
      return table(content.map(([label, text]) => [say(label), say(text)]));
    case "list":
      return html("ul", {}, ...content.map((item) => html("li", {}, say(item))));
    case "diff":
      return html("pre", {}, content.map((l) => `${l.number} ${l.sign} ${l.text}\n`).join(""));
    case "game":
      return html("div", {}, new Viewer(content.scene).element(),
        content.output && html("div", {}, html("h3", {}, t("Your program's output on this board")), html("pre", {}, content.output)));
  }
}

/** @param {Report} r */
export function drawReport(r) {
  return [
    html("section", { class: r.verdict === "AC" ? "verdict good" : "verdict bad" },
      html("h1", {}, html("span", { id: "verdict" }, r.verdict), say(r.title)), html("p", { class: "name" }, r.name)),
    ...r.sections.map((s) => html("section", { id: s.id, class: s.title && "card" }, s.title && html("h2", {}, say(s.title)), ...s.blocks.map(drawBlock))),
  ];
}
