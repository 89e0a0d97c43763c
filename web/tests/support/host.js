// A static host on the loopback address, whose files and manners a test can change.
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after } from "node:test";

export const DIST = new URL("../../../dist/", import.meta.url);
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png" };

// Hosts outlast their tests, because a page may ask for its worker just as it is being closed.
const stops = [];
after(() => stops.forEach((stop) => stop()));

/** Serves the bundle under `folder`. A missing file gets the status `missing`. */
export async function host({ folder = "/", missing = 404 } = {}) {
  const bundle = new URL("web/", DIST);
  const files = new Map(readdirSync(bundle).map((name) => [name, readFileSync(new URL(name, bundle))]));
  const server = createServer(async (request, response) => {
    const path = request.url.split("?")[0];
    const name = path.startsWith(folder) ? path.slice(folder.length) || "index.html" : "";
    const file = files.get(name);
    if (!file) return response.writeHead(missing, { "Content-Type": "text/html" }).end("<h1>Not here</h1>");
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    if (typeof file === "function") return file(response);
    response.end(file);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  stops.push(stop);
  const module = [...files.keys()].find((name) => name.endsWith(".bin"));
  return { url: `http://127.0.0.1:${server.address().port}${folder}`, files, module, stop };
}
