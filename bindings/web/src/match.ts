import type { PlanszaError } from "plansza";
import { Computer } from "./computer";
import { type Node, type Side, type Step, type Table, openBox, other, turnsOf } from "./games/table";
import { type Opponent, storeGame } from "./storage";
import { language, moveText, words } from "./words";
import type { Answer } from "./worker";

/** So that a person sees their own move before the answer comes. */
const PAUSE = 400;
const HINT_LEVEL = 10;

export interface Notice {
  text: string;
  tone: "error" | "hint" | "plain";
  spots: string[];
}

/** One game on the page: who plays it, and all that they can do. */
export class Match {
  table: Table;
  readonly opponent: Opponent | null;
  isFlipped: boolean;
  selected: string | undefined;
  notice: Notice | undefined;
  busyWith: "move" | "hint" | "review" | undefined;
  static readonly #computer = new Computer();
  readonly #show: () => void;

  constructor(table: Table, opponent: Opponent | null, isFlipped: boolean, show: () => void) {
    this.table = table;
    this.opponent = opponent;
    this.isFlipped = isFlipped;
    this.#show = show;
  }

  /** Whether the board shows the last position of the game. */
  get isAtEnd(): boolean {
    return this.table.game.node === this.table.game.root.end();
  }

  get isOver(): boolean {
    return this.#atEnd(() => this.table.game.outcome() !== null);
  }

  /** Whether a person may move on the board as it is shown. */
  get isPlayable(): boolean {
    return this.isAtEnd && !this.isOver && this.table.turn() !== this.opponent?.side;
  }

  get canUndo(): boolean {
    return this.isAtEnd && (this.isOver || this.table.game.node.path().some((node) => this.#isByPerson(node)));
  }

  /** Shows the game, and lets the computer move if it is its turn. */
  begin(): void {
    Match.#computer.stop();
    this.busyWith = this.selected = undefined;
    if (this.opponent && !this.isOver && this.#atEnd(() => this.table.turn()) === this.opponent.side) {
      this.#ask("move", this.opponent.level, ({ text }) => this.#playForComputer(text));
    }
    this.#show();
  }

  store(): void {
    const { table, opponent: computer, isFlipped } = this;
    const isKept = storeGame({
      version: 1,
      kind: table.kind,
      rules: table.rules,
      record: table.record(),
      computer,
      isFlipped,
    });
    if (!isKept) this.notice = { text: words().notKept, tone: "error", spots: [] };
  }

  select(spot: string | undefined): void {
    this.selected = spot;
    if (this.notice?.tone === "error") this.notice = undefined;
    this.#show();
  }

  /** Says whether the move was played. */
  play(step: Step | string): boolean {
    return this.mayMove() && this.#change(() => this.table.play(step));
  }

  /** Whether a person may move now. If not, it tells them why. */
  mayMove(): boolean {
    if (this.isPlayable) return true;
    const { lookingBack, alreadyOver, wait } = words();
    this.say(this.isOver ? alreadyOver : this.isAtEnd ? wait : lookingBack, "plain");
    return false;
  }

  /** Takes back a resignation or a draw, or else the last turn of a person and all that followed it. */
  undo(): void {
    const { game } = this.table;
    if (this.isOver) {
      const wasEnded = game.getHeaders().Result !== "*";
      if (wasEnded) this.#change(() => game.resume());
      if (!this.isOver) return;
    }
    const turns = turnsOf(this.table, game.node.path());
    const own = turns.findLastIndex(([node]) => node && this.#isByPerson(node));
    const lost = turns.slice(Math.max(own, 0)).flat();
    const hasNotes = lost.some((node) => node.comments.length || hasVariations(node));
    if (hasNotes && this.notice?.text !== words().notesAtStake) return this.say(words().notesAtStake, "error");
    this.#change(() => lost.forEach(() => game.undo()));
  }

  resign(): void {
    this.#end(() => this.table.resign(this.person ?? this.table.turn()));
  }

  claimDraw(): void {
    if (this.mayMove()) this.#end(() => this.table.game.claimDraw());
  }

  agreeDraw(): void {
    if (this.opponent) this.say(words().noAgreement, "plain");
    else this.#end(() => this.table.game.agreeDraw());
  }

  /** The side of the one person who plays the computer. */
  get person(): Side | undefined {
    return this.opponent ? other(this.opponent.side) : undefined;
  }

  hint(): void {
    if (!this.mayMove()) return;
    this.#ask("hint", HINT_LEVEL, ({ text: turn }) => {
      const { game } = this.table;
      const before = game.root.end();
      game.goTo(before);
      this.table.play(turn);
      const steps = game.node
        .path()
        .slice(before.ply)
        .map((node) => this.table.played(node));
      steps.forEach(() => game.undo());
      const spots = steps.flatMap(({ from, to, captured }) => [from, to, captured].filter((it) => it !== undefined));
      this.say(words().tryThis(moveText(this.table.kind, turn)), "hint", spots);
    });
    this.#show();
  }

  review(): void {
    this.#ask("review", undefined, ({ text: record, faults }) => {
      const reviewed = this.table;
      void openBox(reviewed.kind).then((box) => {
        this.#change(() => (this.table = box.read(record, language(), reviewed.rules)));
        this.say(
          [reviewed.first, other(reviewed.first)].map((side) => this.#faultsOf(side, faults)).join("\n"),
          "plain",
        );
      });
    });
    this.#show();
  }

  flip(): void {
    this.isFlipped = !this.isFlipped;
    this.store();
    this.#show();
  }

  goTo(node: Node | null | undefined): void {
    if (!node) return;
    this.table.game.goTo(node);
    this.selected = this.notice = undefined;
    this.#show();
  }

  say(text: string, tone: Notice["tone"], spots: string[] = []): void {
    this.notice = { text, tone, spots };
    this.#show();
  }

  #isByPerson(node: Node): boolean {
    return this.table.played(node).side !== this.opponent?.side;
  }

  #faultsOf(side: Side, faults: Answer["faults"]): string {
    const counts = ([6, 2, 4] as const).flatMap((nag) => {
      const count = faults.filter((fault) => fault.side === side && fault.nag === nag).length;
      return count ? [words().faults[nag](count)] : [];
    });
    return `${words().sides[this.table.kind][side]}: ${counts.join(", ") || words().noFaults}.`;
  }

  #playForComputer(turn: string): void {
    const { game } = this.table;
    const watched = this.isAtEnd ? undefined : game.node;
    this.#change(() => {
      game.goTo(game.root.end());
      this.table.play(turn);
      if (watched) game.goTo(watched);
    });
  }

  #end(end: () => void): void {
    this.table.game.goTo(this.table.game.root.end());
    if (this.#change(end) && !this.notice) this.say(words().undoable, "plain");
  }

  /** Makes a change and stores it, or shows why it was refused. */
  #change(change: () => unknown): boolean {
    this.selected = this.notice = undefined;
    try {
      change();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.say(error.message, "error", error.squares);
      return false;
    }
    this.store();
    this.begin();
    return true;
  }

  #ask(task: "move" | "hint" | "review", level: number | undefined, use: (answer: Answer) => void): void {
    const { kind, rules } = this.table;
    const request = { kind, rules, record: this.table.record(), language: language(), level };
    this.busyWith = task;
    Match.#computer.ask(request, task === "move" ? PAUSE : 0, (reply) => {
      this.busyWith = undefined;
      if ("text" in reply) use(reply);
      else this.say(words().computerFailed, "error");
    });
  }

  #atEnd<T>(look: () => T): T {
    const { game } = this.table;
    const shown = game.node;
    game.goTo(game.root.end());
    const seen = look();
    game.goTo(shown);
    return seen;
  }
}

function hasVariations(node: Node): boolean {
  return (node.parent?.children.length ?? 0) > 1;
}

/** Its class is not imported, because that would load a game. */
export function isRefusal(error: unknown): error is PlanszaError {
  return error instanceof Error && error.name === "PlanszaError";
}
