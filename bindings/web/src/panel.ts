// The players, the state of the game, and the buttons.

import type { Outcome } from "plansza";
import { byId, html, setText } from "./dom";
import { type Side, type Table, other, turnsOf } from "./games/table";
import type { Match } from "./match";
import { turnText } from "./move-list";
import { drawMan } from "./pieces";
import { ruleSet, words } from "./words";

export function showPanel(match: Match): void {
  const { table, notice, isOver, isPlayable, busyWith } = match;
  const near = table.kind === "chess" ? "light" : (match.person ?? table.first);
  const bottom = match.isFlipped ? other(near) : near;
  showPlayer(match, other(bottom), byId("top-player"));
  showPlayer(match, bottom, byId("bottom-player"));

  const isShuffled = /960|fischer/i.test(table.game.getHeaders().Variant ?? "");
  const [game, { name }] = [isShuffled ? words().shuffledChess : words()[table.kind], ruleSet(table.rules)];
  const isOwnGame = !["casual", "fide", "polish", "standard"].includes(table.rules) && name !== words().houseRules;
  setText(byId("title"), isOwnGame ? name : `${game} · ${name}`);
  showStatus(match);
  setText(byId("notice"), notice?.text ?? (match.isAtEnd || isOver ? "" : words().lookingBack));
  byId("notice").className = notice?.tone ?? "plain";

  const { node } = table.game;
  const enabled = {
    undo: match.canUndo,
    hint: isPlayable && !busyWith,
    claim: isPlayable,
    review: !busyWith,
    first: node.parent,
    back: node.parent,
    forward: node.children[0],
    last: !match.isAtEnd,
  };
  // A disabled button would lose the keyboard's focus.
  for (const [id, isEnabled] of Object.entries(enabled)) byId(id).setAttribute("aria-disabled", String(!isEnabled));
  byId("claim").classList.toggle("primary", isPlayable && table.game.canClaimDraw());
  byId("review").hidden = !isOver;
  for (const button of ["claim", "agree", "resign"].map((id) => byId(id))) {
    if (isOver && button === document.activeElement) byId("review").focus();
    button.hidden = isOver;
  }
  byId("pass").hidden = !isPlayable || table.task() !== "pass";
}

function showStatus({ table, busyWith, isAtEnd }: Match): void {
  const names = words().sides[table.kind];
  const task = (): string => words().tasks[table.task()](names[table.turn()]);
  const outcome = outcomeOf(table);
  const text = busyWith && (isAtEnd || busyWith === "review") ? words().busy[busyWith] : (outcome?.message ?? task());
  const turn = turnsOf(table, table.game.node.path()).at(-1);
  const lastTurn = turn?.[0] ? `${names[table.played(turn[0]).side]}: ${turnText(table, turn)}. ` : "";

  const status = byId("status");
  if (status.textContent !== lastTurn + text)
    status.replaceChildren(html("span", "unseen", lastTurn), html("span", "", text));
  status.className = busyWith ? "busy" : "";
}

function showPlayer({ table, opponent }: Match, side: Side, bar: HTMLElement): void {
  const recorded = table.game.getHeaders()[side === "light" ? "White" : "Black"] ?? "?";
  const role = opponent ? (opponent.side === side ? words().computerAt(opponent.level) : words().you) : "";
  const men = table.beside(side);
  const tray = html("span", "tray", ...men.map(drawMan));
  if (table.kind === "morris" && men.length) tray.append(html("span", "count", String(men.length)));
  tray.setAttribute("role", "img");
  tray.setAttribute(
    "aria-label",
    table.kind === "morris" ? words().inHand(men.length) : words().captured(men.map(words().man)),
  );

  const who = [recorded === "?" ? "" : recorded, role].filter(Boolean).join(" · ");
  bar.replaceChildren(
    html("span", `chip ${side}`),
    html("strong", "", words().sides[table.kind][side]),
    html("span", "who", who),
    tray,
  );
  bar.classList.toggle("to-move", table.turn() === side && !outcomeOf(table));
}

/** A record may go on past a draw that nobody claimed. */
function outcomeOf({ game }: Table): Outcome<string> | null {
  return game.node.children.length ? null : game.outcome();
}
