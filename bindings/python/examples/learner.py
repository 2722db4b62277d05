"""Teaches a linear policy to beat a random player at Morris, with REINFORCE and NumPy alone.

python learner.py
"""

import numpy as np

from plansza import Envs

GAMES, ROUNDS, MOVES, RATE = 256, 12, 80, 8.0

envs = Envs("morris", GAMES, rules="standard", max_moves=MOVES, seed=1)
random = np.random.default_rng(1)
weights = np.zeros((np.prod(envs.plane_shape), envs.action_count), np.float32)

for _ in range(ROUNDS):
    step, history = envs.reset(), []
    is_playing, results = np.ones(GAMES, bool), np.zeros(GAMES, np.float32)
    while is_playing.any():
        inputs = step.planes.reshape(GAMES, -1)
        policy = np.exp(inputs @ weights) * step.masks
        policy /= policy.sum(axis=1, keepdims=True)
        sums = policy.cumsum(axis=1)
        chosen = (sums > random.random((GAMES, 1)) * sums[:, -1:]).argmax(axis=1)

        # The learner is player 0. A capture is a move of its own, so turns do not alternate.
        is_learners = is_playing & (step.players == 0)
        surprise = -policy
        surprise[np.arange(GAMES), chosen] += 1
        history.append((inputs, surprise * is_learners[:, None]))

        step = envs.step(np.where(is_learners, chosen, envs.sample()))
        results += step.rewards[:, 0] * is_playing
        is_playing &= ~(step.terminated | step.truncated)

    advantages = (results - results.mean())[:, None]
    weights += (
        RATE / GAMES * sum(inputs.T @ (surprise * advantages) for inputs, surprise in history)
    )
    print(f"wins less losses: {results.mean():+.2f} a game")
