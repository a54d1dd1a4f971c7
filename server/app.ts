import compression from "compression";
import cors from "cors";
import express, { type Express, type RequestHandler, type Router } from "express";
import helmet from "helmet";
import { API_ROOT } from "../src/protocol/api.ts";
import { Refusal } from "../src/protocol/errors.ts";
import { dropUnreadBody } from "./http/body.ts";
import { answerErrors, unavailable } from "./http/errors.ts";
import { bearerToken, type Route } from "./http/route.ts";
import { staticFiles } from "./http/static-files.ts";
import { OUTER_ROUTES, ROUTES } from "./routes.ts";
import { matchesHash, sha256 } from "./secrets.ts";
import type { Services } from "./services.ts";

interface AppParts extends Pick<Services, "settings" | "log" | "metrics"> {
  webFolder: string;
  inspect?: RequestHandler;
  /** Throws until the database is migrated. */
  services(): Services;
  /** From the end of the first try at the database, whatever came of it, until the process is told to stop. */
  isServing(): boolean;
}

const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'self'"],
    },
  },
});

/** Logs the route's pattern and never the URL, a header or a body, which can hold ids, secrets and users' text. */
function observe({ log, metrics }: AppParts): RequestHandler {
  return (request, response, next) => {
    const stop = metrics.requestSeconds.startTimer();
    response.on("finish", () => {
      const labels = {
        method: request.method,
        route: (request.route as { path: string } | undefined)?.path ?? "other",
        status: response.statusCode,
      };
      const ms = Math.round(stop(labels) * 1000);
      log[labels.route === "other" ? "debug" : "info"](
        { ...labels, ms, code: response.locals.errorCode as unknown },
        "request",
      );
    });
    next();
  };
}

function handlerOf(route: Route, parts: AppParts): RequestHandler {
  return (request, response) => route.serve(parts.services(), request, response);
}

function api(parts: AppParts): Router {
  const router = express.Router();
  router.use((_request, response, next) => {
    response.set("Cache-Control", "no-store");
    next();
  });
  router.use(compression());
  for (const each of ROUTES) router[each.method](each.path, handlerOf(each, parts));
  return router;
}

export function createApp(parts: AppParts): Express {
  const { settings, metrics } = parts;
  const app = express().set("trust proxy", settings.TRUST_PROXY).set("etag", false);
  if (parts.inspect) app.use(parts.inspect);
  app.use(observe(parts), dropUnreadBody, securityHeaders);
  // A packaged phone app is always cross-origin. There are no cookies, so any origin is safe.
  app.use(["/api", "/health", "/voice"], cors({ maxAge: 86_400, exposedHeaders: ["Retry-After", "Content-Range"] }));
  app.use(API_ROOT, api(parts));
  for (const each of OUTER_ROUTES) app[each.method](each.root + each.path, handlerOf(each, parts));

  app.get("/health", async (_request, response) => {
    if (!parts.isServing()) throw unavailable();
    await parts
      .services()
      .db.query("select 1")
      .catch(() => Promise.reject(unavailable()));
    response.set("Cache-Control", "no-store").json({ status: "ok" });
  });

  // For a proxy, which would stop serving the game's files too if it asked /health while the database is down.
  app.get("/health/process", (_request, response) => {
    if (!parts.isServing()) throw new Refusal("unavailable", "This process is starting or stopping.", 1);
    response.set("Cache-Control", "no-store").json({ status: "ok" });
  });

  app.get("/metrics", async (request, response) => {
    if (!settings.METRICS_TOKEN) throw new Refusal("not_found", "Metrics are off until the host sets METRICS_TOKEN.");
    if (!matchesHash(bearerToken(request) ?? "", sha256(settings.METRICS_TOKEN))) {
      throw new Refusal("bad_token", "Send METRICS_TOKEN as a bearer token.");
    }
    response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });

  app.get("/admin", (_request, response) => response.redirect("/admin.html"));
  app.use(staticFiles(parts.webFolder));
  app.use(() => {
    throw new Refusal("not_found", "There is nothing at this address.");
  });
  return app.use(answerErrors(parts.log));
}
