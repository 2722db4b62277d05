import { LONGEST_RECORD, settings, text } from "./arguments.js";
import { ChessGame, type DrawRules, chessKit, isWhite } from "./chess-game.js";
import type { Color, PieceSymbol } from "./chess-values.js";
import type { Language } from "./game-tree.js";
import { type Line, start } from "./wasm/variants.js";

export * from "./chess-exports.js";

export type Variant =
  "crazyhouse" | "atomic" | "antichess" | "three-check" | "king-of-the-hill" | "horde" | "racing-kings";

export interface VariantOptions {
  /** Where the game starts, if not from the variant's usual position. */
  fen?: string;
  /** By default `fide`. */
  rules?: DrawRules;
  language?: Language;
}

const KIT = /* @__PURE__ */ chessKit(start, async () => (await import("./wasm/variants_extras.js")).start());

/** A game of one of Lichess's seven variants. A drop in crazyhouse is written `N@f3`. */
export class VariantChess extends ChessGame {
  constructor(variant: Variant, options: VariantOptions = {}) {
    super(KIT, settings(options).language ?? "en");
    const rules = `${text(variant, "variant")}\t${text(options.rules ?? "fide", "name of the rules")}`;
    this.begin(rules, options.fen === undefined ? undefined : text(options.fen, "FEN"));
  }

  static get variants(): Variant[] {
    return start().variants().split("\n") as Variant[];
  }

  /** The text of each game in a PGN file, for `loadPgn`. */
  static splitPgn(pgn: string): string[] {
    return start().split_records(text(pgn, "record", LONGEST_RECORD));
  }

  /** It changes when a game of another variant is loaded. */
  get variant(): Variant {
    return this.state.rules.split("\t")[0] as Variant;
  }

  get rules(): DrawRules {
    return this.state.rules.split("\t")[1] as DrawRules;
  }

  /** Starts a new game of the same variant from a FEN. */
  load(fen: string): void {
    this.begin(this.state.rules, text(fen, "FEN"));
  }

  reset(): void {
    this.begin(this.state.rules, undefined);
  }

  /** How many pieces of each kind a side may drop, in crazyhouse. */
  pocket(color: Color): Record<Exclude<PieceSymbol, "k">, number> {
    const count = (letter: string): number => (this.line as Line).pocket(isWhite(color), letter);
    return { p: count("P"), n: count("N"), b: count("B"), r: count("R"), q: count("Q") };
  }

  /** How many checks a side has given, in three-check. */
  checksGiven(color: Color): number {
    return (this.line as Line).checks_given(isWhite(color));
  }
}
