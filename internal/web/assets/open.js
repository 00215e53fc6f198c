// The page of castle open: code in, the report out.

/** @import { ComponentChild } from "preact" */
/** @import { Check, Problem, Setup, Source } from "castle/types.js" */
import { h, useLayoutEffect, useRef, useState } from "castle/preact.mjs";
import { askSetup, justOpened, read, useCheck } from "castle/checking.js";
import { CodeBox } from "castle/codebox.js";
import { toLink } from "castle/link.js";
import { recall, remember } from "castle/memory.js";
import { OwnGame } from "castle/owngame.js";
import { once, say, show, t, undoButtons, useTitle } from "castle/page.js";
import { drawReport } from "castle/report.js";

/** How long typing must pause before the language is told again. */
const MS_OF_PAUSE = 200;

function CheckPage() {
  useTitle(t("Check code"));
  const [source, setSource] = useState(/** @returns {Source} */ () =>
    recall("source") ?? recall("source", "localStorage") ?? { source: "", language: "" });
  const [setup, setSetup] = useState(/** @type {Setup | undefined} */ (undefined));
  const [problem, setProblem] = useState(/** @type {Problem | undefined} */ (undefined));
  const { check, start, stop, openStep } = useCheck();
  const [atOnce, setAtOnce] = useState(() => Boolean(recall("at once", "localStorage")));
  const guess = useGuess(source.source), language = source.language || guess;
  const results = useRef(/** @type {HTMLElement | null} */ (null));
  const openHint = useFocusOnNews(openStep);
  useStatusHeight(results);
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));

  const run = useRef(() => {});
  run.current = () => {
    setProblem(source.source.trim() ? undefined : { error: () => t("Paste your code into the box first.") });
    if (!source.source.trim()) return;
    start(source);
    results.current?.scrollIntoView(); // on a phone, they are under the box
  };
  // Each tab keeps its own code. A new one opens with what was last edited in any, so only an edit is shared.
  /** @param {Partial<Source>} change */
  function edit(change) {
    setProblem(undefined);
    setSource((old) => {
      remember("source", { ...old, ...change }, "localStorage");
      return { ...old, ...change };
    });
  }
  const [box] = useState(() => new CodeBox(source.source, { onChange: (code) => edit({ source: code }), onCheck: () => run.current() }));

  /** @param {{file?: Source} | Problem} answer */
  function load(answer) {
    if ("error" in answer) return setProblem(answer);
    if (!answer.file) return;
    if (!answer.file.source.trim()) return setProblem({ error: () => t("That file is empty.") });
    box.replace(answer.file.source);
    edit(answer.file);
  }
  /** @param {FileList | null | undefined} files */
  const loadFile = (files) => files?.length && openFile(files[0]).then(load);

  useLayoutEffect(() => {
    document.getElementById("code")?.append(box.view.dom);
    box.view.focus();
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => loadFile(event.dataTransfer?.files) && event.preventDefault());
    askSetup().then((answer) => {
      if ("error" in answer) return setProblem(answer);
      setSetup(answer);
      // Each start of castle brings its file once. After that the box holds the reader's edits.
      if (justOpened && recall("start", "localStorage") !== answer.start) load(answer);
      remember("start", answer.start, "localStorage");
    });
  }, []);
  useLayoutEffect(() => remember("source", source), [source]);

  const steps = check?.steps ?? [], opened = Math.min(atOnce ? Infinity : check?.opened ?? 1, steps.length), step = steps[opened - 1];

  // A report speaks of the code that was checked, so its marks stand only on that, or on its fix.
  const unchanged = source.source === check?.source.source, fixed = source.source === step?.fixed;
  const marks = (unchanged ? step?.faulty : fixed ? step?.mended : undefined) ?? [];
  const label = t("Paste your code here, or drop its file");
  useLayoutEffect(() => box.dress(language, label, marks, fixed ? "mended" : "faulty"), [language, label, String(marks), fixed]);

  const missing = setup?.languages.find((l) => l.id === language && l.advice);
  const guessed = setup?.languages.find((l) => l.id === guess);
  const running = check?.status === "running";
  const fixButtons = check && step?.fixed && h("div", { class: "row" },
    h("button", { id: "apply", class: fixed ? undefined : "primary", disabled: !unchanged && !fixed, onClick: once(() => box.replace(fixed ? check.source.source : step.fixed ?? "")) },
      fixed ? t("Undo the fix") : t("Apply the fix")),
    fixed && h("button", { id: "again", class: "primary", onClick: () => run.current() }, t("Check again")));
  const stepButtons = steps.length > 1 && h("div", { class: "row steps" },
    opened < steps.length && h("button", { id: "next-step", class: "primary", disabled: opened >= (check?.ready ?? 0), onClick: once(openHint) },
      [t("Hint: where does it go wrong?"), t("Hint: which lines?"), t("Show the fix")][opened - 1]),
    h("label", null, h("input", { id: "at-once", type: "checkbox", checked: atOnce, onChange: () => {
      remember("at once", !atOnce, "localStorage");
      setAtOnce(!atOnce);
    } }), t("Always show everything at once")));

  return h("main", { class: "open" },
    h("section", { class: "card source", "aria-label": t("Your code") },
      h("div", { class: "row" },
        h("select", {
          id: "source-language", "aria-label": t("Language"), value: source.language,
          onChange: (/** @type {{currentTarget: HTMLSelectElement}} */ { currentTarget }) => edit({ language: currentTarget.value }),
        },
        h("option", { value: "" }, guessed ? t("{0} (detected)", guessed.name) : t("Detect the language")),
        setup?.languages.map((l) => h("option", { value: l.id }, l.advice ? t("{0} (not installed)", l.name) : l.name))),
        h("button", { onClick: () => picker.current?.click() }, t("Open a file")),
        h("input", { id: "file", type: "file", hidden: true, ref: picker, onChange: (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) => {
          loadFile(currentTarget.files);
          currentTarget.value = ""; // so that the same file can be picked again
        } }),
        undoButtons(box.history),
        h("button", { id: "check", class: running ? undefined : "primary", title: "Ctrl+Enter", onClick: once(running ? stop : () => run.current()) }, running ? t("Stop") : t("Check"))),
      h("p", { id: "problem", class: "problem", role: "alert" }, say(problem?.error ?? missing?.advice) || null),
      h("div", { id: "code" })),
    h("div", { id: "results", ref: results },
      h("div", { id: "status", role: "status" }, check && status(check, unchanged || fixed, stop)),
      step ? drawReport(step.document, { fix: fixButtons, "partial-fix": fixButtons, counterexample: check?.board && playLink(check.board) }, stepButtons) : !running && welcome(setup),
      check?.status === "done" && step?.document.verdict !== "CE" && h(OwnGame, { key: check.id, source: check.source, board: check.board })));
}

/** @param {File} file which may be a folder */
async function openFile(file) {
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch {
    return { error: () => t("{0} cannot be read. If it is a folder, drop the source file that is in it.", file.name) };
  }
  return read(file.name, file);
}

/**
 * Tells the styles how much of the window's top the status takes, so that nothing sticks under it.
 * @param {{current: HTMLElement | null}} results
 */
function useStatusHeight(results) {
  useLayoutEffect(() => {
    const bar = document.getElementById("status");
    if (bar) new ResizeObserver(() => results.current?.style.setProperty("--status", `${bar.offsetHeight}px`)).observe(bar);
  }, []);
}

/**
 * Returns a way to open a hint that takes the focus to what it adds. Otherwise the button would keep it, far below.
 * @param {() => void} openStep
 */
function useFocusOnNews(openStep) {
  const known = useRef(/** @type {string[] | null} */ (null));
  const cards = () => [...document.querySelectorAll(".report > section")].filter((card) => card instanceof HTMLElement);
  useLayoutEffect(() => {
    if (!known.current) return;
    const news = cards().find((card) => !known.current?.includes(card.id)) ?? document.getElementById("next");
    known.current = null;
    news?.setAttribute("tabindex", "-1");
    news?.focus({ preventScroll: true });
    news?.scrollIntoView({ block: "nearest" });
  });
  return () => {
    known.current = cards().map((card) => card.id);
    openStep();
  };
}

/**
 * Returns the language that castle takes some code to be in, or "".
 * @param {string} code
 */
function useGuess(code) {
  const [guess, setGuess] = useState("");
  useLayoutEffect(() => {
    let current = true;
    const timer = setTimeout(async () => {
      const answer = await read("-", code);
      if (current) setGuess("error" in answer ? "" : answer.language);
    }, MS_OF_PAUSE);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [code]);
  return guess;
}

/** @type {(check: Check, current: boolean, stop: () => void) => ComponentChild} */
function status({ status, stage, runs, error, steps }, current, stop) {
  if (status === "running") {
    return h("p", { class: "running" }, say(stage) || t("Starting"), h("span", { "aria-hidden": true }, runs ? t("{0|run|runs}", runs) : ""),
      h("button", { id: "stop", onClick: once(stop) }, t("Stop")));
  }
  const remarks = [
    status === "failed" && say(error),
    status === "stopped" && t("Stopped. Press Check to start again."),
    steps && status !== "done" && t("The report below is unfinished."),
    steps && !current && t("The code has changed since this check."),
  ].filter(Boolean);
  return remarks.length > 0 && h("p", { class: status === "failed" ? "problem" : "stale" }, remarks.join(" "));
}

/** @param {string} text */
const playLink = (text) => h("p", null, h("a", { href: `/${toLink({ text, at: [], mistakes: [] })}` }, t("Open this board in the playground")));

/** @param {Setup | undefined} setup */
const welcome = (setup) => h("section", { id: "welcome", class: "card" },
  h("h1", null, t("Why is my solution wrong?")),
  h("p", null, t("Paste your solution and press Check. castle looks for a small board on which it fails, the mistake behind it, and a line to change.")),
  h("p", { class: "faint" }, setup && !setup.confined
    ? t("The code stays on this computer, and runs here with your own rights: check only code that you trust.")
    : t("The code stays on this computer, and runs in a temporary folder.")),
  setup && [
    h("h2", null, t("Languages on this computer")),
    h("dl", { id: "languages" }, setup.languages.map((l) =>
      [h("dt", null, l.name), h("dd", { class: l.advice ? "faint" : "good" }, l.advice ? say(l.advice) : `✓ ${t("ready")}`)])),
  ]);

show(CheckPage);
