// Where the pupil is. Each step is an entry in the browser's history, and the last one is kept for the next visit.
import { answersOf, follow, lesson, stops, tasks } from "./lesson.js";
import { logOf } from "./progress.js";
import { load, store } from "./storage.js";

/**
 * @typedef {object} View
 * @property {"lesson" | "contents" | "summary" | "name"} screen
 * @property {number} stop
 * @property {number[]} path the right answers that have been played in its task
 * @property {number} tried the answer after those that leads to no further turn, or -1
 * @property {"" | "hint" | "answer"} help
 */

let view = startOf(0);
/** @type {(stepped: boolean) => void} */
let listener = () => {};

export function current() {
  return view;
}

/**
 * @param {number} stop
 * @returns {View}
 */
export function startOf(stop) {
  return { screen: "lesson", stop, path: [], tried: -1, help: "" };
}

/** A step back: within a task to its last turn, and never into a solution that is still hidden. */
export function stepBack() {
  if (view.tried >= 0) return { ...view, tried: -1 };
  if (view.path.length) return { ...startOf(view.stop), path: view.path.slice(0, -1) };
  const { previous } = stops[view.stop];
  if (previous < 0) return undefined;
  const { under } = stops[previous];
  return startOf(under >= 0 && !logOf(tasks[stops[under].task]).end ? under : previous);
}

/**
 * @param {View} next
 * @param {"pushState" | "replaceState"} how
 */
function enter(next, how) {
  try {
    history[how]({ key: lesson.key, view: next }, "");
  } catch {
    // Some previews allow no history, and the page's own Back button does without.
  }
}

/**
 * @param {View} next
 * @param {boolean} stepped
 */
function arrive(next, stepped) {
  view = next;
  store("place", { ...view, screen: "lesson" });
  listener(stepped);
}

/** @param {Partial<View>} change a step, which the browser's Back undoes */
export function go(change) {
  const next = { ...view, ...change };
  enter(next, "pushState");
  arrive(next, true);
}

/** @param {Partial<View>} change no step of its own */
export function amend(change) {
  const next = { ...view, ...change };
  enter(next, "replaceState");
  arrive(next, false);
}

/** @param {number} stop or -1 for the end */
export function goTo(stop) {
  go(stop < 0 ? { screen: "summary" } : startOf(stop));
}

/**
 * A view may have been kept by an earlier export of the lesson.
 * @param {any} kept
 * @returns {View | undefined}
 */
function ifPossible(kept) {
  try {
    const { task } = stops[kept.stop];
    if (!kept.path.length && kept.tried < 0) return kept;
    const answers = answersOf(follow(tasks[task], kept.path).turn);
    return kept.tried < 0 || answers[kept.tried].verdict.kind !== "on" ? kept : undefined;
  } catch {
    return undefined;
  }
}

function inHistory() {
  return history.state?.key === lesson.key ? ifPossible(history.state.view) : undefined;
}

/** @param {(stepped: boolean) => void} show */
export function resume(show) {
  listener = show;
  const reloaded = inHistory();
  view = reloaded ?? ifPossible(load("place")) ?? view;
  const before = reloaded ? undefined : stepBack();
  if (before) enter(before, "replaceState");
  enter(view, before ? "pushState" : "replaceState");
  addEventListener("popstate", () => arrive(inHistory() ?? view, false));
  show(false);
}
