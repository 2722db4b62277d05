/** What every call throws on bad input. The game is then as it was. */
export class PlanszaError extends Error {
  override readonly name = "PlanszaError";
  /** The cause, such as `pinned` or `bad-record`. Codes never change; sentences may. */
  readonly code: string;
  /** The squares or points that explain an illegal move, for a board to highlight. */
  readonly squares: string[];

  constructor(code: string, message: string, squares: string[] = []) {
    super(message);
    this.code = code;
    this.squares = squares;
  }
}

/** @internal WebAssembly makes its errors by this. */
export function errorOf(code: string, message: string, squares: string): PlanszaError {
  return new PlanszaError(code, message, squares ? squares.split("\n") : []);
}
