import type { z } from "zod";
import type { ErrorCode } from "../errors.ts";
import type { RateLimitName } from "../limits.ts";

/** An answer that is not JSON, which the handler sends itself. */
export interface Media {
  media: string[];
  about: string;
  /** 200 unless given. */
  statuses?: number[];
}

/** All that is known of a route but its handler. */
export interface Declaration {
  /** The API's root unless given. */
  root?: string;
  summary: string;
  description?: string;
  /** The admin's token is checked before the input. A player is checked by the handler, in its own transaction. */
  auth: "none" | "player" | "optionalPlayer" | "admin";
  /**
   * A pupil's account is refused unless this is set. After their teacher has reset their password, a device may still
   * use a "sending" route for a time, so that the work that it holds arrives.
   */
  forPupils?: "playing" | "sending" | "always";
  /** Checks the path's parameters together with the query of a GET or DELETE, or the body of a POST or PUT. */
  input: z.ZodType;
  /** The limit on the caller's address; `addressRequests` unless given. */
  limit?: RateLimitName;
  /** The limit on the player; `playerRequests` unless given. */
  playerLimit?: RateLimitName;
  /** Only the compiler and the tests check it, so it costs a request nothing. */
  answer: z.ZodType | Media;
  /** Beyond those that follow from the fields above. */
  errors?: ErrorCode[];
}

/** A subject's routes, by names such as "GET /runs/:id". */
export type Routes = Record<`${"GET" | "POST" | "PUT" | "DELETE"} /${string}`, Declaration>;

/** The type of a shape's values, once they have been checked. */
export type Infer<Shape> = z.output<Shape>;

/** What may be sent for an input. A field with a default may be left out. */
export type Sent<Input> = z.input<Input>;
