import { svg } from "./dom";
import type { Man } from "./games/table";

const BASE = "M24 88h52v-5q0-7-8-7H32q-8 0-8 7z";

/** The filled parts of each man, from the back to the front, and then the lines on top. */
const SHAPES: Record<Man["shape"], [string[], string]> = {
  p: [
    [
      "M36 77q8-10 8-24h12q0 14 8 24z",
      "M50 23a12 12 0 1 0 .1 0z",
      "M37 53q0-8 7-8h12q7 0 7 8z",
      "M29 88h42v-4q0-7-7-7H36q-7 0-7 7z",
    ],
    "",
  ],
  n: [
    ["M33 76c0-14 13-18 15-30c-4 3-9 4-13 6l-5 6c-5 1-12-4-11-9l13-21q3-5 7-6l1-11l10 9c20 2 27 26 20 56z", BASE],
    "M37 34l2-2M56 29q11 10 9 33",
  ],
  b: [
    [
      "M36 76q6-6 6-14h16q0 8 6 14z",
      "M50 20q-18 15-18 28q0 9 9 15h18q9-6 9-15q0-13-18-28z",
      "M50 10a5.5 5.5 0 1 0 .1 0z",
      BASE,
    ],
    "M55 35l-8 14",
  ],
  r: [["M32 76l4-36h28l4 36z", "M27 17h11v9h7v-9h10v9h7v-9h11v17l-8 7H35l-8-7z", BASE], "M41 68h18"],
  q: [
    [
      "M31 76L16 33l20 20l2-32l12 29l12-29l2 32l20-20L69 76z",
      "M16 25a5.5 5.5 0 1 0 .1 0zM38 12a5.5 5.5 0 1 0 .1 0zM62 12a5.5 5.5 0 1 0 .1 0zM84 25a5.5 5.5 0 1 0 .1 0z",
      BASE,
    ],
    "M37 67q13-4 26 0",
  ],
  k: [
    [
      "M46 8h8v8h8v8h-8v16h-8V24h-8v-8h8z",
      "M32 76C29 65 18 58 18 47c0-14 20-17 32-6c12-11 32-8 32 6c0 11-11 18-14 29z",
      BASE,
    ],
    "M50 47v12M38 68q12-4 24 0",
  ],
  man: [["M50 15a35 35 0 1 0 .1 0z"], "M50 26a24 24 0 1 0 .1 0zM50 39a11 11 0 1 0 .1 0z"],
};

export function drawMan({ side, shape }: Man): SVGElement {
  const [parts, lines] = SHAPES[shape];
  const paths = [...parts.map((d) => svg("path", { d })), svg("path", { d: lines, class: "detail" })];
  return svg("svg", { viewBox: "0 0 100 100", class: `man ${side} shape-${shape}`, "aria-hidden": "true" }, ...paths);
}
