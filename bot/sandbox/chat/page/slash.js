// Reads a slash command as it is typed: "/play chess opponent:@Bo", or "/move e4" for the first option.

/** @import {Client, Described, Named, Option} from "./types.js" */
import { DIRECT_CHANNEL, roleName } from "./names.js";
import { fill } from "./words.js";

const GROUP = 2, STRING = 3, INTEGER = 4, BOOLEAN = 5, USER = 6, CHANNEL = 7, ROLE = 8, MENTIONABLE = 9, NUMBER = 10;
export const ATTACHMENT = 11;

/**
 * @typedef {{trail: Described[], path: string, label: string, description: string, options: Option[]}} Leaf
 *   A command that can be run, with the commands above it.
 * @typedef {{option: Option, text: string, start: number, named: boolean}} Field
 * @typedef {{leaf: Leaf, fields: Field[], stray: string}} Line
 * @typedef {{label: string, value: string | number | boolean, aliases: string[]}} Value
 */

/** @param {Named} named @param {string} locale */
export const localName = (named, locale) => named.name_localizations?.[locale] ?? named.name;

/** @param {Described} described @param {string} locale */
export const localDescription = (described, locale) => described.description_localizations?.[locale] ?? described.description;

/** @param {Named} named @param {string} word @param {string} locale */
const isCalled = (named, word, locale) => [named.name, localName(named, locale)].includes(word.toLowerCase());

/** @param {Client} client @returns {Leaf[]} */
export function leaves({ view, locale }) {
  /** @param {Described[]} above @param {Described & {options?: Option[]}} command @returns {Leaf[]} */
  const walk = (above, command) => {
    const trail = [...above, command], options = command.options ?? [];
    if (options.some((o) => o.type <= GROUP)) return options.flatMap((o) => walk(trail, o));
    const path = trail.map((c) => c.name).join(" "), label = trail.map((c) => localName(c, locale)).join(" ");
    return [{ trail, path, label, description: localDescription(command, locale), options }];
  };
  return view.commands.flatMap((command) => walk([], command));
}

/** Translates the name of a command, or of a group of them. @param {string} path @param {Client} client */
export function localPath(path, client) {
  const leaf = leaves(client).find((l) => `${l.path} `.startsWith(`${path} `));
  return leaf ? leaf.label.split(" ").slice(0, path.split(" ").length).join(" ") : path;
}

/** @param {string} text @param {Client} client @returns {Line | undefined} */
export function readLine(text, client) {
  const words = [...text.matchAll(/(?<=^\/|\s)\S+/g)];
  const leaf = leaves(client).find((l) => l.trail.every((c, i) => words[i] && isCalled(c, words[i][0], client.locale)));
  if (!leaf) return undefined;
  const last = words[leaf.trail.length - 1], end = last.index + last[0].length;

  /** @type {Field[]} */
  const fields = [];
  let stray = text.slice(end);
  for (const match of text.matchAll(/(?<=\s)([^\s:]+):/g)) {
    const option = leaf.options.find((o) => isCalled(o, match[1], client.locale));
    if (!option || fields.some((f) => f.option === option)) continue;
    const before = fields.at(-1), start = match.index + match[0].length;
    if (before) before.text = text.slice(before.start, match.index);
    else stray = text.slice(end, match.index);
    fields.push({ option, text: text.slice(start), start, named: true });
  }
  const first = leaf.options.find((o) => o.type !== ATTACHMENT && !fields.some((f) => f.option === o));
  if (first && (stray.trim() || (first.required && stray && fields.length === 0))) {
    fields.unshift({ option: first, text: stray.slice(1), start: end + 1, named: false });
    stray = "";
  }
  return { leaf, fields, stray: stray.trim() };
}

/** The values of an option that has a fixed list of them. @param {Option} option @param {Client} client @returns {Value[] | undefined} */
export function valuesOf(option, client) {
  const { view, words, locale } = client;
  const users = [...view.users].sort((a, b) => Number(a.bot ?? 0) - Number(b.bot ?? 0))
    .map((u) => ({ label: `@${u.name}`, value: u.id, aliases: [u.name] }));
  const roles = view.roles.map((r) => ({ label: roleName(client, r.id), value: r.id, aliases: [r.name] }));
  switch (option.type) {
    case BOOLEAN:
      return [
        { label: words.yes, value: true, aliases: ["true", "yes", "ja"] },
        { label: words.no, value: false, aliases: ["false", "no", "nej", "nei"] },
      ];
    case USER:
      return users;
    case ROLE:
      return roles;
    case MENTIONABLE:
      return [...users, ...roles];
    case CHANNEL:
      return view.channels.filter((c) => c.type !== DIRECT_CHANNEL).map((c) => ({ label: `#${c.name}`, value: c.id, aliases: [c.name] }));
  }
  return option.choices?.map((c) => ({ label: localName(c, locale), value: c.value, aliases: [c.name, String(c.value)] }));
}

/** A field's value, or undefined if its text does not fit. @param {Field} field @param {Client} client */
export function valueOf({ option, text }, client) {
  const typed = text.trim(), values = valuesOf(option, client);
  if (values) return values.find((v) => [v.label, ...v.aliases].some((name) => name.toLowerCase() === typed.toLowerCase()))?.value;
  if (!typed) return undefined;
  if (option.type === STRING) return typed;
  const n = Number(typed);
  const fits = option.type === INTEGER ? Number.isSafeInteger(n) : option.type === NUMBER && Number.isFinite(n);
  return fits && n >= (option.min_value ?? n) && n <= (option.max_value ?? n) ? n : undefined;
}

/** The values that fit, by the options' default names. @param {Field[]} fields @param {Client} client */
export const optionsOf = (fields, client) => Object.fromEntries(fields.map((f) => [f.option.name, valueOf(f, client)]));

/** Says why a line cannot be sent, if it cannot. @param {Line} line @param {boolean} hasFile @param {Client} client */
export function problemWith({ leaf, fields, stray }, hasFile, client) {
  const { words, locale } = client;
  if (stray) return fill(words.noOptions, { text: stray });
  for (const option of leaf.options) {
    const field = fields.find((f) => f.option === option), text = field?.text.trim(), name = localName(option, locale);
    if (option.required && !(option.type === ATTACHMENT ? hasFile : text)) return fill(words.missing, { name });
    if (field && text && option.type !== ATTACHMENT && valueOf(field, client) === undefined) return fill(words.badValue, { name, text });
  }
  return "";
}
