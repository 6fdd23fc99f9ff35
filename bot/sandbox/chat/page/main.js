// Keeps the page in step with the server. While anything is on its way, <body> has aria-busy="true".

/** @import {Client, Outcome, View} from "./types.js" */
import { showTime, startClock } from "./clock.js";
import { Composer } from "./composer.js";
import { openModal } from "./controls.js";
import { part } from "./dom.js";
import { showFrame } from "./frame.js";
import { revealMessage, showMessages } from "./messages.js";
import { DIRECT_CHANNEL, GROUP_CHANNEL, person } from "./names.js";
import { fill, wordsFor } from "./words.js";

/** @implements {Client} */
class Page {
  /** @type {View} */
  view = { user: "", channel: "", connected: false, ahead: 0, users: [], roles: [], channels: [], messages: [], commands: [], alerts: [] };
  locale = "en-US";
  words = wordsFor(this.locale);

  #composer = new Composer(this);
  /** Each tab has its own seat and channel. */
  #place = new URLSearchParams(sessionStorage.getItem("place") ?? "");
  #loading = Promise.resolve();
  #queued = false;
  #busy = 0;

  start() {
    const changes = new EventSource("api/changes");
    changes.addEventListener("message", () => this.#refresh());
    changes.addEventListener("error", () => this.#status(this.words.offline));
    startClock(this);

    const language = part("language", HTMLSelectElement);
    language.addEventListener("change", () => this.act({ kind: "language", locale: language.value }));
    part("drawer", HTMLElement).addEventListener("click", () => showDrawer(true));
    part("shade", HTMLElement).addEventListener("click", () => showDrawer(false));
    const menu = part("menu", HTMLDialogElement);
    menu.addEventListener("click", (event) => event.target === menu && menu.close());
  }

  /** @param {string} user @param {string} channel @param {string} [message] */
  go(user, channel, message) {
    this.#place = new URLSearchParams({ user, channel });
    sessionStorage.setItem("place", String(this.#place));
    showDrawer(false);
    this.complain("");
    document.querySelector("[data-linked]")?.removeAttribute("data-linked");
    this.#while(this.#refresh().then(() => (message && revealMessage(message)) || scrollToFoot()));
  }

  /** @param {Record<string, unknown>} act @returns {Promise<Outcome>} */
  async ask(act) {
    const { user, channel } = this.view;
    try {
      const reply = await fetch("api/act", { method: "POST", body: JSON.stringify({ user, channel, ...act }) });
      return await reply.json();
    } catch {
      return { error: this.words.offline };
    }
  }

  /** @param {Record<string, unknown>} act */
  act(act) {
    this.complain("");
    return this.#while(this.ask(act).then(async (outcome) => {
      if (outcome.error) this.complain(outcome.noAnswer ? this.words.noAnswer : fill(this.words.refused, { reason: outcome.error }));
      if (outcome.modal) openModal(outcome.modal, this);
      await this.#refresh();
      if (act.kind !== "dismiss") scrollToFoot();
      return outcome;
    }));
  }

  /** @param {string} text */
  compose(text) {
    this.#composer.set(text);
  }

  /** @param {string} text */
  complain(text) {
    showNote("problem", text);
  }

  /** @param {string} text */
  #status(text) {
    showNote("status", text);
  }

  /** @template T @param {Promise<T>} work */
  #while(work) {
    document.body.ariaBusy = String(++this.#busy > 0);
    return work.finally(() => (document.body.ariaBusy = String(--this.#busy > 0)));
  }

  /** Loads run one at a time, and all changes that come during one share the next. */
  #refresh() {
    if (!this.#queued) {
      this.#queued = true;
      this.#loading = this.#loading.then(() => {
        this.#queued = false;
        return this.#load().catch(reportError);
      });
    }
    return this.#loading;
  }

  async #load() {
    /** @type {View | undefined} */
    const view = await fetch(`api/view?${this.#place}`).then((reply) => reply.json()).catch(() => undefined);
    const channel = view?.channels.find((c) => c.id === view.channel);
    if (!view || !channel) return this.#status(this.words.offline);
    this.view = view;
    this.locale = person(this, view.user).locale;
    this.words = wordsFor(this.locale);
    this.#status(view.connected ? "" : this.words.botAway);
    showFrame(this, channel);
    showMessages(this, channel);
    showTime(this);
    document.body.dataset.ready = String(view.connected && (view.commands.length > 0 || channel.type === DIRECT_CHANNEL || channel.type === GROUP_CHANNEL));
  }
}

/** @param {string} id @param {string} text */
function showNote(id, text) {
  const note = part(id, HTMLElement);
  note.textContent = text;
  note.hidden = !text;
}

/** The scroller is laid out from its foot, which is therefore 0. */
function scrollToFoot() {
  part("scroller", HTMLElement).scrollTop = 0;
}

/** @param {boolean} open */
function showDrawer(open) {
  document.body.classList.toggle("drawer-open", open);
  part("drawer", HTMLElement).ariaExpanded = String(open);
}

function startTheme() {
  const root = document.documentElement;
  root.dataset.theme = localStorage.getItem("theme") ?? "dark";
  part("theme", HTMLElement).addEventListener("click", () => {
    root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
    localStorage.setItem("theme", root.dataset.theme);
  });
}

startTheme();
new Page().start();
