import { LONGEST_RECORD, badArgument, integer, oneOf, settings, text } from "./arguments.js";
import { ChessGame, type DrawRules, NULL_MOVE, PIECES, chessKit, isWhite } from "./chess-game.js";
import { type Color, DEFAULT_POSITION, type Piece, type Square, indexOf } from "./chess-values.js";
import { PlanszaError } from "./errors.js";
import type { Language } from "./game-tree.js";
import { rows } from "./modules.js";
import { type Line, start } from "./wasm/chess.js";

export * from "./chess-exports.js";

export interface FenOptions {
  /** Reads `KQkq` as the castling rights of Chess960. A FEN that names the rooks' files needs no option. */
  chess960?: boolean;
  /** Takes a board that cannot be played yet, such as one without a king. */
  skipValidation?: boolean;
}

export interface ChessOptions extends FenOptions {
  /** By default `casual`, whose draws are those of chess.js. */
  rules?: DrawRules;
  language?: Language;
}

const KIT = /* @__PURE__ */ chessKit(start, async () => (await import("./wasm/chess_extras.js")).start());

/** A game of chess or Chess960, with the names of chess.js. */
export class Chess extends ChessGame {
  constructor(fen: string = DEFAULT_POSITION, options: ChessOptions = {}) {
    super(KIT, settings(options).language ?? "en");
    this._load(text(options.rules ?? "casual", "name of the rules"), fen, options);
  }

  /** A game of Chess960 from the start with this number, from 0 to 959. By default it is chosen at random. */
  static chess960(number = Math.floor(Math.random() * 960), options: ChessOptions = {}): Chess {
    return new Chess(start().chess960_fen(integer(number, "number of a start", 0, 959)), options);
  }

  /** The text of each game in a PGN file, for `loadPgn`. */
  static splitPgn(pgn: string): string[] {
    return start().split_records(text(pgn, "record", LONGEST_RECORD));
  }

  get rules(): DrawRules {
    return this.state.rules as DrawRules;
  }

  /** Starts a new game from a FEN. */
  load(fen: string, options: FenOptions & { preserveHeaders?: boolean } = {}): void {
    this._load(this.rules, fen, settings(options));
  }

  reset(): void {
    this.load(DEFAULT_POSITION);
  }

  /** Empties the board, so that pieces can be put on it. */
  clear(options: { preserveHeaders?: boolean } = {}): void {
    const { preserveHeaders = false } = settings(options);
    this.load("8/8/8/8/8/8/8/8 w - - 0 1", { preserveHeaders, skipValidation: true });
  }

  /**
   * Puts a piece on a square, and starts a new game from there with the same headers.
   * Gives `false` for a second king, or for what is no piece or no square.
   */
  put(piece: Piece | undefined, square: Square): boolean {
    const { type, color } = piece ?? {};
    const kind = PIECES.find((it) => it === type || it.toUpperCase() === type);
    if (!kind || indexOf(square) < 0 || (color !== "w" && color !== "b")) return false;
    if (kind === "k" && this.findPiece({ type: kind, color }).some((it) => it !== square)) return false;
    this._edit(start().with_piece(this.fen(), indexOf(square) ^ 56, color === "w" ? kind.toUpperCase() : kind));
    return true;
  }

  /** Takes a piece off the board, and starts a new game from there with the same headers. */
  remove(square: Square): Piece | undefined {
    const piece = this.get(square);
    if (piece) this._edit(start().with_piece(this.fen(), indexOf(square) ^ 56));
    return piece;
  }

  /** Gives the move to a side, and says whether that was a change. In a game, it plays a null move. */
  setTurn(color: Color): boolean {
    if (isWhite(color) === isWhite(this.turn())) return false;
    if (this._isPlayable()) this.move(NULL_MOVE);
    else this._edit(start().with_turn(this.fen(), isWhite(color)));
    return true;
  }

  getCastlingRights(color: Color): { k: boolean; q: boolean } {
    const can = (isKingside: boolean): boolean => start().can_castle(this.fen(), isWhite(color), isKingside);
    return { k: can(true), q: can(false) };
  }

  /** Starts a new game with other rights to castle. Gives `false` if the king or a rook is not in its place. */
  setCastlingRights(color: Color, rights: { k?: boolean; q?: boolean }): boolean {
    return (["k", "q"] as const)
      .map((side) => {
        const isWanted = settings(rights)[side];
        if (isWanted === undefined || isWanted === this.getCastlingRights(color)[side]) return true;
        this._edit(start().with_castling(this.fen(), isWhite(color), side === "k", isWanted));
        return isWanted === this.getCastlingRights(color)[side];
      })
      .every(Boolean);
  }

  /** The squares of a side's pieces that attack a square, pinned or not. */
  attackers(square: Square, attackedBy: Color = this.turn()): Square[] {
    if (indexOf(square) < 0) throw badArgument("A square must be a letter and a digit, from a1 to h8.");
    const found = rows(start().attackers(this.fen(), indexOf(square) ^ 56, isWhite(attackedBy))) as Square[];
    return found.sort((one, other) => indexOf(one) - indexOf(other));
  }

  isAttacked(square: Square, attackedBy: Color): boolean {
    return this.attackers(square, attackedBy).length > 0;
  }

  override isInsufficientMaterial(): boolean {
    return (this.line as Line).has_insufficient_material();
  }

  /** @internal */
  protected override findStartTags(): string[][] {
    return this._isPlayable()
      ? super.findStartTags()
      : [
          ["SetUp", "1"],
          ["FEN", this.fen()],
        ];
  }

  private _load(rules: string, fen: string, options: FenOptions & { preserveHeaders?: boolean }): void {
    const { chess960 = false, skipValidation = false, preserveHeaders = false } = options;
    text(fen, "FEN");
    const clean = chess960 || skipValidation ? start().clean_fen(fen, chess960, this.language) : fen;
    const known = skipValidation ? oneOf(rules, "name of the rules", ["casual", "fide"]) : rules;
    this.begin(known, clean, preserveHeaders ? new Map(this.state.tags) : undefined, !skipValidation);
  }

  private _edit(fen: string): void {
    if (fen === this.fen()) return;
    if (this.state.ending?.isFinal) this.clearResult();
    this.begin(this.rules, fen, this.state.tags, false);
  }

  private _isPlayable(): boolean {
    return validateFen(this.root.position).ok;
  }
}

/** Whether a FEN is that of a position that can be played, and if not, why. */
export function validateFen(fen: string): { ok: boolean; error?: string } {
  try {
    new (start().Line)("casual", text(fen, "FEN"), "en").free();
    return { ok: true };
  } catch (error) {
    if (error instanceof PlanszaError) return { ok: false, error: error.message };
    throw error;
  }
}
