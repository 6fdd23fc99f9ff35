// Makes and updates elements.

/**
 * Makes an element. Strings become text nodes, so nothing that a user wrote is ever read as HTML.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: Event) => unknown)>} attributes
 *   A function is a listener for the event of that name.
 * @param {...(Node | string | false | undefined)} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined && value !== false) element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function part(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page lacks #${id}`);
  return element;
}

/**
 * Gives a parent new children, but keeps those whose key is unchanged, with their focus and loaded pictures.
 * @param {HTMLElement} parent
 * @param {[key: unknown, make: () => HTMLElement][]} wanted
 */
export function reconcile(parent, wanted) {
  const old = new Map([...parent.children].map((child) => [keys.get(child), child]));
  const children = wanted.map(([value, make]) => {
    const key = JSON.stringify(value);
    const child = old.get(key) ?? make();
    old.delete(key);
    keys.set(child, key);
    return child;
  });
  for (const child of old.values()) child.remove();
  children.forEach((child, i) => {
    if (parent.children[i] !== child) parent.insertBefore(child, parent.children[i] ?? null);
  });
}

/** @type {WeakMap<Element, string>} */
const keys = new WeakMap();
