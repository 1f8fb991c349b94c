// The lesson's screen: the board, the words below it, and the buttons that lead on.
import { draw, played } from "./board.js";
import { button, element, fill, offer } from "./dom.js";
import { NO_MOVE, openPoints, tap, undone, wanted } from "./entry.js";
import { answersOf, follow, lesson, say, scenes, stops, tasks, texts } from "./lesson.js";
import { logOf, noteAnswer, noteHint, noteShown, score } from "./progress.js";
import { amend, current, go, goTo, stepBack } from "./view.js";

/** @import { Answer, Move, Scene, Stop, Task, Turn } from "./lesson.js" */

const OPTIONAL = ["hint", "reveal", "skip", "why", "retry", "next", "undo", "pass"];

/** @param {boolean} stepped whether the pupil has just come here by a step forwards */
export function showLesson(stepped) {
  const view = current();
  const stop = stops[view.stop];
  const task = stop.task < 0 ? undefined : tasks[stop.task];
  const atStop = !view.path.length && view.tried < 0;
  const back = stepBack();
  element("chapter").textContent = lesson.chapters[stop.chapter].title;
  element("score").textContent = score();
  element("back").toggleAttribute("disabled", !back);
  offer("back", () => back && go(back));
  OPTIONAL.forEach(id => offer(id, false));
  element("verdict").hidden = true;
  element("question").hidden = true;
  element("warning").hidden = view.stop > 0 || !atStop;
  fill("label", atStop ? texts[stop.label] : "");
  fill("text", atStop ? texts[stop.text] : "");
  fill("caption", atStop ? texts[stop.caption] : "");
  offerLines(atStop && (!task || (logOf(task).end && !view.help)) ? stop.lines : []);

  if (task) {
    const { turn, played: before } = follow(task, view.path);
    if (view.tried >= 0) showAnswer(task, turn, answersOf(turn)[view.tried]);
    else showTurn(task, turn, before[before.length - 1], stepped);
  } else {
    draw(scenes[stop.scene], {});
    tellTurn(scenes[stop.scene]);
    offerNext(texts[stop.onward], () => goTo(stop.next));
  }
  // Where the words overflow, a question moves before them, and a board that takes no taps makes room.
  const panel = element("panel");
  const { dataset } = element("lessonScreen");
  dataset.crowded = "";
  if (panel.scrollHeight > panel.clientHeight + 4) dataset.crowded = task ? "task" : "text";
  panel.scrollTop = 0;
  if (view.help && view.tried < 0) element("help").scrollIntoView({ block: "nearest" });
}

/** @param {Stop["lines"]} lines none stands out, since the one that the lesson follows is often the mistake */
function offerLines(lines) {
  element("lines").hidden = !lines.length;
  element("lines").textContent = "";
  element("lines").append(...lines.map(([label, stop]) => button(texts[label], () => goTo(stop))));
}

/**
 * @param {string} words
 * @param {() => void} action
 */
function offerNext(words, action) {
  element("next").innerHTML = words;
  offer("next", action);
}

/** @param {string} markup the line between the board and the panel, which never scrolls away */
function advise(markup, tone = "") {
  element("advice").innerHTML = markup;
  element("advice").className = tone;
}

/** @param {Scene} scene */
function tellTurn(scene, instruction = "") {
  advise(`<span>${texts[scene.turn]}</span> <span>${texts[scene.hands] || instruction}</span>`);
}

/** @param {Answer} answer */
function showVerdict({ verdict, reply }, remark = "") {
  element("verdict").hidden = false;
  element("verdict").className = verdict.kind;
  fill("headline", texts[verdict.headline]);
  fill("comment", texts[verdict.comment]);
  fill("reason", [texts[verdict.reason], texts[reply], remark].filter(Boolean).join(" "));
}

/**
 * @param {Task} task
 * @param {Answer} answer
 */
function play(task, answer) {
  const { path } = current();
  noteAnswer(task, path, answer);
  go(answer.verdict.kind === "on" ? { path: [...path, answer.index], tried: -1, help: "" } : { tried: answer.index });
}

/**
 * An answer that ends the task, or has to be taken back.
 * @param {Task} task
 * @param {Turn} turn
 * @param {Answer} answer
 */
function showAnswer(task, turn, answer) {
  const { kind, scene, next, onward } = answer.verdict;
  draw(scenes[scene] ?? played(scenes[turn.scene], answer.move, task.side[0], true), { bad: answer.punishment });
  advise(texts[task.title]);
  showVerdict(answer, kind === "done" && logOf(task).end === "shown" ? say("givenAway") : "");
  if (kind === "done") {
    offerNext(texts[onward], () => goTo(next));
  } else if (kind === "other") {
    offerNext(say("next"), () => play(task, answersOf(turn)[turn.best]));
  } else {
    offer("why", next >= 0 && (() => goTo(next)));
    offer("retry", () => go({ tried: -1 }));
  }
}

/**
 * @param {Task} task
 * @param {Turn} turn
 * @param {Answer | undefined} previous the right answer that has led to it
 * @param {boolean} stepped
 */
function showTurn(task, turn, previous, stepped) {
  const { help } = current();
  const stop = stops[task.stop];
  const best = answersOf(turn)[turn.best];
  if (previous) showVerdict(previous);
  element("question").hidden = false;
  fill("number", task.number ? String(task.number) : "");
  fill("prompt", texts[turn.prompt]);
  fill("help", help && texts[help === "hint" ? turn.hint : turn.solution]);

  const ended = Boolean(logOf(task).end);
  offer("hint", !help && !ended && turn.hint > 0 && (() => {
    noteHint(task);
    amend({ help: "hint" });
  }));
  offer("reveal", help !== "answer" && (() => {
    noteShown(task);
    amend({ help: "answer" });
  }));
  offer("skip", () => goTo(task.skip));
  if (!previous && ended) offerNext(texts[stop.onward], () => goTo(stop.next));
  else if (help === "answer" && best) offerNext(say("next"), () => play(task, best));
  showDraft(task, turn, NO_MOVE, "", stepped && Boolean(previous));
}

/**
 * The board while a move is entered.
 * @param {Task} task
 * @param {Turn} turn
 * @param {Move} draft
 * @param {string} refusal
 */
function showDraft(task, turn, draft, refusal, animated = false) {
  const scene = scenes[turn.scene];
  const answers = answersOf(turn);
  const extras = {
    good: current().help === "answer" ? answers[turn.best]?.move : undefined,
    held: [draft.to || draft.from].filter(Boolean),
    open: openPoints(turn, draft),
    animated,
  };
  draw(draft.to ? played(scene, draft, task.side[0], false) : scene, extras, (point, dragged) => {
    // A drag picks up a stone, and never places or takes one.
    const outcome = tap(task, turn, dragged ? NO_MOVE : draft, point);
    if (dragged && (draft.to || !outcome.draft.from)) return;
    if (outcome.answer) play(task, outcome.answer);
    else showDraft(task, turn, outcome.draft, outcome.refusal ?? "");
  });

  const { urgent, words } = wanted(turn, draft);
  if (refusal) advise(refusal, "refused");
  else if (urgent) advise(words, "urgent");
  else tellTurn(scene, words);
  const pass = answers.find(({ move }) => !move.to && !move.takes.length);
  offer("pass", pass && (() => play(task, pass)));
  offer("undo", Boolean(draft.to) && (() => showDraft(task, turn, undone(draft), "")));
}
