import type { RequestHandler } from "express";
import staticGzip from "express-static-gzip";

/** MediaPipe needs `eval`. Its worker alone gets it, and can still reach no other origin. */
const FACE_WORKER_POLICY = "default-src 'self'; script-src 'self' 'unsafe-eval'";

/** Serves the build and its pre-compressed copies. Files under assets/ have their hash in their name. */
export function staticFiles(folder: string): RequestHandler {
  return staticGzip(folder, {
    enableBrotli: true,
    orderPreference: ["br"],
    serveStatic: {
      cacheControl: false,
      setHeaders(response, path) {
        if (path.includes("face-worker")) response.setHeader("Content-Security-Policy", FACE_WORKER_POLICY);
        response.setHeader(
          "Cache-Control",
          /[\\/]assets[\\/][^\\/]+$/.test(path) ? "public, max-age=31536000, immutable" : "no-cache",
        );
      },
    },
  });
}
