// Each folder imports only from those before it. Type-only and dynamic imports count like any other.
const LAYERS = ["core", "platform", "protocol", "storage", "sync", "canvas", "app", "ui", "modes", "screens"];
const OURS = "^(src|server|scripts|tests)/";
const CONTRACT = "^src/protocol/contract/";
const MODE_FOLDERS = "^src/(core/(?!engine/|languages/|layouts/|t9/|text/)|modes/(?!t9/|text/))[^/]+/";

const upTo = (layer) => `^src/(${LAYERS.slice(0, LAYERS.indexOf(layer) + 1).join("|")})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    ...LAYERS.map((layer) =>
      forbid(`layer ${layer}`, { path: `^src/${layer}/` }, { path: OURS, pathNot: upTo(layer) }),
    ),
    forbid(
      "layer worker",
      { path: "^src/sw.ts" },
      { path: OURS, pathNot: [upTo("sync"), "^src/modes/synced-kinds.ts"] },
    ),
    forbid("layer page", { path: "^src/" }, { path: OURS, pathNot: "^src/" }),
    forbid("layer server", { path: "^server/" }, { path: OURS, pathNot: "^(server|src/core|src/protocol)/" }),
    forbid("layer scripts", { path: "^scripts/" }, { path: "^tests/" }),
    forbid(
      "shared code reaches a mode only through a registry",
      {
        path: "^(src|server)/",
        // Stories, speech and races are services for one mode each.
        pathNot: [
          MODE_FOLDERS,
          "^src/(core/modes|modes/index|protocol/contract/(stories|races|race-socket|class-race)).ts",
          "^server/(stories|voice|races)/",
          // A class's report reads Word Hunt's rounds, and its lists ask which words sound alike.
          "^(src/protocol/class-(progress|report).ts|server/classes/report-|src/screens/class/teacher/Sentences.tsx)",
        ],
      },
      { path: MODE_FOLDERS },
    ),
    forbid(
      "the canvas, the kit and the platform know no mode",
      { path: "^src/(canvas|ui|platform)/" },
      { path: "^src/core/modes.ts" },
    ),
    forbid("the core imports no package", { path: "^src/core" }, { pathNot: "^src/core" }),
    forbid("zod stays off the phone", { path: "^src", pathNot: CONTRACT }, { path: "node_modules/zod" }),
    forbid(
      "the app imports only types from the contract",
      { path: "^src", pathNot: CONTRACT },
      { path: CONTRACT, dependencyTypesNot: ["type-only"] },
    ),
    forbid("no cycles", {}, { circular: true }),
    forbid("imports resolve", {}, { couldNotResolve: true }),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "require", "node", "default"] },
  },
};
