// What the browser keeps of this lesson. Each item has a key of its own and is read anew every time,
// so that two tabs never write over each other's work.
import { lesson } from "./lesson.js";

const PREFIX = `${lesson.key}/`;

/** @type {Map<string, string>} what the browser has refused to keep */
const unkept = new Map();

/** Whether the pupil's work will still be there after the page is closed. */
export function lasts() {
  store("probe", true);
  return unkept.size === 0;
}

/**
 * @param {string} name
 * @returns {any} null if there is nothing readable
 */
export function load(name) {
  try {
    return JSON.parse(unkept.get(name) ?? localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function store(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unkept.delete(name);
  } catch {
    unkept.set(name, JSON.stringify(value));
  }
}

export function erase() {
  unkept.clear();
  try {
    Object.keys(localStorage).filter(key => key.startsWith(PREFIX)).forEach(key => localStorage.removeItem(key));
  } catch {
    // Then nothing was kept.
  }
}

/** @param {() => void} listener runs when another tab has answered, renamed or erased */
export function onChange(listener) {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(`${PREFIX}task`) || key === `${PREFIX}name`) listener();
  });
}
