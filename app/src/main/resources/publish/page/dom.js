// Small helpers for the document.

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/**
 * Puts markup into an element, which is hidden if there is none.
 * @param {string} id
 * @param {string} markup from the lesson, where an author's words are escaped
 */
export function fill(id, markup) {
  element(id).innerHTML = markup;
  element(id).hidden = !markup;
}

/**
 * Gives a button its action, or without one hides it.
 * @param {string} id
 * @param {(() => void) | false | undefined} action
 */
export function offer(id, action) {
  element(id).hidden = !action;
  element(id).onclick = action || null;
}

/**
 * @param {string} label
 * @param {() => void} action
 */
export function button(label, action, className = "") {
  return Object.assign(document.createElement("button"), { textContent: label, onclick: action, className });
}
