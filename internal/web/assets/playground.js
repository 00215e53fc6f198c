// The playground. It asks the server about every change, and draws the answer.

/** @import { Board } from "castle/board.js" */
/** @import { Question } from "castle/link.js" */
/** @import { State } from "castle/question.js" */
/** @import { Played, Problem } from "castle/types.js" */
import { h, useLayoutEffect, useState } from "castle/preact.mjs";
import { post } from "castle/api.js";
import { format, overlay, paint, parse, reshape } from "castle/board.js";
import { Editor } from "castle/editor.js";
import { redo, step, undo } from "castle/history.js";
import { fromLink, toLink } from "castle/link.js";
import { advice, mistakeMenus } from "castle/mistakes.js";
import { CopyButton, data, language, say, show, t, undoButtons, useTitle } from "castle/page.js";
import { follow, useAnswer, useQuestion } from "castle/question.js";
import { Viewer } from "castle/viewer.js";

const { maxSide = 0 } = data;

/** @typedef {(change: Partial<Question>, gesture?: string) => void} Change */

function Playground() {
  useTitle(t("Playground"));
  const [state, update] = useQuestion();
  const question = state.now;
  const { played, problem, question: answered } = useAnswer(question);
  const [noExample, setNoExample] = useState(/** @type {Problem | undefined} */ (undefined));
  useLayoutEffect(() => setNoExample(undefined), [String(question.mistakes), question.text]);
  // Until the answer comes, the last game must not pass for that of other mistakes.
  const outdated = String(answered?.mistakes) !== String(question.mistakes);
  const unplayable = problem !== undefined && problem.about !== "mistakes";

  /** @type {Change} */
  const change = (part, gesture) => update((old) => changed(old, part, gesture));
  /** @param {string} text */
  const anotherBoard = (text) => ({ text, at: [], canvas: undefined, turn: undefined });

  /**
   * The board that a text stands for, if that is known. The grid edits no other,
   * so it never overwrites a text with an error in it.
   * @param {string} text
   */
  function boardOf(text) {
    const board = parse(text) ?? (answered?.text === text && !unplayable ? played?.scene : undefined);
    return board && Math.max(board.rows, board.columns) <= maxSide ? board : undefined;
  }

  /** @type {(edit: (board: Board, now: Question) => Partial<Question>, gesture?: string) => void} */
  const editBoard = (edit, gesture) => update((old) => {
    const board = boardOf(old.now.text);
    return board ? changed(old, edit(board, old.now), gesture) : old;
  });

  /** @param {Partial<Board>} size */
  const resize = (size) => editBoard((board, now) => {
    const canvas = overlay(board, now.canvas ?? []);
    return { text: format(reshape(board, { ...size, cells: canvas })), canvas };
  });

  async function loadExample() {
    const reply = await post("example", { body: JSON.stringify({ mistakes: question.mistakes }) });
    if (reply.error) setNoExample(reply);
    else change(anotherBoard(reply.text));
  }

  /** @param {InputEvent & {currentTarget: HTMLTextAreaElement}} event */
  function type({ currentTarget: { value }, inputType, data }) {
    const pasted = data ?? value, oneKey = Math.abs(value.length - question.text.length) === 1;
    const isEdit = value !== "" && (data?.length ?? 0) <= 1 && !inputType.startsWith("insertFrom"); // of the same board, whose hidden cells stay
    if (fromLink(pasted)) update((old) => ({ ...follow(old, pasted) })); // a copy, so that the box is redrawn even if nothing changes
    else change({ ...anotherBoard(value), ...(isEdit && { canvas: question.canvas }) }, oneKey ? inputType : undefined);
  }

  useLayoutEffect(() => addEventListener("keydown", (event) => {
    const action = { KeyZ: event.shiftKey ? redo : undo, KeyY: redo }[event.code];
    if (!action || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    update(action);
  }), []);

  const editable = boardOf(question.text), board = editable ?? played?.scene;
  const archers = played?.current.archers ?? [];
  const offBoard = board && question.at.find((column) => column > board.columns);
  const choose = (/** @type {string[]} */ mistakes) => change({ mistakes });
  return h("main", { class: "playground" },
    h("h1", { class: "unseen" }, t("Playground")),
    played && stats(played, unplayable),
    h("section", { id: "board", class: "card" },
      h("div", { class: "heading" },
        h("h2", null, h("label", { for: "input" }, t("Paste a board, or a saved link"))),
        undoButtons({ undo: state.past.length > 0 && (() => update(undo)), redo: state.future.length > 0 && (() => update(redo)) })),
      h("textarea", { id: "input", rows: 7, spellcheck: false, wrap: "off", value: question.text, onInput: type, "aria-invalid": unplayable, "aria-describedby": "problem" }),
      complaint("problem", unplayable ? say(problem.error) : state.damaged ? t("Part of that link was damaged, and is left out.")
        : offBoard ? t("This board has no column {0}, so the archers stand where they do best.", offBoard) : ""),
      h("h2", null, t("Or draw one")),
      board && [
        h(Sizes, { board, locked: !editable, onSize: resize }),
        h(Editor, {
          board, archers, locked: !editable, onArchers: (at) => change({ at }),
          onPaint: (row, column, cell, gesture) => editBoard((b) => ({ text: format(paint(b, row, column, cell)) }), gesture),
        }),
      ],
      h("p", { id: "hint", class: "hint" }, !editable && unplayable
        ? t("To draw again, correct the text above or undo.")
        : t("Click a cell to add or remove an enemy. Click the castle to move an archer there.")),
      h("div", { class: "row" },
        // With no placement chosen, a mistake is shown where it matters most, which need not be the best.
        h("button", { id: "to-best", disabled: !played, onClick: () => change({ at: question.mistakes.length ? played?.best.archers : [] }) }, t("Use the best placement")),
        h("button", { id: "clear", disabled: !editable, onClick: () => editBoard((b) => ({ text: format(reshape(b, { cells: [] })), canvas: undefined })) }, t("Clear")))),
    h("div", { id: "results", inert: unplayable },
      h("section", { class: "card" },
        h("div", { class: "row" }, mistakeMenus(question.mistakes, choose),
          played?.elsewhere?.length ? h("button", { id: "elsewhere", onClick: () => change({ at: played.elsewhere }) }, t("Move the archers to where the games part")) : null,
          question.mistakes.length > 0 && h("button", { id: "example", onClick: loadExample }, t("Load a board that exposes it"))),
        complaint("mistake-problem", unplayable ? "" : say(noExample?.error ?? (outdated ? undefined : problem?.error))),
        played && h("div", { class: outdated ? "outdated" : undefined, "aria-busy": outdated }, h(Viewer, { scene: played.scene, view: question, onView: (view) => update((old) => ({ ...old, now: { ...old.now, ...view } })) })),
        advice(question.mistakes, choose),
        h(Sharing, { question })),
      played && ranking(played, change)));
}

/**
 * Takes a step, unless it changes nothing. Another comparison opens where its games part.
 * @type {(state: State, part: Partial<Question>, gesture?: string) => State}
 */
function changed(state, part, gesture) {
  const next = step(state, { ...state.now, ...part }, gesture);
  return next !== state && next.now.mistakes.length ? { ...next, now: { ...next.now, turn: undefined } } : next;
}

/** @type {(id: string, text: string) => import("preact").ComponentChild} */
const complaint = (id, text) => h("p", { id, class: "problem", role: "alert" }, text || null);

/**
 * The size fields. A number counts once it is entered, and not at each digit.
 * @param {{board: Board, locked: boolean, onSize: (size: Partial<Board>) => void}} props
 */
function Sizes({ board, locked, onSize }) {
  const [typed, setTyped] = useState(/** @type {Record<string, string>} */ ({}));
  const [refused, setRefused] = useState("");
  useLayoutEffect(() => setRefused(""), [format(board)]);
  /** @type {{name: "rows" | "columns" | "range", label: string, min: number, max: number}[]} */
  const fields = [
    { name: "rows", label: t("Rows N"), min: 1, max: maxSide },
    { name: "columns", label: t("Columns M"), min: 3, max: maxSide },
    { name: "range", label: t("Range D"), min: 1, max: 1e9 },
  ];
  const wrong = fields.find((f) => f.name === refused);
  return [
    h("div", { class: "sizes" }, fields.map(({ name, label, min, max }) => h("label", null, label, h("input", {
      id: name, type: "number", required: true, min, max, disabled: locked, value: typed[name] ?? board[name],
      onInput: (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) => setTyped({ [name]: currentTarget.value }),
      onChange: (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget: { validity, valueAsNumber } }) => {
        if (validity.valid) onSize({ [name]: valueAsNumber });
        setRefused(validity.valid ? "" : name);
        setTyped({});
      },
    })))),
    complaint("size-problem", wrong ? t("{0} must be a whole number from {1} to {2}.", wrong.label, wrong.min, wrong.max) : ""),
  ];
}

/** @type {(played: Played, stale: boolean) => import("preact").ComponentChild} */
function stats({ best, current, placements }, stale) {
  /** @type {(id: string, label: string, value: number, detail: string) => import("preact").ComponentChild} */
  const stat = (id, label, value, detail) => h("div", { class: "stat" }, h("span", null, label), h("b", { id }, value), h("span", null, detail));
  return h("section", { class: "card stats", inert: stale },
    stat("best", t("The answer"), best.kills, t("columns {0}", best.archers.join(", "))),
    stat("current", t("This placement"), current.kills, t("columns {0}", current.archers.join(", "))),
    stat("rank", t("Its rank"), current.rank, t("of {0|placement|placements}", placements)));
}

/** @param {{question: Question}} props */
function Sharing({ question }) {
  const [problem, setProblem] = useState(/** @type {Problem | undefined} */ (undefined));
  /** @type {(route: string, name: string) => Promise<void>} */
  async function save(route, name) {
    const file = await post(route, { body: JSON.stringify({ ...question, lang: language() }) });
    setProblem(file.error && file);
    if (file.error) return;
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    URL.revokeObjectURL(href);
  }
  return [
    h("div", { class: "row" },
      h(CopyButton, { label: t("Copy link"), text: `${location.origin}/${toLink(question)}` }),
      h("button", { id: "save-gif", onClick: () => save("gif", "game.gif") }, t("Save as GIF")),
      h("button", { id: "save-page", onClick: () => save("page", "game.html") }, t("Save as page"))),
    complaint("save-problem", say(problem?.error)),
  ];
}

/** @type {(played: Played, change: Change) => import("preact").ComponentChild} */
const ranking = ({ ranking, current }, change) => h("section", { class: "card" },
  h("h2", null, t("The best placements")),
  h("div", { class: "ranking" }, ranking.map((p, i) =>
    h("button", { id: `placed-${i + 1}`, "aria-pressed": String(p.archers) === String(current.archers), onClick: () => change({ at: p.archers }) },
      h("span", null, `#${p.rank}`), t("columns {0}", p.archers.join(", ")), h("b", null, t("{0|kill|kills}", p.kills))))));

show(Playground);
