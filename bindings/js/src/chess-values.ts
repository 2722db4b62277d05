export const WHITE = "w";
export const BLACK = "b";
export const PAWN = "p";
export const KNIGHT = "n";
export const BISHOP = "b";
export const ROOK = "r";
export const QUEEN = "q";
export const KING = "k";

export const DEFAULT_POSITION = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

export type Color = "w" | "b";
export type PieceSymbol = "p" | "n" | "b" | "r" | "q" | "k";
export type Square = `${"a" | "b" | "c" | "d" | "e" | "f" | "g" | "h"}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`;

export interface Piece {
  color: Color;
  type: PieceSymbol;
}

/** Every square, from a8 to h8 and so on down to h1. */
export const SQUARES: Square[] = /* @__PURE__ */ Array.from(
  { length: 64 },
  (_, index) => `${"abcdefgh".charAt(index % 8)}${8 - (index >> 3)}` as Square,
);

/** @internal A square's place in `SQUARES`, or -1. The crate counts from a1, so it takes `index ^ 56`. */
export function indexOf(square: unknown): number {
  if (typeof square !== "string" || square.length !== 2) return -1;
  const [file, row] = [square.charCodeAt(0) - 97, 56 - square.charCodeAt(1)];
  return file >= 0 && file < 8 && row >= 0 && row < 8 ? 8 * row + file : -1;
}

/** A move of chess or of a variant, with the positions around it. */
export class Move {
  declare color: Color;
  /** A drop in crazyhouse has the same square in `from` as in `to`. */
  declare from: Square;
  /** In Chess960, a king that castles goes to the square of its rook. */
  declare to: Square;
  declare piece: PieceSymbol;
  declare captured?: PieceSymbol;
  declare promotion?: PieceSymbol;
  /** The letters of chess.js, and `d` for a drop. The methods say the same more plainly. */
  declare flags: string;
  declare san: string;
  /** The move as UCI writes it, such as `e7e8q`. */
  declare lan: string;
  /** The FEN before the move. */
  declare before: string;
  /** The FEN after the move. */
  declare after: string;

  /** @internal */
  constructor(fields: string[], before: string) {
    const [san = "", lan = "", piece, captured, flags = "", after = ""] = fields;
    const isDrop = !piece;
    this.color = before.includes(" w ") ? "w" : "b";
    this.from = (isDrop ? lan.slice(2) : lan.slice(0, 2)) as Square;
    this.to = lan.slice(2, 4) as Square;
    this.piece = (isDrop ? lan.charAt(0).toLowerCase() : piece) as PieceSymbol;
    if (captured) this.captured = captured as PieceSymbol;
    if (lan.length > 4) this.promotion = lan.charAt(4) as PieceSymbol;
    this.flags = isDrop ? "d" : flags;
    this.san = san;
    this.lan = lan;
    this.before = before;
    this.after = after;
  }

  /** As in chess.js, a capture en passant does not count. `captured` is set for both. */
  isCapture(): boolean {
    return this.flags.includes("c");
  }

  isPromotion(): boolean {
    return this.flags.includes("p");
  }

  isEnPassant(): boolean {
    return this.flags.includes("e");
  }

  isKingsideCastle(): boolean {
    return this.flags.includes("k");
  }

  isQueensideCastle(): boolean {
    return this.flags.includes("q");
  }

  /** Whether a pawn moves two squares. */
  isBigPawn(): boolean {
    return this.flags.includes("b");
  }

  isDrop(): boolean {
    return this.flags === "d";
  }
}
