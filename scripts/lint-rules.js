// It is JavaScript because ESLint loads it without a compiler.
import { existsSync, readdirSync, readFileSync } from "node:fs";

const SHARED_FOLDERS = ["engine", "languages", "layouts", "t9", "text"];
const MODE_NAMES = ["core", "modes"]
  .flatMap((layer) => readdirSync(new URL(`../src/${layer}`, import.meta.url), { withFileTypes: true }))
  .filter((entry) => entry.isDirectory() && !SHARED_FOLDERS.includes(entry.name))
  .map(({ name }) => name);

/** The names of a mode's settings, as its mode.ts declares them. */
function settingsOf(/** @type {string} */ mode) {
  const file = new URL(`../src/core/${mode}/mode.ts`, import.meta.url);
  const declared = existsSync(file) && /interface ModeSettings \{([^}]*)\}/.exec(readFileSync(file, "utf8"));
  return (declared && declared[1]?.match(/\w+(?=\??:)/g)) || [];
}

const MODE_SETTINGS = MODE_NAMES.flatMap(settingsOf);
/** What only one mode has. It is looked for in names and texts, word by word, so "history" and "spellcheck" pass. */
const OWN_WORDS = /\b(spells?|story|stories|curses?|robes?|wands?|camera|tutorial|quest|ward|hunt|live race)\b/i;
/** A teacher sets work in a game by its name, and reads what came of it. */
const CLASSES = /^(server\/classes\/|src\/protocol\/(contract\/)?class|src\/screens\/class\/teacher\/)/;
/** The registries, the services for one mode each, what wires those in, and the stored names of an earlier release. */
const KNOWS_MODES = new RegExp(
  [
    "^src/(core/modes|modes/index|protocol/contract/index|storage/conversion)\\.ts",
    "^(server|src/protocol(/contract)?)/(stories|voice|races?)\\b",
    "^server/(main|published|routes|server|services|settings)\\.ts",
  ].join("|"),
);
const ROUTE_NAME = /^(GET|POST) \//;

/** As in "story Id" for `storyId`. */
const wordsOf = (/** @type {string} */ text) => text.replace(/([a-z])([A-Z])/g, "$1 $2").replaceAll("_", " ");

/** Reports a mode's own words and settings. */
function ownBusiness(/** @type {import("eslint").Rule.RuleContext} */ context) {
  const check = (/** @type {import("estree").Node} */ node, /** @type {unknown} */ text) => {
    if (typeof text !== "string" || ROUTE_NAME.test(text)) return;
    const word = MODE_SETTINGS.includes(text) ? text : OWN_WORDS.exec(wordsOf(text))?.[0];
    if (word) context.report({ node, message: `Ask the mode. "${word}" is a mode's own business.` });
  };
  return {
    "Identifier, JSXIdentifier": (/** @type {import("estree").Identifier} */ node) => check(node, node.name),
    "Literal, JSXText"(/** @type {import("estree").Literal} */ node) {
      if (!MODE_NAMES.includes(/** @type {string} */ (node.value)))
        check(node, "regex" in node ? node.regex.pattern : node.value);
    },
    TemplateElement: (/** @type {import("estree").TemplateElement} */ node) => check(node, node.value.raw),
  };
}

const TESTING_METHODS = "/^(includes|has|startsWith|endsWith|indexOf)$/";
const TESTS = [
  "BinaryExpression[operator=/^[!=]==?$/] > Literal",
  "SwitchCase > Literal",
  `CallExpression[callee.property.name=${TESTING_METHODS}] > Literal`,
  `MemberExpression[property.name=${TESTING_METHODS}] > ArrayExpression > Literal`,
].join(", ");

/** @type {import("eslint").Rule.RuleModule} */
const askTheMode = {
  create(context) {
    const file = context.filename.slice(context.cwd.length + 1).replaceAll("\\", "/");
    if (CLASSES.test(file)) return {};
    const folder = /^src\/(?:core|modes)\/([^/]+)\//.exec(file)?.[1] ?? "";
    // A mode or a script may name a mode, to lead to it or to play it. Shared code may not name one at all.
    const mayName = MODE_NAMES.includes(folder) || file.startsWith("scripts/");
    return {
      ...(!mayName && !KNOWS_MODES.test(file) && ownBusiness(context)),
      [mayName ? TESTS : "Literal"](/** @type {import("estree").Literal} */ node) {
        if (node.value !== folder && MODE_NAMES.includes(/** @type {string} */ (node.value)))
          context.report({ node, message: `Ask the mode. Only its own folders may test for "${node.value}".` });
      },
    };
  },
};

/** @type {import("eslint").Rule.RuleModule} */
const noSilentFailure = {
  create(context) {
    /** @param {import("estree").Node} node */
    const report = (node) =>
      context.report({ node, message: "Show, retry or log the failure; see `logged` and `Shell.showError`." });
    return {
      "CallExpression[callee.property.name='catch'] > ArrowFunctionExpression[params.length=0]": report,
      "CatchClause[param=null]:not(:has(ThrowStatement))": report,
    };
  },
};

export const rules = { "ask-the-mode": askTheMode, "no-silent-failure": noSilentFailure };
