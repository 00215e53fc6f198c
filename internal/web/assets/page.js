// What every page has: its data, its language and its frame.

/** @import { Message, Mistake, PageData } from "castle/types.js" */
/** @import { Child } from "castle/dom.js" */
import { fill, html } from "castle/dom.js";

/** @type {PageData} */
export const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

const isKorean = () => document.documentElement.lang === "ko";

/**
 * Translates a text, as package i18n does.
 * @param {string} text
 * @param {(string | number)[]} values
 */
export function t(text, ...values) {
  return ((isKorean() && data.korean[text]) || text).replace(/\{(\d)(?:\|([^|}]+)\|([^|}]+))?\}/g, (_, i, one, many) =>
    one ? `${values[i]} ${values[i] === 1 ? one : many}` : String(values[i]));
}

/** @param {Message | undefined} message */
export const say = (message) => message?.[isKorean() ? "ko" : "en"] ?? "";

/** @param {Message[] | null} messages */
export const paragraphs = (messages) => (messages ?? []).map((m) => html("p", {}, say(m)));

/**
 * Shows a page, and builds it again whenever the language is switched.
 * @param {() => {title: string, content: Child[]}} build
 */
export function show(build) {
  const { title, content } = build();
  const other = isKorean() ? "en" : "ko";
  const switchLanguage = () => {
    document.documentElement.lang = other;
    show(build);
    document.getElementById("language")?.focus();
  };
  document.title = `${title} - castle`;
  fill(document.body,
    html("header", {},
      html("strong", {}, "castle"),
      html("span", {}, t("Baekjoon 17135, Castle Defense")),
      html("button", { id: "language", lang: other, onclick: switchLanguage }, isKorean() ? "English" : "한국어")),
    html("main", {}, ...content));
}

/**
 * @param {string} label
 * @param {() => string} text
 */
export function copyButton(label, text) {
  const button = html("button", { class: "copy" }, label);
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text());
      button.textContent = t("Copied");
    } catch {
      prompt(label, text()); // the browser refuses, so the user copies
    }
    setTimeout(() => (button.textContent = label), 1500);
  };
  return button;
}

/** @param {[string, string][]} rows */
export const table = (rows) => html("dl", {}, ...rows.flatMap(([term, text]) => [html("dt", {}, term), html("dd", {}, text)]));

/** @param {Mistake} m */
export function advice(m) {
  return html("div", { class: "advice" },
    html("h3", {}, say(m.title), " ", html("code", {}, m.id)),
    table([[t("Program"), say(m.does)], [t("Rule"), say(m.rule)], [t("Fix"), say(m.fix)]]));
}

/** @param {string} text */
export const copyable = (text) => html("div", { class: "copyable" }, html("pre", {}, text), copyButton(t("Copy"), () => text));
