// What Preact, its signals, papaparse and jschardet use that KaiOS 2.5 lacks. Only that package includes this file.
const missing = window as Partial<Pick<Window, "queueMicrotask">> & { globalThis?: unknown };
missing.globalThis ??= window;
missing.queueMicrotask ??= (task) => void Promise.resolve().then(task);
const strings = String.prototype as Partial<Record<"trimStart" | "trimLeft" | "matchAll" | "replaceAll", unknown>>;
strings.trimStart ??= strings.trimLeft;
// These three do only what jschardet asks of them.
strings.replaceAll ??= function (this: string, text: string, replacement: string) {
  return this.split(text).join(replacement);
};
strings.matchAll ??= function (this: string, pattern: RegExp) {
  const [copy, matches] = [new RegExp(pattern), [] as RegExpExecArray[]];
  for (let match = copy.exec(this); match; match = copy.exec(this)) matches.push(match);
  return matches;
};
(Object as { fromEntries?: unknown }).fromEntries ??= (entries: [string, unknown][]) =>
  Object.assign({}, ...entries.map(([name, value]) => ({ [name]: value }))) as object;
