// A message's buttons and menus, and the dialogs that they open.

/** @import {Client, Component, MenuOption, Message, Modal} from "./types.js" */
import { el, part } from "./dom.js";
import { link } from "./markdown.js";
import { DIRECT_CHANNEL } from "./names.js";

const BUTTON = 2, USER_MENU = 5, ROLE_MENU = 6, MENTIONABLE_MENU = 7, CHANNEL_MENU = 8, PARAGRAPH = 2;
const STYLES = ["", "primary", "secondary", "success", "danger"];

/** @param {Component} row @param {Message} message @param {Client} client */
export function controlRow(row, message, client) {
  const controls = (row.components ?? []).map((c) => (c.type === BUTTON ? button : menu)(c, message, client));
  return el("div", { class: "row" }, ...controls);
}

/** @param {{label?: string, emoji?: {name?: string}}} item */
const caption = ({ label, emoji }) => [emoji?.name, label].filter(Boolean).join(" ");

/** @param {HTMLElement} control @param {Client} client @param {Record<string, unknown>} act */
async function use(control, client, act) {
  control.ariaBusy = "true";
  await client.act(act);
  control.ariaBusy = "false";
}

/** @param {Component} c @param {Message} message @param {Client} client */
function button(c, message, client) {
  if (c.url && !c.disabled) {
    const anchor = link(c.url, client, [`${caption(c)} ↗`]);
    anchor.className = "button secondary";
    return anchor;
  }
  /** @type {HTMLElement} */
  const control = el("button", {
    class: `button ${STYLES[c.style ?? 0] ?? "secondary"}`,
    "data-button": c.custom_id,
    "data-label": c.label ?? c.emoji?.name,
    disabled: c.disabled,
    click: () => use(control, client, { kind: "click", message: message.id, control: c.custom_id }),
  }, caption(c));
  return control;
}

/** @param {Component} c @param {Client} client @returns {MenuOption[]} */
function optionsOf(c, { view }) {
  const named = { [USER_MENU]: view.users, [ROLE_MENU]: view.roles, [MENTIONABLE_MENU]: [...view.users, ...view.roles] }[c.type];
  if (named) return named.map(({ name, id }) => ({ label: name, value: id }));
  if (c.type === CHANNEL_MENU) return view.channels.filter((ch) => ch.type !== DIRECT_CHANNEL).map((ch) => ({ label: ch.name, value: ch.id }));
  return c.options ?? [];
}

/** @param {Component} c @param {Message} message @param {Client} client */
function menu(c, message, client) {
  const options = optionsOf(c, client), chosen = options.filter((o) => o.default).map(caption).join(", ");
  const pick = (/** @type {string[]} */ values) => use(control, client, { kind: "pick", message: message.id, control: c.custom_id, values });
  /** @type {HTMLElement} */
  const control = el("button", {
    class: chosen ? "menu chosen" : "menu",
    "aria-haspopup": "listbox",
    "data-menu": c.custom_id,
    "data-options": JSON.stringify(options.map((o) => o.label)),
    disabled: c.disabled,
    click: () => openMenu(control, c, options, client, pick),
  }, el("span", {}, chosen || c.placeholder || client.words.choose));
  return control;
}

/**
 * @param {HTMLElement} anchor @param {Component} c @param {MenuOption[]} options @param {Client} client
 * @param {(values: string[]) => void} pick
 */
function openMenu(anchor, c, options, client, pick) {
  const dialog = part("menu", HTMLDialogElement), least = c.min_values ?? 1, most = c.max_values ?? 1;
  const several = most > 1 || least === 0, title = c.placeholder || client.words.choose;
  const chosen = new Set(options.filter((o) => o.default).map((o) => o.value));
  const finish = (/** @type {string[]} */ values) => {
    dialog.close();
    pick(values);
  };
  const done = el("button", { class: "button primary", "data-done": true, click: () => finish([...chosen]) }, client.words.done);
  const mark = () => {
    items.forEach((item, i) => (item.ariaSelected = String(chosen.has(options[i].value))));
    done.disabled = chosen.size < least || chosen.size > most;
  };
  const choose = (/** @type {string} */ value) => {
    if (!several) return finish([value]);
    if (!chosen.delete(value)) chosen.add(value);
    mark();
  };
  const items = options.map((o) => el("button", { role: "option", "data-label": o.label, click: () => choose(o.value) },
    el("b", {}, caption(o)), o.description && el("span", {}, o.description)));
  mark();
  const list = el("div", { role: "listbox", "aria-label": title, "aria-multiselectable": several && "true", keydown: moveFocus }, ...items);
  dialog.replaceChildren(el("h3", {}, title), list, ...(several ? [done] : []));
  dialog.showModal();

  // On a wide screen it drops from its control. On a phone the style sheet makes it a sheet at the foot.
  const box = anchor.getBoundingClientRect(), below = box.bottom + 4;
  dialog.style.setProperty("--left", `${box.left}px`);
  dialog.style.setProperty("--width", `${box.width}px`);
  const top = below + dialog.offsetHeight < innerHeight ? below : Math.max(box.top - dialog.offsetHeight - 4, 8);
  dialog.style.setProperty("--top", `${top}px`);
}

/** @param {Event} event */
function moveFocus(event) {
  if (!(event instanceof KeyboardEvent) || !["ArrowDown", "ArrowUp"].includes(event.key)) return;
  const next = document.activeElement?.[event.key === "ArrowDown" ? "nextElementSibling" : "previousElementSibling"];
  if (next instanceof HTMLElement) next.focus();
  event.preventDefault();
}

/** @param {Modal} modal @param {Client} client */
export function openModal(modal, client) {
  const dialog = part("modal", HTMLDialogElement);
  const labels = modal.components.flatMap((row) => row.components ?? []).map((c) => {
    const input = el(c.style === PARAGRAPH ? "textarea" : "input", {
      name: c.custom_id, placeholder: c.placeholder, required: c.required ?? true, minlength: c.min_length, maxlength: c.max_length ?? 4000,
    });
    input.value = c.value ?? "";
    return el("label", {}, c.label, input);
  });
  const form = el("form", {}, el("h3", {}, modal.title), ...labels, el("div", { class: "row" },
    el("button", { type: "button", class: "button secondary", click: () => dialog.close() }, client.words.cancel),
    el("button", { class: "button primary" }, client.words.send)));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    dialog.close();
    const { error } = await client.act({ kind: "submit", modal, fields: Object.fromEntries(new FormData(form)) });
    if (error) dialog.showModal(); // Nothing typed is lost.
  });
  dialog.replaceChildren(form);
  dialog.showModal();
}
