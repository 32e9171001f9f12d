// In the worker: asks the page for a piece of a file. On a page opened from disk, WebKit lets no worker read one.

/** `file` is a place in the job's first argument, which is its list of files. */
export interface Wanted {
  file: number;
  from: number;
  to: number;
}

let receive: ((piece: ArrayBuffer | null) => void) | undefined;

/** One at a time. It gives null if the file cannot be read. */
export const askForPiece = (wanted: Wanted) =>
  new Promise<ArrayBuffer | null>((resolve) => {
    receive = resolve;
    postMessage({ wanted });
  });

export const pieceArrived = (piece: ArrayBuffer | null) => receive?.(piece);
