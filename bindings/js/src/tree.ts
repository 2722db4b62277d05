import type { Kit } from "./modules.js";

/** One point of a game: a move with its notes and the position after it, or the start. */
export class GameNode<Move> {
  /** The node before this one, or `null` at the start. */
  readonly parent: GameNode<Move> | null;
  /** The move that leads here, or `null` at the start. */
  readonly move: Move | null;
  /** The position after the move. In chess it is a FEN. */
  readonly position: string;
  /** How many moves lead here. */
  readonly ply: number;
  /** The moves from here: first that of this line, and then its variations. */
  readonly children: readonly GameNode<Move>[] = [];
  /** The comments after the move. */
  comments: string[] = [];
  /** The comments before the first move of a variation. */
  commentsBefore: string[] = [];
  /** The move's signs as PGN numbers them: 1 is `!`, 2 `?`, 3 `!!`, 4 `??`, 5 `!?` and 6 `?!`. */
  nags: number[] = [];
  /** @internal */
  readonly text: string;

  /** @internal */
  constructor(position: string, parent: GameNode<Move> | null = null, move: Move | null = null, text = "") {
    this.parent = parent;
    this.move = move;
    this.position = position;
    this.ply = parent ? parent.ply + 1 : 0;
    this.text = text;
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
  const move = kit.moveOf(fields, parent.position);
  const child = new GameNode(fields[fields.length - 1] ?? "", parent, move, kit.textOf(fields));
  childrenOf(parent).push(child);
  return child;
}

/** @internal Takes a game's parts from WebAssembly, with each node after its parent. */
export class TreeBuilder<Move> {
  rules = "";
  root = new GameNode<Move>("");
  readonly tags = new Map<string, string>();
  readonly #kit: Kit<Move>;
  readonly #nodes: GameNode<Move>[] = [];
  #last = this.root;

  constructor(kit: Kit<Move>) {
    this.#kit = kit;
  }

  start(rules: string, position: string): void {
    this.rules = rules;
    this.#nodes.push((this.#last = this.root = new GameNode(position)));
  }

  tag(name: string, value: string): void {
    this.tags.set(name, value);
  }

  move(parent: number, row: string): void {
    this.#nodes.push((this.#last = addChild(this.#kit, this.#nodes[parent] ?? this.root, row.split("\t"))));
  }

  comment(text: string, isBefore: boolean): void {
    (isBefore ? this.#last.commentsBefore : this.#last.comments).push(text);
  }

  nag(nag: number): void {
    this.#last.nags.push(nag);
  }
}
