// The people, roles and channels of a view, and how they are named on the page.

/** @import {Channel, Client, Person} from "./types.js" */
import { el } from "./dom.js";

export const TEXT_CHANNEL = 0;
export const DIRECT_CHANNEL = 1;
export const GROUP_CHANNEL = 3;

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
