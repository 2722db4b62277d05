"""Times `Envs` at 256 games beside the same steps in Rust, from `cargo bench --bench encode`.

python benches/envs.py
"""

import math
import re
import subprocess
import time
from collections import defaultdict
from pathlib import Path

from plansza import Envs

GAMES, STEPS, ROUNDS = 256, 1500, 5
RULES = {"chess": "casual", "morris": "standard"}


def time_python(game: str, reuses_arrays: bool) -> float:
    """The best of three runs, in nanoseconds a step. As in Rust, choosing actions is not timed."""
    envs, script, best = Envs(game, GAMES, rules=RULES[game], max_moves=2000, seed=1), [], math.inf
    for _ in range(STEPS):
        script.append(envs.sample())
        envs.step(script[-1])
    for _ in range(3):
        step, started = envs.reset(), time.perf_counter()
        for actions in script:
            step = envs.step(actions, out=step if reuses_arrays else None)
        best = min(best, time.perf_counter() - started)
    return best * 1e9 / (GAMES * STEPS)


def main() -> None:
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    command = ["cargo", "bench", "--quiet", "--bench", "encode"]
    for _ in range(ROUNDS):
        output = subprocess.check_output(command, cwd=Path(__file__).parents[3], text=True)
        for game, nanoseconds in re.findall(rf"(\w+)\t{GAMES} games, floats\t([\d.]+)", output):
            times[game, "Rust"].append(float(nanoseconds))
            times[game, "new arrays"].append(time_python(game, False))
            times[game, "out="].append(time_python(game, True))
    for (game, way), runs in times.items():
        share = min(times[game, "Rust"]) / min(runs)
        print(f"{game}, {way}: {min(runs):.0f} ns a step, {share:.0%} of the speed in Rust")


if __name__ == "__main__":
    main()
