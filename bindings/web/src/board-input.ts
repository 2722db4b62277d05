// The pointer and the keyboard on the board.

import { skipSlide } from "./board";
import { byId } from "./dom";
import type { Match } from "./match";
import { canLift, drop, tap } from "./moving";

/** A press that moves fewer pixels than this is a tap. */
const SLACK = 6;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const board = byId("board");

function buttonAt(target: EventTarget | null): HTMLButtonElement | null {
  return target instanceof Element ? target.closest("#board button") : null;
}

export function listenToBoard(current: () => Match): void {
  let wasDragged = false;

  board.addEventListener("click", (event) => {
    const spot = buttonAt(event.target)?.dataset.spot;
    // A drag ends with a click too. One from the keyboard has no `detail`.
    if (spot && !(wasDragged && event.detail)) tap(current(), spot);
  });

  board.addEventListener("pointerdown", (press) => {
    wasDragged = false;
    const button = buttonAt(press.target);
    const [from, man] = [button?.dataset.spot, button?.querySelector("svg")];
    if (!from || !man || press.button !== 0 || !press.isPrimary || !canLift(current(), from)) return;

    const drag = new AbortController();
    const follow = ({ clientX, clientY }: PointerEvent): void => {
      const [x, y] = [clientX - press.clientX, clientY - press.clientY];
      if (!wasDragged && Math.hypot(x, y) < SLACK) return;
      if (!wasDragged) current().select(from);
      wasDragged = true;
      man.classList.add("dragged");
      man.style.translate = `${x}px ${y}px`;
    };
    const release = ({ type, clientX, clientY }: PointerEvent): void => {
      drag.abort();
      man.classList.remove("dragged");
      man.style.translate = "";
      const to = buttonAt(document.elementFromPoint(clientX, clientY))?.dataset.spot;
      if (!wasDragged || type === "pointercancel" || !to || to === from) return;
      skipSlide();
      drop(current(), from, to);
    };
    addEventListener("pointermove", follow, drag);
    addEventListener("pointerup", release, drag);
    addEventListener("pointercancel", release, drag);
  });

  board.addEventListener("keydown", (event) => {
    const [button, direction] = [buttonAt(event.target), ARROWS[event.key]];
    if (event.key === "Escape") current().select(undefined);
    if (!button || !direction || event.altKey) return;
    event.preventDefault();
    nearest(button, direction)?.focus();
  });

  // Tab enters the board once, at the spot where it was left.
  board.addEventListener("focusin", ({ target }) => {
    for (const button of board.querySelectorAll("button")) button.tabIndex = button === target ? 0 : -1;
  });
}

/** The next button in a direction. One in the same row or column comes before any that is aslant. */
function nearest(from: HTMLElement, [right, down]: [number, number]): HTMLElement | undefined {
  const cost = (to: HTMLElement): number => {
    const [x, y] = [to.offsetLeft - from.offsetLeft, to.offsetTop - from.offsetTop];
    const [along, across] = [x * right + y * down, Math.abs(x * down + y * right)];
    return along > 1 && across <= along + 1 ? along + 10 * across : Infinity;
  };
  const ahead = Array.from(board.querySelectorAll("button")).filter((button) => cost(button) < Infinity);
  return ahead.sort((one, other) => cost(one) - cost(other))[0];
}
