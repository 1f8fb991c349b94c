// What the pupil has done at each task. The events are those of a hand-in code, from which the teacher's
// program judges the task anew. The first result stands: nothing is added once a task is solved or shown.
import { follow, numbered, say } from "./lesson.js";
import { load, store } from "./storage.js";

/** @import { Answer, Task } from "./lesson.js" */
/**
 * @typedef {object} Log
 * @property {number[]} events
 * @property {number[]} path the answers that are on the board after those events
 * @property {boolean} missed
 * @property {"" | "solved" | "shown"} end
 */

const HINT = 1;
const ANSWER = 2;
const RESTART = 3;
/** From here on, two numbers for each legal move: it stayed on the board, or it was taken back. */
const FIRST_MOVE = 4;

export const RESULTS = ["solved", "hinted", "mended", "missed", "shown", "begun", "untried"];

/**
 * @param {Task} task
 * @returns {Log}
 */
export function logOf(task) {
  const log = load(`task${task.stop}`);
  return Array.isArray(log?.events) && Array.isArray(log.path) ? log : { events: [], path: [], missed: false, end: "" };
}

/**
 * @param {Task} task
 * @param {(log: Log) => void} change
 */
function note(task, change) {
  const log = logOf(task);
  if (log.end) return;
  change(log);
  store(`task${task.stop}`, log);
}

/** @param {Task} task */
export function noteHint(task) {
  note(task, log => log.events.includes(HINT) || log.events.push(HINT));
}

/** @param {Task} task */
export function noteShown(task) {
  note(task, log => {
    log.events.push(ANSWER);
    log.end = "shown";
  });
}

/** @param {Answer} answer */
function staying(answer) {
  return [answer.index, ...answer.verdict.defence].map(index => FIRST_MOVE + 2 * index);
}

/**
 * @param {Task} task
 * @param {number[]} path the answers before this one
 * @param {Answer} answer
 */
export function noteAnswer(task, path, answer) {
  note(task, log => {
    // The pupil has gone back, or played on in another tab.
    if (String(log.path) !== String(path)) log.events.push(RESTART, ...follow(task, path).played.flatMap(staying));
    const { kind } = answer.verdict;
    const takenBack = FIRST_MOVE + 2 * answer.index + 1;
    if (kind === "on" || kind === "done") log.events.push(...staying(answer));
    else if (log.events[log.events.length - 1] !== takenBack) log.events.push(takenBack);
    log.path = kind === "on" ? [...path, answer.index] : path;
    if (kind === "wrong") log.missed = true;
    if (kind === "done") log.end = "solved";
  });
}

/**
 * @param {Task} task
 * @returns {string} one of the RESULTS
 */
export function resultOf(task) {
  const { events, missed, end } = logOf(task);
  if (missed) return end === "solved" ? "mended" : "missed";
  if (end === "solved" && events.includes(HINT)) return "hinted";
  return end || (events.length ? "begun" : "untried");
}

/** Such as "2 of 4 solved"; empty for a lesson without tasks. */
export function score() {
  const solved = numbered.filter(task => logOf(task).end === "solved");
  return numbered.length ? say("score", solved.length, numbered.length) : "";
}

export function pupilName() {
  return String(load("name") ?? "");
}
