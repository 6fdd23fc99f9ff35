// The channel's messages.

/** @import {Attachment, Channel, Client, Embed, Message} from "./types.js" */
import { controlRow } from "./controls.js";
import { el, part, reconcile } from "./dom.js";
import { channelLink, commandLink, inline, link, markdown } from "./markdown.js";
import { avatar, channelName, channelSign, compareIDs, DIRECT_CHANNEL, GROUP_CHANNEL, person, TEXT_CHANNEL } from "./names.js";
import { localPath } from "./slash.js";
import { now, sentAt } from "./time.js";
import { fill } from "./words.js";

const SUPPRESS_EMBEDS = 1 << 2, LOADING = 1 << 7;
const GROUP_WITHIN = 7 * 60 * 1000;

/** @param {Client} client @param {Channel} channel */
export function showMessages(client, channel) {
  const { view, locale } = client;
  // A message is drawn anew when it changes, or when anything else does that its words depend on.
  const setting = [view.user, locale, view.commands.length, view.channels.length, now(client).toDateString()];
  /** @type {{id: string, key: unknown, make: () => HTMLElement}[]} */
  const entries = view.messages.map((m, i) => {
    const continued = continues(m, view.messages[i - 1]);
    return { id: m.id, key: [m, continued, hasOriginal(m, client)], make: () => message(m, continued, client) };
  });
  for (const thread of view.channels.filter((c) => c.parent === channel.id)) {
    entries.push({ id: thread.id, key: thread, make: () => threadCard(thread, client) });
  }
  entries.sort((a, b) => compareIDs(a.id, b.id));
  entries.unshift({ id: "", key: [channel], make: () => welcome(channel, client) });
  reconcile(part("messages", HTMLElement), entries.map(({ key, make }) => [[key, setting], make]));
}

/**
 * Scrolls to a message and marks it. If it is gone, as an old board is, the one that came after it is shown.
 * @param {string} id
 * @returns {boolean} Whether there was any to show.
 */
export function revealMessage(id) {
  const found = [...document.querySelectorAll("article")].find((m) => compareIDs(m.dataset.message ?? "", id) >= 0);
  if (!found) return false;
  found.toggleAttribute("data-linked", found.dataset.message === id);
  found.scrollIntoView({ block: found.offsetHeight > part("scroller", HTMLElement).clientHeight ? "start" : "center" });
  return true;
}

/** Whether a reply's original is there for this user to see. @param {Message} m @param {Client} client */
const hasOriginal = (m, { view }) => Boolean(m.replyTo) && view.messages.some((other) => other.id === m.replyTo);

/** @param {Message} m @param {Message | undefined} before */
function continues(m, before) {
  return before?.author === m.author && !m.command && !m.replyTo && !m.viewer && !before.viewer &&
    Date.parse(m.created) - Date.parse(before.created) < GROUP_WITHIN;
}

/** @param {Channel} channel @param {Client} client */
function welcome(channel, client) {
  const { words } = client, hint = { [DIRECT_CHANNEL]: words.directHint, [GROUP_CHANNEL]: words.groupHint }[channel.type] ?? words.hint;
  const parts = hint.split(/\{(\w+)\}/).map((text, i) => (i % 2 ? commandLink(text, client) : text));
  return el("section", { class: "welcome" },
    el("span", { class: "sign", "aria-hidden": "true" }, channelSign(channel)),
    el("h3", {}, fill(words.welcome, { name: (channel.type === TEXT_CHANNEL ? "#" : "") + channelName(channel) })),
    !channel.parent && el("p", {}, ...parts));
}

/** @param {Channel} thread @param {Client} client */
function threadCard(thread, client) {
  return el("div", { class: "thread" }, channelLink(thread.id, client, [el("small", {}, client.words.thread), `${thread.name} ›`]));
}

/** @param {Message} m @param {boolean} continued @param {Client} client */
function message(m, continued, client) {
  const { words, view } = client, author = person(client, m.author);
  const embeds = m.flags & SUPPRESS_EMBEDS ? [] : m.embeds ?? [];
  const embedded = embeds.flatMap((e) => [fileAt(e.image, m), fileAt(e.thumbnail, m)]);
  const dismiss = () => client.act({ kind: "dismiss", message: m.id });
  return el("article", {
    class: continued ? "message continued" : "message",
    "data-message": m.id,
    "data-author": author.name,
    "data-ephemeral": Boolean(m.viewer),
    "data-pinged": m.pinged?.includes(view.user),
  },
  m.command && m.caller && el("div", { class: "origin" }, avatar(client, person(client, m.caller)),
    el("b", {}, person(client, m.caller).name), words.used, el("span", { class: "mention" }, `/${localPath(m.command, client)}`)),
  m.replyTo && el("div", { class: "origin" },
    hasOriginal(m, client) ? channelLink(m.channel, client, [words.reply], m.replyTo) : el("i", {}, words.replyGone)),
  !continued && avatar(client, author),
  !continued && el("div", { class: "byline" }, el("b", {}, author.name), author.bot && el("span", { class: "tag" }, words.app),
    el("time", { datetime: m.created }, sentAt(m.created, client))),
  el("div", { class: "body" },
    Boolean(m.flags & LOADING) && el("div", { class: "thinking" }, words.thinking),
    m.content && content(m, client),
    ...(m.files ?? []).filter((f) => !embedded.includes(f)).map((f) => (f.width ? picture(f, "picture") : download(f, client))),
    ...embeds.map((e) => embed(e, m, client)),
    ...(m.components ?? []).map((row) => controlRow(row, m, client)),
    m.viewer && el("div", { class: "private" }, `${words.onlyYou} · `, el("button", { "data-dismiss": true, click: dismiss }, words.dismiss))));
}

/** Only uploads are shown: the page loads nothing from elsewhere. @param {{url: string} | undefined} image @param {Message} m */
const fileAt = (image, m) => m.files?.find((f) => f.width && image?.url === `attachment://${f.name}`);

/** @param {Attachment} f @param {string} kind */
function picture(f, kind) {
  return el("a", { class: kind, href: f.url, target: "_blank", "data-file": f.name },
    el("img", { src: f.url, alt: f.altText || f.name, width: f.width, height: f.height }));
}

/** @param {Attachment} f @param {Client} client */
function download(f, { locale }) {
  const size = f.size < 1000 ? `${f.size} B` : `${(f.size / 1000).toLocaleString(locale, { maximumFractionDigits: 1 })} kB`;
  return el("a", { class: "file", href: f.url, download: f.name, "data-file": f.name }, el("b", {}, f.name), el("small", {}, size));
}

/** @param {Embed} e @param {Message} m @param {Client} client */
function embed(e, m, client) {
  const image = fileAt(e.image, m), thumbnail = fileAt(e.thumbnail, m), title = inline(e.title ?? "", client);
  const footer = [e.footer?.text, e.timestamp && sentAt(e.timestamp, client)].filter(Boolean).join(" · ");
  const card = el("div", { class: "embed" },
    thumbnail && picture(thumbnail, "thumbnail"),
    e.author && el("b", { class: "text" }, e.author.name),
    e.title && el("div", { class: "text title" }, ...(e.url ? [link(e.url, client, title)] : title)),
    e.description && el("div", { class: "text" }, ...markdown(e.description, client)),
    e.fields && el("div", { class: "fields" }, ...e.fields.map((f) => el("div", { class: f.inline && "inline" },
      el("b", { class: "text" }, ...inline(f.name, client)), el("div", { class: "text" }, ...markdown(f.value, client))))),
    image && picture(image, "picture"),
    footer && el("small", { class: "text" }, footer));
  if (e.color) card.style.borderLeftColor = `#${e.color.toString(16).padStart(6, "0")}`;
  return card;
}

/**
 * A message's text. The mark of an edit ends its last line, also if that is a small one.
 * @param {Message} m @param {Client} client
 */
function content(m, client) {
  const text = el("div", { class: "text" }, ...markdown(m.content, client));
  const last = text.lastChild;
  const line = last instanceof Element && last.matches(".subtext") ? last : text;
  if (m.edited) line.append(el("small", { class: "edited" }, ` ${client.words.edited}`));
  return text;
}
