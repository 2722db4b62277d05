// What chess and its variants both export.

export type { DrawRules, MoveFilter, MoveSquares } from "./chess-game.js";
export {
  BISHOP,
  BLACK,
  DEFAULT_POSITION,
  KING,
  KNIGHT,
  Move,
  PAWN,
  QUEEN,
  ROOK,
  SQUARES,
  WHITE,
} from "./chess-values.js";
export type { Color, Piece, PieceSymbol, Square } from "./chess-values.js";
export * from "./exports.js";
export { SEVEN_TAG_ROSTER } from "./game-tree.js";
