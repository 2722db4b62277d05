"""Has python-chess's engine module play whole games against the `uci` example, and set it mates."""

import random
import time

import chess
import chess.engine
from chess.engine import Limit, SimpleEngine
from programs import build

# The last two begin with a quiet move and with an underpromotion.
MATES_IN_THREE = [
    "r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq - 0 1",
    "r3k2r/ppp2Npp/1b5n/4p2b/2B1P2q/BQP2P2/P5PP/RN5K w kq - 1 1",
    "2r3k1/p4p2/3Rp2p/1p2P1pK/8/1P4P1/P3Q2P/1q6 b - - 0 1",
    "4k3/8/4K3/8/8/8/8/4R3 w - - 0 1",
    "8/2P1P1P1/3PkP2/8/4K3/8/8/8 w - - 0 1",
]
SECONDS, INCREMENT = 2.0, 0.02


def play_itself(engine: SimpleEngine, board: chess.Board) -> None:
    """One game on the clock. python-chess raises an error at an illegal move or line."""
    clocks, game = dict.fromkeys(chess.COLORS, SECONDS), object()
    least = SECONDS
    while not board.is_game_over(claim_draw=True):
        limit = Limit(
            white_clock=clocks[chess.WHITE],
            black_clock=clocks[chess.BLACK],
            white_inc=INCREMENT,
            black_inc=INCREMENT,
        )
        started = time.monotonic()
        move = engine.play(board, limit, game=game, info=chess.engine.INFO_ALL).move
        # A busy machine can delay any move, so the clock is reported and not enforced.
        left = clocks[board.turn] - (time.monotonic() - started)
        clocks[board.turn], least = left + INCREMENT, min(least, left)
        board = after(board, move)
    print(f"against itself, {summary(board)}; no clock fell below {least:.2f} s")


def beat_chance(engine: SimpleEngine, board: chess.Board) -> None:
    rng, game = random.Random(960), object()
    while not board.is_game_over(claim_draw=True):
        if board.turn == chess.WHITE:
            board = after(board, engine.play(board, Limit(nodes=20_000), game=game).move)
        else:
            board = after(board, rng.choice(list(board.legal_moves)))
    assert board.result() == "1-0", board.fen()
    print(f"against chance, {summary(board)}")


def summary(board: chess.Board) -> str:
    variant = "Chess960" if board.chess960 else "standard"
    return f"{variant}: {board.result(claim_draw=True)} in {board.ply()} plies"


def mates(engine: SimpleEngine, board: chess.Board, moves: int) -> bool:
    """Whether the engine mates within so many moves, against every defence."""
    board = after(board, engine.play(board, Limit(mate=moves)).move)
    if board.is_game_over() or moves == 1:
        return board.is_checkmate()
    return all(mates(engine, after(board, reply), moves - 1) for reply in board.legal_moves)


def after(board: chess.Board, move: chess.Move | None) -> chess.Board:
    assert move is not None and board.is_legal(move), board.fen()
    board = board.copy()
    board.push(move)
    return board


def main() -> None:
    with SimpleEngine.popen_uci(build("--example", "uci"), timeout=60) as engine:
        engine.configure({"Hash": 4})
        for fen in MATES_IN_THREE:
            board = chess.Board(fen)
            assert engine.analyse(board, Limit(mate=3))["score"].relative.mate() == 3, fen
            assert mates(engine, board, 3), fen
        print(f"{len(MATES_IN_THREE)} mates in three, each against every defence")

        # Castling mates here, with the king staying on its square.
        board = chess.Board("4rkr1/4p1p1/8/8/8/8/8/6KR w H - 0 1", chess960=True)
        assert engine.play(board, Limit(depth=2)).move == chess.Move.from_uci("g1h1")

        with engine.analysis(chess.Board()) as endless:
            next(info for info in endless if info.get("depth") == 3)
            endless.stop()
            after(chess.Board(), endless.wait().move)

        for play in (play_itself, beat_chance):
            play(engine, chess.Board())
            for number in (0, 518, 709):
                play(engine, chess.Board.from_chess960_pos(number))


if __name__ == "__main__":
    main()
