// The main line in two columns, with each turn's comments and variations under it.

import { byId, html } from "./dom";
import { type Node, type Table, lineFrom, turnsOf } from "./games/table";
import type { Match } from "./match";
import { moveText, words } from "./words";

const SIGNS = ["", "!", "?", "!!", "??", "!?", "?!"];
const list = byId("moves");

export function turnText(table: Table, turn: Node[]): string {
  return moveText(table.kind, turn.map((node) => table.played(node).text).join(""));
}

/** Both games give the move number as the sixth field of a position. */
function numberOf([node]: Node[]): string {
  return node?.parent?.position.split(" ")[5] ?? "";
}

/** Comments may hold commands for programs, such as `[%clk 0:03:00]`. */
function commentsOf(comments: string[]): HTMLElement[] {
  const text = comments
    .join(" ")
    .replace(/\[%[^[\]]*\]/g, "")
    .trim();
  return text ? [html("p", "comment", text)] : [];
}

export function showMoves(match: Match): void {
  const { table } = match;
  const { root, node: shown } = table.game;
  const sideOf = ([node]: Node[]): "light" | "dark" => (node ? table.played(node).side : table.first);

  const buttonFor = (turn: Node[], prefix = ""): HTMLElement => {
    const nag = turn.flatMap((node) => node.nags).find((it) => SIGNS[it]) ?? 0;
    const text = turnText(table, turn) + (SIGNS[nag] ?? "");
    const button = html("button", nag ? `nag-${nag}` : "", prefix + text);
    button.setAttribute(
      "aria-label",
      `${prefix + text}, ${words().turnOf(numberOf(turn), words().sides[table.kind][sideOf(turn)])}`,
    );
    button.setAttribute("aria-current", String(turn.includes(shown)));
    button.tabIndex = -1;
    button.onclick = () => match.goTo(turn.at(-1));
    return button;
  };
  const variationFrom = (first: Node): HTMLElement => {
    const parts = turnsOf(table, lineFrom(first)).flatMap((turn, index) => {
      const prefix = sideOf(turn) === table.first ? `${numberOf(turn)}. ` : index ? "" : `${numberOf(turn)}… `;
      return [buttonFor(turn, prefix), ...commentsOf(turn.flatMap((node) => node.comments))];
    });
    const variation = html("div", "variation", ...commentsOf(first.commentsBefore));
    for (const part of parts) variation.append(part);
    return variation;
  };

  const rows = document.createDocumentFragment();
  rows.append(...commentsOf(root.comments));
  let openRow: HTMLElement | undefined;
  for (const turn of turnsOf(table, lineFrom(root.children[0]))) {
    const isFirst = sideOf(turn) === table.first;
    const row =
      (!isFirst && openRow) ||
      html("div", "row", html("span", "number", numberOf(turn)), ...(isFirst ? [] : [html("span", "gap", "…")]));
    row.append(buttonFor(turn));
    const variations = turn.flatMap((node) => node.parent?.children.slice(1) ?? []).map(variationFrom);
    const notes = [...commentsOf(turn.flatMap((node) => node.comments)), ...variations];
    rows.append(row, ...notes);
    openRow = isFirst && !notes.length ? row : undefined;
  }
  if (!root.children.length) rows.append(html("p", "nothing", words().noMoves));

  const [hadFocus, scrolled] = [list.contains(document.activeElement), list.scrollTop];
  list.replaceChildren(rows);
  const current = list.querySelector<HTMLElement>('[aria-current="true"]') ?? list.querySelector("button");
  if (!current) return;
  current.tabIndex = 0;
  if (hadFocus) current.focus({ preventScroll: true });
  // `scrollIntoView` would scroll a phone's page away from the board.
  const top = current.offsetTop;
  list.scrollTop = Math.min(top - 40, Math.max(scrolled, top + 110 - list.clientHeight));
}
