import bz2
import copy
import gzip
import io
import os
import pickle
import random
from pathlib import Path

import chess as peer
import chess.engine
import chess.pgn
import chess.variant
import numpy as np
import pytest
import zstandard

import plansza
from plansza import chess

TWO_GAMES = '[White "Żółw"]\n\n1. e4 e5 1-0\n\n[White "Réti"]\n\n1. Nf3 *\n'


def random_game(variant, seed):
    """A game of python-chess's, with variations, comments, commands and NAGs."""
    rng, board = random.Random(seed), peer.variant.find_variant(variant)()
    if variant == "chess" and seed % 2:
        board = peer.Board.from_chess960_pos(rng.randrange(960))
    game = peer.pgn.Game.from_board(board)
    game.headers.update(White=f"Player {seed}", Annotator="Żółw")
    nodes = [game]
    for _ in range(60):
        node = nodes[-1] if rng.random() < 0.8 else rng.choice(nodes)
        moves = [it for it in node.board().legal_moves if not node.has_variation(it)]
        if moves:
            nodes.append(node := node.add_variation(rng.choice(moves)))
            if rng.random() < 0.3:
                node.comments.append("a remark")
                node.nags.add(rng.randrange(1, 20))
                score = rng.choice([peer.engine.Cp(rng.randint(-300, 300)), peer.engine.Mate(-3)])
                node.set_eval(peer.engine.PovScore(score, node.turn()))
                node.set_clock(rng.randrange(5000))
    return game


def describe(node):
    end, board = node.end(), node.board()
    return [
        [str(node.move), node.parent and str(node.parent.move), node.ply(), node.turn()],
        [node.is_end(), node.is_mainline(), end.ply(), str(node.next() and node.next().move)],
        [type(board).__name__, board.board_fen(), board.chess960, list(map(str, board.move_stack))],
        [sorted(node.nags), " ".join(node.comments).split(), repr(node.eval()), node.clock()],
        [str(move) for move in node.mainline_moves()],
        [str(it.move) for it in node.mainline()],
        [
            node.variation(it.move) is node.variation(i) is it
            for i, it in enumerate(node.variations)
        ],
        [describe(child) for child in node.variations],
    ]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("variant", [board.uci_variant for board in chess.variant.VARIANTS])
def test_each_library_reads_what_the_other_wrote(variant, seed):
    theirs = random_game(variant, seed)
    ours = chess.pgn.read_game(io.StringIO(str(theirs)))
    assert describe(ours) == describe(theirs)
    assert list(ours.headers.items()) == list(theirs.headers.items())
    # In crazyhouse, python-chess cannot read some of its own variations.
    own, again = (peer.pgn.read_game(io.StringIO(str(game))) for game in (theirs, ours))
    assert describe(again) == describe(theirs) or (variant == "crazyhouse" and own.errors)


ODD_GAMES = r"""[White "a \\ \" b"] [White "again"] [Result "+:-"] 1-0

[Event "notes"] {first} $3 1. e4 ; to the end } of the line
e5 (= {no move}) ({Or} $4 1... c5 (1... c5 2. -- d5 1-0)) {late} 2. Nf3!? (=) 1/2-1/2 {last}

[Variant "Chess960"] [FEN "1r2k3/8/8/8/8/8/8/R1K2R2 w Kq - 0 1"] 1. O-O O-O-O *

[FEN "8/P5k1/8/8/8/8/8/4K2R w K -"] 1. a8=N {one

two} Kg6 2. 0-0 *
"""


def test_a_tree_that_is_built_late_is_the_tree_that_is_built_at_once():
    """Lenient reading builds it at once, and changes nothing in a good game."""
    files = [ODD_GAMES.encode()]
    if "PLANSZA_TEST_DATA" in os.environ:
        paths = Path(os.environ["PLANSZA_TEST_DATA"], "chess/pgn").rglob("*.pgn")
        files += [path.read_bytes() for path in paths]
    compared = 0
    for data in files:
        try:
            late = list(chess.pgn.read(io.BytesIO(data), encoding="cp1252"))
        except plansza.RecordError:
            assert data is not files[0]
            continue
        at_once = chess.pgn.read(io.BytesIO(data), encoding="cp1252", lenient=True)
        for games in zip(late, at_once, strict=True):
            a, b = ((dict(it.headers), it.mainline_moves(), pickle.dumps(it)) for it in games)
            assert a == b
            compared += 1
    assert compared >= 3


def test_both_libraries_build_the_same_game():
    def build(module):
        def moves(text):
            return [module.Move.from_uci(uci) for uci in text.split()]

        board = module.Board()
        for move in moves("f2f3 e7e5 g2g4 d8h4"):
            board.push(move)
        game = module.pgn.Game.from_board(board)
        game.headers["Event"] = "A match"
        first = game.next()
        last = first.add_line(
            moves("d7d5 0000 d5d4"), comment="so", nags=[2], starting_comment="Or"
        )
        last.parent.comments = ["one", "two"]
        del last.parent.comments[0]
        last.nags.add(14)
        last.nags.discard(2)
        last.set_eval(module.engine.PovScore(module.engine.Cp(25), module.BLACK), 12)
        first.add_variation(*moves("a7a6"))
        first.add_variation(*moves("h7h6"))
        first.remove_variation(*moves("a7a6"))
        first[1].add_main_variation(*moves("a2a3"))
        first[1].promote_to_main(1)
        assert last.game() is last.root() is game and first.parent is game
        return describe(game), dict(game.headers), list(first[1].starting_comments)

    assert build(chess) == build(peer)


def test_headers_can_be_copied_with_their_start():
    for theirs in [random_game("chess", 1), random_game("horde", 1), random_game("3check", 0)]:
        game = chess.pgn.Game(dict(sorted(theirs.headers.items())))
        assert repr(game.board()) == repr(theirs.board())
        assert game.headers["Annotator"] == "Żółw"
    game = chess.pgn.Game({"White": "Ola"})
    game.setup("4k3/8/8/8/8/8/8/R3K3 b - - 0 9")
    game.add_variation(chess.Move.from_uci("e8e7"))
    assert str(game).endswith("9... Ke7 *") and game.headers["White"] == "Ola"
    with pytest.raises(plansza.Error, match="has moves"):
        game.headers["FEN"] = chess.STARTING_FEN


def test_a_refused_edit_changes_nothing():
    game = chess.pgn.read_game(io.StringIO("1. e4 $1 {good} *"))
    text, node, e5 = str(game), game.end(), chess.Move.from_uci("e7e5")
    for edit in [
        lambda: node.add_line([e5, e5]),
        lambda: node.add_variation(e5, nags=[256]),
        lambda: node.add_variation(e5, comment="x" * 10**7),
        lambda: setattr(node, "comment", "x" * 10**7),
        lambda: node.nags.add(-1),
        lambda: node.variation(0),
        lambda: setattr(game, "headers", {"White": "Ola", "Bad name": "x"}),
        lambda: game.headers.update({"Bad name": "x"}),
    ]:
        with pytest.raises(plansza.Error):
            edit()
        assert str(game) == text


def test_notes_and_headers_behave_as_plain_values():
    def change(module):
        game = module.pgn.read_game(io.StringIO('[White "Ola"]\n\n1. e4! {a} e5? {b} 2. d4 1-0'))
        a, b, c = game.mainline()
        a.nags, b.nags, a.comments, b.comments = b.nags, a.nags, b.comments, a.comments
        a.nags.update([5, 6])
        a.nags -= {6}
        b.comments += ["c"]
        old, game.headers = game.headers, module.pgn.Headers() if module is peer else {}
        game.headers = old
        copy.copy(game.headers)["White"] = "Jan"
        b.score = 3
        b.remove_variation(c)
        values = pickle.loads(pickle.dumps([a.nags, b.comments, game.headers]))
        kept = copy.deepcopy(game).end().score, c.parent is b, c.move.uci()
        return describe(game), values[:2], dict(values[2]), kept

    assert change(chess) == change(peer)


def test_the_game_of_a_board_that_was_changed_by_hand():
    board = chess.Board()
    board.push_san("e4")
    board.halfmove_clock = 5
    assert str(chess.pgn.Game.from_board(board).mainline_moves()) == "1. e4"
    board.turn = chess.WHITE
    with pytest.raises(plansza.Error, match="by hand"):
        chess.pgn.Game.from_board(board)


def test_text_stays_text():
    game = chess.pgn.Game({"White": 'a"]\n[Black "b'})
    game.add_variation(chess.Move.from_uci("e2e4"), comment="} e5 {")
    (again,) = chess.pgn.read(io.StringIO(str(game)))
    assert (again.headers["Black"], len(again.mainline())) == ("?", 1)


def test_games_and_nodes_can_be_pickled():
    game = chess.pgn.read_game(io.StringIO(str(random_game("atomic", 2))))
    for twin in [pickle.loads(pickle.dumps(game.end())).game(), copy.deepcopy(game)]:
        assert twin is not game and describe(twin) == describe(game)


SKIPPED_FRAME = bytes.fromhex("502a4d18 04000000 00000000")


@pytest.mark.parametrize(
    "pack",
    [bytes, gzip.compress, bz2.compress, zstandard.compress]
    + [lambda data: SKIPPED_FRAME + zstandard.compress(data)],
)
def test_compressed_files_and_files_joined_with_cat(pack, tmp_path):
    path, data = tmp_path / "games", pack((TWO_GAMES + "\n").encode() * 2000) * 2
    path.write_bytes(data)
    with open(path, "rb") as file:
        for source in [path, str(path), file]:
            names = [game.headers["White"] for game in chess.pgn.read(source)]
            assert names == ["Żółw", "Réti"] * 4000
    with pytest.raises(plansza.RecordError):
        list(chess.pgn.read(io.BytesIO(data[:-9])))


def test_a_file_is_read_as_a_stream():
    file = io.BytesIO((TWO_GAMES + "\n").encode() * 100_000)
    next(chess.pgn.read(file))
    assert file.tell() < 1_000_000


@pytest.mark.parametrize(
    ("saved_as", "named"),
    [("utf-8-sig", None), ("utf-16", None), ("cp1250", "cp1250"), ("utf-16-le", "utf-16-le")],
)
def test_encodings(saved_as, named):
    file = io.BytesIO(TWO_GAMES.replace("\n", "\r\n").encode(saved_as))
    assert [it.headers["White"] for it in chess.pgn.read(file, encoding=named)] == ["Żółw", "Réti"]


def test_text_that_does_not_decode_says_so():
    with pytest.raises(plansza.RecordError, match="not valid UTF-8.*encoding=") as raised:
        next(chess.pgn.read(io.BytesIO(TWO_GAMES.encode("cp1250"))))
    assert raised.value.code == "undecodable"
    with pytest.raises(plansza.Error, match="klingon"):
        chess.pgn.read(io.BytesIO(), encoding="klingon")


def test_reading_goes_on_past_a_bad_game():
    text, errors = "1. e4 *\n\n1. e4 Ke3 *\n\n1. d4 *\n", []
    games = chess.pgn.read(io.StringIO(text), on_error=errors.append)
    assert [game.next().san() for game in games] == ["e4", "d4"]
    assert [(it.game, it.line, it.column) for it in errors] == [(2, 3, 7)]
    games, file = chess.pgn.read(io.StringIO(text)), io.StringIO(text)
    for read in [lambda: next(games, None), lambda: chess.pgn.read_game(file)]:
        read()
        with pytest.raises(plansza.RecordError, match="Ke3"):
            read()
        assert (read().next().san(), read()) == ("d4", None)


def test_faults_of_the_file_itself_are_raised(tmp_path):
    class Failing(io.BytesIO):
        def read(self, size):
            if self.tell():
                raise ConnectionError("lost")
            return super().read(size)

    with pytest.raises(ConnectionError):
        list(chess.pgn.read(Failing(TWO_GAMES.encode()), on_error=print))
    with pytest.raises(FileNotFoundError):
        chess.pgn.read(tmp_path / "none.pgn")
    assert list(chess.pgn.read(io.BytesIO())) == []


def test_read_game_leaves_the_file_just_after_the_game(tmp_path):
    path = tmp_path / "games.pgn"
    path.write_text("1. e4 {a comment: 1-0\n\n} e5\n\n2. Nf3 *\n\n" + TWO_GAMES, encoding="utf-8")
    with open(path, encoding="utf-8") as file:
        places = [(file.tell(), str(chess.pgn.read_game(file))) for _ in range(4)]
        assert places[0][1].endswith("2. Nf3 *") and places[3][1] == "None"
        for place, text in reversed(places):
            file.seek(place)
            assert str(chess.pgn.read_game(file)) == text


def test_read_game_stops_after_a_title_and_after_a_game_without_a_result():
    game = '[White "Ola"]\n\n1. e4 e5\n\n'
    file = io.StringIO("A title\n\n" + game * 3)
    places = [file.tell() for _ in iter(lambda: chess.pgn.read_game(file), None)]
    assert places == [9 + len(game) * count for count in (1, 2, 3)]


def test_read_game_finds_games_that_no_blank_line_parts():
    file = io.StringIO("1. e4 *\n1. d4 *\n1. c4 *\n\nThe end\n")
    assert chess.pgn.read_game(file).next().san() == "e4"
    file.seek(0)
    games = iter(lambda: chess.pgn.read_game(file), None)
    assert [game.next().san() for game in games] == ["e4", "d4", "c4"]


def test_a_game_as_planes():
    game = chess.pgn.read_game(io.StringIO("1. e4 e5 2. Nf3 0-1"))
    planes, actions, values = game.examples()
    assert (planes.shape, planes.dtype) == ((3, 16, 8, 8), np.float32)
    # The manual numbers both double steps 64 * 1 + 12, and this knight's move is of kind 63.
    assert (actions.tolist(), values.tolist()) == ([76, 76, 64 * 63 + 6], [-1, 1, -1])
    assert planes[0, 0, 1].all() and planes[1, 6, 4, 4] == 1
    assert np.isnan(chess.pgn.read_game(io.StringIO("1. e4 *")).examples().values).all()
