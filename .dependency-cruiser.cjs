// What each part may import, besides itself.
const LAYERS = {
  "src/core": [],
  "src/platform": [],
  "src/protocol": ["src/core"],
  "src/storage": ["src/protocol", "src/core"],
  "src/sync": ["src/storage", "src/protocol", "src/core"],
  "src/sw.ts": ["src/sync", "src/storage", "src/protocol", "src/core"],
  "src/game": ["src/platform", "src/core"],
  "src/(ui|main.tsx)": ["src"],
  server: ["src/protocol", "src/core"],
};

module.exports = {
  forbidden: [
    ...Object.entries(LAYERS).map(([part, allowed]) => ({
      name: `layer ${part}`,
      severity: "error",
      from: { path: `^${part}` },
      to: { path: "^(src|server|scripts|tests)/", pathNot: `^(${[part, ...allowed].join("|")})` },
    })),
    {
      name: "the core imports no package",
      severity: "error",
      from: { path: "^src/core" },
      to: { pathNot: "^src/core" },
    },
    { name: "zod stays off the phone", severity: "error", from: { path: "^src" }, to: { path: "node_modules/zod" } },
    // A screen that loads another on demand, or names its type, makes no cycle when modules are evaluated.
    {
      name: "no cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["dynamic-import", "type-only"] } },
    },
    { name: "imports resolve", severity: "error", from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "require", "node", "default"] },
  },
};
