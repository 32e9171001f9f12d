// What differs between the hosted copy, which can be installed, and the one file.

const isServed = location.protocol.startsWith("http");

/** Only index.html names a manifest. */
const isHosted = isServed && document.querySelector('link[rel="manifest"]') !== null;

const isOnThisDevice = !isServed || ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** Where others can open this page, if they can. A file's address would only give away the player's folders. */
export const publicAddress = isOnThisDevice ? undefined : location.origin + location.pathname;

/** Where the one file can be downloaded, unless this is that file on a disk. */
export const downloadAddress = isHosted ? "faircheck.html" : isServed && location.pathname;

/** Without the service worker the page still works, but only online. */
export function keepOffline() {
  if (isHosted) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}
