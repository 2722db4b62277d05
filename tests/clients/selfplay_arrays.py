"""Opens the `selfplay` example's files with NumPy, and replays their games in other programs.

The layouts are written here once more, from docs/learning.md.
"""

import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import chess
import numpy as np
import pyspiel
from numpy.typing import NDArray
from programs import build

Arrays = dict[str, NDArray[Any]]

LINES = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]
LEAPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
WAYS = [(files * far, ranks * far) for files, ranks in LINES for far in range(1, 8)] + LEAPS


def selfplay(*arguments: str) -> Arrays:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "games.npz"
        subprocess.run([build("--example", "selfplay"), *arguments, "--out", path], check=True)
        with np.load(path) as file:
            arrays = dict(file)
    masks, policies = arrays["masks"], arrays["policies"]
    assert arrays["version"] == 1
    assert (arrays["planes"].dtype, masks.dtype, policies.dtype) == ("f4", "?", "f4")
    assert np.allclose(policies.sum(axis=1), 1) and not policies[~masks].any()
    assert policies[np.arange(len(masks)), arrays["actions"]].all()
    return arrays


def games(arrays: Arrays) -> Iterator[NDArray[np.intp]]:
    """The rows of each game."""
    return (np.flatnonzero(arrays["games"] == game) for game in np.unique(arrays["games"]))


def chess_action(board: chess.Board, move: chess.Move) -> int:
    flip = 0 if board.turn == chess.WHITE else 56
    origin, target = move.from_square ^ flip, move.to_square ^ flip
    files, ranks = target % 8 - origin % 8, target // 8 - origin // 8
    if move.promotion is None or move.promotion == chess.QUEEN:
        return 64 * WAYS.index((files, ranks)) + origin
    return 64 * (64 + 3 * (move.promotion - chess.KNIGHT) + files + 1) + origin


def chess_planes(board: chess.Board) -> NDArray[np.float32]:
    board = board if board.turn == chess.WHITE else board.mirror()
    planes = np.zeros((16, 64), np.float32)
    for square, piece in board.piece_map().items():
        planes[piece.piece_type - chess.PAWN + (0 if piece.color else 6), square] = 1
    planes[12, list(chess.SquareSet(board.clean_castling_rights()))] = 1
    if board.has_legal_en_passant():
        planes[13, board.ep_square] = 1
    planes[14], planes[15] = board.halfmove_clock / 100, 1
    return planes.reshape(16, 8, 8)


def check_chess_row(board: chess.Board, planes: NDArray[Any], mask: NDArray[Any]) -> None:
    actions = sorted(chess_action(board, move) for move in board.legal_moves)
    assert np.flatnonzero(mask).tolist() == actions, board.fen()
    assert np.allclose(planes, chess_planes(board)), board.fen()


def check_chess() -> None:
    arrays = selfplay("chess", "--games", "8", "--simulations", "4")
    for rows in games(arrays):
        board = chess.Board()
        for row in rows:
            planes, mask = arrays["planes"][row], arrays["masks"][row]
            check_chess_row(board, planes, mask)
            assert arrays["symmetric"][row] == (not board.clean_castling_rights())
            if arrays["symmetric"][row]:
                check_chess_row(
                    board.transform(chess.flip_horizontal),
                    planes.ravel()[arrays["plane_symmetries"][1]].reshape(planes.shape),
                    mask[arrays["action_symmetries"][1]],
                )
            moves = {chess_action(board, move): move for move in board.legal_moves}
            board.push(moves[arrays["actions"][row]])
        # Whoever moved last has mated, and the two sides' results alternate.
        expected = board.is_checkmate() * (-1) ** (rows[-1] - rows)
        assert (arrays["results"][rows] == expected).all()
    print(f"chess: python-chess agrees with {len(arrays['masks'])} rows")


def check_morris() -> None:
    arguments = "morris", "--rules", "standard", "--games", "12", "--simulations", "30"
    arrays, alone = selfplay(*arguments, "--threads", "3"), selfplay(*arguments, "--threads", "1")
    assert all(np.array_equal(arrays[name], alone[name]) for name in arrays)
    assert arrays["planes"].shape[1:] == (7, 1, 24)
    assert arrays["action_symmetries"].shape == (16, 600)
    checked = 0
    for rows in games(arrays):
        state, players = pyspiel.load_game("nine_mens_morris").new_initial_state(), []
        for row in rows:
            if state.is_terminal():
                break
            assert np.flatnonzero(arrays["masks"][row]).tolist() == state.legal_actions()
            points = [symbol for symbol in str(state) if symbol in "WB."][:24]
            sides = "WB." if state.current_player() == 0 else "BW."
            assert (arrays["planes"][row, :3, 0] == np.equal.outer(list(sides), points)).all()
            players.append(state.current_player())
            state.apply_action(arrays["actions"][row])
        if len(players) == len(rows):
            assert arrays["results"][rows].tolist() == [state.returns()[at] for at in players]
        checked += len(players)
    print(f"morris: OpenSpiel agrees with {checked} rows")


if __name__ == "__main__":
    check_chess()
    check_morris()
