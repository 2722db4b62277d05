export * from "./chess.js";
export * from "./morris.js";
