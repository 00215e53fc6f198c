// Asking the server.

/** @import { Problem } from "castle/types.js" */
import { t } from "castle/page.js";

/** @type {Problem} */
export const noAnswer = { error: () => t("The server does not answer. Is castle still running?") };

/**
 * @param {string} route
 * @param {RequestInit} request
 * @returns {Promise<any>} the JSON or the file that comes back, or else a Problem
 */
export async function post(route, request) {
  try {
    const response = await fetch(`/api/${route}`, { method: "POST", ...request });
    return await (response.headers.get("Content-Type") === "application/json" ? response.json() : response.blob());
  } catch {
    return noAnswer;
  }
}
