// What every page has: its data, its language and its frame.

/** @import { ComponentChildren } from "preact" */
/** @import { Message, PageData } from "castle/types.js" */
import { Fragment, h, render, useLayoutEffect, useState } from "castle/preact.mjs";
import { recall, remember } from "castle/memory.js";

const MS_OF_COPIED = 1500;

/** @type {PageData} */
export const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

export const language = () => (document.documentElement.lang === "ko" ? "ko" : "en");

/**
 * Translates a text, as package i18n does.
 * @param {string} text
 * @param {(string | number)[]} values
 */
export function t(text, ...values) {
  return ((language() === "ko" && data.korean[text]) || text).replace(/\{(\d)(?:\|([^|}]+)\|([^|}]+))?\}/g, (_, i, one, many) =>
    one ? `${values[i]} ${values[i] === 1 ? one : many}` : String(values[i]));
}

/** @param {Message | (() => string) | undefined} message from Go, or the page's own, to be translated when it is drawn */
export const say = (message) => (typeof message === "function" ? message() : message?.[language()] ?? "");

/**
 * Shows a page, and draws it again whenever the language is switched.
 * @param {() => ComponentChildren} Page
 */
export function show(Page) {
  /** @param {string} lang */
  function speak(lang) {
    document.documentElement.lang = lang;
    const other = lang === "ko" ? "en" : "ko";
    const switchLanguage = () => {
      remember("language", { lang: other, at: Date.now() }, "localStorage");
      speak(other);
    };
    render(h(Fragment, null,
      h("header", null,
        h("strong", null, "castle"),
        h("span", null, t("Baekjoon 17135, Castle Defense")),
        data.canCheck && h("nav", null, tab("/check", t("Check code")), tab("/", t("Playground"))),
        h("button", { id: "language", lang: other, onClick: switchLanguage }, other === "ko" ? "한국어" : "English")),
      h(Page, null)), document.body);
  }
  const choice = recall("language", "localStorage");
  speak(choice?.at > data.since ? choice.lang : language());
}

/** @type {(href: string, label: string) => ComponentChildren} */
const tab = (href, label) => h("a", { href, "aria-current": location.pathname === href ? "page" : undefined }, label);

/**
 * Handles a click, but not the second of a double click, which on a button that toggles would undo the first.
 * @type {(action: () => void) => (event: MouseEvent) => void}
 */
export const once = (action) => (event) => void (event.detail < 2 && action());

/** @param {string} title */
export const useTitle = (title) => useLayoutEffect(() => void (document.title = `${title} - castle`), [title]);

/** @param {{label: string, text: string}} props */
export function CopyButton({ label, text }) {
  const [copied, setCopied] = useState(false);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
      setTimeout(() => setCopied(false), MS_OF_COPIED);
    } catch {
      prompt(label, text); // the browser refuses, so the user copies
    }
  }
  return h("button", { class: "copy", onClick: copy }, copied ? t("Copied") : label);
}

/**
 * Text whose lines are kept. It may scroll, so the keyboard can reach it.
 * @param {ComponentChildren} text
 */
export const lines = (text) => h("pre", { tabIndex: 0 }, text);

/** @param {string} text */
export const copyable = (text) => h("div", { class: "copyable" }, lines(text), h(CopyButton, { label: t("Copy"), text }));

/** @param {string[][]} rows each a label and a text */
export const table = (rows) => h("dl", null, rows.map(([label, text]) => [h("dt", null, label), h("dd", null, text)]));

/** @param {string} d a path in a square of 16 */
export const icon = (d) => h("svg", { viewBox: "0 0 16 16", class: "icon", "aria-hidden": "true" }, h("path", { d }));

/** @param {{undo: false | (() => void), redo: false | (() => void)}} actions each false if there is nothing for it to do */
export const undoButtons = ({ undo, redo }) => [
  h("button", { id: "undo", disabled: !undo, onClick: undo, title: t("Undo"), "aria-label": t("Undo") }, icon("M6 2v3h3.5a4.5 4.5 0 0 1 0 9H6v-2h3.5a2.5 2.5 0 0 0 0-5H6v3L1.5 6z")),
  h("button", { id: "redo", disabled: !redo, onClick: redo, title: t("Redo"), "aria-label": t("Redo") }, icon("M10 2v3H6.5a4.5 4.5 0 0 0 0 9H10v-2H6.5a2.5 2.5 0 0 1 0-5H10v3l4.5-4z")),
];
