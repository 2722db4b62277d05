import { badArgument } from "./arguments.js";
import type { Kit } from "./modules.js";

/** A move as WebAssembly describes it. */
interface Played<Move> {
  kit: Kit<Move>;
  fields: string[];
}

/** One point of a game: a move with its notes and the position after it, or the start. */
export class GameNode<Move> {
  /** The node before this one, or `null` at the start. */
  readonly parent: GameNode<Move> | null;
  /** The position after the move. In chess it is a FEN. */
  readonly position: string;
  /** How many moves lead here. */
  readonly ply: number;
  /** The moves from here: first that of this line, and then its variations. */
  readonly children: readonly GameNode<Move>[] = [];
  /** @internal */
  readonly text: string;
  private readonly _played: Played<Move> | undefined;
  private _comments: string[] = [];
  private _commentsBefore: string[] = [];
  private _nags: number[] = [];

  /** @internal */
  constructor(position: string, parent: GameNode<Move> | null = null, played?: Played<Move>) {
    this.parent = parent;
    this.position = position;
    this.ply = parent ? parent.ply + 1 : 0;
    this.text = played?.kit.textOf(played.fields) ?? "";
    this._played = played;
  }

  /** A copy of the move that leads here, or `null` at the start. */
  get move(): Move | null {
    return this.parent && this._played ? this._played.kit.moveOf(this._played.fields, this.parent.position) : null;
  }

  /** The comments after the move. */
  get comments(): string[] {
    return this._comments;
  }

  set comments(comments: string[]) {
    this._comments = list(comments, "comments");
  }

  /** The comments before the first move of a variation. */
  get commentsBefore(): string[] {
    return this._commentsBefore;
  }

  set commentsBefore(comments: string[]) {
    this._commentsBefore = list(comments, "comments");
  }

  /** The move's signs as PGN numbers them: 1 is `!`, 2 `?`, 3 `!!`, 4 `??`, 5 `!?` and 6 `?!`. */
  get nags(): number[] {
    return this._nags;
  }

  set nags(nags: number[]) {
    this._nags = list(nags, "NAGs");
  }

  /** The last node of this line. */
  end(): GameNode<Move> {
    return lastOf(this);
  }

  /** The nodes from the first move to this one. */
  path(): GameNode<Move>[] {
    return pathTo(this);
  }
}

function list<T>(value: T[], name: string): T[] {
  if (!Array.isArray(value)) throw badArgument(`The ${name} must be an array.`);
  return value;
}

function lastOf<Move>(node: GameNode<Move>): GameNode<Move> {
  while (node.children[0]) node = node.children[0];
  return node;
}

function pathTo<Move>(node: GameNode<Move>): GameNode<Move>[] {
  const path = [];
  for (; node.parent; node = node.parent) path.push(node);
  return path.reverse();
}

/** @internal Only a game may change who follows a node. */
export function childrenOf<Move>(node: GameNode<Move>): GameNode<Move>[] {
  return node.children as GameNode<Move>[];
}

/** @internal */
export function addChild<Move>(kit: Kit<Move>, parent: GameNode<Move>, fields: string[]): GameNode<Move> {
  const child = new GameNode(fields[fields.length - 1] ?? "", parent, { kit, fields });
  childrenOf(parent).push(child);
  return child;
}

/** @internal Takes a game's parts from WebAssembly, with each node after its parent. */
export class TreeBuilder<Move> {
  rules = "";
  root = new GameNode<Move>("");
  readonly tags = new Map<string, string>();
  private readonly _kit: Kit<Move>;
  private readonly _nodes: GameNode<Move>[] = [];
  private _last = this.root;

  constructor(kit: Kit<Move>) {
    this._kit = kit;
  }

  start(rules: string, position: string): void {
    this.rules = rules;
    this._nodes.push((this._last = this.root = new GameNode(position)));
  }

  tag(name: string, value: string): void {
    this.tags.set(name, value);
  }

  move(parent: number, row: string): void {
    this._nodes.push((this._last = addChild(this._kit, this._nodes[parent] ?? this.root, row.split("\t"))));
  }

  comment(text: string, isBefore: boolean): void {
    (isBefore ? this._last.commentsBefore : this._last.comments).push(text);
  }

  nag(nag: number): void {
    this._last.nags.push(nag);
  }
}
