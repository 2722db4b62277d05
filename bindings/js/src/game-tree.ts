import { LONGEST_RECORD, badArgument, oneOf, text } from "./arguments.js";
import { PlanszaError } from "./errors.js";
import { CachedLine } from "./lines.js";
import { type Kit, type Line, table } from "./modules.js";
import { type Tags, emptyRecord, isStartTag, writeRecord } from "./records.js";
import { GameNode, TreeBuilder, addChild, childrenOf } from "./tree.js";

/** The language of errors, endings and reviews. */
export type Language = "en" | "pl";

export const SEVEN_TAG_ROSTER: Readonly<Record<string, string>> = {
  Event: "?",
  Site: "?",
  Date: "????.??.??",
  Round: "?",
  White: "?",
  Black: "?",
  Result: "*",
};

/** @internal */
export interface State<Move> {
  rules: string;
  root: GameNode<Move>;
  node: GameNode<Move>;
  line: CachedLine<Move>;
  tags: Tags;
  /** They are made when first needed. */
  startTags?: Tags;
  /** Nodes that `move` found already there, and that `undo` must therefore leave. */
  followed?: Set<GameNode<Move>> | undefined;
  /** Where the game ends as its `Result` tag says, and whether that forbids further moves. */
  ending?: { node: GameNode<Move>; isFinal: boolean } | undefined;
}

// No class that a game holds has a member named with `#`: those throw inside a proxy, such as Vue's.

/** The moves, variations, comments and headers of any game. */
export abstract class GameTree<Move> {
  /** @internal */
  protected readonly kit: Kit<Move>;
  /** @internal */
  protected state!: State<Move>;
  private _language: Language = "en";

  /** @internal */
  protected constructor(kit: Kit<Move>, language: Language) {
    this.kit = kit;
    this.language = language;
  }

  /** The language of errors, endings and reviews. Moves are always written in English letters. */
  get language(): Language {
    return this._language;
  }

  set language(language: Language) {
    this._language = oneOf(language, "language", ["en", "pl"]);
  }

  /** The node before the first move. */
  get root(): GameNode<Move> {
    return this.state.root;
  }

  /** The node that the board shows. A move that is played before the end of a line starts a variation. */
  get node(): GameNode<Move> {
    return this.state.node;
  }

  /** Shows another node. The game keeps all its moves. */
  goTo(node: GameNode<Move>): void {
    this._show(this._own(node));
  }

  /** Goes back one move and keeps it. Gives that move, or `null` at the start. */
  back(): Move | null {
    const { move, parent } = this.node;
    if (parent) this._show(parent);
    return move;
  }

  /** Goes on by one move of this line. Gives that move, or `null` at the end. */
  forward(): Move | null {
    const next = this.node.children[0];
    if (next) this._show(next);
    return next?.move ?? null;
  }

  /**
   * Takes back the last move, and gives it, or `null` at the start. The move leaves the game, with its
   * variations and all that follows it.
   *
   * There is one exception, so that a search can call `move` and `undo` on a loaded game: if `move` has just
   * played a move that the game already had, `undo` only goes back.
   */
  undo(): Move | null {
    const { node, followed } = this.state;
    if (!node.parent) return null;
    if (!followed?.delete(node)) {
      const siblings = childrenOf(node.parent);
      const index = siblings.indexOf(node);
      siblings.splice(index, index === 0 ? siblings.length : 1);
      this._forgetLostEnding();
    }
    this.state.node = node.parent;
    return node.move;
  }

  /** Makes the main line pass through a node. A resignation at the end of the old main line is taken back. */
  promoteVariation(node: GameNode<Move> = this.node): void {
    for (const step of this._own(node).path()) {
      const siblings = childrenOf(step.parent ?? step);
      siblings.unshift(...siblings.splice(siblings.indexOf(step), 1));
    }
    this._forgetLostEnding();
  }

  /** Removes a move with all that follows it. Its first variation, if it has one, takes its place. */
  removeVariation(node: GameNode<Move> = this.node): void {
    const parent = this._own(node).parent;
    if (!parent) throw badArgument("The start of a game cannot be removed.");
    childrenOf(parent).splice(parent.children.indexOf(node), 1);
    this._show(this._has(this.node) ? this.node : parent);
    this._forgetLostEnding();
  }

  /** The comments on the last move as one text, if it has any. */
  getComment(): string | undefined {
    return this.node.comments.length ? this.node.comments.join(" ") : undefined;
  }

  setComment(comment: string): void {
    this.node.comments = [text(comment, "comment", 1 << 18)];
  }

  /** Removes the comments on the last move, and gives them. */
  removeComment(): string | undefined {
    const comment = this.getComment();
    this.node.comments = [];
    return comment;
  }

  /** The tags of the game's record. */
  getHeaders(): Record<string, string> {
    return { ...SEVEN_TAG_ROSTER, ...Object.fromEntries([...this._startTags(), ...this.state.tags]) };
  }

  /** Sets a tag, and gives them all. `FEN`, `Variant` and their kin must go on saying how the game starts. */
  setHeader(name: string, given: string | number): Record<string, string> {
    const value = Number.isFinite(given) ? String(given) : text(given, "value of a header");
    if (isStartTag(text(name, "name of a header"))) {
      this._changeStartTags((tags) => tags.set(name, value));
    } else {
      this.state.tags.set(name, this.kit.core().clean_tag(this.state.rules, name, value));
      if (name === "Result") this._restate();
    }
    return this.getHeaders();
  }

  /** Removes a tag, and says whether the game had it. One of the seven standard tags goes back to its default. */
  removeHeader(name: string): boolean {
    if (this._startTags().has(name)) {
      this._changeStartTags((tags) => tags.delete(name));
      return true;
    }
    const had = this.state.tags.delete(name);
    if (name === "Result") this._restate();
    return had || Object.hasOwn(SEVEN_TAG_ROSTER, name);
  }

  /** @internal The line to the node that the board shows. */
  protected get line(): Line {
    return this.state.line.at(this.state.node);
  }

  /** @internal Starts a new game. Unless it `isChecked`, the position is only read once it is played. */
  protected begin(rules: string, position: string | undefined, tags: Tags = new Map(), isChecked = true): void {
    const line = isChecked ? new (this.kit.core().Line)(rules, position, this.language) : undefined;
    const root = new GameNode<Move>(line?.position_text() ?? position ?? "");
    this.state = this._stateOf(line?.rules_text() ?? rules, root, tags, line);
  }

  /** @internal Plays a move, or the steps of a turn, and gives the last. */
  protected play(move: string): Move {
    const state = this.state;
    let node = state.node;
    for (const fields of table(this.line.play(move, this._language === "pl"))) {
      const known = node.children.length ? node.children.find((it) => it.text === this.kit.textOf(fields)) : undefined;
      if (known) (state.followed ??= new Set()).add(known);
      node = known ?? addChild(this.kit, node, fields);
    }
    state.line.node = state.node = node;
    return node.move as Move;
  }

  /** @internal */
  protected played(): Move[] {
    return this.node.path().map((node) => node.move as Move);
  }

  /** @internal Takes over a game that has been read, and shows the end of its main line. */
  protected adopt({ rules, root, tags }: TreeBuilder<Move>, isFinal: boolean): void {
    const only = (isStart: boolean): Tags => new Map([...tags].filter(([name]) => isStartTag(name) === isStart));
    const node = root.end();
    // Every result that scores has a 1 or a plus in it: 1-0, 1/2-1/2 and forfeits such as +:-.
    const hasEnded = /[1+]/.test(tags.get("Result") ?? "") || tags.get("Termination") === "aborted";
    const ending = hasEnded ? { node, isFinal } : undefined;
    this.state = { ...this._stateOf(rules, root, only(false)), startTags: only(true), node, ending };
  }

  /** @internal `rules` are for a record that names none. */
  protected read(record: string, isLenient: boolean, rules?: string): TreeBuilder<Move> {
    const tree = new TreeBuilder(this.kit);
    text(record, "record", LONGEST_RECORD);
    this.kit.core().read_record(record, rules ?? this.state.rules, rules !== undefined, isLenient, this.language, tree);
    return tree;
  }

  /** @internal */
  protected write(): string {
    // Asking the line refuses a board that cannot be played.
    return writeRecord(this.kit.core(), this.line.rules_text(), this._startTags(), this.state.tags, this.root);
  }

  /** @internal */
  protected findStartTags(): string[][] {
    return table(this.line.start_tags());
  }

  /** @internal */
  protected clearResult(): void {
    this.state.ending = undefined;
    this.state.tags.delete("Result");
    this.state.tags.delete("Termination");
  }

  private _stateOf(rules: string, root: GameNode<Move>, tags: Tags, line?: Line): State<Move> {
    const create = (): Line => new (this.kit.core().Line)(rules, root.position, this.language);
    return { rules, root, node: root, tags, line: new CachedLine(root, create, line) };
  }

  private _show(node: GameNode<Move>): void {
    this.state.node = node;
    this.state.followed = undefined;
  }

  private _has(node: GameNode<Move>): boolean {
    while (node.parent?.children.includes(node)) node = node.parent;
    return node === this.root;
  }

  private _own(node: GameNode<Move>): GameNode<Move> {
    if (node instanceof GameNode && this._has(node)) return node;
    throw new PlanszaError("removed-node", "The game has no such node.");
  }

  private _forgetLostEnding(): void {
    const ending = this.state.ending;
    if (!ending || ending.node.path().every((node) => node.parent?.children[0] === node)) return;
    this.state.ending = undefined;
    if (ending.isFinal) this.clearResult();
  }

  private _restate(): void {
    if ((this.state.tags.get("Result") ?? "*") === "*") this.state.ending = undefined;
  }

  private _startTags(): Tags {
    return (this.state.startTags ??= new Map(this.findStartTags() as [string, string][]));
  }

  private _changeStartTags(change: (tags: Tags) => unknown): void {
    const tags = new Map(this._startTags());
    change(tags);
    const { rules, root } = this.read(emptyRecord(tags), false);
    if (rules !== this.state.rules || root.position !== this.root.position) {
      throw new PlanszaError("bad-edit", "A header cannot change the rules or the first position of a game.");
    }
    this.state.startTags = tags;
  }
}
