"""Books, tablebases and engines, held against python-chess on the same files and programs."""

import os
import random
import shutil
import struct
import sys
from pathlib import Path

import chess as peer
import chess.engine
import chess.polyglot
import chess.syzygy
import pytest

import plansza
from plansza import chess

STOCKFISH = shutil.which("stockfish")
needs_stockfish = pytest.mark.skipif(not STOCKFISH, reason="stockfish is not on the path")
TEST_DATA = os.environ.get("PLANSZA_TEST_DATA")


def test_a_book(tmp_path):
    rng, records, boards = random.Random(1), [], [peer.Board()]
    boards.append(peer.Board("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"))
    for board in boards:
        for move in board.legal_moves:
            target = {"e1g1": peer.H1, "e1c1": peer.A1}.get(move.uci(), move.to_square)
            key, packed = peer.polyglot.zobrist_hash(board), move.from_square << 6 | target
            records.append(struct.pack(">QHHI", key, packed, rng.randrange(9), rng.randrange(9)))
    path = tmp_path / "book.bin"
    path.write_bytes(b"".join(sorted(records)))

    def fields(entry):
        return entry.key, entry.weight, entry.learn, entry.move.uci()

    with chess.polyglot.open_reader(path) as ours, peer.polyglot.open_reader(path) as theirs:
        for board in boards:
            own = chess.Board(board.fen())
            for least in [1, 5]:
                found = sorted(map(fields, ours.find_all(own, minimum_weight=least)))
                assert found == sorted(map(fields, theirs.find_all(board, minimum_weight=least)))
            assert fields(ours.find(own)) == fields(theirs.find(board))
            assert ours.weighted_choice(own, random=rng) in ours.find_all(own)
            assert not list(ours.find_all(own, exclude_moves=own.legal_moves))
        with pytest.raises(IndexError):
            ours.find(chess.Board().mirror())
    path.write_bytes(b"not a book")
    with pytest.raises(plansza.Error, match="book.bin"):
        chess.polyglot.open_reader(path)


@pytest.mark.skipif(not TEST_DATA, reason="PLANSZA_TEST_DATA names no folder with tables")
def test_real_tablebases():
    folder, rng = Path(TEST_DATA, "chess/syzygy/tables"), random.Random(1)
    with chess.syzygy.open_tablebase(folder) as ours, peer.syzygy.open_tablebase(folder) as theirs:
        for _ in range(300):
            board, symbols = peer.Board(None), "Kk" + "".join(rng.choices("QRBNPqrbnp", k=2))
            for symbol, square in zip(symbols, rng.sample(peer.SQUARES, 4), strict=True):
                board.set_piece_at(square, peer.Piece.from_symbol(symbol))
            if board.is_valid():
                own = chess.Board(board.fen())
                assert ours.get_wdl(own) == theirs.get_wdl(board)
                assert ours.get_dtz(own) == theirs.get_dtz(board)
        board = chess.Board("8/8/8/4k3/8/8/8/R3K3 w - - 0 1")
        while not board.is_game_over(claim_draw=True):
            board.push(ours.best_move(board))
        assert board.is_checkmate()


def test_missing_and_damaged_tables(tmp_path):
    (tmp_path / "KQvK.rtbw").write_bytes(bytes(80))
    tables = chess.syzygy.open_tablebase(tmp_path)
    assert tables.probe_wdl(chess.Board("4k3/8/8/8/8/8/8/4K3 w - - 0 1")) == 0
    assert tables.get_dtz(chess.Board(), "none") == "none"
    with pytest.raises(KeyError, match="KRvK"):
        tables.probe_dtz(chess.Board("4k3/8/8/8/8/8/8/R3K3 w - - 0 1"))
    with pytest.raises(plansza.Error, match="KQvK.rtbw") as raised:
        tables.get_wdl(chess.Board("4k3/8/8/8/8/8/8/Q3K3 w - - 0 1"))
    assert raised.value.code == "bad-table"
    with pytest.raises(FileNotFoundError):
        tables.add_directory(tmp_path / "none")


def test_scores():
    def table(engine):
        scores = [*map(engine.Cp, [-40, 0, 25]), *map(engine.Mate, [-3, -1, 0, 1, 3])]
        scores.append(engine.MateGiven)
        return [
            [repr(a), str(a), repr(-a), a.is_mate(), a.mate(), a.score(), a.score(mate_score=999)]
            + [(a < b, a == b, a >= b) for b in scores]
            + [repr(engine.PovScore(a, False)), repr(engine.PovScore(a, False).white())]
            for a in scores
        ]

    assert table(chess.engine) == table(peer.engine)


@needs_stockfish
@pytest.mark.parametrize("start", [None, 300])
def test_stockfish_says_the_same_to_both(start):
    def ask(module):
        board = module.Board() if start is None else module.Board.from_chess960_pos(start)
        board.push_san("e4")
        limit = module.engine.Limit(depth=6)
        with module.engine.SimpleEngine.popen_uci(STOCKFISH) as engine:
            engine.configure({"Hash": 8, "Syzygy50MoveRule": False})
            lines = engine.analyse(board, limit, multipv=3)
            said = [(repr(it["score"]), it["depth"], it["multipv"], it["pv"]) for it in lines]
            played = engine.play(board, limit, game="another")
            mate = engine.analyse(module.Board("7k/8/6K1/8/8/8/8/R7 w - - 0 1"), limit)["score"]
            mated = engine.analyse(module.Board("R6k/8/6K1/8/8/8/8/8 b - - 0 1"), limit)["score"]
            option = engine.options["Hash"]
            hash_size = option.type, option.default, option.min, option.max
            return repr(
                [said, played.move, played.ponder, mate, mated, engine.id["name"], hash_size]
            )

    assert ask(chess) == ask(peer)


ENGINE = """
import sys
for line in sys.stdin:
    print(line, end="", file=open(sys.argv[1], "a"))
    word = line.split()[0]
    if word == "uci":
        print("option name Style type string default calm\\nuciok", flush=True)
    elif word == "isready":
        print("readyok", flush=True)
    elif word == "go":
        exec(sys.argv[2])
"""


def scripted(tmp_path, on_go, **keywords):
    command = [sys.executable, "-c", ENGINE, tmp_path / "log", on_go]
    return chess.engine.SimpleEngine.popen_uci(command, **keywords)


def test_an_engine_is_sent_the_game_and_the_clocks(tmp_path):
    board = chess.Board()
    for san in ["e4", "--", "d4", "e6"]:
        board.push_san(san)
    limit = chess.engine.Limit(white_clock=60, black_clock=-0.1, black_inc=2, remaining_moves=5)
    with scripted(tmp_path, "print('bestmove a2a3', flush=True)") as engine:
        assert engine.play(board, limit).move == chess.Move.from_uci("a2a3")
        with pytest.raises(chess.engine.EngineError):
            engine.configure({"Style": "wild\nquit"})
    sent = (tmp_path / "log").read_text()
    assert "4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2 moves d2d4 e7e6\n" in sent
    assert "go wtime 60000 winc 0 btime 1 binc 2000 movestogo 5\n" in sent
    assert "wild" not in sent
    with pytest.raises(chess.engine.EngineTerminatedError):
        engine.play(board, limit)


@pytest.mark.parametrize(
    ("on_go", "kind"),
    [
        ("sys.exit()", chess.engine.EngineTerminatedError),
        ("print('bestmove e2e5', flush=True)", chess.engine.EngineError),
        ("pass", TimeoutError),
    ],
)
def test_an_engine_that_fails(tmp_path, on_go, kind):
    with scripted(tmp_path, on_go, timeout=3) as engine, pytest.raises(kind):
        engine.play(chess.Board(), chess.engine.Limit(time=0.01))


def test_an_engine_that_is_not_there(tmp_path):
    with pytest.raises(FileNotFoundError):
        chess.engine.SimpleEngine.popen_uci(tmp_path / "none")
