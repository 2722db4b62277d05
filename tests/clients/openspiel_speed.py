"""Times random steps with mask and planes: ours, and OpenSpiel's from C++ and from Python.

It needs a C++20 compiler, to build a loop against the headers and the library of OpenSpiel's wheel.
"""

import ctypes
import random
import subprocess
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
import pyspiel
from open_spiel.python.observation import make_observation
from programs import build

GAMES = {"chess": "chess", "morris": "nine_mens_morris"}
ROUNDS, SECONDS = 10, 0.2


def compile_loop(folder: Path) -> ctypes.CDLL:
    packages, library = Path(pyspiel.__file__).parent, folder / "steps.so"
    headers = [packages, packages / "open_spiel/abseil-cpp", packages / "open_spiel/json/include"]
    source = Path(__file__).with_name("openspiel_steps.cc")
    flags = ["-std=c++20", "-O3", "-DNDEBUG", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC"]
    flags += [f"-isystem{path}" for path in headers]
    subprocess.run(["c++", *flags, source, pyspiel.__file__, "-o", library], check=True)
    loop = ctypes.CDLL(str(library))
    loop.nanoseconds_a_step.restype = ctypes.c_double
    return loop


def time_from_python(name: str) -> float:
    """It writes into arrays, which is quicker than the calls that return lists."""
    game, rng = pyspiel.load_game(name), random.Random(960)
    planes, mask = make_observation(game), np.zeros(game.num_distinct_actions(), bool)
    started, steps = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - started) < SECONDS:
        state = game.new_initial_state()
        while not state.is_terminal():
            planes.set_from(state, state.current_player())
            actions = state.legal_actions()
            mask.fill(False)
            mask[actions] = True
            state.apply_action(rng.choice(actions))
            steps += 1
    return elapsed * 1e9 / steps


def main() -> None:
    bench = build("--release", "--bench", "encode")
    ours: dict[tuple[str, str], list[float]] = defaultdict(list)
    theirs: dict[str, list[tuple[float, float]]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        loop = compile_loop(Path(folder))
        for _ in range(ROUNDS):
            for line in subprocess.check_output(bench, text=True).splitlines():
                game, form, step = line.split("\t")
                ours[game, form].append(float(step.split()[0]))
            for game, name in GAMES.items():
                native = loop.nanoseconds_a_step(name.encode(), ctypes.c_double(SECONDS))
                theirs[game].append((native, time_from_python(name)))
    print(f"Nanoseconds a step, the least of {ROUNDS} rounds")
    for (game, form), times in sorted(ours.items()):
        best, (native, python) = min(times), np.min(theirs[game], axis=0)
        print(
            f"{game}, {form}: plansza {best:.0f}, "
            f"OpenSpiel from C++ {native:.0f} ({native / best:.1f}x), "
            f"from Python {python:.0f} ({python / best:.0f}x)"
        )


if __name__ == "__main__":
    main()
