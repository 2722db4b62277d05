import { Chess, type Color, type DrawRules, type Move, SQUARES } from "plansza/chess";
import type { Box, Layout, Man, Side, Table } from "./table";

const LAYOUT: Layout = {
  size: 12.5,
  lines: [],
  spots: SQUARES.map((name, index) => {
    const [column, row] = [index % 8, index >> 3];
    return { name, x: 12.5 * (column + 0.5), y: 12.5 * (row + 0.5), isDark: (column + row) % 2 === 1 };
  }),
};

const sideOf = (color: Color): Side => (color === "w" ? "light" : "dark");

function tableOf(game: Chess): Table {
  return {
    kind: "chess",
    game,
    rules: game.rules,
    first: "light",
    layout: LAYOUT,
    turn: () => sideOf(game.turn()),
    task: () => (game.isCheck() ? "check" : "move"),
    men() {
      const pieces = game
        .board()
        .flat()
        .filter((piece) => piece !== null);
      return new Map(pieces.map(({ square, color, type }) => [square, { side: sideOf(color), shape: type }]));
    },
    beside(side) {
      const own = game.history({ verbose: true }).filter((move) => sideOf(move.color) === side);
      const taken = own.flatMap(({ captured }): Man[] =>
        captured ? [{ side: side === "light" ? "dark" : "light", shape: captured }] : [],
      );
      return taken.sort((one, other) => "qrbnp".indexOf(one.shape) - "qrbnp".indexOf(other.shape));
    },
    steps: () => game.moves({ verbose: true }).map(({ from, to, promotion }) => ({ from, to, promotion })),
    marks: () => ({
      check: game.isCheck() ? game.findPiece({ type: "k", color: game.turn() }) : [],
      barred: [],
      mills: [],
    }),
    played(node) {
      const { color, san, from, to } = node.move as Move;
      return { side: sideOf(color), text: san, endsTurn: true, ...(from === to ? {} : { from, to }) };
    },
    play(step) {
      // The package takes a null move, which no player may make.
      game.move(
        typeof step === "string"
          ? step.replace(/^--$/, "")
          : { from: step.from ?? "", to: step.to ?? "", promotion: step.promotion },
      );
    },
    resign: (side) => game.resign(side === "light" ? "w" : "b"),
    record: () => game.pgn(),
  };
}

export const box: Box = {
  ruleSets: () => ["casual", "fide"],
  create(rules, language, isShuffled) {
    const options = { rules: rules as DrawRules, language };
    return tableOf(isShuffled ? Chess.chess960(undefined, options) : new Chess(undefined, options));
  },
  read(record, language, rules = "fide") {
    const game = new Chess(undefined, { rules: rules as DrawRules, language });
    game.loadPgn(record);
    return tableOf(game);
  },
};
