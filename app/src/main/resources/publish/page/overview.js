// The screens around the lesson: the pupil's name, the list of tasks, and the summary with the code to hand in.
import { handInCode } from "./code.js";
import { button, element, offer } from "./dom.js";
import { lesson, numbered, say, stops, texts } from "./lesson.js";
import { RESULTS, logOf, pupilName, resultOf, score } from "./progress.js";
import { erase, store } from "./storage.js";
import { amend, current, go, goTo, startOf } from "./view.js";

/** @import { Task } from "./lesson.js" */

const nameField = /** @type {HTMLInputElement} */ (element("name"));
const codeField = /** @type {HTMLTextAreaElement} */ (element("code"));

export function showName() {
  const begin = () => {
    const name = nameField.value.trim();
    if (!name) return nameField.focus();
    store("name", name);
    amend(current().screen === "name" ? { screen: "summary" } : {});
  };
  nameField.value = pupilName();
  // Enter also ends a word in a Chinese input method.
  nameField.onkeydown = event => {
    if (event.key === "Enter" && !event.isComposing) begin();
  };
  offer("begin", begin);
}

/** @param {Task} task */
function taskButton(task) {
  const result = resultOf(task);
  const made = button(String(task.number), () => goTo(task.stop), result);
  made.title = `${texts[task.title]}: ${say(result)}`;
  made.setAttribute("aria-label", made.title);
  made.dataset.task = String(task.number);
  const { stop } = current();
  if (task.stop === stop || task.stop === stops[stop].under) made.setAttribute("aria-current", "true");
  return made;
}

export function showContents() {
  const list = element("chapters");
  list.textContent = "";
  lesson.chapters.forEach(({ title, stop }, chapter) => {
    const heading = button(title, () => goTo(stop), "chapter");
    if (chapter === stops[current().stop].chapter) heading.setAttribute("aria-current", "true");
    const grid = Object.assign(document.createElement("div"), { className: "tasks" });
    grid.append(...numbered.filter(task => stops[task.stop].chapter === chapter).map(taskButton));
    if (lesson.chapters.length > 1 || !numbered.length) list.append(heading);
    list.append(grid);
  });
  (list.querySelector(".tasks [aria-current]") ?? list.querySelector("[aria-current]"))?.scrollIntoView({ block: "center" });
  element("toSummary").textContent = say(lesson.assignment === undefined ? "summary" : "handIn");
  offer("toSummary", numbered.length > 0 && (() => go({ screen: "summary" })));
  offer("toLesson", () => go({ screen: "lesson" }));
}

export function showSummary() {
  const results = numbered.map(resultOf);
  element("total").textContent = [pupilName(), score()].filter(Boolean).join(" · ");
  element("counts").innerHTML = RESULTS.filter(result => results.includes(result))
    .map(result => `<li class="${result}">${say(result)} <b>${results.filter(each => each === result).length}</b></li>`)
    .join("");
  element("handIn").hidden = lesson.assignment === undefined;
  if (lesson.assignment !== undefined) showCode(lesson.assignment);
  offer("rename", lesson.assignment !== undefined && (() => go({ screen: "name" })));
  element("forget").textContent = say("forget");
  offer("forget", () => {
    // A preview may suppress the browser's own question.
    element("forget").textContent = say("forgetSure");
    offer("forget", () => {
      erase();
      go(startOf(0));
    });
  });
  offer("toContents", () => go({ screen: "contents" }));
  offer("resume", () => go({ screen: "lesson" }));
}

/** @param {number} assignment */
function showCode(assignment) {
  // The words before the code tell the teacher whose it is, should it arrive damaged.
  const whose = `${pupilName()} · ${lesson.title}`;
  codeField.value = `${whose}\n${handInCode(assignment, pupilName(), numbered.map(task => logOf(task).events))}`;
  element("copied").textContent = "";
  offer("copy", async () => {
    element("copied").textContent = say((await copyCode()) ? "copied" : "copyByHand");
  });
  offer("save", () => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([`${codeField.value}\n`], { type: "text/plain;charset=utf-8" }));
    link.download = `${pupilName()} - ${lesson.title}.txt`;
    link.click();
  });
}

async function copyCode() {
  codeField.focus();
  codeField.setSelectionRange(0, codeField.value.length);
  // The older way works in the browsers of chat programs too, but only at once.
  if (document.execCommand("copy")) return true;
  try {
    await navigator.clipboard.writeText(codeField.value);
    return true;
  } catch {
    return false;
  }
}
