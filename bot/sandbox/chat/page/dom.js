/** @import {Channel, Client, Person} from "./types.js" */

export const TEXT_CHANNEL = 0;
export const DIRECT_CHANNEL = 1;
export const GROUP_CHANNEL = 3;

/**
 * Makes an element. Strings become text nodes, so nothing that a user wrote is ever read as HTML.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: Event) => unknown)>} attributes
 *   A function is a listener for the event of that name.
 * @param {...(Node | string | false | undefined)} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined && value !== false) element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function part(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page lacks #${id}`);
  return element;
}

/**
 * Gives a parent new children, but keeps those whose key is unchanged, with their focus and loaded pictures.
 * @param {HTMLElement} parent
 * @param {[key: unknown, make: () => HTMLElement][]} wanted
 */
export function reconcile(parent, wanted) {
  const old = new Map([...parent.children].map((child) => [keys.get(child), child]));
  const children = wanted.map(([value, make]) => {
    const key = JSON.stringify(value);
    const child = old.get(key) ?? make();
    old.delete(key);
    keys.set(child, key);
    return child;
  });
  for (const child of old.values()) child.remove();
  children.forEach((child, i) => {
    if (parent.children[i] !== child) parent.insertBefore(child, parent.children[i] ?? null);
  });
}

/** @type {WeakMap<Element, string>} */
const keys = new WeakMap();

/** @param {Client} client @param {string} id @returns {Person} */
export function person(client, id) {
  return client.view.users.find((user) => user.id === id) ?? { id, name: client.words.unknown, locale: "" };
}

/** A role's name with one @ before it. @param {Client} client @param {string} id */
export function roleName({ view, words }, id) {
  return (view.roles.find((role) => role.id === id)?.name ?? words.unknown).replace(/^@?/, "@");
}

/** @param {Client} client @param {Person} user */
export function avatar(client, user) {
  if (user.bot) return el("img", { class: "avatar", src: "icon.svg", alt: "" });
  const seat = client.view.users.filter((other) => !other.bot).findIndex((other) => other.id === user.id);
  return el("span", { class: `avatar seat-${seat}`, "aria-hidden": "true" }, [...user.name][0]);
}

/** @param {Channel} channel */
export const channelName = (channel) => (channel.type === DIRECT_CHANNEL ? "Spelbord" : channel.name);

/** @param {Channel} channel */
export const channelSign = (channel) => (channel.parent ? "↳" : channel.type === TEXT_CHANNEL ? "#" : "@");

/** Orders snowflakes, which are too large for numbers. @param {string} a @param {string} b */
export const compareIDs = (a, b) => a.length - b.length || a.localeCompare(b);
