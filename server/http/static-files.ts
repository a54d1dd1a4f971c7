import type { RequestHandler } from "express";
import staticGzip from "express-static-gzip";

/** Serves the build and its pre-compressed copies. Files under assets/ have their hash in their name. */
export function staticFiles(folder: string): RequestHandler {
  return staticGzip(folder, {
    enableBrotli: true,
    orderPreference: ["br"],
    serveStatic: {
      cacheControl: false,
      setHeaders(response, path) {
        response.setHeader(
          "Cache-Control",
          /[\\/]assets[\\/][^\\/]+$/.test(path) ? "public, max-age=31536000, immutable" : "no-cache",
        );
      },
    },
  });
}
