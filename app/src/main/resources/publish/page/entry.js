// Turns taps into a move, and says what is wanted next or why a tap was refused.
import { answersOf, boards, say, scenes, texts } from "./lesson.js";

/** @import { Answer, Move, Task, Turn } from "./lesson.js" */
/** @typedef {{ draft: Move, answer?: Answer, refusal?: string }} Outcome */

/** @type {Move} */
export const NO_MOVE = { from: "", to: "", takes: [] };

/**
 * The answers that a half-made move can still become.
 * @param {Turn} turn
 * @param {Move} draft
 */
function fitting(turn, draft) {
  return answersOf(turn).filter(({ move }) =>
    (!draft.from || move.from === draft.from)
    && (!draft.to || move.to === draft.to)
    && draft.takes.every(stone => move.takes.includes(stone)));
}

/**
 * @param {Turn} turn
 * @param {Move} draft
 */
function isTaking(turn, draft) {
  return Boolean(draft.to) || answersOf(turn).every(({ move }) => !move.to && move.takes.length > 0);
}

/** @param {Turn} turn */
function isPlacing(turn) {
  return answersOf(turn).some(({ move }) => move.to && !move.from);
}

/** @param {Move} draft with its last tap taken back */
export function undone(draft) {
  return draft.takes.length ? { ...draft, takes: draft.takes.slice(0, -1) } : NO_MOVE;
}

/**
 * @param {Task} task
 * @param {Turn} turn
 * @param {Move} draft
 * @param {string} point
 * @returns {Outcome}
 */
export function tap(task, turn, draft, point) {
  const scene = scenes[turn.scene];
  const stone = scene.stones[Object.keys(boards[scene.board].points).indexOf(point)];
  const [own, enemy] = task.side === "WHITE" ? ["WHITE", "BLACK"] : ["BLACK", "WHITE"];
  /** @param {string} refusal */
  const refuse = refusal => ({ draft, refusal });
  /** @type {(next: Move, otherwise: string) => Outcome} */
  const attempt = (next, otherwise) => {
    const [answer] = fitting(turn, next);
    if (!answer) return refuse(otherwise);
    return answer.move.takes.length === next.takes.length ? { draft: NO_MOVE, answer } : { draft: next };
  };

  if (isTaking(turn, draft)) {
    if (point === draft.to) return { draft: NO_MOVE };
    if (draft.takes.includes(point)) return { draft: { ...draft, takes: draft.takes.filter(take => take !== point) } };
    if (stone !== enemy[0]) return refuse(say("NOT_ENEMY_STONE", point, say(enemy)));
    return attempt({ ...draft, takes: [...draft.takes, point] }, texts[turn.refusals[`x${point}`]]);
  }
  if (!isPlacing(turn)) {
    if (point === draft.from) return { draft: NO_MOVE };
    const picked = { ...NO_MOVE, from: point };
    if (stone === own[0]) return { draft: picked };
    if (!draft.from) return refuse(say("NOT_OWN_STONE", point, say(own)));
  }
  if (stone !== ".") return refuse(say(stone === "x" ? "BLOCKED_BY_GREY" : "OCCUPIED", point));
  const banned = texts[turn.refusals[`${draft.from}-${point}`]];
  return attempt({ ...draft, to: point }, banned ?? say("NOT_ADJACENT", draft.from, point));
}

/**
 * The points that would carry the move on, once a stone is picked up or a take is due.
 * @param {Turn} turn
 * @param {Move} draft
 */
export function openPoints(turn, draft) {
  const moves = fitting(turn, draft).map(answer => answer.move);
  const points = isTaking(turn, draft) ? moves.flatMap(move => move.takes) : draft.from ? moves.map(move => move.to) : [];
  return [...new Set(points)].filter(point => !draft.takes.includes(point));
}

/**
 * What the pupil is to tap next, and whether a move is waiting for it.
 * @param {Turn} turn
 * @param {Move} draft
 */
export function wanted(turn, draft) {
  const [first] = fitting(turn, draft);
  if (isTaking(turn, draft)) {
    const due = first.move.takes.length - draft.takes.length;
    if (draft.takes.length) return { urgent: true, words: say(due === 1 ? "oneMore" : "more", due) };
    const greys = scenes[turn.scene].greys > 0;
    return { urgent: true, words: say(greys ? (due === 1 ? "press" : "pressSeveral") : "chooseTake", due) };
  }
  if (draft.from) return { urgent: true, words: say(first ? "where" : "stuck") };
  return { urgent: false, words: first.move.from ? say("pick") : first.move.to ? say("how") : "" };
}
