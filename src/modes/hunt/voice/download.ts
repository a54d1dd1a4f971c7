/** A download that has brought nothing for so long is given up. */
const STALL_MS = 20_000;

/** From the first byte to before the last. */
export type Range = readonly [start: number, end: number];

interface Download {
  bytes: ArrayBuffer;
  /** The size of the whole file. A server that ignores ranges sends all of it. */
  total: number;
}

// XMLHttpRequest, since Gecko 48's fetch cannot report progress or be stopped.
export function downloadAudio(url: string, range?: Range): Promise<Download> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    let stall: ReturnType<typeof setTimeout> | undefined;
    const watch = (): void => {
      clearTimeout(stall);
      stall = setTimeout(() => request.abort(), STALL_MS);
    };
    request.open("GET", url);
    request.responseType = "arraybuffer";
    if (range) request.setRequestHeader("Range", `bytes=${range[0]}-${range[1] - 1}`);
    request.onprogress = watch;
    request.onloadend = () => {
      clearTimeout(stall);
      const { status } = request;
      const bytes = request.response as ArrayBuffer;
      if ((status !== 200 && status !== 206) || !request.getResponseHeader("Content-Type")?.startsWith("audio/"))
        return reject(new Error(`No audio came from ${url}.`)); // not a message: it is only logged
      const total =
        status === 200 ? bytes.byteLength : Number(request.getResponseHeader("Content-Range")?.split("/")[1]);
      resolve({ bytes, total });
    };
    // The server's voice may have a queue.
    if (range) watch();
    request.send();
  });
}
