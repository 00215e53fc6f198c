// The code box. It holds the learner's code and the history of its edits.

import * as cm from "castle/codemirror.mjs";

/** In a narrower window, an indented line would be out of sight. */
const PHONE = 640;

export class CodeBox {
  /** What the page sets, and the user does not edit. */
  #dress = new cm.Compartment();

  /**
   * @param {string} code
   * @param {object} events
   * @param {(code: string) => void} events.onChange
   * @param {() => void} events.onCheck
   */
  constructor(code, { onChange, onCheck }) {
    this.view = new cm.EditorView({
      doc: code,
      extensions: [
        cm.lineNumbers(), cm.history(), cm.indentUnit.of("    "), cm.syntaxHighlighting(cm.classHighlighter),
        cm.keymap.of([{ key: "Mod-Enter", run: () => (onCheck(), true) }, ...cm.standardKeymap, ...cm.historyKeymap, cm.indentWithTab]),
        // A dropped file is the page's to read, since it need not be in UTF-8.
        cm.EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        cm.EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
        this.#dress.of([]),
      ],
    });
  }

  /**
   * @param {string} language
   * @param {string} label
   * @param {number[]} lines to mark; the first is scrolled into view
   * @param {"faulty" | "mended"} mark
   */
  dress(language, label, lines, mark) {
    const { doc } = this.view.state;
    const ranges = lines.filter((line) => line <= doc.lines).map((line) => cm.Decoration.line({ class: mark }).range(doc.line(line).from));
    this.view.dispatch({
      effects: this.#dress.reconfigure([
        language in cm.modes ? cm.StreamLanguage.define(cm.modes[language]) : [],
        innerWidth < PHONE ? cm.EditorView.lineWrapping : [],
        cm.placeholder(label), cm.EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        cm.EditorView.decorations.of(cm.Decoration.set(ranges, true)),
      ]),
    });
    // Only the box scrolls, not the page, on which the user may be reading the report.
    if (!ranges.length) return;
    const box = this.view.scrollDOM, { top, bottom } = this.view.lineBlockAt(ranges[0].from);
    if (top < box.scrollTop || bottom > box.scrollTop + box.clientHeight) box.scrollTop = top - box.clientHeight / 2;
  }

  /**
   * Puts in other code, as one step to undo.
   * @param {string} code
   */
  replace(code) {
    const old = this.view.state.doc.toString();
    let from = 0; // what is the same at the start stays, and so does the scroll
    while (from < old.length && old[from] === code[from]) from++;
    this.view.dispatch({ changes: { from, to: old.length, insert: code.slice(from) }, selection: { anchor: from }, annotations: cm.isolateHistory.of("full") });
  }

  /** Returns undo and redo, each false if it has nothing to do. */
  get history() {
    const { view } = this;
    return { undo: cm.undoDepth(view.state) > 0 && (() => cm.undo(view)), redo: cm.redoDepth(view.state) > 0 && (() => cm.redo(view)) };
  }
}
