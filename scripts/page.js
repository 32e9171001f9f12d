// Writes the whole page as one file, with a policy that allows its own script and style and nothing else.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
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

export async function buildPage() {
  const script = await bundle("www/main.ts", { WORKER_SOURCE: JSON.stringify(await bundle("www/worker.ts")) });
  const style = await bundle("www/styles/index.css");
  // Zopfli is wasm itself, so unlike the system's zlib it packs to the same bytes everywhere.
  const engine = await gzipAsync(readFileSync(join(ROOT, "pkg/faircheck_bg.wasm")), { numiterations: 2 });
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${sha256(script, "base64")}' 'wasm-unsafe-eval'`,
    `style-src 'sha256-${sha256(style, "base64")}'`,
    "worker-src blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const data = `<script type="application/gzip" id="engine">${Buffer.from(engine).toString("base64")}</script>`;
  const page = readFileSync(join(ROOT, "www/index.html"), "utf8")
    .replace("%POLICY%", policy.join("; "))
    .replace("<!-- style -->", () => `<style>${style}</style>`)
    .replace("<!-- scripts -->", () => `${data}\n<script>${script}</script>`);
  mkdirSync(join(ROOT, "dist"), { recursive: true });
  for (const name of ["faircheck.html", "index.html"]) writeFileSync(join(ROOT, "dist", name), page);
  writeFileSync(join(ROOT, "dist/faircheck.html.sha256"), `${sha256(page, "hex")}  faircheck.html\n`);
  console.error(`faircheck: built dist/faircheck.html, SHA-256 ${sha256(page, "hex")}`);
}
