// Lets the hosted copy open with no connection. It keeps one build whole, and a new build replaces it on the next visit.

/** The hash of the build, so that the browser sees this file change with it. */
declare const BUILD: string;

// The page's own types are in scope here, and they cannot be mixed with a service worker's.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  registration: { scope: string };
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
  addEventListener(name: string, listener: (event: WorkerEvent) => void): void;
};

/** Other sites on this host share its caches. */
const OURS = `faircheck ${worker.registration.scope} `;
const FILES = ["./", "index.html", "faircheck.html", "manifest.webmanifest", "icon.svg", "icon.png"];

async function install() {
  const cache = await caches.open(OURS + BUILD);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOlderBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== OURS + BUILD) await caches.delete(name);
  }
  await worker.clients.claim();
}

async function respond(request: Request) {
  return (await caches.match(request, { cacheName: OURS + BUILD, ignoreSearch: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
