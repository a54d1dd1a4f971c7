import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";

export class Metrics {
  readonly registry = new Registry();

  readonly requestSeconds = new Histogram({
    name: "t9_request_duration_seconds",
    help: "Time to answer a request",
    labelNames: ["method", "route", "status"],
    buckets: [0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 1, 5],
    registers: [this.registry],
  });

  readonly submits = new Counter({
    name: "t9_submits_total",
    help: "Accepted submits, repeats included",
    labelNames: ["mode", "status"],
    registers: [this.registry],
  });

  readonly openStreams = new Gauge({
    name: "t9_open_streams",
    help: "Open leaderboard streams",
    registers: [this.registry],
  });

  constructor() {
    collectDefaultMetrics({ register: this.registry });
  }
}
