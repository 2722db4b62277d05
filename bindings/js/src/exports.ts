// What every entry point exports.

export { PlanszaError } from "./errors.js";
export type { Game, Outcome, SearchOptions } from "./game.js";
export type { Language } from "./game-tree.js";
export type { GameNode } from "./tree.js";
