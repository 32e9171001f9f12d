// Serves the built page on loopback. The port is fixed, because saved commits belong to the address they were saved at.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { ROOT } from "./setup.js";

const port = Number(process.env.PORT ?? 8417);

createServer((request, response) => {
  const found = ["/", "/faircheck.html"].includes(request.url?.split("?")[0] ?? "");
  response.writeHead(found ? 200 : 404, { "content-type": "text/html; charset=utf-8" });
  response.end(found ? readFileSync(join(ROOT, "dist/faircheck.html")) : "Not found");
})
  .on("error", (error) => {
    console.error(`faircheck: cannot serve on port ${port} (${error.message}). Set PORT to use another.`);
    process.exit(1);
  })
  .listen(port, "127.0.0.1", () => console.log(`Faircheck is at http://127.0.0.1:${port}/ (Ctrl+C stops it)`));
