import { vi } from "vitest";

const ROLES = {
  button: "button",
  heading: "h1, h2, h3",
  textbox: "input:not([type]), input[type=text], textarea",
  columnheader: "thead th",
  cell: "td",
};

const tidy = (text) => text.replace(/\s+/g, " ").trim();

function matches(text, wanted, exact) {
  if (wanted instanceof RegExp) return wanted.test(tidy(text));
  return exact ? tidy(text) === wanted : tidy(text).toLowerCase().includes(tidy(wanted).toLowerCase());
}

/** As a screen reader has it. */
function nameOf(node) {
  if (node.nodeType === node.TEXT_NODE) return node.data;
  if (node.getAttribute("aria-hidden") === "true") return "";
  const own = node.getAttribute("aria-label") ?? node.getAttribute("alt");
  if (own !== null) return own;
  const parts = node.matches("input, textarea") ? (node.labels[0]?.childNodes ?? []) : node.childNodes;
  return [...parts].map((part) => (part === node ? "" : nameOf(part))).join("");
}

/** The innermost elements that hold the text. */
function withText(element, wanted, exact) {
  const inner = [];
  for (let child = element.firstElementChild; child; child = child.nextElementSibling)
    inner.push(...withText(child, wanted, exact));
  return inner.length === 0 && matches(element.textContent, wanted, exact) ? [element] : inner;
}

/** The part of Playwright's locator that needs no layout. With no styles, whatever is in the page counts as visible. */
export class Locator {
  constructor(tab, description, findAll) {
    Object.assign(this, { tab, description, findAll });
  }

  within(description, find) {
    return new Locator(this.tab, `${this.description} ${description}`, () => this.findAll().flatMap(find));
  }

  locator(selector, { hasText = "" } = {}) {
    return this.within(`${selector} ${hasText}`, (parent) =>
      [...parent.querySelectorAll(selector)].filter(({ textContent }) => matches(textContent, hasText)),
    );
  }

  getByText(text, { exact } = {}) {
    return this.within(`"${text}"`, (parent) => withText(parent.body ?? parent, text, exact));
  }

  getByRole(role, { name = "", exact, level } = {}) {
    const selector = level ? `h${level}` : (ROLES[role] ?? `[role=${role}]`);
    return this.within(`${role} "${name}"`, (parent) =>
      [...parent.querySelectorAll(selector)].filter((each) => matches(nameOf(each), name, exact)),
    );
  }

  getByLabel(name, { exact } = {}) {
    return this.within(`field "${name}"`, (parent) =>
      [...parent.querySelectorAll("input, textarea")].filter((each) => matches(nameOf(each), name, exact)),
    );
  }

  first() {
    return new Locator(this.tab, this.description, () => this.findAll().slice(0, 1));
  }

  /** Resolves with the first element once `isReady` holds of it. It is undefined while there is none. */
  async until(isReady = Boolean) {
    const missing = new Error();
    const look = () => {
      const [element] = this.findAll();
      if (!isReady(element)) throw missing;
      return element;
    };
    return vi.waitFor(look, { timeout: 30_000, interval: 20 }).catch((error) => {
      missing.message = `Still waiting for${this.description}. The page says: ${this.tab.window.document.body.textContent} ${this.tab.device.faults}`;
      throw error;
    });
  }

  async waitFor({ state } = {}) {
    await this.until((element) => (state === "detached") === !element);
  }

  async click() {
    const element = await this.until((found) => found && !found.disabled && !found.closest("[aria-disabled=true]"));
    element.focus();
    element.dispatchEvent(new this.tab.window.MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
    await this.tab.settle();
  }

  async fill(text) {
    const field = await this.until();
    field.focus();
    field.value = "";
    await this.tab.keyboard.insertText(text);
  }

  async setInputFiles({ name, mimeType, buffer }) {
    const field = await this.until();
    const { File, Event } = this.tab.window;
    Object.defineProperty(field, "files", {
      value: [new File([buffer], name, { type: mimeType })],
      configurable: true,
    });
    field.dispatchEvent(new Event("change", { bubbles: true }));
    await this.tab.settle();
  }

  tap = this.click;
  clear = () => this.fill("");
  focus = async () => (await this.until()).focus();
  count = async () => this.findAll().length;
  textContent = async () => (await this.until()).textContent;
  innerText = this.textContent;
  inputValue = async () => (await this.until()).value;
  getAttribute = async (name) => (await this.until()).getAttribute(name);
  allTextContents = async () => this.findAll().map(({ textContent }) => textContent);
  allInnerTexts = this.allTextContents;
  evaluate = async (work) => this.tab.evaluate(work, await this.until());
  evaluateAll = (work) => this.tab.evaluate(work, this.findAll());
}
