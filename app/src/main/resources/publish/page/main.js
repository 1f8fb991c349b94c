// Starts the page. Until it has, and wherever it cannot, the reader sees the handout.
import { listen } from "./board.js";
import { element, offer } from "./dom.js";
import { lesson, numbered } from "./lesson.js";
import { showContents, showName, showSummary } from "./overview.js";
import { showLesson } from "./player.js";
import { pupilName } from "./progress.js";
import { lasts, onChange } from "./storage.js";
import { current, go, resume } from "./view.js";

const SCREENS = { lesson: showLesson, contents: showContents, summary: showSummary, name: showName };
/** @type {Record<string, string>} */
const KEYS = { ArrowRight: "next", PageDown: "next", ArrowLeft: "back", PageUp: "back" };

function screen() {
  if (lesson.assignment !== undefined && !pupilName()) return "name";
  return current().screen === "summary" && !numbered.length ? "contents" : current().screen;
}

/** @param {boolean} stepped */
function show(stepped) {
  const shown = screen();
  for (const name of Object.keys(SCREENS)) element(`${name}Screen`).hidden = name !== shown;
  const kept = lasts();
  document.querySelectorAll(".storage").forEach(notice => notice.toggleAttribute("hidden", kept));
  SCREENS[shown](stepped);
}

/** Hundreds of hidden diagrams would still cost a phone seconds, so the handout waits outside the document until it is printed. */
function putHandoutAside() {
  const watcher = new MutationObserver(() => {
    const handout = document.getElementById("preview");
    if (!handout) return;
    watcher.disconnect();
    handout.remove();
    addEventListener("beforeprint", () => document.body.append(handout));
  });
  watcher.observe(document.body, { childList: true });
}

putHandoutAside();
listen();
offer("menu", () => go({ screen: "contents" }));
onChange(() => show(false));
addEventListener("keydown", event => {
  const id = KEYS[event.key];
  if (id && !event.altKey && !event.metaKey && screen() === "lesson") element(id).click();
});
element("app").hidden = false;
resume(show);
