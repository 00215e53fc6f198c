// The playground. It asks the server about every change, and draws the answer.

/** @import { Message, Played } from "castle/types.js" */
/** @import { Question } from "castle/link.js" */
import { fill, html } from "castle/dom.js";
import { Editor } from "castle/editor.js";
import { fromLink, toLink } from "castle/link.js";
import { advice, copyButton, data, say, show, t } from "castle/page.js";
import { Viewer } from "castle/viewer.js";

const catalogue = data.catalogue ?? [];

/** @type {Question} */
const question = { text: "5 5 2 10111/01111/10101/11010/10101", at: [], mistakes: [] };
/** @type {Played | undefined} */
let played;
/** @type {Viewer | undefined} */
let viewer;
/** @type {Message | string} */
let problem = "";
let pending = new AbortController();

const input = html("textarea", { id: "input", rows: 7, spellcheck: "false", wrap: "off", "aria-describedby": "problem", oninput: () => {
  const link = fromLink(input.value);
  ask(link ?? { text: input.value }, link !== null);
} });
const problemLine = html("p", { id: "problem", role: "alert" });
const results = html("div", { id: "results" });
const editor = new Editor((text) => ask({ text: (input.value = text) }), (at) => ask({ at }));

/**
 * @param {"rows" | "columns" | "range"} name
 * @param {number} min
 * @param {number | undefined} max
 */
function sizeField(name, min, max) {
  const field = html("input", { id: name, type: "number", required: true, min, max, oninput: () =>
    field.validity.valid && editor.reshape({ [name]: field.valueAsNumber }) });
  return field;
}
const sizes = { rows: sizeField("rows", 1, data.maxSide), columns: sizeField("columns", 3, data.maxSide), range: sizeField("range", 1, 1e9) };

/**
 * Sends the question. If that fails, it says why and returns nothing.
 * @param {string} route
 * @param {AbortSignal} [signal]
 * @returns {Promise<Played | Blob | undefined>}
 */
async function post(route, signal) {
  try {
    const response = await fetch(`api/${route}`, { method: "POST", body: JSON.stringify(question), signal });
    const answer = await (response.headers.get("Content-Type") === "application/json" ? response.json() : response.blob());
    if (!answer.error) return answer;
    problem = answer.error;
  } catch {
    if (signal?.aborted) return;
    problem = t("The server does not answer. Is castle serve still running?");
  }
  drawProblem();
}

/**
 * Changes the question, and shows the answer unless a newer question overtakes it.
 * @param {Partial<Question>} change
 * @param {boolean} [tidy] whether to show the board in the judge's format
 */
async function ask(change, tidy = false) {
  Object.assign(question, change);
  if (tidy) input.value = question.text;
  pending.abort();
  const { signal } = (pending = new AbortController());
  const answer = await post("play", signal);
  if (!answer || answer instanceof Blob || signal.aborted) return;

  played = answer;
  const { scene } = played;
  if (question.at.length && String(question.at.toSorted((a, b) => a - b)) !== String(scene.games[0].archers)) question.at = [];
  if (tidy) input.value = scene.text;
  for (const name of /** @type {const} */ (["rows", "columns", "range"])) {
    if (sizes[name] !== document.activeElement) sizes[name].valueAsNumber = scene[name];
  }
  problem = "";
  editor.load(scene);
  viewer ??= new Viewer(scene);
  viewer.load(scene);
  drawProblem();
  drawResults();
  history.replaceState(null, "", toLink(scene, question));
}

function drawProblem() {
  problemLine.textContent = typeof problem === "string" ? problem : say(problem);
  input.ariaInvalid = String(problem !== "");
  results.classList.toggle("stale", problem !== "");
}

/**
 * @param {"gif" | "page"} route
 * @param {string} name
 */
async function save(route, name) {
  const file = await post(route);
  if (!(file instanceof Blob)) return;
  const href = URL.createObjectURL(file);
  html("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** @param {number} slot */
function mistakeMenu(slot) {
  const others = question.mistakes.toSpliced(slot, 1);
  const menu = html("select", { id: `mistake-${slot + 1}`, "aria-label": t("Compare with a mistake"), onchange: () =>
    ask({ mistakes: others.toSpliced(slot, 0, menu.value).filter(Boolean) }) },
  html("option", { value: "" }, slot ? t("Add a second mistake") : t("Compare with a mistake")),
  ...catalogue.map((m) => html("option", { value: m.id, selected: m.id === question.mistakes[slot] }, `${m.id}: ${say(m.title)}`)));
  return menu;
}

function drawResults() {
  if (!played || !viewer) return;
  const { best, current, ranking, placements } = played;
  const chosen = catalogue.filter((m) => question.mistakes.includes(m.id));
  const focused = results.contains(document.activeElement) && document.activeElement?.id;
  /** @type {(id: string, label: string, value: number, detail: string) => Element} */
  const stat = (id, label, value, detail) => html("div", { class: "stat" }, html("span", {}, label), html("b", { id }, value), html("span", {}, detail));

  fill(results,
    html("section", { class: "card stats" },
      stat("best", t("The answer"), best.kills, t("columns {0}", best.archers.join(", "))),
      stat("current", t("This placement"), current.kills, t("columns {0}", current.archers.join(", "))),
      stat("rank", t("Its rank"), current.rank, t("of {0|placement|placements}", placements))),
    html("section", { class: "card" },
      html("div", { class: "row" }, mistakeMenu(0), chosen.length > 0 && mistakeMenu(1),
        chosen.length === 1 && html("button", { id: "example", onclick: () => ask({ text: chosen[0].board, at: [] }, true) }, t("Load a board that exposes it"))),
      ...chosen.map(advice),
      viewer.element(),
      html("div", { class: "row" },
        copyButton(t("Copy link"), () => location.href),
        html("button", { id: "save-gif", onclick: () => save("gif", "game.gif") }, t("Save as GIF")),
        html("button", { id: "save-page", onclick: () => save("page", "game.html") }, t("Save as page")))),
    html("section", { class: "card" }, html("h2", {}, t("The best placements")),
      html("div", { class: "ranking" }, ...ranking.map((p, i) =>
        html("button", { id: `placed-${i + 1}`, "aria-pressed": String(String(p.archers) === String(current.archers)), onclick: () => ask({ at: p.archers }) },
          html("span", {}, `#${p.rank}`), t("columns {0}", p.archers.join(", ")), html("b", {}, t("{0|kill|kills}", p.kills)))))));
  if (focused) document.getElementById(focused)?.focus();
}

show(() => {
  editor.draw();
  drawProblem();
  drawResults();
  return {
    title: t("Playground"),
    content: [html("div", { class: "playground" },
      html("section", { class: "card" },
        html("h2", {}, html("label", { for: "input" }, t("Paste a board, or a saved link"))), input, problemLine,
        html("h2", {}, t("Or draw one")),
        html("div", { class: "sizes" },
          html("label", {}, t("Rows N"), sizes.rows), html("label", {}, t("Columns M"), sizes.columns), html("label", {}, t("Range D"), sizes.range)),
        editor.grid,
        html("p", { class: "hint" }, t("Click a cell to add or remove an enemy. Click the castle to move an archer there.")),
        html("div", { class: "row" },
          html("button", { id: "to-best", onclick: () => ask({ at: [] }) }, t("Use the best placement")),
          html("button", { id: "clear", onclick: () => editor.reshape({}, true) }, t("Clear")))),
      results)],
  };
});

const openLink = () => ask(fromLink(location.hash) ?? {}, true);
addEventListener("hashchange", openLink);
openLink();
