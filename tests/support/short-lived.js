import { setFlagsFromString } from "node:v8";

// A test's PGlite lives for seconds, and optimising its WebAssembly would take longer than all of its queries.
setFlagsFromString("--no-wasm-dynamic-tiering");
setFlagsFromString("--no-wasm-tier-up");
