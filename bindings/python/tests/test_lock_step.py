"""Random games, played in step with python-chess. Every shared name must give the same answer."""

import random

import chess as peer
import chess.polyglot
import chess.variant
import pytest

from plansza import chess

VARIANTS = [board.uci_variant for board in chess.variant.VARIANTS]
CASTLING = [name for name in VARIANTS if name not in ("antichess", "racingkings", "horde")]


def plain(value):
    """A value of either library, in a form that can be compared."""
    match type(value).__name__:
        case "Move" | "Piece":
            return type(value).__name__, str(value), repr(value)
        case "SquareSet":
            return list(value), int(value), len(value), bool(value), str(value), value.tolist()
        case "dict":
            return [(key, plain(item)) for key, item in value.items()]
        case "list":
            return [plain(item) for item in value]
    return type(value), value


def agree(ours, theirs, name, *arguments, **keywords):
    def ask(board, module):
        own = [module.Move.from_uci(it.uci()) if hasattr(it, "uci") else it for it in arguments]
        found = getattr(board, name)
        return plain(found(*own, **keywords) if callable(found) else found)

    assert ask(ours, chess) == ask(theirs, peer), (name, arguments, theirs.fen())


def fen_fields(board, **keywords):
    fields = board.fen(**keywords).split()
    if board.uci_variant == "crazyhouse":
        # The pockets are in another order, and a pawn drop resets our clock.
        pieces, pockets = fields[0].split("[")
        return pieces, sorted(pockets), fields[1:4], fields[5]
    return fields


def compare_pieces(ours, theirs, rng):
    for name in ["turn", "castling_rights", "ep_square", "fullmove_number", "chess960", "ply"]:
        agree(ours, theirs, name)
    for name in ["piece_map", "board_fen", "__str__", "is_check", "move_stack"]:
        agree(ours, theirs, name)
    for color in peer.COLORS:
        for name in ["king", "has_kingside_castling_rights", "has_queenside_castling_rights"]:
            agree(ours, theirs, name, color)
        agree(ours, theirs, "pieces", rng.choice(peer.PIECE_TYPES), color)
        for square in rng.sample(peer.SQUARES, 6):
            for name in ["attackers", "is_attacked_by", "is_pinned"]:
                agree(ours, theirs, name, color, square)
            for name in ["piece_at", "piece_type_at", "color_at", "attacks"]:
                agree(ours, theirs, name, square)


def compare_moves(ours, theirs, rng):
    moves = list(theirs.legal_moves)
    assert sorted(map(str, ours.legal_moves)) == sorted(map(str, moves)), theirs.fen()
    assert (ours.legal_moves.count(), bool(ours.legal_moves)) == (len(moves), bool(moves))
    for move in rng.sample(moves, min(len(moves), 4)):
        for name in ["is_capture", "is_en_passant", "is_castling", "is_irreversible"]:
            agree(ours, theirs, name, move)
        agree(ours, theirs, "gives_check", move)
        agree(ours, theirs, "parse_san", theirs.san(move))
        agree(ours, theirs, "parse_uci", move.uci())
        own = chess.Move.from_uci(move.uci())
        assert ours.san(own).replace("P@", "@") == theirs.san(move), theirs.fen()
        fields = ["from_square", "to_square", "promotion", "drop"]
        assert own == chess.Move(*(getattr(move, name) for name in fields))
        assert all(getattr(own, name) == getattr(move, name) for name in fields)
    for _ in range(4):
        move = peer.Move(rng.choice(list(theirs.piece_map())), rng.randrange(64))
        own = chess.Move(move.from_square, move.to_square)
        assert ours.is_legal(own) == (own in ours.legal_moves) == theirs.is_legal(move)


def compare_endings(ours, theirs):
    is_chess = ours.uci_variant == "chess"
    for name in ["is_checkmate", "is_fivefold_repetition", "is_repetition"]:
        agree(ours, theirs, name)
    agree(ours, theirs, "is_repetition", 2)
    if ours.is_repetition(2) or ours.halfmove_clock > 95:
        agree(ours, theirs, "can_claim_threefold_repetition")
        agree(ours, theirs, "can_claim_fifty_moves")
        agree(ours, theirs, "can_claim_draw")
    if ours.uci_variant != "antichess":
        agree(ours, theirs, "is_stalemate")
    if is_chess:
        agree(ours, theirs, "is_insufficient_material")
    for claims in {False, ours.is_repetition(2) or ours.halfmove_clock > 95}:
        own, other = ours.outcome(claim_draw=claims), theirs.outcome(claim_draw=claims)
        names = [it and it.termination.name for it in (own, other)]
        if "DEAD_POSITION" in names or (not is_chess and "INSUFFICIENT_MATERIAL" in names):
            assert all(it is None or it.winner is None for it in (own, other))
            continue
        assert names[0] == names[1], theirs.fen()
        assert (own and (own.winner, own.result())) == (other and (other.winner, other.result()))
        agree(ours, theirs, "result", claim_draw=claims)
        agree(ours, theirs, "is_game_over", claim_draw=claims)


def compare_text(ours, theirs):
    for keywords in [{}, {"shredder": True}, {"en_passant": "fen"}]:
        assert fen_fields(ours, **keywords) == fen_fields(theirs, **keywords)
    fen = theirs.fen(en_passant="fen")
    read = [type(it)(fen, chess960=it.chess960) for it in (ours, theirs)]
    assert fen_fields(read[0]) == fen_fields(read[1])
    agree(*read, "ep_square")
    if ours.uci_variant != "crazyhouse":
        for name in ["halfmove_clock", "epd", "__repr__"]:
            agree(ours, theirs, name)
    if ours.uci_variant not in ("horde", "racingkings"):
        assert fen_fields(ours.mirror()) == fen_fields(theirs.mirror())
    if ours.uci_variant == "chess":
        assert ours.is_valid() and theirs.is_valid()
        for own, other in [(ours, theirs), read]:
            assert chess.polyglot.zobrist_hash(own) == peer.polyglot.zobrist_hash(other)
    if ours.uci_variant not in ("antichess", "atomic"):
        agree(ours, theirs, "checkers")


def play(ours, theirs, rng, shuffles):
    start, fens = theirs.copy(), []
    while len(fens) < 400:
        compare_pieces(ours, theirs, rng)
        compare_endings(ours, theirs)
        compare_text(ours, theirs)
        if theirs.piece_map():
            compare_moves(ours, theirs, rng)
        moves = list(theirs.legal_moves)
        if not moves or (theirs.is_game_over() and rng.random() < 0.3):
            break
        # Left alone, a random game seldom repeats a position or castles.
        last = theirs.move_stack[-2] if len(fens) > 1 else peer.Move.null()
        back = peer.Move(last.to_square, last.from_square)
        liked = [it for it in moves if theirs.is_castling(it) or (shuffles and it == back)]
        move = rng.choice(liked if liked and rng.random() < 0.85 else moves)
        fens.append(ours.fen())
        agree(ours, theirs, *rng.choice([("push", move), ("push_uci", move.uci())]))
        agree(ours, theirs, "peek")
    if ours.uci_variant != "crazyhouse":
        assert ours.root().variation_san(ours.move_stack) == start.variation_san(theirs.move_stack)
    for stack in [True, False, 3]:
        agree(ours.copy(stack=stack), theirs.copy(stack=stack), "move_stack")
    while fens:
        agree(ours, theirs, "pop")
        assert ours.fen() == fens.pop()


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("variant", VARIANTS)
def test_random_games(variant, seed):
    ours, theirs = chess.variant.find_variant(variant)(), peer.variant.find_variant(variant)()
    play(ours, theirs, random.Random(seed), shuffles=seed % 3 == 0)


@pytest.mark.parametrize("number", [0, 518, 959, 77, 314, 700])
@pytest.mark.parametrize("variant", CASTLING)
def test_random_games_of_chess960(variant, number):
    ours = chess.variant.find_variant(variant).from_chess960_pos(number)
    theirs = peer.variant.find_variant(variant).from_chess960_pos(number)
    play(ours, theirs, random.Random(number), shuffles=False)


@pytest.mark.parametrize("seed", range(30))
def test_editing_piece_by_piece(seed):
    rng, ours, theirs = random.Random(seed), chess.Board(), peer.Board()
    for _ in range(60):
        square, symbol = rng.randrange(64), rng.choice("PNBRQpnbrq")
        if rng.random() < 0.8:
            agree(ours, theirs, "remove_piece_at", square)
        else:
            ours.set_piece_at(square, chess.Piece.from_symbol(symbol))
            theirs.set_piece_at(square, peer.Piece.from_symbol(symbol))
        for color, home in [(peer.WHITE, peer.E1), (peer.BLACK, peer.E8)]:
            if theirs.king(color) is None and rng.random() < 0.3:
                ours.set_piece_at(home, chess.Piece(chess.KING, color))
                theirs.set_piece_at(home, peer.Piece(peer.KING, color))
        ours.turn = theirs.turn = rng.random() < 0.5
        compare_pieces(ours, theirs, rng)
        agree(ours, theirs, "fen")
        if ours.is_valid():
            assert theirs.is_valid()
            compare_moves(ours, theirs, rng)


@pytest.mark.parametrize(
    "fen",
    [
        "8/8/8/8/8/8/8/8 w - - 0 1",
        "4k3/8/8/8/8/8/8/4K3 w K - 0 1",
        "4k3/8/8/8/8/8/8/4K3 w - e6 0 1",
        "4k3/8/8/8/8/8/8/4K3 w - -",
        "r3k3/8/8/8/8/8/8/4K3",
        "r3k3/8/8/8/8/8/8/4K3 b",
        "4k3/8/8/8/8/8/8/4K3 w - - 0 0",
        "4k3/4R3/8/8/8/8/8/4K3 w - - 0 1",
        "P3k3/8/8/8/8/8/8/4K3 w - - 0 1",
        "4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1",
        "r3k2r/8/8/8/8/8/8/R3K2R w HAha - 0 1",
        "4r2k/8/8/3pP3/8/8/8/4K3 w - d6 0 2",
    ],
)
def test_odd_fens(fen):
    ours, theirs = chess.Board(fen), peer.Board(fen)
    compare_pieces(ours, theirs, random.Random(1))
    agree(ours, theirs, "is_valid")
    agree(ours, theirs, "fen")


def test_setting_up():
    ours, theirs = chess.Board(None), peer.Board(None)
    for name, *arguments in [
        ("fen",),
        ("reset",),
        ("push_san", "e4"),
        ("push", peer.Move.null()),
        ("san", peer.Move.null()),
        ("push_san", "--"),
        ("variation_san", []),
        ("set_fen", "r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 0 30"),
        ("push_uci", "e1g1"),
        ("clear",),
    ]:
        agree(ours, theirs, name, *arguments)
        agree(ours, theirs, "fen")
    ours.reset(), theirs.reset()
    ours.push_san("e4"), theirs.push_san("e4")
    for name, value in [
        ("halfmove_clock", 7),
        ("fullmove_number", 12),
        ("ep_square", None),
        ("castling_rights", peer.BB_A1 | peer.BB_H8),
        ("turn", peer.WHITE),
        ("chess960", True),
    ]:
        setattr(ours, name, value), setattr(theirs, name, value)
        agree(ours, theirs, "fen", en_passant="fen")
    agree(ours, theirs, "pop")
    assert ours.fen() == theirs.fen() == chess.STARTING_FEN
    assert chess.Board.empty().fen() == peer.Board.empty().fen()


def test_epd_operations():
    def epd(module):
        moves = [module.Move.from_uci(uci) for uci in ["e2e4", "e7e5"]]
        operations = {"bm": moves[0], "pv": moves, "id": 'a "b"', "ce": 5, "noop": None, "hmvc": 0}
        return module.Board().epd(operations)

    assert epd(chess) == epd(peer)
    assert chess.Board().epd(id="x") == peer.Board().epd({"id": "x"})


def test_the_modules_constants_and_functions():
    for name in filter(str.isupper, dir(chess)):
        ours, theirs = getattr(chess, name), getattr(peer, name)
        assert ours == theirs or list(ours) == list(theirs), name
    for square in peer.SQUARES:
        for name in ["square_file", "square_rank", "square_name", "square_mirror"]:
            agree(chess, peer, name, square)
        agree(chess, peer, "square", square % 8, square // 8)
        agree(chess, peer, "square_distance", square, peer.C6)
        agree(chess, peer, "parse_square", peer.square_name(square))
    for symbol in "PNBRQKpnbrqk":
        for name in ["symbol", "unicode_symbol", "piece_type", "color"]:
            agree(chess.Piece.from_symbol(symbol), peer.Piece.from_symbol(symbol), name)
    for termination in peer.Termination:
        assert chess.Termination[termination.name].value == termination.value
    for name in ["Standard", "From Position", "ZH", "3-check", "King of the Hill", "Racing Kings"]:
        assert chess.variant.find_variant(name).__name__ == peer.variant.find_variant(name).__name__


def test_square_sets():
    def sets(module):
        a, b = module.SquareSet([0, 9, 63]), module.SquareSet(0x301)
        operations = [a & b, a | b, a ^ b, a - b, ~a, a & 1, a | [5]]
        return plain([*operations, a == b, a == a.mask, 9 in a, 8 in a, int(a)])

    assert sets(chess) == sets(peer)


def test_a_variants_own_state():
    rng, ours, theirs = (
        random.Random(5),
        chess.variant.CrazyhouseBoard(),
        peer.variant.CrazyhouseBoard(),
    )
    while not theirs.is_game_over():
        agree(ours, theirs, "push", rng.choice(list(theirs.legal_moves)))
        for color in peer.COLORS:
            for kind in peer.PIECE_TYPES:
                assert ours.pocket(kind, color) == theirs.pockets[color].count(kind)
    fen = "4k3/8/8/8/8/8/8/4K3 w - - 1+3 0 1"
    checks = peer.variant.ThreeCheckBoard(fen).remaining_checks
    assert chess.variant.ThreeCheckBoard(fen).checks_given(chess.WHITE) == 3 - checks[peer.WHITE]
