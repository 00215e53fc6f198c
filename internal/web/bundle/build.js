// Writes third_party/: one module for each library, and the licences of what went into them.
// The result is committed, so that building castle needs no npm.
import { readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

/** @param {string} folder */
function licence(folder) {
  const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  return `${name} ${version}\n\n${readFileSync(`${folder}/LICENSE`, "utf8").trim()}\n`;
}

/**
 * @param {string} name
 * @param {string} [banner]
 * @returns {string[]} the folders of the packages that it holds
 */
function bundle(name, banner = "") {
  const { metafile } = buildSync({
    entryPoints: [`bundle/${name}.js`], outfile: `third_party/${name}.mjs`,
    bundle: true, minify: true, format: "esm", target: "es2023", metafile: true, banner: { js: banner },
  });
  return Object.keys(metafile.inputs).flatMap((file) => file.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
}

// Saved pages carry Preact away with them, so its licence goes inside it too.
const packages = new Set([...bundle("preact", `/*! ${licence("node_modules/preact")}*/`), ...bundle("codemirror")]);
writeFileSync("third_party/LICENSE", [...packages].sort().map(licence).join(`\n${"-".repeat(79)}\n\n`));
