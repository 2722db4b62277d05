// Draws the board. Each square or point is a button, so that a keyboard and a screen reader reach it.

import { byId, html, svg } from "./dom";
import { type Layout, type Node, type Played, type Spot, turnsOf } from "./games/table";
import type { Match } from "./match";
import { canLift } from "./moving";
import { drawMan } from "./pieces";
import { type Mark, words } from "./words";

const board = byId("board");
let drawn: { layout: Layout; isFlipped: boolean; spots: Map<string, Spot>; mills: SVGElement } | undefined;
let shownNode: Node | undefined;

export function buttonOf(spot: string): HTMLButtonElement | undefined {
  return Array.from(board.querySelectorAll("button")).find((button) => button.dataset.spot === spot);
}

export function showBoard(match: Match): void {
  const { table, isFlipped } = match;
  if (drawn?.layout !== table.layout || drawn.isFlipped !== isFlipped) drawn = drawGround(match);
  const lastTurn = (turnsOf(table, table.game.node.path()).at(-1) ?? []).map((node) => table.played(node));
  const [men, marks, { spots }] = [table.men(), marksOf(match, lastTurn), drawn];

  board.setAttribute("aria-label", words().board);
  for (const button of board.querySelectorAll("button")) {
    const spot = button.dataset.spot ?? "";
    const [man, own] = [men.get(spot), marks.flatMap(([mark, where]) => (where.includes(spot) ? [mark] : []))];
    const content = man ? `${man.side} ${man.shape}` : "";
    if (button.dataset.man !== content) button.replaceChildren(...(man ? [drawMan(man)] : []));
    button.dataset.man = content;
    button.className = [...own, man && canLift(match, spot) ? "liftable" : ""].join(" ").trim();
    const said = [spot, man ? words().man(man) : words().empty, ...own.map((mark) => words().marks[mark])];
    button.setAttribute("aria-label", said.join(", "));
  }
  const join = (mill: string[]): string => mill.map((it) => `${spots.get(it)?.x},${spots.get(it)?.y}`).join(" ");
  drawn.mills.replaceChildren(...table.marks().mills.map((mill) => svg("polyline", { points: join(mill) })));

  const { node } = table.game;
  if (shownNode && node.path().slice(-lastTurn.length)[0]?.parent === shownNode)
    slide(lastTurn[0], spots, table.layout.size);
  shownNode = node;
}

/** The next move is not to be animated, because the person has dragged it there. */
export function skipSlide(): void {
  shownNode = undefined;
}

function marksOf(match: Match, lastTurn: Played[]): [Mark, (string | undefined)[]][] {
  const { table, selected, notice } = match;
  const steps = match.isPlayable ? table.steps() : [];
  const { check, barred, mills } = table.marks();
  return [
    ["selected", [selected]],
    ["target", steps.filter((step) => step.from === selected).map((step) => step.to)],
    ["takeable", steps.map((step) => step.captured)],
    ["last", lastTurn.flatMap(({ from, to }) => [from, to])],
    ["taken", lastTurn.map((step) => step.captured)],
    ["check", check],
    ["barred", barred],
    ["mill", mills.flat()],
    [notice?.tone === "hint" ? "hinted" : "refused", notice?.spots ?? []],
  ];
}

function drawGround({ table: { layout, kind }, isFlipped }: Match): NonNullable<typeof drawn> {
  const turned = (spot: Spot): Spot => (isFlipped ? { ...spot, x: 100 - spot.x, y: 100 - spot.y } : spot);
  const placed = layout.spots.map(turned).sort((one, other) => one.y - other.y || one.x - other.x);
  const spots = new Map(placed.map((spot) => [spot.name, spot]));
  const { size } = layout;

  const square = ({ x, y }: Spot): SVGElement =>
    svg("rect", { x: x - size / 2, y: y - size / 2, width: size, height: size });
  const at = (name: string): string => `${spots.get(name)?.x} ${spots.get(name)?.y}`;
  const lines = svg("path", { d: layout.lines.map(([from, to]) => `M${at(from)}L${at(to)}`).join("") });
  const ground =
    kind === "chess"
      ? placed.filter((it) => it.isDark).map(square)
      : [lines, ...placed.map(({ x, y }) => svg("circle", { cx: x, cy: y, r: 1.5 }))];
  const mills = svg("g", { class: "mills" });

  const buttons = placed.map(({ name, x, y }, index) => {
    const button = html("button", "");
    button.dataset.spot = name;
    button.tabIndex = index ? -1 : 0;
    Object.assign(button.style, {
      left: `${x - size / 2}%`,
      top: `${y - size / 2}%`,
      width: `${size}%`,
      height: `${size}%`,
    });
    return button;
  });
  board.className = kind;
  board.replaceChildren(
    svg("svg", { viewBox: "0 0 100 100", class: "ground", "aria-hidden": "true" }, ...ground, mills, ...labels(placed)),
    ...buttons,
  );
  return { layout, isFlipped, spots, mills };
}

/** The letters and digits on the frame. A board of a user's own may name its points otherwise. */
function labels(spots: Spot[]): SVGElement[] {
  if (!spots.every(({ name }) => /^[a-z]\d$/.test(name))) return [];
  const files = new Map(spots.map(({ name, x }) => [name.charAt(0), { x, y: 102.3 }]));
  const ranks = new Map(spots.map(({ name, y }) => [name.charAt(1), { x: -2.2, y }]));
  return [...files, ...ranks].map(([text, place]) => svg("text", place, text));
}

function slide(step: Played | undefined, spots: Map<string, Spot>, size: number): void {
  const [from, to] = [spots.get(step?.from ?? ""), spots.get(step?.to ?? "")];
  if (!from || !to || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const away = `${(100 * (from.x - to.x)) / size}% ${(100 * (from.y - to.y)) / size}%`;
  buttonOf(to.name)?.firstElementChild?.animate({ translate: [away, "0 0"] }, { duration: 180, easing: "ease-out" });
}
