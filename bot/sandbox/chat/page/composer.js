// The message box, with its picker of commands, options and values.

/** @import {Client} from "./types.js" */
/** @import {Line} from "./slash.js" */
/** @import {Suggestion} from "./suggest.js" */
import { el, part } from "./dom.js";
import { ATTACHMENT, localDescription, localName, optionsOf, problemWith, readLine } from "./slash.js";
import { suggest } from "./suggest.js";
import { fill } from "./words.js";

const MAX_FILE_SIZE = 10 << 20;

export class Composer {
  #input = part("input", HTMLTextAreaElement);
  #upload = part("upload", HTMLInputElement);
  #picker = part("picker", HTMLElement);
  #list = part("suggestions", HTMLElement);
  #client;
  /** @type {Suggestion[]} */
  #suggestions = [];
  #chosen = -1;
  /** Counts updates, so that a slow answer to an earlier one is dropped. */
  #turn = 0;
  /** @type {{name: string, data: string} | undefined} */
  #file;

  /** @param {Client} client */
  constructor(client) {
    this.#client = client;
    const form = part("composer", HTMLFormElement);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send();
    });
    this.#input.addEventListener("input", () => this.set(this.#input.value));
    this.#input.addEventListener("keydown", (event) => this.#key(event));
    this.#input.addEventListener("click", () => this.#update());
    this.#upload.addEventListener("change", () => this.#takeFile());
    this.#picker.addEventListener("mousedown", (event) => event.preventDefault()); // The box keeps the focus.
    part("attach", HTMLElement).addEventListener("click", () => this.#upload.click());
    part("slash", HTMLElement).addEventListener("click", () => this.set(this.#input.value === "/" ? "" : "/"));
    document.addEventListener("pointerdown", ({ target }) => {
      if (target instanceof Node && !form.contains(target)) this.#close();
    });
  }

  /** @param {string} text */
  set(text) {
    if (this.#input.value !== text) this.#input.value = text;
    this.#input.focus();
    this.#client.complain("");
    this.#update();
  }

  async #update() {
    const text = this.#input.value, turn = ++this.#turn;
    const line = text.startsWith("/") ? readLine(text, this.#client) : undefined;
    this.#input.style.height = "";
    if (text) this.#input.style.height = `${this.#input.scrollHeight}px`;
    this.#chosen = -1;
    this.#list.ariaBusy = "true";
    const suggestions = await suggest(text, line, this.#client);
    if (turn === this.#turn) this.#show(suggestions, line);
  }

  #close() {
    this.#turn++;
    this.#show([], undefined);
  }

  /** @param {Suggestion[]} suggestions @param {Line | undefined} line */
  #show(suggestions, line) {
    this.#suggestions = suggestions;
    this.#list.replaceChildren(...suggestions.map((s, i) =>
      el("div", { id: `suggestion-${i}`, role: "option", "data-label": s.label, click: () => this.#take(s) },
        el("b", {}, s.label), s.detail && el("span", {}, s.detail))));
    part("usage", HTMLElement).replaceChildren(...(line ? this.#usage(line) : []));
    this.#picker.hidden = !line && suggestions.length === 0;
    this.#input.ariaExpanded = String(suggestions.length > 0);
    this.#list.ariaBusy = "false";
    this.#list.scrollTop = 0;
    this.#choose(-1);
  }

  /** @param {Line} line */
  #usage({ leaf, fields }) {
    const { locale, words } = this.#client, field = fields.at(-1);
    const option = field && (field.named || field.option.required) ? field.option : undefined;
    if (!option) return [el("b", {}, `/${leaf.label}`), el("span", {}, leaf.description)];
    return [
      el("b", {}, `/${leaf.label}`),
      el("code", {}, localName(option, locale)),
      el("span", {}, localDescription(option, locale), option.required && ` (${words.required})`),
    ];
  }

  /** @param {number} index */
  #choose(index) {
    this.#chosen = index;
    [...this.#list.children].forEach((item, i) => (item.ariaSelected = String(i === index)));
    this.#list.children[index]?.scrollIntoView({ block: "nearest" });
    this.#input.setAttribute("aria-activedescendant", this.#list.children[index]?.id ?? "");
  }

  /** @param {Suggestion} suggestion */
  #take(suggestion) {
    this.set(suggestion.text);
    if (suggestion.wantsFile) this.#upload.click();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const count = this.#suggestions.length, chosen = this.#suggestions[this.#chosen];
    if (event.isComposing || event.shiftKey) return;
    if (event.key === "ArrowDown" && count) this.#choose((this.#chosen + 1) % count);
    else if (event.key === "ArrowUp" && count) this.#choose((Math.max(this.#chosen, 0) + count - 1) % count);
    else if (event.key === "Tab" && count) this.#take(chosen ?? this.#suggestions[0]);
    else if (event.key === "Enter" && chosen) this.#take(chosen);
    else if (event.key === "Enter") this.#send();
    else if (event.key === "Escape") this.#close();
    else return;
    event.preventDefault();
  }

  #takeFile() {
    const file = this.#upload.files?.[0];
    this.#upload.value = "";
    if (!file) return;
    if (file.size > MAX_FILE_SIZE) return this.#client.complain(this.#client.words.tooLarge);
    const reader = new FileReader();
    reader.addEventListener("error", () => this.#client.complain(fill(this.#client.words.refused, { reason: file.name })));
    reader.addEventListener("load", () => {
      this.#hold({ name: file.name, data: String(reader.result).split(",")[1] ?? "" });
      const text = this.#input.value, field = readLine(text, this.#client)?.fields.at(-1);
      this.set(field?.option.type === ATTACHMENT ? `${text.slice(0, field.start)}${file.name} ` : text);
    });
    reader.readAsDataURL(file);
  }

  /** @param {{name: string, data: string} | undefined} file */
  #hold(file) {
    this.#file = file;
    const pending = part("pending", HTMLElement);
    pending.replaceChildren();
    if (!file) return;
    const label = fill(this.#client.words.remove, { name: file.name });
    pending.append(el("button", { type: "button", "aria-label": label, click: () => this.#hold(undefined) }, `${file.name}  ✕`));
  }

  async #send() {
    const text = this.#input.value.trim(), file = this.#file;
    const act = text.startsWith("/") ? this.#command(text) : this.#chat(text);
    if (!act) return;
    this.#hold(undefined);
    this.set("");
    const { error } = await this.#client.act(act);
    if (error && !this.#input.value) { // Nothing typed is lost.
      this.#input.value = text;
      this.#hold(file);
    }
  }

  /** @param {string} text */
  #chat(text) {
    if (!text && !this.#file) return undefined;
    const { users } = this.#client.view;
    const linked = text.replace(/(?<!\S)@(\p{L}+)/gu, (typed, name) => {
      const user = users.find((u) => u.name === name);
      return user ? `<@${user.id}>` : typed;
    });
    return { kind: "say", text: linked, files: this.#file ? [this.#file] : [] };
  }

  /** @param {string} text */
  #command(text) {
    const client = this.#client, line = readLine(text, client);
    if (!line && this.#suggestions.length > 0) return this.#take(this.#suggestions[0]);
    const problem = line ? problemWith(line, Boolean(this.#file), client) : client.words.noCommand;
    if (!line || problem) {
      if (line && line.fields.length === 0) this.set(`${text} `);
      return client.complain(problem);
    }
    const slot = line.leaf.options.find((o) => o.type === ATTACHMENT);
    const uploads = slot && this.#file ? { [slot.name]: this.#file } : {};
    return { kind: "run", command: line.leaf.path, options: optionsOf(line.fields, client), uploads };
  }
}
