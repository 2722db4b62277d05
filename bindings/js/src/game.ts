import { LONGEST_RECORD, badArgument, integer, oneOf, settings, text } from "./arguments.js";
import { PlanszaError } from "./errors.js";
import { GameTree } from "./game-tree.js";
import { type ExtraLine, using } from "./modules.js";
import { type GameNode, TreeBuilder } from "./tree.js";

/** How a game has ended. */
export interface Outcome<Color> {
  /** `null` in a draw, and in a game that was aborted. */
  winner: Color | null;
  /** The reason, such as `checkmate` or `resignation`. Codes never change. */
  code: string;
  /** The result and its reason, for a player to read. */
  message: string;
}

/** How the computer plays. With no `time`, `nodes` or `depth`, it examines a million positions. */
export interface SearchOptions {
  /** From 1, for children, to 10, which is the default. */
  level?: number;
  /** How long it may think, in milliseconds. */
  time?: number;
  /** How many positions it may examine. */
  nodes?: number;
  /** How many turns it may look ahead. */
  depth?: number;
  /** With a seed and no `time`, the move is the same on every machine. */
  seed?: number;
}

/** What `Chess`, `VariantChess` and `Morris` have in common: endings, an opponent and saves. */
export abstract class Game<Move, Color extends string> extends GameTree<Move> {
  /** The side to move. */
  abstract turn(): Color;

  /** @internal The colours, and the crate's codes for them. */
  protected abstract get colors(): Record<Color, string>;

  /** Whether the board shows an ending, or the game has been ended by a call such as `resign`. */
  isGameOver(): boolean {
    return this.isEnded() || this.line.is_over();
  }

  /** Whether the game is over, and drawn. */
  isDraw(): boolean {
    const outcome = this.isGameOver() ? this._outcome(this.isEnded()) : null;
    return outcome?.winner === null && outcome.code !== "aborted";
  }

  /** How the game has ended at this node, or `null`. The result of a loaded record counts too. */
  outcome(): Outcome<Color> | null {
    const isStated = this.state.ending?.node === this.node;
    return isStated || this.line.is_over() ? this._outcome(isStated) : null;
  }

  /** Resigns for a side, which is by default the one to move. */
  resign(color: Color = this.turn()): void {
    this._declare("resignation", color);
  }

  /** Ends the game on time. The side loses, unless the other could never have won. */
  timeOut(color: Color = this.turn()): void {
    this._declare("timeout", color);
  }

  agreeDraw(): void {
    this._declare("agreement", this.turn());
  }

  /** Whether a repetition or the move limit lets the side to move claim a draw. */
  canClaimDraw(): boolean {
    return !this.isGameOver() && this.line.can_claim_draw();
  }

  /** Claims a draw. In chess it also searches for a proof that nobody can win. */
  claimDraw(): void {
    this._declare("claim", this.turn());
  }

  /** Takes back a resignation, a time-out, a draw that was agreed or claimed, or the result of a record. */
  resume(): void {
    this.clearResult();
  }

  /** How many sequences of so many moves there are from here. */
  perft(depth: number): number {
    return this.line.perft(integer(depth, "depth", 0, 64));
  }

  /**
   * The computer's turn as text for `move`, or `null` if the game is over. It does not play it.
   *
   * The first call loads the opponent. It thinks on the thread that calls it, so a page should use a worker.
   */
  async bestMove(options: SearchOptions = {}): Promise<string | null> {
    const { level = 10, time, nodes, depth, seed = Math.floor(Math.random() * 2 ** 53) } = settings(options);
    if (time !== undefined && !(Number.isFinite(time) && time >= 0))
      throw badArgument("The time must be a number of milliseconds.");
    integer(level, "level", 1, 10);
    integer(seed, "seed", 0);
    if (nodes !== undefined) integer(nodes, "number of nodes", 0);
    if (depth !== undefined) integer(depth, "depth", 1, 64);
    if (this.isGameOver()) return null;
    return this._withExtraLine(this.node, (line) => line.choose(level, seed, nodes, depth, time) ?? null);
  }

  /**
   * Marks the mistakes in the main line, and says how many there are. Each gets a NAG, a comment and a
   * variation with a better move. `nodes` is how many positions it examines for each move.
   *
   * The game then has new nodes, and shows the end of its main line.
   */
  async review(options: { nodes?: number } = {}): Promise<number> {
    const nodes = integer(settings(options).nodes ?? 50_000, "number of nodes", 1);
    const extras = await this.kit.extras();
    const [tree, { rules, tags, startTags, ending }] = [new TreeBuilder(this.kit), this.state];
    const mistakes = extras.review(this.write(), rules, nodes, this.language, tree);
    this.adopt(tree, false);
    Object.assign(this.state, { tags, startTags, ending: ending && { ...ending, node: this.node } });
    return mistakes;
  }

  /**
   * The rules, the main line and the ending as JSON, which Rust and Python open too, in every later
   * release. It holds no headers, comments or variations.
   */
  async save(): Promise<string> {
    const end = this.root.end();
    const [result, termination] = this._stated(this.state.ending?.node === end);
    return this._withExtraLine(end, (line) => line.save(result, termination));
  }

  /** Replaces this game, and its rules, with one that was saved here, in Rust or in Python. */
  async loadSave(saved: string): Promise<void> {
    const tree = new TreeBuilder(this.kit);
    (await this.kit.extras()).open_save(text(saved, "save", LONGEST_RECORD), tree);
    this.adopt(tree, true);
  }

  /** @internal Whether the game has been ended at this node, whatever the board shows. */
  protected isEnded(): boolean {
    const { ending, node } = this.state;
    return ending?.node === node && ending.isFinal;
  }

  /** @internal Whether no move may be played. */
  protected isClosed(): boolean {
    return this.kit.playsOn ? this.isEnded() : this.isGameOver();
  }

  /** @internal */
  protected override play(move: string): Move {
    if (this.isClosed()) throw this.line.game_over(this.language);
    return super.play(move);
  }

  private _stated(isStated: boolean): [string, string] {
    const tags = this.state.tags;
    return isStated ? [tags.get("Result") ?? "*", tags.get("Termination") ?? ""] : ["*", ""];
  }

  private _outcome(isStated: boolean): Outcome<Color> | null {
    const row = this.line.outcome(...this._stated(isStated), this.language);
    if (row === undefined) return null;
    const [winner, code = "", message = ""] = row.split("\t");
    const colors = Object.keys(this.colors) as Color[];
    return { winner: colors.find((color) => this.colors[color] === winner) ?? null, code, message };
  }

  private _declare(what: string, color: Color): void {
    const loser = this.colors[oneOf(color, "colour", Object.keys(this.colors) as Color[])];
    if (this.isEnded()) throw this.line.game_over(this.language);
    if (this.node !== this.root.end())
      throw new PlanszaError("bad-edit", "A game can end only at the end of its main line.");
    const [result = "*", termination = ""] = this.line.declare(what, loser, this.language).split("\t");
    this.state.tags.set("Result", result).set("Termination", termination);
    this.state.ending = { node: this.node, isFinal: true };
  }

  /** Uses the line to a node as it is now, even if the game goes on while the module loads. */
  private async _withExtraLine<T>(node: GameNode<Move>, use: (line: ExtraLine) => T): Promise<T> {
    const [{ rules, root }, plies] = [this.state, node.path().map((it) => it.text)];
    const { Line } = await this.kit.extras();
    return using(new Line(rules, root.position, this.language), (line) => {
      line.replay(0, plies.join("\n"));
      return use(line);
    });
  }
}
