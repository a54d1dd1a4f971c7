const never = new Promise(() => {});

function matchesGlob(url, glob) {
  const source = glob.replace(/\*\*|[*?.]/g, (sign) => ({ "**": ".*", "*": "[^/]*" })[sign] ?? `\\${sign}`);
  return new RegExp(`^${source}$`).test(url);
}

/** A page's `fetch`, with Playwright's `route` in its way. */
export class Network {
  routes = [];

  constructor(device, onRequest) {
    Object.assign(this, { device, onRequest });
  }

  /** A request outlives its page until it is answered, so that a test can wait for the server to be done with it. */
  send(url, init, closed) {
    const ending = new AbortController();
    const sent = fetch(url, { ...init, signal: AbortSignal.any([ending.signal, init.signal ?? ending.signal]) });
    const endWithPage = () =>
      closed.aborted ? ending.abort() : closed.addEventListener("abort", () => ending.abort());
    this.device.requests.push(sent.then(endWithPage, endWithPage));
    return sent;
  }

  /** Once `closed` is aborted, the page hears nothing more. */
  fetch(url, init, closed) {
    const request = { url: () => url, method: () => init.method ?? "GET", postData: () => init.body ?? null };
    const send = () => this.send(url, init, closed);
    if (closed.aborted) return never;
    this.onRequest(request);
    const route = this.routes.findLast(({ glob, times }) => times > 0 && matchesGlob(url, glob));
    const answer = new Promise((resolve, reject) => {
      const abort = () => reject(new TypeError("Failed to fetch"));
      const pass = () => (this.device.isOffline ? abort() : resolve(send()));
      if (!route) return pass();
      route.times--;
      const fulfill = ({
        status = 200,
        headers,
        contentType = "application/json",
        json,
        body = JSON.stringify(json),
      }) => resolve(new Response(body, { status, headers: { "Content-Type": contentType, ...headers } }));
      Promise.resolve(
        route.handle({ request: () => request, fetch: send, abort, fulfill, continue: pass, fallback: pass }),
      ).catch(reject);
    });
    return answer.finally(() => closed.aborted && never);
  }
}
