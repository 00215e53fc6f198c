// Asking the server to check code. Every request carries the secret.

/** @import { Check, Problem, Scene, Setup, Source } from "castle/types.js" */
import { useLayoutEffect, useRef, useState } from "castle/preact.mjs";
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

/** @type {(source: Source, board: string, at: string) => Promise<{scene: Scene} | Problem>} */
export const askGame = (source, board, at) => post("game", { headers, body: JSON.stringify({ ...source, board, at }) });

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

/** Holds the latest check, which each line of the server's answer adds to. It outlives a reload, as far as it got. */
export function useCheck() {
  const [check, setCheck] = useState(/** @returns {Check | undefined} */ () => (!justOpened && recall("check")) || undefined);
  useLayoutEffect(() => {
    const wasCutOff = check?.status === "running" || check?.error === noAnswer.error; // as it is when the page is left
    remember("check", wasCutOff ? { ...check, status: "stopped" } : check?.status === "failed" ? null : check ?? null);
  }, [check]);
  const latest = useRef(new AbortController());
  useLayoutEffect(() => addEventListener("pagehide", () => latest.current.abort()), []);

  /** @param {Source} source */
  async function start(source) {
    latest.current.abort();
    const request = (latest.current = new AbortController());
    /** @param {Partial<Check>} news */
    const learn = (news) => request === latest.current && setCheck((old) => old && { ...old, ...news });
    setCheck({ source, status: "running", id: check?.id, opened: 1 });
    try {
      const body = JSON.stringify({ ...source, since: check?.id });
      for await (const line of jsonLines(await fetch("/api/check", { method: "POST", headers, body, signal: request.signal }))) {
        if (line.verdict) return learn({ status: "done", board: line.counterexample?.input }); // the object of check --json
        if (line.error) return learn({ status: "failed", error: line.error });
        const { stage, runs, steps, ready, id } = line;
        learn({ stage, runs, ...(steps && { steps, ready }), ...(id && { id }) });
      }
    } catch {
      if (request.signal.aborted) return learn({ status: "stopped" });
    }
    learn({ status: "failed", ...noAnswer });
  }

  const openStep = () => setCheck((old) => old && { ...old, opened: old.opened + 1 });
  return { check, start, stop: () => latest.current.abort(), openStep };
}
