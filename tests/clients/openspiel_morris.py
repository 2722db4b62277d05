"""Plays random games of `standard` Morris in lock step with OpenSpiel, comparing action numbers."""

import argparse
import json
import random
import subprocess
from collections import Counter
from typing import Any

import pyspiel
from programs import build

PLAYERS = ["light", "dark"]


def ask(referee: subprocess.Popen[str], moves: list[str]) -> Any:
    assert referee.stdin and referee.stdout
    request = {"game": "morris", "rules": "standard", "moves": moves, "actions": True}
    print(json.dumps(request), file=referee.stdin, flush=True)
    reply = json.loads(referee.stdout.readline())
    assert reply["error"] is None, reply
    return reply


def play(referee: subprocess.Popen[str], rng: random.Random) -> tuple[str, int]:
    """How one game ended, and after how many steps."""
    state = pyspiel.load_game("nine_mens_morris").new_initial_state()
    moves: list[str] = []
    while (reply := ask(referee, moves))["outcome"] is None and not state.is_terminal():
        assert reply["turn"] == PLAYERS[state.current_player()], moves
        assert sorted(reply["actions"]) == state.legal_actions(), moves
        action = rng.choice(state.legal_actions())
        state.apply_action(action)
        moves.append(reply["legal"][reply["actions"].index(action)])

    outcome = reply["outcome"]
    if state.is_terminal() and any(state.returns()):
        assert outcome and outcome["winner"] == PLAYERS[state.returns().index(1)], moves
        return f"both: {outcome['reason']}", len(moves)
    if state.is_terminal():
        assert "Turn number: 200" in str(state), moves
        return "OpenSpiel alone: drawn after 200 turns", len(moves)
    assert outcome["reason"] in ("repetition", "move-limit"), moves
    return f"plansza alone: {outcome['reason']}", len(moves)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    games, rng = parser.parse_args().games, random.Random(960)
    program = build("--example", "referee")
    with subprocess.Popen(
        program, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as referee:
        results = [play(referee, rng) for _ in range(games)]
    print(f"{games} games, with the same actions at each of {sum(n for _, n in results)} steps")
    for ending, count in Counter(ending for ending, _ in results).most_common():
        print(f"{count:6} ended for {ending}")


if __name__ == "__main__":
    main()
