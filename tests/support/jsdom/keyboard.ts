/** Playwright's keyboard, with what a browser does for a key that the page leaves alone. */
export class Keyboard {
  constructor(tab) {
    this.tab = tab;
  }

  async press(name) {
    const { document, KeyboardEvent } = this.tab.window;
    const key = name === "Space" ? " " : name;
    const code = /^\d$/.test(key) ? `Digit${key}` : /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : name;
    const init = { key, code, bubbles: true, cancelable: true };
    const target = document.activeElement;
    if (target.dispatchEvent(new KeyboardEvent("keydown", init))) {
      if (target.tagName === "BUTTON" && (key === "Enter" || key === " ")) target.click();
      else if (target.tagName === "INPUT" && key === "Enter") target.form?.requestSubmit();
      else if (key.length === 1) await this.insertText(key);
    }
    document.activeElement.dispatchEvent(new KeyboardEvent("keyup", init));
    await this.tab.settle();
  }

  async type(text) {
    for (const character of text) await this.press(character);
  }

  async insertText(data) {
    const { document, InputEvent } = this.tab.window;
    const field = document.activeElement;
    if (!field.matches("input, textarea")) return;
    field.value += data;
    field.dispatchEvent(new InputEvent("input", { data, inputType: "insertText", bubbles: true }));
    await this.tab.settle();
  }
}
