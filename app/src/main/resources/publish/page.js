"use strict";
// Plays a lesson. It knows no rules: every picture, legal move and verdict was worked out at export.
(() => {
  const lesson = JSON.parse(document.getElementById("lesson").textContent);
  const { words, nodes } = lesson;
  const $ = id => document.getElementById(id);
  const NO_ENTRY = { from: "", to: "", takes: [] };

  let at = 0; // the node on show
  let entry = NO_ENTRY; // the part of an answer that has been tapped so far
  let tried = null; // the answer whose verdict is on show
  let refusal = ""; // why the last tap was no move
  let hinted = false;
  const revealed = new Set();
  const solved = new Set(remembered());

  function remembered() {
    try {
      return JSON.parse(localStorage.getItem(lesson.key)) || [];
    } catch (refused) {
      return []; // Some browsers keep no storage for a local file.
    }
  }

  function remember(node) {
    solved.add(node);
    try {
      localStorage.setItem(lesson.key, JSON.stringify([...solved]));
    } catch (refused) {
      // The lesson works without it.
    }
  }

  function go(node, verdict = null) {
    at = node;
    tried = verdict;
    entry = NO_ENTRY;
    refusal = "";
    hinted = false;
    show();
    $("panel").scrollTop = 0;
  }

  const asking = () => Boolean(nodes[at].question) && !tried?.aside;
  const locked = () => Boolean(nodes[at].question) && !solved.has(at) && !revealed.has(at);

  // Where "Next" leads: along the line, from the end of a variation back to its fork, then to the next position.
  function following() {
    if (tried?.aside) return tried.right ? nodes[at].children[0] ?? successor() : at;
    return nodes[at].children[0] ?? successor();
  }

  function successor() {
    return fork() ?? lesson.starts[lesson.starts.indexOf(line()[0]) + 1];
  }

  function fork() {
    const side = line().reverse().find(node => nodes[node].parent >= 0 && nodes[nodes[node].parent].children[0] !== node);
    return side === undefined ? undefined : nodes[side].parent;
  }

  function preceding() {
    if (tried?.aside) return at;
    if (nodes[at].parent >= 0) return nodes[at].parent;
    return lesson.starts[lesson.starts.indexOf(at) - 1];
  }

  function line() {
    const path = [];
    for (let node = at; node >= 0; node = nodes[node].parent) path.push(node);
    return path.reverse();
  }

  const stem = move => (move.from ? move.from + "-" : "") + move.to;

  function tap(point) {
    const { answers, refusals } = nodes[at].question;
    const stems = answers.filter(answer => answer.to);
    let next;
    if (entry.to || !stems.length) next = { ...entry, takes: [...new Set([...entry.takes, point])] };
    else if (stems.some(answer => answer.from === point)) next = { ...NO_ENTRY, from: entry.from === point ? "" : point };
    else next = { ...entry, to: point };

    const fits = fitting(next);
    const whole = fits.find(answer => answer.to === next.to && answer.takes.length === next.takes.length);
    if (whole && (next.to || next.takes.length)) return answer(whole);
    refusal = "";
    if (fits.length) entry = next;
    else if (entry.to === point) entry = NO_ENTRY;
    else refusal = refusals[stem(next) + next.takes.slice(-1).map(take => "x" + take)] ?? words.illegal;
    show();
  }

  function fitting(part) {
    return nodes[at].question.answers.filter(answer =>
      (part.to ? answer.to === part.to && answer.from === part.from : !part.from || answer.from === part.from)
      && part.takes.every(take => answer.takes.includes(take)));
  }

  // The points that would carry the answer on, once a stone has been picked or a take is due.
  function openPoints() {
    if (entry.to || nodes[at].question.answers.every(answer => !answer.to)) return fitting(entry).flatMap(answer => answer.takes);
    return entry.from ? fitting(entry).map(answer => answer.to) : [];
  }

  function answer(given) {
    if (given.right) remember(at);
    if (given.node >= 0) go(given.node, given);
    else go(at, { ...given, aside: true });
  }

  function draw() {
    const question = asking() ? nodes[at].question : null;
    const index = tried?.aside ? tried.picture : entry.to ? question.halfway[stem(entry)] : nodes[at].picture;
    const picture = lesson.pictures[index];
    const layout = lesson.layouts[picture.layout];
    $("board").setAttribute("viewBox", `0 0 ${layout.width} ${layout.height}`);
    $("picture").innerHTML = picture.pieces.flatMap(piece => lesson.pieces[piece]).map(scrap => lesson.scraps[scrap]).join("");
    ["width", "height"].forEach(size => $("picture").firstElementChild.removeAttribute(size));

    const focused = document.activeElement?.dataset?.point;
    const open = question ? openPoints() : [];
    $("touch").replaceChildren(...Object.entries(question ? layout.points : {}).map(([point, [x, y]]) => {
      const spot = document.createElementNS($("board").namespaceURI, "circle");
      const held = point === (entry.to || entry.from) || entry.takes.includes(point);
      const attributes = { cx: x, cy: y, r: layout.reach, tabindex: 0, role: "button", "aria-label": point,
        "data-point": point, class: held ? "held" : open.includes(point) ? "open" : "" };
      Object.entries(attributes).forEach(([name, value]) => spot.setAttribute(name, value));
      spot.onclick = () => tap(point);
      spot.onkeydown = event => event.key === "Enter" && tap(point);
      return spot;
    }));
    if (focused) $("touch").querySelector(`[data-point="${focused}"]`)?.focus({ preventScroll: true });
  }

  function button(label, action) {
    return Object.assign(document.createElement("button"), { textContent: label, onclick: action });
  }

  function fill(id, property, content) {
    $(id)[property] = content || "";
    $(id).hidden = !content;
  }

  function showQuestion() {
    $("question").hidden = !asking();
    if (!asking()) return;
    const question = nodes[at].question;
    const pass = question.answers.find(given => !given.to && !given.takes.length);
    fill("prompt", "innerHTML", question.prompt);
    fill("hint", "innerHTML", hinted && question.hint);
    fill("solution", "textContent", revealed.has(at) && question.solution);
    fill("advice", "textContent", refusal || (entry.to ? words.take : words.how));
    $("help").replaceChildren(...[
      pass && button(words.pass, () => answer(pass)),
      question.hint && !hinted && button(words.hint, () => { hinted = true; show(); }),
      !revealed.has(at) && button(words.reveal, () => { revealed.add(at); show(); }),
    ].filter(Boolean));
  }

  function show() {
    const node = nodes[at];
    const aside = tried?.aside;
    draw();
    showQuestion();
    $("chapters").value = node.chapter;
    const questions = nodes.filter(each => each.question).length;
    fill("score", "textContent", questions && words.score.replace("%1", solved.size).replace("%2", questions));
    fill("turn", "textContent", !aside && node.turn);
    fill("move", "textContent", !aside && !tried && node.move);
    fill("caption", "innerHTML", !aside && node.caption);
    fill("text", "innerHTML", !aside && node.text);
    fill("verdict", "innerHTML", tried?.verdict);
    $("verdict").className = tried?.right ? "right" : "wrong";

    const choices = locked() || aside || node.children.length < 2 ? [] : node.children;
    const label = Object.assign(document.createElement("span"), { textContent: words.variations });
    const retry = tried && !tried.right && !aside ? [button(words.retry, () => go(node.parent))] : [];
    $("choices").replaceChildren(...retry, ...(choices.length ? [label] : []),
      ...choices.map(child => button(nodes[child].move, () => go(child))));
    $("line").replaceChildren(...line().slice(1, aside ? undefined : -1).slice(-12)
      .map(earlier => button(nodes[earlier].move, () => go(earlier))));

    const returning = !aside && !node.children.length && fork() !== undefined;
    $("next").textContent = aside && !tried.right ? words.retry : returning ? words.resume : words.next;
    $("next").disabled = following() === undefined || (locked() && !aside);
    $("back").disabled = preceding() === undefined;
  }

  $("next").onclick = () => go(following());
  $("back").onclick = () => go(preceding());
  $("chapters").onchange = () => go(nodes.findIndex(node => node.chapter === Number($("chapters").value)));
  document.onkeydown = event => {
    const control = { ArrowRight: "next", PageDown: "next", ArrowLeft: "back", PageUp: "back" }[event.key];
    if (control && event.target !== $("chapters")) $(control).click();
  };
  show();
})();
