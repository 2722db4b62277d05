import { Morris, type MorrisMove, type MorrisPoints } from "plansza/morris";
import type { Box, Layout, Table } from "./table";

const MARGIN = 8;

function layoutOf(game: Morris): Layout {
  const { points, lines } = game.geometry();
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;
  const extent = Math.max(...[xs, ys].map((values) => Math.max(...values) - Math.min(...values)), 1);
  const scale = (100 - 2 * MARGIN) / extent;
  const spots = points.map(({ name, x, y }) => ({
    name,
    x: 50 + scale * (x - middle(xs)),
    y: 50 - scale * (y - middle(ys)),
  }));
  const gaps = spots.flatMap((one, index) => spots.slice(0, index).map((it) => Math.hypot(one.x - it.x, one.y - it.y)));
  return { spots, lines, size: Math.min(15, ...gaps) };
}

function tableOf(game: Morris): Table {
  return {
    kind: "morris",
    game,
    rules: game.rules,
    first: new Morris({ rules: game.rules }).turn(),
    layout: layoutOf(game),
    turn: () => game.turn(),
    task() {
      const [takeable] = game.takeable();
      if (takeable) return game.get(takeable) === game.turn() ? "giveUp" : "take";
      return game.moves().includes("pass") ? "pass" : game.phase();
    },
    men: () => new Map(game.board().map(({ point, color }) => [point, { side: color, shape: "man" }])),
    beside: (side) => Array.from({ length: game.inHand(side) }, () => ({ side, shape: "man" })),
    steps: () => game.moves({ verbose: true }),
    marks: () => ({ check: [], barred: game.marked(), mills: game.closedMills() }),
    played: (node) => ({ ...(node.move as MorrisMove), side: (node.move as MorrisMove).color }),
    play: (step) => void game.move(step as MorrisPoints | string),
    resign: (side) => game.resign(side),
    record: () => game.record(),
  };
}

export const box: Box = {
  ruleSets: () => Morris.ruleSets,
  create: (rules, language) => tableOf(new Morris({ rules, language })),
  read(record, language) {
    const game = new Morris({ language });
    game.loadRecord(record);
    return tableOf(game);
  },
};
