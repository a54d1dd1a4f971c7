import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";

/** The moderator's page stays English. */
const NOT_FOR_PLAYERS = /\.generated\.ts$|\.d\.ts$|^src\/(screens\/admin|protocol\/contract)\//;
const MARKERS = ["t", "rich", "phrase"];

export function playerSources(): ts.SourceFile[] {
  return readdirSync("src", { recursive: true, encoding: "utf8" })
    .map((file) => `src/${file.replace(/\\/g, "/")}`)
    .filter((file) => /\.tsx?$/.test(file) && !NOT_FOR_PLAYERS.test(file))
    .sort()
    .concat("scripts/kaios/manifests.ts")
    .map((file) => ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest, true));
}

export function walk(node: ts.Node, visit: (node: ts.Node) => void): void {
  visit(node);
  ts.forEachChild(node, (child) => walk(child, visit));
}

/** Whether it is the English of a call such as `t("Play")`, or one side of a choice there. */
export function isMessage(node: ts.Node): node is ts.StringLiteralLike {
  let argument = node;
  while (
    ts.isConditionalExpression(argument.parent ?? node) &&
    (argument.parent as ts.ConditionalExpression).condition !== argument
  )
    argument = argument.parent;
  const call = argument.parent as ts.Node | undefined;
  return (
    ts.isStringLiteralLike(node) &&
    !!call &&
    ts.isCallExpression(call) &&
    call.arguments[0] === argument &&
    MARKERS.includes(call.expression.getText())
  );
}

/** Each message's English, with the first file that has it. */
export function messagesInUse(sources = playerSources()): Map<string, string> {
  const messages = new Map<string, string>();
  for (const source of sources)
    walk(
      source,
      (node) => void (isMessage(node) && !messages.has(node.text) && messages.set(node.text, source.fileName)),
    );
  return messages;
}
