/** @import {Client} from "./types.js" */

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [["year", 31536000], ["month", 2592000], ["day", 86400], ["hour", 3600], ["minute", 60]];

/** The time in the sandbox, which is ahead by all that has been skipped. @param {Client} client */
export const now = (client) => new Date(Date.now() + client.view.ahead);

/** Writes a time in one of Discord's timestamp styles. @param {Date} date @param {string} style @param {Client} client */
export function formatTime(date, style, client) {
  const { locale } = client;
  if (style !== "R") return date.toLocaleString(locale, STYLES[style]);
  const seconds = (date.getTime() - now(client).getTime()) / 1000;
  const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length * 0.98) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / length), unit);
}

/** The time of a message: the hour if it is from today. @param {string} iso @param {Client} client */
export function sentAt(iso, client) {
  const date = new Date(iso);
  return formatTime(date, date.toDateString() === now(client).toDateString() ? "t" : "s", client);
}

/** Brings every "in 2 minutes" up to date. @param {Client} client */
export function tickRelativeTimes(client) {
  for (const time of document.querySelectorAll("time")) {
    if (time.dataset.style !== "R") continue;
    const text = formatTime(new Date(time.dateTime), "R", client);
    if (time.textContent !== text) time.textContent = text;
  }
}
