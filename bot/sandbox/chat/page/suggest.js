// What the picker above the message box offers for the text typed so far.

/** @import {Client} from "./types.js" */
/** @import {Field, Line} from "./slash.js" */
import { ATTACHMENT, leaves, localDescription, localName, optionsOf, valueOf, valuesOf } from "./slash.js";

/**
 * @typedef {object} Suggestion
 * @property {string} label
 * @property {string} text The whole line once it is taken.
 * @property {string} [detail]
 * @property {boolean} [wantsFile]
 */

/** @param {string} text @param {Line | undefined} line @param {Client} client @returns {Promise<Suggestion[]>} */
export async function suggest(text, line, client) {
  if (!text.startsWith("/")) return mentions(text, client);
  if (!line || text.trimEnd() === text && line.fields.length === 0 && !line.stray) return commands(text, client);

  const field = line.fields.at(-1);
  const tail = /\S*$/.exec(text)?.[0] ?? "";
  const before = text.slice(0, text.length - tail.length);
  const filled = field && { ...field, text: before.slice(field.start) };
  const finished = filled && (filled.option.type === ATTACHMENT ? filled.text.trim() : valueOf(filled, client) !== undefined);
  const undecided = field && !field.named && !field.option.required && !filled?.text.trim();

  const used = line.fields.filter((f) => f !== field || !undecided).map((f) => f.option);
  const names = (!field || finished || undecided ? line.leaf.options : [])
    .filter((o) => !used.includes(o) && [o.name, localName(o, client.locale)].some((name) => name.startsWith(tail.toLowerCase())))
    .map((o) => ({
      label: localName(o, client.locale),
      detail: localDescription(o, client.locale),
      text: `${before}${localName(o, client.locale)}:`,
      wantsFile: o.type === ATTACHMENT,
    }));
  if (!field || (finished && !field.option.autocomplete)) return names;
  const offered = await values(text, line, field, client);
  return [...names, ...offered.filter((s) => s.text !== text)];
}

/** @param {string} text @param {Client} client */
function commands(text, client) {
  const typed = text.slice(1).toLowerCase().trim();
  const matching = leaves(client).filter((leaf) => leaf.label.includes(typed) || leaf.path.includes(typed));
  return matching
    .sort((a, b) => Number(b.label.startsWith(typed)) - Number(a.label.startsWith(typed)))
    .map((leaf) => ({ label: `/${leaf.label}`, detail: leaf.description, text: `/${leaf.label} ` }));
}

/** @param {string} text @param {Line} line @param {Field} field @param {Client} client @returns {Promise<Suggestion[]>} */
async function values(text, line, field, client) {
  const head = text.slice(0, field.start), typed = field.text.trim();
  if (field.option.autocomplete) {
    const options = optionsOf(line.fields, client);
    const { choices = [] } = await client.ask({ kind: "autocomplete", command: line.leaf.path, focused: field.option.name, text: typed, options });
    return choices.map((c) => ({ label: localName(c, client.locale), text: `${head}${c.value} ` }));
  }
  return (valuesOf(field.option, client) ?? [])
    .filter((v) => [v.label, ...v.aliases].some((name) => name.toLowerCase().includes(typed.toLowerCase())))
    .map((v) => ({ label: v.label, text: `${head}${v.label} ` }));
}

/** @param {string} text @param {Client} client */
function mentions(text, client) {
  const match = /(?<!\S)@(\S*)$/.exec(text);
  if (!match) return [];
  return client.view.users
    .filter((u) => u.name.toLowerCase().startsWith(match[1].toLowerCase()))
    .map((u) => ({ label: `@${u.name}`, text: `${text.slice(0, match.index)}@${u.name} ` }));
}
