// The sandbox's clock, and the buttons that skip time.

/** @import {Client} from "./types.js" */
import { part } from "./dom.js";
import { now, tickRelativeTimes } from "./time.js";
import { fill } from "./words.js";

/** @param {Client} client */
export function startClock(client) {
  for (const button of part("clock", HTMLElement).querySelectorAll("button")) {
    button.addEventListener("click", () => client.act({ kind: "skip", span: button.dataset.skip }));
  }
  setInterval(() => showTime(client), 1000);
}

/** Brings the clock and every relative time up to date. @param {Client} client */
export function showTime(client) {
  const { view, locale, words } = client, clock = part("now", HTMLTimeElement);
  const text = now(client).toLocaleString(locale, { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
  if (clock.textContent !== text) clock.textContent = text;
  clock.classList.toggle("ahead", view.ahead > 0);
  clock.title = view.ahead > 0 ? fill(words.ahead, split(view.ahead)) : "";
  tickRelativeTimes(client);
}

/** @param {number} milliseconds */
function split(milliseconds) {
  const minutes = Math.round(milliseconds / 60000);
  return { days: Math.floor(minutes / 1440), hours: Math.floor(minutes / 60) % 24, minutes: minutes % 60 };
}
