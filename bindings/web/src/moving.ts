// What a tap or a drag on the board means.

import { choosePromotion } from "./dialogs";
import type { Match } from "./match";

/** Whether a spot holds a man that its owner could pick up now. */
export function canLift({ table, isPlayable }: Match, spot: string): boolean {
  if (!isPlayable || table.men().get(spot)?.side !== table.turn()) return false;
  return table.kind === "chess" || table.steps().some((step) => step.from);
}

export function tap(match: Match, spot: string): void {
  if (!match.mayMove()) return;
  const { table, selected } = match;
  const steps = table.steps();
  if (steps.some((step) => step.captured)) match.play({ captured: spot });
  else if (spot === selected) match.select(undefined);
  // In Chess960 a king castles onto its own rook.
  else if (selected && steps.some(({ from, to }) => from === selected && to === spot)) drop(match, selected, spot);
  else if (canLift(match, spot)) match.select(spot);
  else if (selected) drop(match, selected, spot);
  else if (table.kind === "morris" && !table.men().has(spot)) match.play({ to: spot });
  else if (table.task() === "placing") match.play({ to: spot });
  // The opponent's man is refused whatever its target is.
  else if (table.men().has(spot)) match.play({ from: spot, to: steps[0]?.to });
}

export function drop(match: Match, from: string, to: string): void {
  const { table } = match;
  if (table.steps().some((step) => step.from === from && step.to === to && step.promotion)) {
    choosePromotion(table.turn(), (promotion) => match.play({ from, to, promotion }));
  } else {
    match.play({ from, to });
  }
}
