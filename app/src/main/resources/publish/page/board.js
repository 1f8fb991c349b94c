// Draws a scene from the painter's sprites, adds what changes with every tap, and reports the taps.
import { element } from "./dom.js";
import { boards, parseMove } from "./lesson.js";

/** @import { Board, Move, Scene } from "./lesson.js" */
/**
 * @typedef {object} Extras
 * @property {Move} [good] a move to point out
 * @property {Move} [bad] the same for the enemy's
 * @property {string[]} [held] the points of a half-made move
 * @property {string[]} [open] where it can go on
 * @property {boolean} [animated] whether the last move is seen to arrive
 */
/** @typedef {(point: string, dragged: boolean) => void} Listener `dragged` if a drag began on the point */

const KINDS = "WBx";

/** @type {Board | undefined} */
let board;
/** @type {Listener | undefined} */
let listener;

/**
 * The scene after a move, which may still lack its takes.
 * @param {Scene} scene
 * @param {Move} move
 * @param {string} stone `W` or `B`
 * @param {boolean} whole
 * @returns {Scene}
 */
export function played(scene, move, stone, whole) {
  const stones = Object.keys(boards[scene.board].points).map((point, i) => {
    if (point === move.to) return stone;
    if (move.takes.includes(point)) return scene.greys ? "x" : ".";
    return point === move.from ? "." : scene.stones[i];
  }).join("");
  const last = [[move.from, move.to].filter(Boolean).join("-"), ...move.takes].join("x");
  const placingEnds = whole && scene.greys === 1;
  return { ...scene, stones: placingEnds ? stones.replace(/x/g, ".") : stones, last, below: -1, above: -1 };
}

/** @param {number} number */
function sprite(number, attributes = "") {
  return number < 0 ? "" : `<use href="#s${number}" ${attributes}/>`;
}

/** @type {(at: number[], radius: number, style: string) => string} */
const ring = ([x, y], radius, style) => `<circle class="${style}" cx="${x}" cy="${y}" r="${radius}"/>`;

/** @type {(at: number[], reach: number, style: string) => string} */
const cross = ([x, y], reach, style) =>
  `<path class="${style}" d="M${x - reach} ${y - reach}l${2 * reach} ${2 * reach}m0 ${-2 * reach}l${-2 * reach} ${2 * reach}"/>`;

/** @type {(from: number[], to: number[], style: string) => string} */
function arrow([x, y], [toX, toY], style) {
  const length = Math.hypot(toX - x, toY - y);
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return `<path class="${style}" transform="translate(${x} ${y}) rotate(${degrees})" d="M20 0H${length}m-30 -24l30 24l-30 24"/>`;
}

/**
 * An arrow for a slide, a ring for a placement, and a cross on each stone to take.
 * @param {Board} on
 * @param {Move | undefined} move
 * @param {string} tone
 */
function pointOut({ points, radius }, move, tone) {
  if (!move) return "";
  return ["halo", tone].map(style => {
    const marks = move.takes.map(take => cross(points[take], radius * 0.45, style));
    if (move.from) marks.push(arrow(points[move.from], points[move.to], style));
    else if (move.to) marks.push(ring(points[move.to], radius * 0.8, style));
    return marks.join("");
  }).join("");
}

/**
 * @param {Scene} scene
 * @param {Extras} extras
 */
function picture(scene, { good, bad, held = [], open = [], animated = false }) {
  const on = boards[scene.board];
  const { points, radius, sprites } = on;
  const last = parseMove(scene.last);
  /** @param {string} point */
  const kindAt = point => KINDS.indexOf(scene.stones[Object.keys(points).indexOf(point)]);
  /** @type {(point: string, kind: number, more?: string) => string} */
  const stone = (point, kind, more = "") => sprite(sprites[kind] ?? -1, `x="${points[point][0]}" y="${points[point][1]}" ${more}`);
  /** @param {string} marks */
  const late = marks => (animated ? `<g class="late">${marks}</g>` : marks);

  const way = last.from && points[last.from].map((start, axis) => `${start - points[last.to][axis]}px`);
  const arriving = animated ? `class="arriving" style="${way ? `--seen: 1; --from: translate(${way})` : ""}"` : "";
  const trail = last.from && `<path class="trail" stroke-width="${radius}" d="M${points[last.from]}L${points[last.to]}"/>`;
  const gone = last.takes.filter(take => kindAt(take) < 0).map(take => cross(points[take], radius * 0.3, "gone"));
  return [
    sprite(on.wood),
    sprite(scene.below),
    late(trail + gone.join("")),
    ...Object.keys(points).map(point => stone(point, kindAt(point), point === last.to ? arriving : "")),
    ...(animated && last.to ? last.takes.map(take => stone(take, 1 - kindAt(last.to), 'class="leaving"')) : []),
    late(last.to && ring(points[last.to], radius * 0.36, "last")),
    sprite(scene.above),
    pointOut(on, good, "good"),
    pointOut(on, bad, "bad"),
    ...held.map(point => ring(points[point], radius + 4, "held")),
    ...open.map(point => ring(points[point], kindAt(point) < 0 ? radius * 0.6 : radius + 7, "open")),
  ].join("");
}

/**
 * @param {Scene} scene
 * @param {Extras} extras
 * @param {Listener} [onTap] without it the board takes no taps
 */
export function draw(scene, extras, onTap) {
  element("picture").innerHTML = picture(scene, extras);
  element("touch").style.display = onTap ? "" : "none";
  listener = onTap;
  // The points stay while the board does, and so keep the keyboard's focus.
  if (board === boards[scene.board]) return;
  board = boards[scene.board];
  const { points, step } = board;
  element("touch").innerHTML = Object.entries(points).map(([point, [x, y]]) =>
    `<rect x="${x - step / 2}" y="${y - step / 2}" width="${step}" height="${step}" rx="20" tabindex="0" role="button"
      aria-label="${point}" data-point="${point}"/>`).join("");
}

/**
 * The point under a finger, or else the nearest if it is not far.
 * @param {MouseEvent} event
 */
function pointAt(event) {
  const toScreen = /** @type {SVGSVGElement} */ (document.querySelector("#board")).getScreenCTM();
  if (!board || !toScreen) return undefined;
  const finger = new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen.inverse());
  const [nearest] = Object.entries(board.points)
    .map(([point, [x, y]]) => ({ point, distance: Math.hypot(x - finger.x, y - finger.y) }))
    .sort((one, other) => one.distance - other.distance);
  return nearest.distance < board.step * 0.8 ? nearest.point : undefined;
}

/** @param {Event} event */
function target(event) {
  return event.target instanceof SVGElement ? event.target.dataset.point : undefined;
}

export function listen() {
  const svg = element("board");
  /** @type {string | undefined} */
  let pressed;
  let dragged = false;
  svg.onpointerdown = event => {
    pressed = pointAt(event);
    dragged = false;
  };
  svg.onpointerup = event => {
    const released = pointAt(event);
    if (!pressed || !released || released === pressed) return;
    dragged = true;
    listener?.(pressed, true);
    listener?.(released, false);
  };
  svg.onclick = event => {
    const point = target(event) ?? pointAt(event);
    if (point && !dragged) listener?.(point, false);
    dragged = false;
  };
  svg.onkeydown = event => {
    const point = target(event);
    if (point && (event.key === "Enter" || event.key === " ")) listener?.(point, false);
  };
}
