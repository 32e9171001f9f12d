// Writes the whole page as one file, with a policy that allows its own script and style and nothing else,
// and beside it the hosted copy, which can also be installed.
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import { build } from "esbuild";
import { ROOT } from "./setup.js";

/** @type {(data: string, encoding: "base64" | "hex") => string} */
const sha256 = (data, encoding) => createHash("sha256").update(data).digest(encoding);

/** @type {(entry: string, define?: Record<string, string>) => Promise<string>} */
async function bundle(entry, define = {}) {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    target: ["chrome111", "firefox115", "safari16.4"],
    define: { "import.meta.url": '""', ...define },
  });
  return outputFiles.map((file) => file.text).join("");
}

/** @type {(path: string) => string} */
const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** @type {(name: string, text: string) => void} */
const write = (name, text) => writeFileSync(join(ROOT, "dist", name), text);

/** What a page needs beside it to be installed. */
const HOSTED_FILES = ["manifest.webmanifest", "icon.svg", "icon.png"];

/** The two copies differ only in what their head names and their policy allows. */
const COPIES = {
  file: {
    sources: ["worker-src blob:", "img-src data:"],
    head: `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(read("www/hosted/icon.svg").trim())}" />`,
  },
  hosted: {
    sources: ["worker-src blob: 'self'", "img-src 'self'", "manifest-src 'self'"],
    head: '<link rel="icon" href="icon.svg" /><link rel="apple-touch-icon" href="icon.png" /><link rel="manifest" href="manifest.webmanifest" />',
  },
};

/** @type {(parts: { script: string, style: string, engine: string }, copy: typeof COPIES.file) => string} */
function assemble({ script, style, engine }, { sources, head }) {
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${sha256(script, "base64")}' 'wasm-unsafe-eval'`,
    `style-src 'sha256-${sha256(style, "base64")}'`,
    ...sources,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const data = `<script type="application/gzip" id="engine">${engine}</script>`;
  return read("www/index.html")
    .replace("%POLICY%", policy.join("; "))
    .replace("<!-- head -->", () => `${head}<style>${style}</style>`)
    .replace("<!-- scripts -->", () => `${data}\n<script>${script}</script>`);
}

export async function buildPage() {
  const script = await bundle("www/main.ts", {
    WORKER_SOURCE: JSON.stringify(await bundle("www/worker.ts")),
    VERSION: JSON.stringify(JSON.parse(read("package.json")).version),
  });
  // Zopfli is wasm itself, so unlike the system's zlib it packs to the same bytes everywhere.
  const packed = await gzipAsync(readFileSync(join(ROOT, "pkg/faircheck_bg.wasm")), { numiterations: 2 });
  const parts = { script, style: await bundle("www/styles/index.css"), engine: Buffer.from(packed).toString("base64") };
  const page = assemble(parts, COPIES.file);
  const hash = sha256(page, "hex");
  mkdirSync(join(ROOT, "dist"), { recursive: true });
  write("faircheck.html", page);
  write("faircheck.html.sha256", `${hash}  faircheck.html\n`);
  write("index.html", assemble(parts, COPIES.hosted));
  write("service-worker.js", await bundle("www/hosted/service-worker.ts", { BUILD: JSON.stringify(hash) }));
  for (const name of HOSTED_FILES) copyFileSync(join(ROOT, "www/hosted", name), join(ROOT, "dist", name));
  console.error(`faircheck: built dist/faircheck.html, SHA-256 ${hash}`);
}
