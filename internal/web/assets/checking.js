// Asking the server to check code. Every request carries the secret.

/** @import { Check, Problem, Setup, Source } from "castle/types.js" */
import { useRef, useState } from "castle/preact.mjs";
import { noAnswer, post } from "castle/api.js";
import { recall, remember } from "castle/memory.js";

const token = new URLSearchParams(location.search).get("token");

/** Whether the page was just opened by the address that castle printed, and not reloaded. */
export const justOpened = token !== null;

// The secret leaves the address bar at once, so that no copied link or bookmark holds it.
if (justOpened) remember("secret", token);
history.replaceState(null, "", "/check");
const headers = { Authorization: `Bearer ${token ?? recall("secret")}` };

/** @returns {Promise<Setup | Problem>} */
export const askSetup = () => post("setup", { headers });

/** @type {(name: string, body: Blob | string) => Promise<{file: Source, language: string} | Problem>} */
export const read = (name, body) => post(`read?${new URLSearchParams({ name })}`, { headers, body });

/** @param {Response} response */
async function* jsonLines(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk; (chunk = await reader?.read()) && !chunk.done;) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
}

/** Holds the latest check, which each line of the server's answer adds to. */
export function useCheck() {
  const [check, setCheck] = useState(/** @type {Check | undefined} */ (undefined));
  const latest = useRef({ request: new AbortController(), id: 0 }).current;

  /** @param {Source} source */
  async function start(source) {
    latest.request.abort();
    const request = (latest.request = new AbortController());
    /** @param {Partial<Check>} news */
    const learn = (news) => request === latest.request && setCheck((old) => old && { ...old, ...news });
    setCheck({ source, status: "running" });
    try {
      const body = JSON.stringify({ ...source, since: latest.id });
      for await (const line of jsonLines(await fetch("/api/check", { method: "POST", headers, body, signal: request.signal }))) {
        if (line.verdict) return learn({ status: "done" }); // the object of check --json, which is for scripts
        if (line.error) return learn({ status: "failed", error: line.error });
        latest.id = line.id ?? latest.id;
        learn(line);
      }
    } catch {
      if (request.signal.aborted) return learn({ status: "stopped" });
    }
    learn({ status: "failed", ...noAnswer });
  }

  return { check, start, stop: () => latest.request.abort() };
}
