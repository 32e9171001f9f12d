// Serves the built page on loopback. The port is fixed, because saved commits belong to the address they were saved at.
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { ROOT } from "./setup.js";

const port = Number(process.env.PORT ?? 8417);
const DIST = join(ROOT, "dist");

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
};

const server = createServer((request, response) => {
  const name = request.url?.split("?")[0].slice(1) || "index.html";
  if (!readdirSync(DIST).includes(name)) return void response.writeHead(404).end("Not found");
  response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "text/plain" });
  response.end(readFileSync(join(DIST, name)));
});

server
  .on("error", (error) => {
    console.error(`faircheck: cannot serve on port ${port} (${error.message}). Set PORT to use another.`);
    process.exit(1);
  })
  .listen(port, "127.0.0.1", () => {
    const address = /** @type {import("node:net").AddressInfo} */ (server.address());
    console.log(`Faircheck is at http://127.0.0.1:${address.port}/ (Ctrl+C stops it)`);
  });
