// Discord's markdown, turned into elements.

/** @import {Client} from "./types.js" */
import { el } from "./dom.js";
import { channelName, person, roleName } from "./names.js";
import { localPath } from "./slash.js";
import { formatTime } from "./time.js";

/** @typedef {[RegExp, (match: string[], client: Client) => Node | string]} Rule */

/** @param {"strong" | "em" | "u" | "s"} tag @returns {Rule[1]} */
const wrap = (tag) => ([, text], client) => el(tag, {}, ...inline(text, client));

/** The first rule that matches at a position wins. @type {Rule[]} */
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, ([, sign]) => sign],
  [/```(?:[\w+-]*\n)?([^]+?)\n?```\n?/y, ([, code]) => el("pre", {}, el("code", {}, code))],
  [/(``?)([^]*?[^`])\1(?!`)/y, ([, , code]) => el("code", {}, code)],
  [/<@!?(\d+)>/y, ([, id], client) => el("span", { class: "mention", "data-mention": id }, `@${person(client, id).name}`)],
  [/<@&(\d+)>/y, ([, id], client) => el("span", { class: "mention" }, roleName(client, id))],
  [/<#(\d+)>/y, ([, id], client) => channelLink(id, client)],
  [/<\/([^:<>]+):\d+>/y, ([, path], client) => commandLink(path, client)],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, timestamp],
  [/\[((?:\\.|[^\]\\])+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y, ([, text, url], client) => link(url, client, inline(text, client))],
  [/<(https?:\/\/[^\s>]+)>/y, ([, url], client) => link(url, client)],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, ([url], client) => link(url, client)],
  [/\*\*((?:\\[^]|[^\\])+?)\*\*(?!\*)/y, wrap("strong")],
  [/__((?:\\[^]|[^\\])+?)__(?!_)/y, wrap("u")],
  [/\*(?=\S)((?:\\[^]|\*\*|[^\\*])+?)(?<!\s)\*(?!\*)/y, wrap("em")],
  [/(?<![\p{L}\p{N}])_((?:\\[^]|[^\\_])+?)_(?![\p{L}\p{N}])/uy, wrap("em")],
  [/~~((?:\\[^]|[^\\])+?)~~/y, wrap("s")],
  [/\|\|((?:\\[^]|[^\\])+?)\|\|/y, ([, text], client) => el("span", { class: "spoiler", tabindex: 0 }, ...inline(text, client))],
];

/** These match only at the start of a line. @type {Rule[]} */
const BLOCKS = [
  [/>>> ([^]*)/y, ([, text], client) => el("blockquote", {}, ...markdown(text, client))],
  [/(?:> .*(?:\n|$))+/y, ([text], client) => el("blockquote", {}, ...markdown(text.replace(/^> /gm, "").trimEnd(), client))],
  [/-# +(.+)\n?/y, ([, text], client) => el("small", { class: "subtext" }, ...inline(text, client))],
  [/(#{1,3}) +(.+)\n?/y, ([, marks, text], client) =>
    el("div", { class: `heading-${marks.length}`, role: "heading", "aria-level": marks.length + 2 }, ...inline(text, client))],
  [/(?: *[-*] +.+\n?)+/y, ([text], client) => el("ul", {}, ...items(text, client))],
  [/ *(\d{1,9})\. +.+\n?(?: *\d{1,9}\. +.+\n?)*/y, ([text, start], client) => el("ol", { start }, ...items(text, client))],
];

/** @param {string} text @param {Client} client */
export const markdown = (text, client) => parse(text, client, [...BLOCKS, ...INLINE]);

/** @param {string} text @param {Client} client */
export const inline = (text, client) => parse(text, client, INLINE);

/** @param {string} text @param {Client} client @param {Rule[]} atLineStart @returns {(Node | string)[]} */
function parse(text, client, atLineStart) {
  /** @type {(Node | string)[]} */
  const nodes = [];
  for (let at = 0; at < text.length; ) {
    const [node, length] = next(text, at, at === 0 || text[at - 1] === "\n" ? atLineStart : INLINE, client);
    const last = nodes.at(-1);
    if (typeof node === "string" && typeof last === "string") nodes[nodes.length - 1] = last + node;
    else nodes.push(node);
    at += length;
  }
  return nodes;
}

/** @param {string} text @param {number} at @param {Rule[]} rules @param {Client} client @returns {[Node | string, number]} */
function next(text, at, rules, client) {
  for (const [pattern, make] of rules) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return [make(match, client), match[0].length];
  }
  return [text[at], 1];
}

/** @param {string} text @param {Client} client */
function items(text, client) {
  return text.trimEnd().split("\n").map((line) =>
    el("li", { class: line.startsWith(" ") && "nested" }, ...inline(line.replace(/^ *\S+ +/, ""), client)));
}

/** @type {Rule[1]} */
function timestamp([, seconds, style = "f"], client) {
  const date = new Date(Number(seconds) * 1000);
  const attributes = { class: "timestamp", datetime: date.toISOString(), title: formatTime(date, "F", client), "data-style": style };
  return el("time", attributes, formatTime(date, style, client));
}

/**
 * A link to one of Discord's channels or messages stays on this page.
 * @param {string} url @param {Client} client @param {(Node | string)[]} [label]
 */
export function link(url, client, label) {
  const [, channel, message] = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)(?:\/(\d+))?/.exec(url) ?? [];
  if (channel) return channelLink(channel, client, label, message);
  return el("a", { href: url, title: url, target: "_blank", rel: "noreferrer" }, ...(label ?? [url]));
}

/** @param {string} id @param {Client} client @param {(Node | string)[]} [label] @param {string} [message] */
export function channelLink(id, client, label, message) {
  const channel = client.view.channels.find((c) => c.id === id);
  const click = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (channel) client.go(client.view.user, id, message);
  };
  const name = `#${channel ? channelName(channel) : client.words.unknown}`;
  return el("a", { class: !label && "mention", href: "#", "data-link": id, click }, ...(label ?? [name]));
}

/** @param {string} path In the default language. @param {Client} client */
export function commandLink(path, client) {
  const text = `/${localPath(path, client)}`;
  return el("button", { class: "mention", "data-command": path, click: () => client.compose(`${text} `) }, text);
}
