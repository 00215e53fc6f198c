// Choosing the mistakes to play. One is spelled as its id and a word for each
// variation that is not the usual one, as in "stale-queue:front".

/** @import { Mistake } from "castle/types.js" */
import { h } from "castle/preact.mjs";
import { data, say, t, table } from "castle/page.js";

const { catalogue = [], topics = [] } = data;
/** No diagnosis names more, so no further menu is offered. */
const MAX_MISTAKES = 3;

/** @typedef {{currentTarget: HTMLSelectElement}} Choice */

/** @param {string} spelling */
export const mistakeOf = (spelling) => catalogue.find((m) => m.id === spelling.split(":")[0]);

/**
 * A menu for each chosen mistake, and one to add another.
 * @param {string[]} chosen
 * @param {(chosen: string[]) => void} choose
 */
export const mistakeMenus = (chosen, choose) => (chosen.length < MAX_MISTAKES ? [...chosen, ""] : chosen).map((spelling, slot) =>
  h("select", {
    id: `mistake-${slot + 1}`, "aria-label": t("Compare with a mistake"), value: mistakeOf(spelling)?.id ?? spelling,
    onChange: (/** @type {Choice} */ { currentTarget }) => choose(chosen.toSpliced(slot, 1, currentTarget.value).filter(Boolean)),
  },
  h("option", { value: "" }, spelling ? t("Remove this mistake") : slot ? t("Add another mistake") : t("Compare with a mistake")),
  topics.map((topic) => h("optgroup", { label: say(topic.title) },
    catalogue.filter((m) => m.topic === topic.id).map((m) => h("option", { value: m.id }, `${say(m.title)} (${m.id})`)))),
  spelling && !mistakeOf(spelling) && h("option", { value: spelling }, spelling)));

/**
 * Explains each chosen mistake, and offers its variations.
 * @param {string[]} chosen
 * @param {(chosen: string[]) => void} choose
 */
export const advice = (chosen, choose) => chosen.map((spelling, slot) => {
  const m = mistakeOf(spelling);
  return m && h("div", { class: "advice" },
    h("h3", null, say(m.title), " ", h("code", null, spelling)),
    table([[t("Program"), say(m.does)], [t("Rule"), say(m.rule)], [t("Fix"), say(m.fix)]]),
    variationMenus(m, spelling, (other) => choose(chosen.with(slot, other))));
});

/**
 * @param {Mistake} m
 * @param {string} spelling
 * @param {(spelling: string) => void} respell
 */
function variationMenus({ id, variations }, spelling, respell) {
  const given = spelling.split(":").slice(1);
  const words = variations?.map((menu) => menu.find(({ word }) => given.includes(word))?.word ?? "") ?? [];
  return variations && h("div", { class: "row" }, variations.map((menu, i) =>
    h("select", {
      "aria-label": t("Variation"), value: words[i],
      onChange: (/** @type {Choice} */ { currentTarget }) => respell([id, ...words.with(i, currentTarget.value)].filter(Boolean).join(":")),
    }, menu.map(({ word, title }) => h("option", { value: word }, say(title))))));
}
