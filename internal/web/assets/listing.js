// A program's source, beside its own game.

import { h, useLayoutEffect, useRef } from "castle/preact.mjs";
import { t } from "castle/page.js";

/**
 * Scrolls to the first of the marked lines, and leaves the page where it is.
 * @param {{source: string, marked: number[]}} props
 */
export function Listing({ source, marked }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const list = element.current, line = list?.querySelector("[aria-current]");
    if (list && line instanceof HTMLElement) list.scrollTop = line.offsetTop - (list.clientHeight - line.offsetHeight) / 2;
  }, [String(marked)]);
  return h("ol", { class: "listing", ref: element, tabIndex: 0, "aria-label": t("Your source") },
    source.trimEnd().split("\n").map((text, i) => h("li", { "aria-current": marked.includes(i + 1) ? "step" : undefined }, h("span", null, i + 1), text)));
}
