// A check's report, laid out without knowing what it says; see render/document.go.

/** @import { ComponentChildren } from "preact" */
/** @import { Block, DiffLine, Report } from "castle/types.js" */
import { h } from "castle/preact.mjs";
import { copyable, lines, say, table } from "castle/page.js";
import { Viewer } from "castle/viewer.js";

/**
 * Draws a line of a diff, and marks where it differs from its other version.
 * @param {DiffLine} line
 * @param {DiffLine[]} all
 */
function diffLine({ number, sign, text }, all) {
  const versions = all.filter((line) => line.number === number && line.sign !== " ");
  const other = sign !== " " && versions.length === 2 ? versions.find((line) => line.sign !== sign)?.text ?? text : text;
  const own = [...text], others = [...other], shared = Math.min(own.length, others.length);
  let head = 0, tail = 0;
  while (head < shared && own[head] === others[head]) head++;
  while (head + tail < shared && own.at(-1 - tail) === others.at(-1 - tail)) tail++;
  const before = own.splice(0, head).join(""), after = own.splice(own.length - tail).join("");
  return h({ "-": "del", "+": "ins" }[sign] ?? "div", null, h("span", null, number), h("span", null, sign),
    h("code", null, before, own.length > 0 && h("mark", null, own.join("")), after));
}

/**
 * Draws a sentence, with what it has between backticks as code.
 * @param {string} text
 */
const prose = (text) => text.split(/`([^`]+)`/).map((part, i) => i % 2 ? h("code", null, part) : part);

/** @param {Block} block */
function drawBlock({ kind, content }) {
  switch (kind) {
    case "paragraph":
      return h("p", { class: content.tone }, prose(say(content.text)));
    case "verbatim":
      return copyable(content);
    case "quote":
      return lines(content);
    case "rows":
      return table(content.map((row) => row.map(say)));
    case "list":
      return h("ul", null, content.map((item) => h("li", null, say(item))));
    case "diff":
      return h("div", { class: "diff", tabIndex: 0 }, h("div", null, content.map((line) => diffLine(line, content))));
    case "grid":
      return h("div", { class: "grid", tabIndex: 0 }, h("table", null, content.map(({ cells, tone, link }, row) =>
        h("tr", null, cells.map(say).map((text, i) => h(row ? "td" : "th", { class: i === 1 ? tone : undefined }, link && i === 0 ? h("a", { href: link }, text) : text))))));
    case "game":
      return h(Viewer, { scene: content });
  }
}

/**
 * @param {Report} report
 * @param {Record<string, ComponentChildren>} [extras] what a page adds to a section, by its id
 * @param {ComponentChildren} [more] and what it adds before the folded ones
 */
export function drawReport({ verdict, title, name, sections }, extras = {}, more = null) {
  /** @type {{id: string, detail?: boolean, content: ComponentChildren[]}[]} */
  const cards = [{ id: "head", content: [h("h1", null, verdict && h("span", { id: "verdict" }, verdict), say(title), h("small", { class: "name" }, name))] }];
  for (const { id, title, blocks, detail } of sections) {
    if (title) cards.push({ id, detail, content: [h(detail ? "summary" : "h2", null, say(title))] });
    cards.at(-1)?.content.push(...blocks.map(drawBlock), extras[id]);
  }
  /** @param {boolean} folded */
  const draw = (folded) => cards.filter(({ detail = false }) => detail === folded)
    .map(({ id, content }) => h(folded ? "details" : "section", { key: id, id, class: "card" }, ...content));
  return h("div", { class: !verdict ? "report" : verdict === "AC" ? "report passed" : verdict === "NR" ? "report unready" : "report failed" }, draw(false), more, draw(true));
}
