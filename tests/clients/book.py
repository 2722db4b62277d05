"""Holds Polyglot books against python-chess, in both directions.

Usage: book.py PROGRAM, where PROGRAM is the built `book` example.

python-chess reads a book that the example wrote, and the example reads a book whose keys and
moves came from python-chess. The games are random, and rich in the rare moves.
"""

import random
import struct
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import chess
import chess.pgn
import chess.polyglot

GAMES = 300
PLIES = 40
STARTS = [
    chess.STARTING_FEN,
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "4r1k1/3p1p2/8/4P3/8/8/8/1N2K3 b - - 0 1",
    "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1",
    "1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 w GBgb - 0 1",
]
# What a move of White's and of Black's weighs.
WEIGHTS = {"1-0": (2, 0), "0-1": (0, 2), "1/2-1/2": (1, 1), "*": (1, 1)}

Weights = dict[int, Counter[chess.Move]]


def random_game(rng: random.Random) -> chess.pgn.Game:
    fen = rng.choice(STARTS)
    board = chess.Board(fen, chess960="GB" in fen)
    while len(board.move_stack) < PLIES and (moves := list(board.legal_moves)):
        odds = [10 if board.is_castling(move) or board.is_zeroing(move) else 1 for move in moves]
        board.push(rng.choices(moves, odds)[0])
    game = chess.pgn.Game.from_board(board)
    if not board.is_game_over():
        game.headers["Result"] = rng.choice(list(WEIGHTS))
    return game


def plies(games: list[chess.pgn.Game]) -> Iterator[tuple[chess.Board, chess.Move, int]]:
    """Each position, the move that was played in it, and the move's weight."""
    for game in games:
        board = game.board()
        white, black = WEIGHTS[game.headers["Result"]]
        for move in game.mainline_moves():
            yield board.copy(stack=False), move, white if board.turn == chess.WHITE else black
            board.push(move)


def record(board: chess.Board, move: chess.Move, weight: int) -> bytes:
    """An entry as the format has it, in which castling is the king taking its rook."""
    stored = chess.Move.from_uci(board.uci(move, chess960=True))
    promotion = stored.promotion - 1 if stored.promotion else 0
    bits = promotion << 12 | stored.from_square << 6 | stored.to_square
    return struct.pack(">QHHI", chess.polyglot.zobrist_hash(board), bits, weight, 0)


def require(holds: bool, message: str) -> None:
    if not holds:
        sys.exit(f"error: {message}")


def they_read_ours(program: str, games: list[chess.pgn.Game], folder: Path) -> None:
    pgn, book = folder / "games.pgn", folder / "ours.bin"
    pgn.write_text("\n\n".join(map(str, games)) + "\n", encoding="utf-8")
    subprocess.run([program, book, "--from", pgn, "--plies", str(PLIES)], check=True)
    expected: Weights = {}
    for board, move, weight in plies(games):
        expected.setdefault(chess.polyglot.zobrist_hash(board), Counter())[move] += weight
    with chess.polyglot.open_reader(book) as reader:
        count = sum(len(+moves) for moves in expected.values())
        require(len(reader) == count, f"the book has {len(reader)} entries, and not {count}")
        for board, _, _ in plies(games):
            found = {entry.move: entry.weight for entry in reader.find_all(board)}
            wanted = +expected[chess.polyglot.zobrist_hash(board)]
            require(found == dict(wanted), f"{board.fen()}: {found}, and not {wanted}")
    print(f"python-chess finds all {count} entries of our book")


def we_read_theirs(program: str, games: list[chess.pgn.Game], folder: Path) -> None:
    rng, book = random.Random(2), folder / "theirs.bin"
    records = []
    for board, move, weight in plies(games):
        records.append(record(board, move, weight * rng.randrange(30000)))
        # Another position's move under the same key, which is nearly always illegal.
        records.append(records[-1][:8] + rng.choice(records)[8:])
    book.write_bytes(b"".join(sorted(records, key=lambda entry: entry[:8])))

    boards = [board for board, _, _ in plies(games)]
    fens = [board.fen(shredder=board.chess960, en_passant="fen") for board in boards]
    output = subprocess.check_output([program, book], input="\n".join(fens), text=True)
    with chess.polyglot.open_reader(book) as reader:
        for board, fen, found in zip(boards, fens, output.splitlines(), strict=True):
            wanted = " ".join(f"{entry.move}:{entry.weight}" for entry in reader.find_all(board))
            require(found == wanted, f"{fen}: {found!r}, and not {wanted!r}")
    print(f"we list the same moves as python-chess in {len(boards)} positions")


def rare_cases(games: list[chess.pgn.Game]) -> Counter[str]:
    cases: Counter[str] = Counter()
    for board, move, _ in plies(games):
        cases["castling"] += board.is_castling(move) and not board.chess960
        cases["Chess960 castling"] += board.is_castling(move) and board.chess960
        cases["promotion"] += move.promotion is not None
        cases["en passant"] += board.is_en_passant(move)
        is_alongside = board.has_pseudo_legal_en_passant()
        cases["illegal en passant"] += is_alongside and not board.has_legal_en_passant()
    return cases


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    rng = random.Random(1)
    games = [random_game(rng) for _ in range(GAMES)]
    cases = rare_cases(games)
    require(all(cases.values()), f"the games lack a case: {cases}")
    with tempfile.TemporaryDirectory() as folder:
        they_read_ours(sys.argv[1], games, Path(folder))
        we_read_theirs(sys.argv[1], games, Path(folder))
    print("among them:", ", ".join(f"{name} {count}" for name, count in cases.items()))


if __name__ == "__main__":
    main()
