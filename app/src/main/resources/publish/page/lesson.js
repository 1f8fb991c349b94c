// The lesson as it was exported. Every picture, legal move and verdict in it was worked out then.
// Its parts name each other by index, with -1 for none; a `Text` is an index into `texts`, with 0 for none.
import { element } from "./dom.js";

/** @typedef {number} Text */
/** @typedef {{ from: string, to: string, takes: string[] }} Move */
/**
 * @typedef {object} Board
 * @property {number} wood its sprite
 * @property {number[]} sprites of a white, a black and a grey stone
 * @property {number} radius of a stone
 * @property {number} step between rows
 * @property {Record<string, [number, number]>} points in the order of a scene's stones
 */
/**
 * @typedef {object} Scene a position as it is drawn
 * @property {number} board
 * @property {string} stones `W`, `B`, `x` or `.` for each point
 * @property {number} below the sprite of what lies under the stones
 * @property {number} above the sprite of what lies over them
 * @property {string} last the move that led to it
 * @property {Text} turn
 * @property {Text} hands
 * @property {number} greys for how many more placements a taken stone turns grey
 */
/**
 * @typedef {object} Stop one screen of the lesson
 * @property {number} chapter
 * @property {number} scene
 * @property {Text} label
 * @property {Text} text
 * @property {Text} caption
 * @property {[Text, number][]} lines the moves at a fork, each with its stop
 * @property {number} next
 * @property {Text} onward the words on the button that leads there
 * @property {number} previous
 * @property {number} under the stop of the question whose solution this is part of
 * @property {number} task
 */
/**
 * @typedef {object} Task
 * @property {number} stop
 * @property {number} number from 1, or 0 for one that only a side line leads to
 * @property {Text} title
 * @property {"WHITE" | "BLACK"} side
 * @property {number} turn its first
 * @property {number} skip the stop after it
 */
/**
 * @typedef {object} Turn a position in which the pupil is to move
 * @property {number} scene
 * @property {Text} prompt
 * @property {Text} hint
 * @property {Text} solution
 * @property {number} best the answer that is shown on request
 * @property {Record<string, Text>} refusals for banned slides, and under `xd6` for protected stones
 * @property {[number, number, number][]} answers each legal move, with its verdict and its reply
 */
/**
 * @typedef {object} Verdict
 * @property {"wrong" | "slow" | "on" | "done" | "other"} kind "other" is right, but the page goes on with the best answer
 * @property {Text} headline
 * @property {Text} comment
 * @property {Text} reason
 * @property {number} scene with none, it is the turn's after the move
 * @property {number} turn where the task goes on
 * @property {number} next the stop that follows
 * @property {Text} onward
 * @property {number[]} defence the enemy's moves, each by its place among the legal ones
 */
/** @typedef {{ index: number, move: Move, verdict: Verdict, punishment: Move | undefined, reply: Text }} Answer */

const data = JSON.parse(element("lesson").textContent || "");

/** @param {[string[], ...unknown[][]]} table a row of names, and then a row of values for each object */
function unpack([names, ...rows]) {
  return /** @type {any[]} */ (rows.map(row => Object.fromEntries(names.map((name, i) => [name, row[i]]))));
}

/** @type {{ key: string, title: string, assignment?: number, chapters: { title: string, stop: number }[] }} */
export const lesson = data;
/** @type {string[]} */
export const texts = data.texts;
/** @type {Board[]} */
export const boards = data.boards;
/** @type {Scene[]} */
export const scenes = unpack(data.scenes);
/** @type {Stop[]} */
export const stops = unpack(data.stops);
/** @type {Task[]} */
export const tasks = unpack(data.tasks);
/** @type {Turn[]} */
export const turns = unpack(data.turns);
/** @type {Verdict[]} */
const verdicts = unpack(data.verdicts);
/** @type {{ move: number, text: Text }[]} */
const replies = unpack(data.replies);

export const numbered = tasks.filter(task => task.number > 0);

/**
 * @param {string} name
 * @param {...(string | number)} values for {0}, {1} and so on
 * @returns {string}
 */
export function say(name, ...values) {
  return String(data.words[name]).replace(/\{(\d)\}/g, (_, place) => String(values[place]));
}

/**
 * @param {string} notation such as `d6`, `d2-d3xg1`, `xb6` or `pass`
 * @returns {Move}
 */
export function parseMove(notation) {
  const [stem, ...takes] = notation.replace("pass", "").split("x");
  const [to, from = ""] = stem.split("-").reverse();
  return { from, to, takes };
}

/**
 * @param {Turn} turn
 * @returns {Answer[]}
 */
export function answersOf(turn) {
  return turn.answers.map(([move, verdict, reply], index) => ({
    index,
    move: parseMove(data.moves[move]),
    verdict: verdicts[verdict],
    punishment: replies[reply].move < 0 ? undefined : parseMove(data.moves[replies[reply].move]),
    reply: replies[reply].text,
  }));
}

/**
 * The answers that have been played in a task, and the turn that they lead to.
 * @param {Task} task
 * @param {number[]} path each answer's index in its turn
 */
export function follow(task, path) {
  let turn = turns[task.turn];
  const played = path.map(index => {
    const answer = answersOf(turn)[index];
    turn = turns[answer.verdict.turn];
    return answer;
  });
  return { turn, played };
}
