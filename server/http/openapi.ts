import { z } from "zod";
import { credentials } from "../../src/protocol/contract/fields.ts";
import { ERROR_STATUS, type ErrorCode } from "../../src/protocol/errors.ts";
import { LIMITS, RATE_LIMITS } from "../../src/protocol/limits.ts";
import { EXPECTATION_ERRORS } from "../players/expected.ts";
import { takesBody, type Route } from "./route.ts";

type Schema = z.core.JSONSchema.BaseSchema;

export interface DescribedResponse {
  description: string;
  headers?: Record<string, { required: boolean; schema: Schema }>;
  content?: Record<string, { schema?: Schema }>;
}

export interface Operation {
  operationId: string;
  tags: string[];
  summary: string;
  description?: string;
  security: Record<string, []>[];
  parameters: { name: string; in: string; required: boolean; description?: string; schema: Schema }[];
  requestBody?: { required: boolean; content: Record<string, { schema: Schema }> };
  responses: Record<string, DescribedResponse>;
  "x-rate-limits": object;
}

export interface ApiDescription {
  openapi: string;
  info: object;
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema>; securitySchemes: object };
}

const JSON_TYPE = "application/json";
const PARAMETER = /:(\w+)/g;

const SECURITY_SCHEMES = {
  player: {
    type: "http",
    scheme: "bearer",
    bearerFormat: "ID.SECRET",
    description:
      "Each is 32 hex digits, made on the device. A request with a body may send them as `player` instead. " +
      "The token may end in `.ACCOUNT_ID` or `.guest`, and is then refused if the device has been signed out of that account or deleted.",
  },
  admin: { type: "http", scheme: "bearer", description: "The host's ADMIN_TOKEN." },
};

const PLAYER_ERRORS: ErrorCode[] = ["bad_credentials", ...EXPECTATION_ERRORS];

const AUTH: Record<Route["auth"], { security: Operation["security"]; errors: ErrorCode[] }> = {
  none: { security: [], errors: [] },
  player: { security: [{ player: [] }], errors: PLAYER_ERRORS },
  optionalPlayer: { security: [{ player: [] }, {}], errors: PLAYER_ERRORS },
  admin: { security: [{ admin: [] }], errors: ["bad_token"] },
};

/** Turns zod's schemas into JSON Schema, and keeps the named ones for `components`. */
class Schemas {
  readonly named: Record<string, Schema> = {};

  of(schema: z.ZodType, io: "input" | "output"): Schema {
    // Wrapped, so that a named schema becomes a reference even at the top.
    const wrapped = z.toJSONSchema(z.array(schema), {
      io,
      override({ jsonSchema }) {
        if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      },
    });
    const { items, $defs } = JSON.parse(
      JSON.stringify(wrapped).replaceAll("#/$defs/", "#/components/schemas/"),
    ) as Schema;
    Object.assign(this.named, $defs);
    return items as Schema;
  }
}

function describeInput(route: Route, schemas: Schemas): Pick<Operation, "parameters" | "requestBody"> {
  const { properties = {}, required = [] } = schemas.of(route.input, "input");
  const inPath = Array.from(route.path.matchAll(PARAMETER), ([, name]) => name!);
  const others = Object.keys(properties).filter((name) => !inPath.includes(name));
  const parameters = [...inPath, ...(takesBody(route) ? [] : others)].map((name) => {
    const { description, ...schema } = properties[name] as Schema;
    return {
      name,
      in: inPath.includes(name) ? "path" : "query",
      required: required.includes(name),
      description,
      schema,
    };
  });
  if (!takesBody(route)) return { parameters };
  const fields = Object.fromEntries(others.map((name) => [name, properties[name]!]));
  if (route.auth === "player") fields.player = schemas.of(credentials, "input");
  const schema = {
    type: "object" as const,
    properties: fields,
    required: required.filter((name) => others.includes(name)),
  };
  return { parameters, requestBody: { required: schema.required.length > 0, content: { [JSON_TYPE]: { schema } } } };
}

function errorsOf(route: Route): ErrorCode[] {
  const codes: ErrorCode[] = ["bad_request", "rate_limited", "internal", "unavailable"];
  if (route.method !== "get") codes.push("bad_json", "body_too_large", "unsupported_media");
  // With an empty parameter, the address is that of no route.
  if (route.path.includes(":")) codes.push("not_found");
  if (/player$/i.test(route.auth) && route.forPupils !== "always")
    codes.push(route.forPupils ? "password_reset" : "not_for_pupils");
  return [...new Set([...codes, ...AUTH[route.auth].errors, ...(route.errors ?? [])])];
}

function describeErrors(status: number, codes: ErrorCode[], schemas: Schemas): DescribedResponse {
  const body = z.object({ error: z.object({ code: z.enum(codes), message: z.string() }) });
  const response: DescribedResponse = {
    description: codes.map((code) => `\`${code}\``).join(", "),
    content: { [JSON_TYPE]: { schema: schemas.of(body, "output") } },
  };
  if (status === 429 || status === 503)
    response.headers = { "Retry-After": { required: true, schema: { type: "integer", description: "Seconds." } } };
  return response;
}

function describeResponses(route: Route, schemas: Schemas): Operation["responses"] {
  const { answer } = route;
  const responses: Operation["responses"] = {
    408: { description: "The request came too slowly. Send it again.", content: { "text/plain": {} } },
    431: { description: `The URL and headers are over ${LIMITS.headerBytes / 1024} KB.` },
  };
  const codes = errorsOf(route);
  for (const status of new Set(codes.map((code) => ERROR_STATUS[code]))) {
    const ofStatus = codes.filter((code) => ERROR_STATUS[code] === status);
    responses[status] = describeErrors(status, ofStatus, schemas);
  }
  if (answer instanceof z.ZodType)
    responses[200] = { description: "Done.", content: { [JSON_TYPE]: { schema: schemas.of(answer, "output") } } };
  else
    for (const status of answer.statuses ?? [200]) {
      const { content } = (responses[status] ??= { description: answer.about });
      responses[status].content = { ...Object.fromEntries(answer.media.map((type) => [type, {}])), ...content };
    }
  return responses;
}

function describeOperation(route: Route, tag: string, schemas: Schemas): Operation {
  const { method, path, summary, description, auth } = route;
  return {
    operationId: method + path.replaceAll(":", "by/").replace(/\W(\w)/g, (_, letter: string) => letter.toUpperCase()),
    tags: [tag],
    summary,
    description,
    security: AUTH[auth].security,
    ...describeInput(route, schemas),
    responses: describeResponses(route, schemas),
    "x-rate-limits":
      auth === "admin" ? {} : { address: RATE_LIMITS[route.limit], player: RATE_LIMITS[route.playerLimit] },
  };
}

/** OpenAPI 3.1. Each subject becomes a tag. */
export function describeApi(subjects: Record<string, Route[]>): ApiDescription {
  const schemas = new Schemas();
  const paths: ApiDescription["paths"] = {};
  for (const [tag, routes] of Object.entries(subjects))
    for (const route of routes) {
      const path = route.root + route.path.replace(PARAMETER, "{$1}");
      (paths[path] ??= {})[route.method] = describeOperation(route, tag, schemas);
    }
  return {
    openapi: "3.1.0",
    info: {
      title: "T9 Wizard",
      version: "1",
      description: "The concepts, the limits and the races' socket are in docs/api.md. Later releases may add fields.",
    },
    paths,
    components: { schemas: schemas.named, securitySchemes: SECURITY_SCHEMES },
  };
}
