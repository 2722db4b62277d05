import type { Man } from "../games/table";

const SHAPES = { p: "pawn", n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" };

function count(number: number, one: string, many: string): string {
  return `${number} ${number === 1 ? one : many}`;
}

export const english = {
  title: "Plansza: chess and Nine Men's Morris",
  chess: "Chess",
  shuffledChess: "Chess960",
  morris: "Nine Men's Morris",
  sides: { chess: { light: "White", dark: "Black" }, morris: { light: "Light", dark: "Dark" } },

  newGame: "New game",
  game: "Game",
  rules: "Rules",
  chess960: "Shuffle the pieces (Chess960)",
  opponent: "Opponent",
  computer: "Computer",
  friend: "A friend",
  level: (level: number): string => `Level ${level} of 10`,
  youPlay: "You play",
  start: "Start",
  cancel: "Cancel",

  record: "Record",
  download: "Download this game",
  loadAnother: "Load another game",
  pgn: "Chess PGN",
  morrisRecord: "Morris record",
  paste: "Paste it here",
  orFile: "Or choose a file",
  load: "Load",
  tooLong: (most: number): string => `A record may have at most ${most.toLocaleString("en")} characters.`,
  notUtf8: "The file is not text in UTF-8. Open it in an editor, and paste its text here.",

  undo: "Undo",
  hint: "Hint",
  flip: "Flip",
  claim: "Claim draw",
  agree: "Agree draw",
  resign: "Resign",
  pass: "Pass",
  review: "Review the game",
  moves: "Moves",
  noMoves: "No moves yet",
  turnOf: (number: string, side: string): string => `move ${number}, ${side}`,
  first: "First position",
  back: "Previous move",
  forward: "Next move",
  last: "Last position",
  typeMove: "Type a move",
  play: "Play",
  promote: "Promote the pawn to",

  you: "you",
  computerAt: (level: number): string => `computer, level ${level}`,
  inHand: (men: number): string => `${count(men, "man", "men")} in hand`,
  captured: (pieces: string[]): string => `Captured: ${pieces.join(", ") || "nothing"}`,
  tasks: {
    move: (side: string): string => `${side} to move`,
    check: (side: string): string => `${side} is in check`,
    placing: (side: string): string => `${side} to place a man`,
    sliding: (side: string): string => `${side} to move a man`,
    flying: (side: string): string => `${side} may fly to any free point`,
    take: (side: string): string => `${side} to take a man`,
    giveUp: (side: string): string => `${side} must give up a man`,
    pass: (side: string): string => `${side} cannot move, and must pass`,
  },
  busy: { move: "The computer is thinking…", hint: "Looking for a good move…", review: "Reviewing the game…" },
  tryThis: (turn: string): string => `Try ${turn}.`,
  /** By the number that PGN gives to each sign. */
  faults: {
    6: (number: number): string => count(number, "inaccuracy", "inaccuracies"),
    2: (number: number): string => count(number, "mistake", "mistakes"),
    4: (number: number): string => count(number, "blunder", "blunders"),
  },
  noFaults: "no mistakes found",
  wait: "It is the computer's turn.",
  alreadyOver: "The game is over. Start a new one, or undo.",
  lookingBack: "Go to the last position to play on.",
  computerFailed: "The computer could not answer. Reload the page to try again.",
  notLoaded: "The game could not be loaded. Check your connection, and reload the page.",
  notKept: "The browser will not keep this game. Download it before you leave.",
  unreadableGame: "The stored game could not be opened, so this is a new one.",

  board: "Board",
  boardHelp: "The arrow keys move about the board. Enter chooses a man, and then where it goes. Escape puts it down.",
  empty: "empty",
  man: ({ side, shape }: Man): string =>
    shape === "man" ? `${side} man` : `${side === "light" ? "white" : "black"} ${SHAPES[shape]}`,
  marks: {
    selected: "selected",
    target: "legal target",
    takeable: "may be taken",
    last: "last turn",
    taken: "a man was taken here",
    check: "in check",
    barred: "barred",
    mill: "in a closed mill",
    hinted: "hint",
    refused: "why the move was refused",
  },

  houseRules: "House rules",
  ruleSets: {
    casual: ["Boxed set", "A third repetition, or fifty moves without a capture or a pawn's move, is a draw at once."],
    fide: ["FIDE", "The tournament rules. A draw by a third repetition or by fifty moves must be claimed."],
    polish: [
      "Boxed set",
      "Three in a row is a mill, and takes a man. Dark starts, and two mills at once take two men.",
    ],
    standard: [
      "Standard",
      "Three in a row is a mill, and takes a man. Light starts. With three men left, you may fly.",
    ],
    lasker: ["Lasker", "Ten men each. You may move a man before all are placed."],
    twelve: ["Twelve men", "Twelve men each, on a board with diagonals."],
    six: ["Six men", "Six men each, on a smaller board. Nobody flies."],
    morabaraba: ["Morabaraba", "Twelve men each. A man may not go straight back and forth between two mills."],
    dooz: ["Dooz", "Twelve men each. A mill made by placing takes a man from the opponent's hand."],
    "one-time-mill": ["One-time mill", "Each mill takes a man only once."],
    "cham-gonu": [
      "Cham Gonu",
      "Twelve men each. A taken man's point is barred while men are placed. On a full board, Light loses.",
    ],
    "zhi-qi": [
      "Zhi Qi",
      "Twelve men each. A taken man's point is barred while men are placed. On a full board, each side takes a man.",
    ],
    "cheng-san-qi": ["Cheng San Qi", "A taken man's point is barred while men are placed. Nobody flies."],
    "da-san-qi": [
      "Da San Qi",
      "Twelve men each. A taken man's point is barred while men are placed. Dark then moves first.",
    ],
    nerenchi: ["Nerenchi", "Twelve men each. Once all are placed, Dark moves first."],
    "el-filja": [
      "El Filja",
      "Twelve men each. The first mills are counted, and take men, only once all men are placed.",
    ],
  } as Record<string, [string, string]>,
};
