// Showing the program's own game on any board, right or wrong.

/** @import { Problem, Scene, Source } from "castle/types.js" */
import { h, useState } from "castle/preact.mjs";
import { askGame } from "castle/checking.js";
import { say, t } from "castle/page.js";
import { Viewer } from "castle/viewer.js";

/** @param {{source: Source, board?: string}} props the code that was checked, and the board to begin with */
export function OwnGame({ source, board = "" }) {
  const [answer, setAnswer] = useState(/** @type {{scene: Scene} | Problem | "waiting" | undefined} */ (undefined));

  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  async function ask(event) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    setAnswer("waiting");
    setAnswer(await askGame(source, String(form.get("board")), String(form.get("at"))));
  }

  const known = answer === "waiting" ? undefined : answer;
  return h("details", { id: "any-game", class: "card" },
    h("summary", null, t("See your program play any game")),
    h("form", { onSubmit: ask },
      h("label", null, t("The board, as the judge gives it"), h("textarea", { name: "board", rows: 6, required: true, defaultValue: board })),
      h("div", { class: "row" },
        h("label", null, t("The archers' columns (empty for the best)"), h("input", { name: "at", placeholder: "1,2,4" })),
        h("button", { id: "play-own", disabled: answer === "waiting" }, t("Show its game")))),
    h("p", { class: "problem", role: "alert" }, known && "error" in known ? say(known.error) : null),
    known && "scene" in known && h(Viewer, { scene: known.scene }));
}
