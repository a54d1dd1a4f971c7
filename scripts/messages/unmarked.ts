import ts from "typescript";
import { isMessage, walk } from "./sources.ts";

/** Art, sound, key names, and the words and stories that stay English. The core's own errors reach players by their codes. */
const NO_MESSAGES =
  /\/(art|audio|fonts|drawings)\/|sounds\.ts$|Emblem\.tsx$|platform\/keys\.ts$|^src\/(core\/|sw\.ts)|^scripts\//;
/** A capital and a small letter, a shout, or three words. */
const READS_AS_TEXT =
  /^[^a-zA-Z]*([A-Z][a-z']+([ ,.:;?!…]|$)|[A-Z]{2,}( |!|$)|[AI] [a-z])|[a-z]{2,},? [a-z]+ [a-z]{2,}/;
const CODE_CALLS =
  /^(logged|console\.\w+|RegExp|.*\.(querySelector(All)?|closest|get|includes|startsWith|addEventListener|normalize|setRequestHeader)|watchMedia|import)$/;
const CODE_ATTRIBUTES = /^(class|kind|id|role|style|d|viewBox|accept|key|data-.*)$/;
const ROUTE_NAME = /^(GET|PUT|POST|DELETE)( \/|$)/;

function isCode(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isConditionalExpression(parent) || ts.isJsxExpression(parent) || ts.isParenthesizedExpression(parent))
    return isCode(parent);
  if (ts.isJsxAttribute(parent)) return CODE_ATTRIBUTES.test(parent.name.getText());
  if (ts.isCallExpression(parent) || ts.isNewExpression(parent)) return CODE_CALLS.test(parent.expression.getText());
  if (ts.isBinaryExpression(parent)) return /^([=!]==|in)$/.test(parent.operatorToken.getText());
  return (
    ts.isImportDeclaration(parent) ||
    ts.isExportDeclaration(parent) ||
    ts.isCaseClause(parent) ||
    ts.isLiteralTypeNode(parent)
  );
}

function textOf(node: ts.Node): string | undefined {
  if (ts.isStringLiteralLike(node)) return node.text;
  if (ts.isTemplateExpression(node))
    return [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join("0");
  return undefined;
}

/** What reads as English for a player and is no message. A line that says "not a message" is let through. */
export function unmarkedIn(source: ts.SourceFile): ts.Node[] {
  const found: ts.Node[] = [];
  const lines = source.text.split("\n");
  if (NO_MESSAGES.test(source.fileName)) return found;
  walk(source, (node) => {
    const text = textOf(node);
    const isText = ts.isJsxText(node)
      ? /[a-zA-Z]{2}/.test(node.text)
      : text !== undefined && READS_AS_TEXT.test(text) && !ROUTE_NAME.test(text) && !isMessage(node) && !isCode(node);
    const { line } = isText ? source.getLineAndCharacterOfPosition(node.getStart()) : { line: -1 };
    if (
      isText &&
      !lines
        .slice(Math.max(0, line - 1), line + 1)
        .join()
        .includes("not a message")
    )
      found.push(node);
  });
  return found;
}
