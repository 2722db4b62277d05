import { showBoard } from "./board";
import { listenToBoard } from "./board-input";
import { askForGame, askForRecord } from "./dialogs";
import { byId, setText } from "./dom";
import { type Table, newTable, openBox } from "./games/table";
import { Match } from "./match";
import { showMoves } from "./move-list";
import { showPanel } from "./panel";
import { type Opponent, onGameStoredElsewhere, storedGame } from "./storage";
import { language, showWords, switchLanguage, words } from "./words";

let match: Match;

function show(): void {
  match.table.game.language = language();
  showBoard(match);
  showPanel(match);
  showMoves(match);
}

function start(table: Table, opponent: Opponent | null): void {
  match = new Match(table, opponent, table.kind === "chess" && opponent?.side === "light", show);
  match.store();
  match.begin();
}

/** Opens the stored game, or else a new one. Nothing is stored over it until the person does something. */
async function restore(): Promise<void> {
  let isLost = false;
  const lose = (): undefined => void (isLost = true);
  const stored = await Promise.resolve().then(storedGame).catch(lose);
  const box = await openBox(stored?.kind ?? "chess");
  const table =
    stored &&
    (await Promise.resolve()
      .then(() => box.read(stored.record, language(), stored.rules))
      .catch(lose));
  match = table
    ? new Match(table, stored.computer, stored.isFlipped, show)
    : new Match(await newTable("chess", "casual", language(), false), { side: "dark", level: 3 }, false, show);
  match.begin();
  if (isLost) match.say(words().unreadableGame, "error");
}

const ACTIONS: Record<string, () => unknown> = {
  new: () => askForGame(match, start),
  "open-record": () => askForRecord(() => match, start),
  language() {
    switchLanguage();
    match.notice = undefined;
    show();
  },
  undo: () => match.undo(),
  hint: () => match.hint(),
  flip: () => match.flip(),
  claim: () => match.claimDraw(),
  agree: () => match.agreeDraw(),
  resign: () => match.resign(),
  pass: () => match.play("pass"),
  review: () => match.review(),
  first: () => match.goTo(match.table.game.root),
  back: () => match.goTo(match.table.game.node.parent),
  forward: () => match.goTo(match.table.game.node.children[0]),
  last: () => match.goTo(match.table.game.root.end()),
};
const KEYS: Record<string, string> = { ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last" };

function listen(): void {
  for (const [id, act] of Object.entries(ACTIONS)) {
    byId(id).addEventListener("click", () => byId(id).getAttribute("aria-disabled") !== "true" && act());
  }
  byId("typing").addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = byId<HTMLInputElement>("typed");
    if (match.play(typed.value.trim())) typed.value = "";
  });
  addEventListener("keydown", (event) => {
    const act = ACTIONS[KEYS[event.key] ?? ""];
    if (!act || event.altKey || event.metaKey || (event.target as Element).closest("#board, input, dialog")) return;
    event.preventDefault();
    act();
  });
  listenToBoard(() => match);
  // Otherwise an old tab would store its game over a newer one.
  onGameStoredElsewhere(() => void restore());
}

showWords();
restore().then(listen, () => setText(byId("notice"), words().notLoaded));
