import { LONGEST_RECORD, badArgument, oneOf, settings, text } from "./arguments.js";
import { Game } from "./game.js";
import type { Language } from "./game-tree.js";
import { type Kit, rows, table } from "./modules.js";
import { type Line, start } from "./wasm/morris.js";

export * from "./exports.js";

export type MorrisColor = "light" | "dark";

/** One step: a placement (`to`), a slide or flight (`from` and `to`), a capture (`captured`), or a pass. */
export interface MorrisMove {
  color: MorrisColor;
  from?: string;
  to?: string;
  captured?: string;
  /** Such as `d2`, `d2-d3`, `xa1` or `pass`. */
  text: string;
  /** It is `false` if the same turn goes on, as it does after a mill. */
  endsTurn: boolean;
  /** The position before the step. */
  before: string;
  /** The position after the step. */
  after: string;
}

/** A step by its points. */
export type MorrisPoints = { from?: string | undefined; to: string } | { captured: string };

/** The shape of a board. `x` grows to the right, and `y` upwards. */
export interface Geometry {
  points: { name: string; x: number; y: number }[];
  /** Each pair of neighbouring points. */
  lines: [string, string][];
  /** Each three points on which men make a mill. */
  mills: [string, string, string][];
}

export interface MorrisOptions {
  /** One of `Morris.ruleSets`, by default `polish`. Settings may follow, as in `"standard flying-at=none"`. */
  rules?: string;
  /** Where the game starts, if not on an empty board. */
  position?: string;
  language?: Language;
}

const COLORS = { light: "light", dark: "dark" };

const KIT: Kit<MorrisMove> = {
  core: start,
  extras: async () => (await import("./wasm/morris_extras.js")).start(),
  moveOf,
  textOf: (fields) => fields[0] ?? "",
  playsOn: false,
};

/** A game of Nine Men's Morris or one of its kin. Taking a man is a move of its own, so ask `turn` who is next. */
export class Morris extends Game<MorrisMove, MorrisColor> {
  constructor(options: MorrisOptions = {}) {
    super(KIT, settings(options).language ?? "en");
    const { rules = "polish", position } = options;
    this.begin(text(rules, "name of the rules"), position === undefined ? undefined : text(position, "position"));
  }

  /** The names of the rule sets, with the default first. */
  static get ruleSets(): string[] {
    return rows(start().rule_sets());
  }

  /** The text of each game in a file of records, for `loadRecord`. */
  static splitRecords(records: string): string[] {
    return start().split_records(text(records, "record", LONGEST_RECORD));
  }

  /** The rules, as the constructor takes them. They change when a game under other rules is loaded. */
  get rules(): string {
    return this.state.rules;
  }

  /** The legal steps as text, or with `verbose` as objects. `from` keeps only the slides of one man. */
  moves(options?: { from?: string; verbose?: false }): string[];
  moves(options: { from?: string; verbose: true }): MorrisMove[];
  moves(options?: { from?: string; verbose?: boolean }): string[] | MorrisMove[];
  moves(options: { from?: string; verbose?: boolean } = {}): string[] | MorrisMove[] {
    const { from, verbose = false } = settings(options);
    if (this.isClosed()) return [];
    const list = this._line.moves(verbose, from === undefined ? from : text(from, "point"));
    return verbose ? table(list).map((fields) => moveOf(fields, this.node.position)) : rows(list);
  }

  /**
   * Plays a step, or a whole turn such as `g1xb2`, and gives its last step.
   *
   * A refusal throws a `PlanszaError` that says why.
   */
  move(move: string | MorrisPoints | MorrisMove): MorrisMove {
    return this.play(text(typeof move === "string" ? move : spell(move), "move"));
  }

  /** Takes back every step of the last turn, or of the one that has been begun, and gives them. */
  undoTurn(): MorrisMove[] {
    const steps = this.lastTurn();
    steps.forEach(() => this.undo());
    return steps;
  }

  /** The steps of the last turn, or of the one that has been begun. */
  lastTurn(): MorrisMove[] {
    const steps = [];
    for (let node = this.node; node.parent && node.move; node = node.parent) {
      if (steps.length && node.move.endsTurn) break;
      steps.unshift(node.move);
    }
    return steps;
  }

  /** The steps that lead to this position. */
  history(options?: { verbose?: false }): string[];
  history(options: { verbose: true }): MorrisMove[];
  history(options?: { verbose?: boolean }): string[] | MorrisMove[];
  history(options: { verbose?: boolean } = {}): string[] | MorrisMove[] {
    return settings(options).verbose ? this.played() : this.played().map((move) => move.text);
  }

  /** The same in whole turns, such as `g1xb2`. */
  turns(): string[] {
    return rows(this._line.turns());
  }

  turn(): MorrisColor {
    return turnOf(this.node.position);
  }

  /** The position as text, which the constructor and `load` read. */
  position(): string {
    return this.node.position;
  }

  /** Starts a new game from a position in our form or in Sanmill's. */
  load(position: string): void {
    this.begin(this.rules, text(position, "position"));
  }

  reset(): void {
    this.begin(this.rules, undefined);
  }

  geometry(): Geometry {
    return {
      points: table(this._line.points()).map(([name = "", x, y]) => ({ name, x: Number(x), y: Number(y) })),
      lines: table(this._line.lines()) as Geometry["lines"],
      mills: table(this._line.mills()) as Geometry["mills"],
    };
  }

  /** The men on the board. */
  board(): { point: string; color: MorrisColor }[] {
    const men = table(this._line.points()).filter((fields) => fields[3] === "light" || fields[3] === "dark");
    return men.map(([point = "", , , color]) => ({ point, color: color as MorrisColor }));
  }

  get(point: string): MorrisColor | undefined {
    return this.board().find((man) => man.point === point)?.color;
  }

  /** The points that nobody may use until the placing ends, under the rules that mark them. */
  marked(): string[] {
    return table(this._line.points()).flatMap(([point = "", , , man]) => (man === "marked" ? [point] : []));
  }

  /** How many men a side has yet to place. */
  inHand(color: MorrisColor = this.turn()): number {
    return this._line.in_hand(isLight(color));
  }

  phase(color: MorrisColor = this.turn()): "placing" | "sliding" | "flying" {
    return this._line.phase(isLight(color)) as "placing" | "sliding" | "flying";
  }

  /** The men that may be taken now. If there are any, taking one is the only kind of move. */
  takeable(): string[] {
    return this.moves({ verbose: true }).flatMap((move) => move.captured ?? []);
  }

  /** The mills that the last turn has closed. */
  closedMills(): [string, string, string][] {
    return table(this._line.closed_mills()) as [string, string, string][];
  }

  /** The whole game as a record in Sanmill's form, with its variations. */
  record(): string {
    return this.write().trimEnd();
  }

  /**
   * Replaces the game, and its rules, with a record of ours, Sanmill's or PlayOK's. `rules` are for a record that
   * names none, which is otherwise read as `standard`. `lenient` repairs small faults, such as a stray bracket.
   */
  loadRecord(record: string, options: { rules?: string; lenient?: boolean } = {}): void {
    const { rules, lenient = false } = settings(options);
    this.adopt(this.read(record, lenient, rules === undefined ? rules : text(rules, "name of the rules")), true);
  }

  /** @internal */
  protected get colors(): Record<MorrisColor, string> {
    return COLORS;
  }

  private get _line(): Line {
    return this.line as Line;
  }
}

function turnOf(position: string): MorrisColor {
  return position.includes(" w ") ? "light" : "dark";
}

function isLight(color: MorrisColor): boolean {
  return oneOf(color, "colour", ["light", "dark"]) === "light";
}

function moveOf([text = "", from, to, captured, ends, after = ""]: string[], before: string): MorrisMove {
  const move: MorrisMove = { color: turnOf(before), text, endsTurn: Boolean(ends), before, after };
  if (from) move.from = from;
  if (to) move.to = to;
  if (captured) move.captured = captured;
  return move;
}

function spell(move: MorrisPoints | MorrisMove): string {
  const { from, to, captured, text: own } = (move as Partial<MorrisMove> | null) ?? {};
  const point = (name: string): string => text(name, "point");
  const spelled = (from ? `${point(from)}-` : "") + (to ? point(to) : "") + (captured ? `x${point(captured)}` : "");
  if (!spelled && !own) throw badArgument("A move must be a string, or name a point as `to` or `captured`.");
  return spelled || (own ?? "");
}
