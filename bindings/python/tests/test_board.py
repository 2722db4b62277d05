"""Where a board differs from python-chess's on purpose, and how it fits into Python."""

import copy
import pickle
import xml.dom.minidom
from pathlib import Path

import numpy as np
import pytest

import plansza
from plansza import chess

PINNED = "4r2k/8/8/8/8/1N3N2/4B3/4K3 w - - 0 1"


@pytest.mark.parametrize(
    ("act", "kind", "code"),
    [
        (lambda it: it.push_san("Bd3"), chess.IllegalMoveError, "pinned"),
        (lambda it: it.push_uci("e2d3"), chess.IllegalMoveError, "pinned"),
        (lambda it: it.push(chess.Move(chess.A1, chess.A2)), chess.IllegalMoveError, "no-man"),
        (lambda it: it.push_uci("N@a1"), chess.IllegalMoveError, None),
        (lambda it: it.push_uci("b3a5k"), chess.IllegalMoveError, None),
        (lambda it: it.san(chess.Move(chess.E2, chess.D3)), chess.IllegalMoveError, "pinned"),
        (lambda it: it.push_san("Nd4"), chess.AmbiguousMoveError, "ambiguous"),
        (lambda it: it.push_san("hello"), chess.InvalidMoveError, "unreadable"),
        (lambda it: it.push_uci("a1a1"), chess.InvalidMoveError, "unreadable"),
        (lambda it: it.pop(), IndexError, "nothing-to-undo"),
        (lambda it: it.set_fen("8/8 w"), ValueError, "bad-position"),
        (lambda it: it.set_fen("4k3/8/8/8/8/8/8/4K3 w - - 70000 1"), ValueError, "bad-position"),
        (lambda it: it.piece_at(64), ValueError, "bad-argument"),
        (lambda it: it.piece_at(-1), ValueError, "bad-argument"),
        (lambda it: it.remove_piece_at(10**30), ValueError, "bad-argument"),
        (lambda it: it.pieces(0, chess.WHITE), ValueError, "bad-argument"),
        (lambda it: it.king("white"), ValueError, "bad-argument"),
        (lambda it: setattr(it, "halfmove_clock", -1), ValueError, "bad-argument"),
        (lambda it: it.from_chess960_pos(960), ValueError, "bad-argument"),
        (lambda it: chess.Piece.from_symbol("x"), ValueError, "bad-argument"),
        (lambda it: chess.parse_square("i9"), ValueError, "bad-argument"),
        (lambda it: chess.variant.find_variant("shogi"), ValueError, "unknown-name"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(act, kind, code):
    board = chess.Board(PINNED)
    with pytest.raises(kind) as raised:
        act(board)
    error = pickle.loads(pickle.dumps(raised.value))
    assert isinstance(error, plansza.Error) and str(error) == str(raised.value)
    assert code in (None, error.code)
    assert (board.fen(), board.move_stack) == (PINNED, [])


@pytest.mark.parametrize("kind", chess.variant.VARIANTS)
def test_no_move_of_any_shape_panics(kind):
    board, legal = kind(), set(kind().legal_moves)
    for origin in chess.SQUARES:
        moves = [chess.Move(origin, origin, drop=it) for it in chess.PIECE_TYPES]
        for promotion in [None, *chess.PIECE_TYPES]:
            moves += [chess.Move(origin, target, promotion) for target in chess.SQUARES]
        assert {move for move in moves if board.is_legal(move)} <= legal


def test_a_board_without_a_king_can_be_seen_but_not_played():
    board = chess.Board()
    king = board.remove_piece_at(chess.E1)
    assert len(board.piece_map()) == 31 and board.king(chess.WHITE) is None
    for ask in [board.is_game_over, board.legal_moves.count, lambda: board.push_san("e4")]:
        with pytest.raises(plansza.Error, match="king"):
            ask()
    board.set_piece_at(chess.E1, king)
    assert board == chess.Board()


def test_editing_a_variant_keeps_its_pockets():
    board = chess.variant.CrazyhouseBoard("4k3/8/8/8/8/8/8/Q~3K3[Np] w - - 0 1")
    king = board.remove_piece_at(chess.E8)
    board = pickle.loads(pickle.dumps(board))
    board.set_piece_at(chess.D8, king)
    assert board.fen() == "3k4/8/8/8/8/8/8/Q~3K3[Np] w - - 0 1"


@pytest.mark.parametrize(
    ("variant", "fen"),
    [("crazyhouse", "8/8/8/8/8/8/8/R7[Qq] w - - 0 1"), ("3check", "8/8/8/8/8/8/8/8 b - - 1+2 3 4")],
)
def test_a_variant_without_kings_keeps_its_fen(variant, fen):
    board = chess.variant.find_variant(variant)(fen)
    assert board.fen() == fen and "king" in repr(board.legal_moves)


def test_a_fen_of_chess960_does_not_change_how_the_next_is_read():
    board = chess.Board()
    board.set_fen(chess.Board.from_chess960_pos(0).fen())
    assert board.chess960
    board.set_fen("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1")
    assert board.push_san("O-O").uci() == "e1g1"


def test_a_dead_position_ends_the_game_and_can_be_played_on():
    board = chess.Board("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1")
    assert board.outcome() == chess.Outcome(chess.Termination.DEAD_POSITION, None)
    board.push_san("Ke2")


@pytest.mark.parametrize("queens", range(9))
def test_iterating_gives_each_move_once_however_many_there_are(queens):
    board = chess.Board("7k/6pp/8/8/8/8/8/K7 w - - 0 1")
    for square in [1, 10, 19, 28, 30, 32, 41, 23][:queens]:
        board.set_piece_at(square, chess.Piece(chess.QUEEN, chess.WHITE))
    moves = iter(board.legal_moves)
    tried = (chess.Move(origin, target) for origin in chess.SQUARES for target in chess.SQUARES)
    legal = sorted(move.uci() for move in tried if board.is_legal(move))
    del board
    assert sorted(move.uci() for move in moves) == legal and list(moves) == []


def test_numpy_numbers_are_numbers():
    board = chess.Board()
    assert board.piece_at(np.int64(4)) == chess.Piece(np.uint8(6), np.True_)


class Annotated(chess.Board):
    def __init__(self, note, fen=chess.STARTING_FEN):
        super().__init__(fen)
        self.note = note


def boards():
    played, shuffled = chess.Board(), chess.Board.from_chess960_pos(3)
    for san in ["Nf3", "Nf6", "Ng1", "Ng8", "--", "e5"]:
        played.push_san(san)
    played.turn = chess.BLACK
    played.push_san("d5")
    shuffled.push_san("a4")
    house = chess.variant.CrazyhouseBoard()
    for san in ["e4", "d5", "exd5", "Qxd5", "@e4"]:
        house.push_san(san)
    no_rights = chess.Board("4k3/8/8/8/8/8/8/4K3 w - - 0 1", chess960=True)
    return [played, shuffled, house, chess.Board(None), no_rights]


def unwind(board):
    states = [(repr(board), board.ep_square)]
    while board.move_stack:
        states.append((board.pop(), repr(board), board.ep_square))
    return states


@pytest.mark.parametrize("protocol", [0, pickle.HIGHEST_PROTOCOL])
def test_pickles_and_deep_copies_hold_everything(protocol):
    for board in [*boards(), Annotated("mine", PINNED)]:
        for twin in [
            pickle.loads(pickle.dumps(board, protocol)),
            copy.deepcopy(board),
            copy.copy(board),
        ]:
            assert getattr(twin, "note", None) == getattr(board, "note", None)
            assert unwind(twin) == unwind(board.copy())


def test_small_values_are_hashable_and_can_be_pickled():
    values = [chess.Move.from_uci(uci) for uci in ["e7e8q", "N@f3", "0000"]]
    for value in [*values, chess.Piece.from_symbol("q"), chess.SquareSet([1, 2])]:
        assert {value, pickle.loads(pickle.dumps(value)), copy.copy(value)} == {value}
        assert eval(repr(value), vars(chess)) == value


def test_a_copy_is_of_the_same_class_and_goes_its_own_way():
    board = Annotated("mine")
    for twin in [board.copy(), copy.copy(board), board.root()]:
        twin.push_san("e4")
        assert (type(twin), twin.note, board) == (Annotated, "mine", chess.Board())


def test_pickles_of_the_first_version_open():
    stored = pickle.loads((Path(__file__).parent / "golden/version-1.pickle").read_bytes())
    assert [unwind(it) for it in stored["boards"]] == [unwind(it) for it in boards()]
    assert stored["node"].san() == "c5" and stored["node"].comment == "sharp"
    assert str(stored["node"].game()).endswith("1. e4 e5 (1... c5 $1 {sharp}) *")
    assert (stored["referee"].rules, stored["referee"].moves) == ("standard", ["d2", "f4"])
    assert stored["values"] == [chess.Move.from_uci("N@f3"), chess.Piece(1, False), 6]


def test_a_pickle_of_a_later_version_is_refused():
    with pytest.raises(plansza.Error, match="version 2"):
        chess.Board().__setstate__(((2, "more"), None))


def test_notebooks_get_a_picture():
    game = chess.pgn.Game.from_board(boards()[1])
    for value in [*boards()[:3], plansza.Referee("morris"), game.end()]:
        assert xml.dom.minidom.parseString(value._repr_svg_()).documentElement.tagName == "svg"
