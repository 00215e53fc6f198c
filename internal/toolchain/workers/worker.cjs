// Runs JavaScript programs warm, each in a new context. The protocol is that of
// runner.Pool, and the one argument of a request is the program's file.
//
// A program gets what solutions use: console.log, fs.readFileSync, readline and a
// little of process. If it reaches for more, the worker ends and the run is made cold.
"use strict";
const { EventEmitter } = require("events");
const fs = require("fs");
const path = require("path");
const util = require("util");
const vm = require("vm");

const MAX_OUTPUT = 1 << 20;
// A global of a context is many times slower to reach than a parameter.
const BUILT_IN = "Math, Number, Array, Set, Map, Object, String, JSON, Infinity, parseInt";
const ENDED = Symbol("unwinds a program whose run is over");

/**
 * Returns a stand-in that has some members, and ends the worker at any other.
 * @param {object} members
 */
function only(members) {
  return new Proxy(members, { get: (_, name) => (name in members ? Reflect.get(members, name) : process.exit()) });
}

/**
 * @param {vm.Script} script
 * @param {Buffer} input
 * @param {number} timeout in milliseconds
 * @returns {[string, string, string]} the status, stdout and stderr
 */
function run(script, input, timeout) {
  let status = "";
  const output = ["", ""];
  /** @param {string} how */
  const end = (how) => {
    status ||= how;
    throw ENDED;
  };
  /** @type {(stream: number, text: unknown) => void} */
  const write = (stream, text) => {
    if (status || output[stream].length + String(text).length > MAX_OUTPUT) end("OLE");
    output[stream] += String(text);
  };
  /** @type {(stream: number) => (...values: unknown[]) => void} */
  const logTo = (stream) => (...values) => write(stream, util.format(...values) + "\n");

  const [stdin, lines] = [new EventEmitter(), new EventEmitter()];
  const allLines = input.toString().trimEnd().split("\n");
  const close = () => {
    const listeners = lines.listeners("close");
    lines.removeAllListeners("close");
    listeners.forEach((listener) => listener());
  };
  /** @type {(emitter: EventEmitter, members: object) => object} */
  const emitting = (emitter, members) => {
    /** @type {(how: "on" | "once") => (name: string, listener: () => void) => object} */
    const listen = (how) => (name, listener) => (emitter[how](name, listener), self);
    const self = only({ on: listen("on"), once: listen("once"), ...members });
    return self;
  };
  // A promise of this context would not be settled within the program's, but plain values are.
  /** @type {(values: string[]) => object} */
  const awaitable = (values) => ({ [Symbol.asyncIterator]: undefined, [Symbol.iterator]: () => values.values() });
  /** @type {Record<string, object>} */
  const modules = {
    fs: only({
      /** @type {(file: string | number, encoding?: BufferEncoding) => string | Buffer} */
      readFileSync(file, encoding) {
        if (file !== 0 && file !== "/dev/stdin") return fs.readFileSync(file, encoding);
        return encoding ? input.toString(typeof encoding === "string" ? encoding : "utf8") : input;
      },
      existsSync: (/** @type {string} */ file) => fs.existsSync(file),
    }),
    readline: only({ createInterface: () => emitting(lines, { close, ...awaitable(allLines) }) }),
    path,
    os: only({ EOL: require("os").EOL }),
  };
  const main = { exports: {} };
  const load = (/** @type {string} */ name) => modules[name.replace("node:", "")] ?? process.exit();
  const context = vm.createContext({
    __dirname: process.cwd(),
    module: main,
    exports: main.exports,
    require: Object.assign(load, { main }),
    console: only({ log: logTo(0), error: logTo(1) }),
    process: only({
      platform: process.platform,
      env: { ...process.env },
      exit: (code = 0) => end(String(code)),
      stdin: emitting(stdin, { fd: 0, resume() {}, setEncoding() {}, ...awaitable([input.toString()]) }),
      stdout: only({ write: (/** @type {unknown} */ text) => write(0, text) }),
    }),
    /** Sends the events that follow a program's last line. */
    castleFinish() {
      stdin.emit("data", input.toString());
      for (const line of allLines) lines.emit("line", line);
      stdin.emit("end");
      close();
    },
  }, { microtaskMode: "afterEvaluate" });
  try {
    script.runInContext(context, { timeout });
  } catch (thrown) {
    const error = /** @type {NodeJS.ErrnoException | undefined} */ (thrown);
    if (error?.name === "ReferenceError" && error.message.split(" ")[0] in globalThis) process.exit();
    status ||= error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? "TLE" : "1";
    output[1] += error?.stack ?? "";
  }
  return [status || "0", output[0], output[1]];
}

let [pending, loaded, script] = [Buffer.alloc(0), "", new vm.Script("")];
process.stdin.on("data", (chunk) => {
  pending = Buffer.concat([pending, Buffer.from(chunk)]);
  const start = pending.indexOf("\n") + 1;
  const [limit, , size, file] = pending.toString("utf8", 0, start).trimEnd().split("\t");
  if (start === 0 || pending.length < start + Number(size)) return;
  if (file !== loaded) {
    const code = `((${BUILT_IN}) => (function () {${fs.readFileSync(file, "utf8")}\n})())(${BUILT_IN}); castleFinish();`;
    loaded = file;
    try {
      script = new vm.Script(code, { filename: path.basename(file) });
    } catch {
      script = new vm.Script("throw new SyntaxError()"); // in a variant, which nothing has checked
    }
  }
  // A context's limit is by the clock, so on a busy machine it may end a run early.
  let [status, stdout, stderr, used] = ["TLE", "", "", 0];
  for (let clock = Number(limit); status === "TLE" && 2 * used < Number(limit); clock *= 2) {
    const before = process.cpuUsage();
    [status, stdout, stderr] = run(script, pending.subarray(start), Math.ceil(clock / 1000));
    const { user, system } = process.cpuUsage(before);
    used = user + system;
  }
  pending = Buffer.alloc(0);
  process.stdout.write([status, used, Buffer.byteLength(stdout), Buffer.byteLength(stderr), "true\n"].join("\t") + stdout + stderr);
});
