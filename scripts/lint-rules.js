// It is JavaScript because ESLint loads it without a compiler.
import { readdirSync } from "node:fs";

const MODE_NAMES = readdirSync(new URL("../src/modes", import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !["t9", "text"].includes(entry.name))
  .map(({ name }) => name);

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
    const folder = /^src\/(?:core|modes)\/([^/]+)\//.exec(file)?.[1] ?? "";
    // A mode or a script may name a mode, to lead to it or to play it. Shared code may not name one at all.
    const mayName = MODE_NAMES.includes(folder) || file.startsWith("scripts/");
    return {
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
