// WebAssembly would misread a value of the wrong type, so each is checked before it crosses.

import { PlanszaError } from "./errors.js";

const LONGEST_LINE = 1 << 17;
export const LONGEST_RECORD = 1 << 26;

export function badArgument(message: string): PlanszaError {
  return new PlanszaError("bad-argument", message);
}

export function text(value: unknown, name: string, longest = LONGEST_LINE): string {
  if (typeof value !== "string") throw badArgument(`The ${name} must be a string.`);
  if (value.length > longest) throw badArgument(`The ${name} has more than ${longest} characters.`);
  return value;
}

export function integer(value: unknown, name: string, least: number, most = Number.MAX_SAFE_INTEGER): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
  throw badArgument(`The ${name} must be a whole number ${range}.`);
}

export function oneOf<T extends string>(value: unknown, name: string, known: readonly T[]): T {
  const found = known.find((it) => it === value);
  if (found === undefined) throw badArgument(`The ${name} must be one of ${known.join(", ")}.`);
  return found;
}

/** Refuses a string in place of the options, which would otherwise be taken for no options. */
export function settings<T extends object>(value: T): T {
  if (typeof value !== "object" || (value as unknown) === null) throw badArgument("The options must be an object.");
  return value;
}
