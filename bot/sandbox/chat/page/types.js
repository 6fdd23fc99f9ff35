// The shapes that the server sends: see view.go and act.go.

/**
 * @typedef {{id: string, name: string, nick?: string, locale: string, manageServer?: boolean, hasApp?: boolean, bot?: boolean}} Person
 * @typedef {{id: string, type: number, name: string, parent?: string, archived?: boolean}} Channel
 * @typedef {{name: string, url: string, altText: string, size: number, width: number, height: number}} Attachment
 * @typedef {{user: string, channel: string, message: string}} Alert
 * @typedef {{id: string, name: string, members?: string[]}} Role
 * @typedef {{name?: string}} Emoji
 * @typedef {{label: string, value: string, description?: string, emoji?: Emoji, default?: boolean}} MenuOption
 * @typedef {{name: string, name_localizations?: Record<string, string>}} Named
 * @typedef {Named & {description: string, description_localizations?: Record<string, string>}} Described
 * @typedef {Named & {value: string | number}} Choice
 * @typedef {Described & {id: string, options?: Option[]}} Command
 * @typedef {{custom_id: string, title: string, components: Component[]}} Modal
 * @typedef {{choices?: Choice[], modal?: Modal, noAnswer?: boolean, error?: string}} Outcome
 */

/**
 * @typedef {Described & {
 *   type: number, required?: boolean, autocomplete?: boolean, choices?: Choice[], options?: Option[],
 *   min_value?: number, max_value?: number,
 * }} Option
 */

/**
 * @typedef {{
 *   type: number, components?: Component[], custom_id?: string, style?: number, label?: string, emoji?: Emoji,
 *   url?: string, disabled?: boolean, placeholder?: string, options?: MenuOption[], min_values?: number,
 *   max_values?: number, value?: string, required?: boolean, min_length?: number, max_length?: number,
 * }} Component
 */

/**
 * @typedef {{
 *   title?: string, description?: string, url?: string, timestamp?: string, color?: number,
 *   author?: {name: string}, footer?: {text: string}, image?: {url: string}, thumbnail?: {url: string},
 *   fields?: {name: string, value: string, inline?: boolean}[],
 * }} Embed
 */

/**
 * @typedef {{
 *   id: string, channel: string, author: string, content: string, flags: number, created: string, edited?: string,
 *   embeds?: Embed[], components?: Component[], files?: Attachment[],
 *   viewer?: string, pinged?: string[], caller?: string, command?: string, replyTo?: string,
 * }} Message
 */

/**
 * @typedef {{
 *   user: string, channel: string, connected: boolean, ahead: number, users: Person[], roles: Role[], channels: Channel[],
 *   messages: Message[], commands: Command[], alerts: Alert[],
 * }} View
 */

/**
 * What the parts of the page share: the present view, and the ways to change it.
 * @typedef {object} Client
 * @property {View} view
 * @property {string} locale
 * @property {import("./words.js").Words} words
 * @property {(act: Record<string, unknown>) => Promise<Outcome>} act Does something as the user, and shows what came of it.
 * @property {(act: Record<string, unknown>) => Promise<Outcome>} ask Like act, but shows nothing.
 * @property {(user: string, channel: string, message?: string) => void} go Opens a channel, at a message or else at its foot.
 * @property {(text: string) => void} compose Puts text in the message box.
 * @property {(text: string) => void} complain Shows a problem, or with "" hides it.
 */

export {};
