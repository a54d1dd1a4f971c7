import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { RequestHandler } from "express";
import staticGzip from "express-static-gzip";

const POLICY = "Content-Security-Policy";
/** MediaPipe needs `eval`. Its worker alone gets it, and can still reach no other origin. */
const FACE_WORKER_POLICY = "default-src 'self'; script-src 'self' 'unsafe-eval'";

/** Lets in the one script and the one style that the build wrote into the page, by their hashes. */
function inlinePolicy(pagePath: string): string {
  const page = readFileSync(pagePath, "utf8");
  return Array.from(page.matchAll(/<(script|style)>(.*?)<\/\1>/gs))
    .map(([, tag, text]) => `;${tag}-src 'self' 'sha256-${createHash("sha256").update(text!).digest("base64")}'`)
    .join("");
}

/** Serves the build and its pre-compressed copies. Files under assets/ have their hash in their name. */
export function staticFiles(folder: string): RequestHandler {
  return staticGzip(folder, {
    enableBrotli: true,
    orderPreference: ["br"],
    serveStatic: {
      cacheControl: false,
      setHeaders(response, path) {
        if (path.includes("face-worker")) response.setHeader(POLICY, FACE_WORKER_POLICY);
        const [page] = /^.*[\\/]index\.html/.exec(path) ?? [];
        if (page) response.setHeader(POLICY, `${String(response.getHeader(POLICY))}${inlinePolicy(page)}`);
        response.setHeader(
          "Cache-Control",
          /[\\/]assets[\\/][^\\/]+$/.test(path) ? "public, max-age=31536000, immutable" : "no-cache",
        );
      },
    },
  });
}
