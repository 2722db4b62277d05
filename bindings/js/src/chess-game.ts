import { LONGEST_RECORD, badArgument, oneOf, settings, text } from "./arguments.js";
import { type Color, Move, type Piece, type PieceSymbol, SQUARES, type Square, indexOf } from "./chess-values.js";
import { PlanszaError } from "./errors.js";
import { Game } from "./game.js";
import { type Core, type Extras, type Kit, type Line, rows, table } from "./modules.js";

/** Under `casual`, a threefold repetition or fifty moves end the game. Under `fide`, they must be claimed. */
export type DrawRules = "casual" | "fide";

/** A move by its squares. `promotion` is ignored unless a pawn reaches the last rank. */
export interface MoveSquares {
  from: string;
  to: string;
  promotion?: string | undefined;
}

export interface MoveFilter {
  square?: Square | undefined;
  piece?: PieceSymbol | undefined;
}

interface ChessLine extends Line {
  moves(isVerbose: boolean, square?: number, piece?: string): string;
  is_check(): boolean;
  occurrences(): number;
  key(): bigint;
}

const COLORS = { w: "white", b: "black" };

/** @internal */
export const NULL_MOVE = "--";

/** @internal */
export const PIECES = ["p", "n", "b", "r", "q", "k"] as const;

/** @internal */
export function isWhite(color: Color): boolean {
  return oneOf(color, "colour", ["w", "b"]) === "w";
}

/** @internal */
export function chessKit(core: () => Core, extras: () => Promise<Extras>): Kit<Move> {
  return {
    core,
    extras,
    moveOf: (fields, before) => new Move(fields, before),
    textOf: (fields) => (fields[0] === NULL_MOVE ? NULL_MOVE : (fields[1] ?? "")),
    playsOn: true,
  };
}

/** What standard chess and its variants have in common. The names are those of chess.js. */
export abstract class ChessGame extends Game<Move, Color> {
  private _shown = { fen: "", letters: "" };

  /** The legal moves in SAN, or with `verbose` as objects. Their order may change. */
  moves(options?: MoveFilter & { verbose?: false }): string[];
  moves(options: MoveFilter & { verbose: true }): Move[];
  moves(options?: MoveFilter & { verbose?: boolean }): string[] | Move[];
  moves(options: MoveFilter & { verbose?: boolean } = {}): string[] | Move[] {
    const { verbose = false, square, piece } = settings(options);
    const index = square ? indexOf(text(square, "square").toLowerCase()) : undefined;
    if (index === -1 || this.isClosed()) return [];
    const kind = piece && oneOf(text(piece, "piece").toLowerCase(), "piece", PIECES);
    const list = this._line.moves(verbose, index === undefined ? index : index ^ 56, kind);
    return verbose ? table(list).map((fields) => new Move(fields, this.node.position)) : rows(list);
  }

  /**
   * Plays a move, given as text or by its squares. `null` is a null move. With `strict`, text must be SAN.
   *
   * A refusal throws a `PlanszaError` that says why.
   */
  move(move: string | MoveSquares | null, options?: { strict?: boolean }): Move {
    // `bestMove` gives null for a finished game, and passing would bring that back to life.
    if (move === null && this.isGameOver()) throw this.line.game_over(this.language);
    if (typeof move !== "string") return this.play(move === null ? NULL_MOVE : this._spell(move));
    const played = this.play(text(move, "move"));
    const bare = (san: string): string => san.replace(/=|[+#]?[?!]*$/g, "");
    if (options?.strict && bare(move) !== bare(played.san)) {
      this.undo();
      throw new PlanszaError("unreadable", `The move is not in SAN, which is ${played.san}.`);
    }
    return played;
  }

  /** The moves that lead to this position. */
  history(options?: { verbose?: false }): string[];
  history(options: { verbose: true }): Move[];
  history(options?: { verbose?: boolean }): string[] | Move[];
  history(options: { verbose?: boolean } = {}): string[] | Move[] {
    return settings(options).verbose ? this.played() : this.played().map((move) => move.san);
  }

  /** The position. It names an en passant square only if the capture is legal. */
  fen(): string {
    return this.node.position;
  }

  turn(): Color {
    return this.node.position.includes(" w ") ? "w" : "b";
  }

  moveNumber(): number {
    return this._counters()[1];
  }

  get(square: Square): Piece | undefined {
    return pieceOf(this._letters().charAt(indexOf(square)));
  }

  /** The ranks from the eighth down, each from the a-file on. */
  board(): ((Piece & { square: Square }) | null)[][] {
    const letters = this._letters();
    const ranks: ((Piece & { square: Square }) | null)[][] = [[], [], [], [], [], [], [], []];
    SQUARES.forEach((square, index) => {
      const piece = pieceOf(letters.charAt(index));
      ranks[index >> 3]?.push(piece ? { square, type: piece.type, color: piece.color } : null);
    });
    return ranks;
  }

  findPiece(piece: Piece): Square[] {
    const type = oneOf((piece as Piece | undefined)?.type, "type of a piece", PIECES);
    const [letters, letter] = [this._letters(), isWhite(piece.color) ? type.toUpperCase() : type];
    return SQUARES.filter((_, index) => letters.charAt(index) === letter);
  }

  squareColor(square: Square): "light" | "dark" | null {
    const index = indexOf(square);
    return index < 0 ? null : (index + (index >> 3)) % 2 ? "dark" : "light";
  }

  ascii(): string {
    const edge = "   +------------------------+\n";
    const rank = (letters: string, at: number): string => ` ${8 - at / 8} |${letters.replace(/./g, " $& ")}|\n`;
    return `${edge}${this._letters().replace(/.{8}/g, rank)}${edge}     a  b  c  d  e  f  g  h`;
  }

  /** The position's key, in hexadecimal. */
  hash(): string {
    return this._line.key().toString(16);
  }

  isCheck(): boolean {
    return this._line.is_check();
  }

  inCheck(): boolean {
    return this.isCheck();
  }

  isCheckmate(): boolean {
    return this.line.ending_code() === "checkmate";
  }

  isStalemate(): boolean {
    return this.line.ending_code() === "stalemate";
  }

  isInsufficientMaterial(): boolean {
    return this.line.ending_code() === "insufficient-material";
  }

  isThreefoldRepetition(): boolean {
    return this._line.occurrences() >= 3;
  }

  isDrawByFiftyMoves(): boolean {
    return this._counters()[0] >= 100;
  }

  /** The whole game as standard PGN, with its variations. */
  pgn(options: { newline?: string } = {}): string {
    const newline = text(settings(options).newline ?? "\n", "newline", 100);
    return this.write().trimEnd().split("\n").join(newline);
  }

  /**
   * Replaces the game with one in PGN, and shows the end of its main line. `lenient` repairs small faults,
   * such as a stray bracket. `newlineChar` is a regular expression for what stands in place of line breaks.
   */
  loadPgn(pgn: string, options: { lenient?: boolean; newlineChar?: string } = {}): void {
    const { lenient = false, newlineChar } = settings(options);
    const lines = newlineChar ? text(pgn, "record", LONGEST_RECORD).replace(lineBreak(newlineChar), "\n") : pgn;
    this.adopt(this.read(lines, lenient), false);
  }

  /** Sets headers from pairs of a name and a value, and gives them all. */
  header(...pairs: (string | number)[]): Record<string, string> {
    const before = { ...this.state, tags: new Map(this.state.tags) };
    try {
      for (let at = 0; at + 1 < pairs.length; at += 2) this.setHeader(pairs[at] as string, pairs[at + 1] ?? "");
    } catch (error) {
      this.state = before;
      throw error;
    }
    return this.getHeaders();
  }

  /** The comments on the way to this position. */
  getComments(): { fen: string; comment: string }[] {
    const commented = [this.root, ...this.node.path()].filter((node) => node.comments.length);
    return commented.map((node) => ({ fen: node.position, comment: node.comments.join(" ") }));
  }

  /** Removes the comments on the way to this position, and gives them. */
  removeComments(): { fen: string; comment: string }[] {
    const comments = this.getComments();
    for (const node of [this.root, ...this.node.path()]) node.comments = [];
    return comments;
  }

  /** @internal */
  protected get colors(): Record<Color, string> {
    return COLORS;
  }

  private get _line(): ChessLine {
    return this.line as ChessLine;
  }

  /** One letter for each of `SQUARES`, with a dot for an empty one. */
  private _letters(): string {
    const fen = this.node.position;
    if (this._shown.fen !== fen) {
      const board = fen.slice(0, fen.search(/[ []/)).replace(/[/~]/g, "");
      this._shown = { fen, letters: board.replace(/\d/g, (count) => ".".repeat(Number(count))) };
    }
    return this._shown.letters;
  }

  /** The halfmove clock and the move number. */
  private _counters(): [number, number] {
    const numbers = this.node.position.split(" ").filter((field) => /^\d+$/.test(field));
    return [Number(numbers[0] ?? 0), Number(numbers[1] ?? 1)];
  }

  private _spell(move: MoveSquares): string {
    const { from, to, promotion } = (move as Partial<MoveSquares> | undefined) ?? {};
    if (typeof from !== "string" || typeof to !== "string" || indexOf(from) < 0 || indexOf(to) < 0) {
      throw badArgument("A move must be a string, or have the squares `from` and `to`.");
    }
    if (from === to && "flags" in move && "san" in move) return text(move.san, "move");
    const promotes = promotion && this.get(from as Square)?.type === "p" && /[18]/.test(to);
    return from + to + (promotes ? oneOf(text(promotion, "promotion").toLowerCase(), "promotion", PIECES) : "");
  }
}

function lineBreak(source: string): RegExp {
  try {
    const pattern = new RegExp(source, "g");
    if (!pattern.test("")) return pattern;
  } catch {
    // It gets the same answer as a pattern that would break every word.
  }
  throw badArgument("`newlineChar` must be a regular expression that matches at least one character.");
}

function pieceOf(letter: string): Piece | undefined {
  if (letter < "A") return undefined;
  return { type: letter.toLowerCase() as PieceSymbol, color: letter < "a" ? "w" : "b" };
}
