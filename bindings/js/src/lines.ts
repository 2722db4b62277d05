// A game lives in JavaScript, where it is collected like any object. WebAssembly holds only copies of
// the lines that were used last. A finalizer could not free them: it never runs inside a long loop.

import type { Line } from "./modules.js";
import type { GameNode } from "./tree.js";

const KEPT_LINES = 256;

interface Slot {
  line: Line | undefined;
}

const slots: Slot[] = [];
let oldest = 0;

function keep(line: Line): Slot {
  const [slot, dropped] = [{ line }, slots[oldest]];
  if (dropped) {
    dropped.line?.free();
    dropped.line = undefined;
  }
  slots[oldest] = slot;
  oldest = (oldest + 1) % KEPT_LINES;
  return slot;
}

/** One game's line, which is made again if it has been dropped. */
export class CachedLine<Move> {
  private readonly _root: GameNode<Move>;
  private readonly _create: () => Line;
  private _slot: Slot;
  /** Where the line stands. Whoever plays on it sets this. */
  node: GameNode<Move>;

  constructor(root: GameNode<Move>, create: () => Line, line?: Line) {
    this.node = this._root = root;
    this._create = create;
    this._slot = line ? keep(line) : { line };
  }

  at(target: GameNode<Move>): Line {
    let line = this._slot.line;
    if (!line) {
      this._slot = keep((line = this._create()));
      this.node = this._root;
    }
    if (this.node === target) return line;

    const plies = [];
    let [from, to] = [this.node, target];
    while (from !== to) {
      if (from.ply > to.ply) {
        from = from.parent ?? from;
      } else {
        plies.push(to.text);
        to = to.parent ?? to;
      }
    }
    // A line that is too long throws halfway, and then only its shared part is known.
    this.node = from;
    try {
      line.replay(from.ply, plies.reverse().join("\n"));
    } catch (error) {
      line.replay(from.ply, "");
      throw error;
    }
    this.node = target;
    return line;
  }
}
