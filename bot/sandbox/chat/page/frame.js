// What surrounds the messages: the channel list, the title and the row of seats.

/** @import {Alert, Channel, Client} from "./types.js" */
import { el, part, reconcile } from "./dom.js";
import { avatar, channelName, channelSign, compareIDs, DIRECT_CHANNEL, GROUP_CHANNEL, person, TEXT_CHANNEL } from "./names.js";
import { fill } from "./words.js";

/** @param {Client} client @param {Channel} channel */
export function showFrame(client, channel) {
  const { view, locale, words } = client, me = person(client, view.user), alerts = unseenAlerts(client);
  const mine = alerts.filter((a) => a.user === me.id);
  showWords(client);
  document.title = `${channelName(channel)} · Spelbord`;
  part("title", HTMLElement).replaceChildren(el("span", { class: "sign" }, channelSign(channel)), channelName(channel));
  part("language", HTMLSelectElement).value = locale;
  part("drawer", HTMLElement).classList.toggle("alerted", mine.length > 0);
  const input = part("input", HTMLTextAreaElement);
  input.placeholder = input.ariaLabel = fill(channel.type === GROUP_CHANNEL && !me.hasApp ? words.withoutApp : words.placeholder, { name: me.name });

  /** @param {Channel} c @returns {[unknown, () => HTMLElement]} */
  const entry = (c) => {
    const count = mine.filter((a) => a.channel === c.id).length, current = c.id === channel.id;
    return [[c, count, current, locale], () => el("button", {
      class: [c.parent && "nested", c.archived && "archived"].filter(Boolean).join(" "),
      "data-channel": c.type === DIRECT_CHANNEL ? "@" : c.name,
      "aria-current": current && "true",
      click: () => client.go(client.view.user, c.id),
    }, el("span", { class: "sign", "aria-hidden": "true" }, channelSign(c)), el("span", { class: "name" }, channelName(c)), badge(count, client))];
  };
  reconcile(part("channels", HTMLElement), [
    [words.channels, () => el("h2", {}, words.channels)],
    ...view.channels.filter((c) => c.type === TEXT_CHANNEL).flatMap((c) => [c, ...view.channels.filter((t) => t.parent === c.id)]).map(entry),
    [words.directMessages, () => el("h2", {}, words.directMessages)],
    ...view.channels.filter((c) => c.type === DIRECT_CHANNEL || c.type === GROUP_CHANNEL).map(entry),
  ]);

  reconcile(part("seats", HTMLElement), view.users.filter((u) => !u.bot).map((u) => {
    const count = alerts.filter((a) => a.user === u.id).length, current = u.id === me.id;
    const roles = view.roles.filter((r) => r.members?.includes(u.id)).map((r) => r.name);
    return [[u, roles, count, current, locale], () => el("button", {
      "data-seat": u.name,
      "aria-pressed": String(current),
      title: [u.manageServer ? fill(words.manager, { name: u.name }) : u.name, ...roles].join(" · "),
      click: () => client.go(u.id, client.view.channel),
    }, avatar(client, u), el("span", { class: "name" }, u.name), badge(count, client))];
  }));
}

/** @param {number} count @param {Client} client */
function badge(count, { words }) {
  return count > 0 && el("span", { class: "badge", role: "img", "aria-label": fill(words.pinged, { count }) }, String(count));
}

/** Fills in the words that chat.html asks for. @param {Client} client */
function showWords({ words, locale }) {
  /** @type {Record<string, string>} */
  const table = words;
  document.documentElement.lang = locale;
  for (const element of document.querySelectorAll("[data-word], [data-name]")) {
    if (!(element instanceof HTMLElement)) continue;
    const { word, name } = element.dataset;
    if (word) element.textContent = table[word];
    if (name) element.ariaLabel = table[name];
    if (name && element instanceof HTMLButtonElement) element.title = table[name];
  }
}

/** Notes that the user has seen this channel, and lists everyone's other alerts. @param {Client} client @returns {Alert[]} */
function unseenAlerts({ view }) {
  const key = (/** @type {{user: string, channel: string}} */ { user, channel }) => `seen ${user} ${channel}`;
  const newest = view.messages.at(-1);
  if (newest) localStorage.setItem(key(view), newest.id);
  return view.alerts.filter((a) => compareIDs(a.message, localStorage.getItem(key(a)) ?? "") > 0);
}
