//! Written by `list_api.py`. Never edit it: each line is a promise to users.

struct Least;
struct Most;

const _: () = {
const _: () = { use plansza::AnyDiagram; };
const _: () = { fn f<'a>(a: &'a plansza::Referee<plansza::AnyGame>) -> plansza::AnyDiagram<'a> { <plansza::AnyDiagram<'a>>::new(a) } };
const _: () = { fn f<'a>(a: plansza::AnyDiagram<'a>, b: plansza::Player) -> plansza::AnyDiagram<'a> { <plansza::AnyDiagram<'a>>::seen_by(a, b) } };
const _: () = { fn f<'a>(a: plansza::AnyDiagram<'a>, b: plansza::diagram::Theme) -> plansza::AnyDiagram<'a> { <plansza::AnyDiagram<'a>>::theme(a, b) } };
const _: () = { fn f<'a>(a: plansza::AnyDiagram<'a>, b: bool) -> plansza::AnyDiagram<'a> { <plansza::AnyDiagram<'a>>::coordinates(a, b) } };
const _: () = { fn f<'a>(a: plansza::AnyDiagram<'a>, b: &str) -> plansza::AnyDiagram<'a> { <plansza::AnyDiagram<'a>>::select(a, b) } };
const _: () = { fn f<'a>(a: &plansza::AnyDiagram<'a>, b: plansza::diagram::TextStyle) -> std::string::String { <plansza::AnyDiagram<'a>>::to_text(a, b) } };
const _: () = { fn f<'a>(a: &plansza::AnyDiagram<'a>) -> std::string::String { <plansza::AnyDiagram<'a>>::to_svg(a) } };
const _: () = { use plansza::AnyEnding; };
const _: () = { fn f(_0: plansza::chess::Ending, ) -> plansza::AnyEnding { plansza::AnyEnding::Chess { 0: _0, } } };
const _: () = { fn f(_0: plansza::mlynek::Ending, ) -> plansza::AnyEnding { plansza::AnyEnding::Mlynek { 0: _0, } } };
const _: () = { fn f(_0: plansza::mlynek::Ending, ) -> plansza::AnyEnding { plansza::AnyEnding::Morris { 0: _0, } } };
const _: () = { use plansza::AnyGame; };
const _: () = { fn f(_0: plansza::chess::Chess, ) -> plansza::AnyGame { plansza::AnyGame::Chess { 0: _0, } } };
const _: () = { fn f(_0: plansza::mlynek::Mlynek, ) -> plansza::AnyGame { plansza::AnyGame::Mlynek { 0: _0, } } };
const _: () = { fn f(_0: plansza::mlynek::morris::Morris, ) -> plansza::AnyGame { plansza::AnyGame::Morris { 0: _0, } } };
const _: () = { const fn f() -> &'static [&'static str] { <plansza::AnyGame>::NAMES } };
const _: () = { fn f<'a>(a: &str, b: impl std::convert::Into<std::option::Option<&'a str>>) -> std::result::Result<plansza::AnyGame, plansza::UnknownName> { <plansza::AnyGame>::new(a, b) } };
const _: () = { const fn f(a: &plansza::AnyGame) -> &'static str { <plansza::AnyGame>::name(a) } };
const _: () = { fn f(a: &plansza::AnyGame) -> std::option::Option<&'static str> { <plansza::AnyGame>::rules_name(a) } };
const _: () = { const fn f(a: &plansza::AnyGame) -> &'static [&'static str] { <plansza::AnyGame>::rule_sets(a) } };
const _: () = { use plansza::AnyMove; };
const _: () = { fn f(_0: plansza::chess::Move, ) -> plansza::AnyMove { plansza::AnyMove::Chess { 0: _0, } } };
const _: () = { fn f(_0: plansza::mlynek::Move, ) -> plansza::AnyMove { plansza::AnyMove::Mlynek { 0: _0, } } };
const _: () = { fn f(_0: plansza::mlynek::morris::Move, ) -> plansza::AnyMove { plansza::AnyMove::Morris { 0: _0, } } };
const _: () = { use plansza::AnyMoveError; };
const _: () = { fn f(_0: plansza::chess::IllegalMove, ) -> plansza::AnyMoveError { plansza::AnyMoveError::Chess { 0: _0, } } };
const _: () = { fn f(_0: plansza::mlynek::IllegalMove, ) -> plansza::AnyMoveError { plansza::AnyMoveError::Mlynek { 0: _0, } } };
const _: () = { fn f(_0: plansza::mlynek::IllegalMove, ) -> plansza::AnyMoveError { plansza::AnyMoveError::Morris { 0: _0, } } };
const _: () = { fn f() -> plansza::AnyMoveError { plansza::AnyMoveError::OtherGame { } } };
const _: () = { use plansza::AnyPosition; };
const _: () = { fn f(_0: plansza::chess::Position, ) -> plansza::AnyPosition { plansza::AnyPosition::Chess { 0: _0, } } };
const _: () = { fn f(_0: plansza::mlynek::Position, ) -> plansza::AnyPosition { plansza::AnyPosition::Mlynek { 0: _0, } } };
const _: () = { fn f(_0: plansza::mlynek::morris::Position, ) -> plansza::AnyPosition { plansza::AnyPosition::Morris { 0: _0, } } };
const _: () = { use plansza::AnyPositionError; };
const _: () = { fn f(_0: plansza::chess::PositionError, ) -> plansza::AnyPositionError { plansza::AnyPositionError::Chess { 0: _0, } } };
const _: () = { fn f(_0: plansza::mlynek::PositionError, ) -> plansza::AnyPositionError { plansza::AnyPositionError::Mlynek { 0: _0, } } };
const _: () = { fn f(_0: plansza::mlynek::morris::PositionError, ) -> plansza::AnyPositionError { plansza::AnyPositionError::Morris { 0: _0, } } };
const _: () = { use plansza::Encode; };
const _: () = { fn f<This: plansza::Encode + ?Sized>(a: &This) -> usize { <This as plansza::Encode>::action_count(a) } };
const _: () = { fn f<This: plansza::Encode + ?Sized>(a: &This, b: &This::Position, c: This::Move) -> std::option::Option<usize> { <This as plansza::Encode>::encode_move(a, b, c) } };
const _: () = { fn f<This: plansza::Encode + ?Sized>(a: &This, b: &This::Position, c: usize) -> std::option::Option<This::Move> { <This as plansza::Encode>::decode_move(a, b, c) } };
const _: () = { fn f<This: plansza::Encode + ?Sized>(a: &This) -> [usize; 3] { <This as plansza::Encode>::plane_shape(a) } };
const _: () = { fn f<This: plansza::Encode + ?Sized>(a: &This, b: &This::Position, c: &mut [f32]) -> std::result::Result<(), plansza::WrongLength> { <This as plansza::Encode>::write_planes(a, b, c) } };
const _: () = { fn f<This: plansza::Encode + ?Sized>(a: &This, b: &This::Position, c: &mut [bool]) -> std::result::Result<(), plansza::WrongLength> { <This as plansza::Encode>::write_mask(a, b, c) } };
const _: () = { fn f<This: plansza::Encode + ?Sized>(a: &This) -> std::vec::Vec<plansza::Permutation> { <This as plansza::Encode>::symmetries(a) } };
const _: () = { fn f<This: plansza::Encode + ?Sized>(a: &This, b: &This::Position) -> bool { <This as plansza::Encode>::has_symmetries(a, b) } };
const _: () = { impl plansza::Encode for Least {
    fn action_count(self: &Self) -> usize { loop {} }
    fn encode_move(self: &Self, position: &Self::Position, mv: Self::Move) -> std::option::Option<usize> { loop {} }
    fn decode_move(self: &Self, position: &Self::Position, action: usize) -> std::option::Option<Self::Move> { loop {} }
    fn plane_shape(self: &Self) -> [usize; 3] { loop {} }
    fn write_planes(self: &Self, position: &Self::Position, planes: &mut [f32]) -> std::result::Result<(), plansza::WrongLength> { loop {} }
} };
const _: () = { impl plansza::Encode for Most {
    fn action_count(self: &Self) -> usize { loop {} }
    fn encode_move(self: &Self, position: &Self::Position, mv: Self::Move) -> std::option::Option<usize> { loop {} }
    fn decode_move(self: &Self, position: &Self::Position, action: usize) -> std::option::Option<Self::Move> { loop {} }
    fn plane_shape(self: &Self) -> [usize; 3] { loop {} }
    fn write_planes(self: &Self, position: &Self::Position, planes: &mut [f32]) -> std::result::Result<(), plansza::WrongLength> { loop {} }
    fn write_mask(self: &Self, position: &Self::Position, mask: &mut [bool]) -> std::result::Result<(), plansza::WrongLength> { loop {} }
    fn symmetries(self: &Self) -> std::vec::Vec<plansza::Permutation> { loop {} }
    fn has_symmetries(self: &Self, position: &Self::Position) -> bool { loop {} }
} };
const _: () = { fn f<This: plansza::Game + ?Sized>(a: &This, b: &This::Position, c: &[This::Position]) -> usize { <This as plansza::Game>::occurrences(a, b, c) } };
const _: () = { fn f<This: plansza::Game + ?Sized>(a: &This, b: &This::Position, c: &[This::Position], d: usize) -> std::option::Option<plansza::Outcome<This::Reason>> { <This as plansza::Game>::outcome_given(a, b, c, d) } };
const _: () = { fn f<This: plansza::Game + ?Sized>(a: &This, b: &This::Position) -> std::option::Option<u64> { <This as plansza::Game>::repetition_key(a, b) } };
const _: () = { fn f<This: plansza::Game + ?Sized>(a: &This, b: &This::Position, c: This::Move) -> bool { <This as plansza::Game>::is_irreversible(a, b, c) } };
const _: () = { fn f<This: plansza::Game + ?Sized>(a: &This, b: &This::Position, c: plansza::Player, d: plansza::Budget) -> bool { <This as plansza::Game>::resignation_loses(a, b, c, d) } };
const _: () = { fn f<This: plansza::Game + ?Sized>(a: &This, b: &This::Position) -> bool { <This as plansza::Game>::may_agree_draw(a, b) } };
const _: () = { fn f<This: plansza::Game + ?Sized>(a: &This, b: This::Move) -> std::string::String { <This as plansza::Game>::describe_move(a, b) } };
const _: () = { impl plansza::Game for Least {
    type Position = <plansza::Chess as plansza::Game>::Position;
    type Move = <plansza::Chess as plansza::Game>::Move;
    type MoveError = <plansza::Chess as plansza::Game>::MoveError;
    type Reason = <plansza::Chess as plansza::Game>::Reason;
    fn start(self: &Self) -> Self::Position { loop {} }
    fn turn(self: &Self, position: &Self::Position) -> plansza::Player { loop {} }
    fn generate(self: &Self, position: &Self::Position, moves: &mut plansza::MoveList<Self::Move>) { loop {} }
    fn check(self: &Self, position: &Self::Position, mv: Self::Move) -> std::result::Result<(), Self::MoveError> { loop {} }
    fn play_unchecked(self: &Self, position: &mut Self::Position, mv: Self::Move) { loop {} }
    fn outcome(self: &Self, position: &Self::Position, past: &[Self::Position]) -> std::option::Option<plansza::Outcome<Self::Reason>> { loop {} }
} };
const _: () = { impl plansza::Game for Most {
    type Position = <plansza::Chess as plansza::Game>::Position;
    type Move = <plansza::Chess as plansza::Game>::Move;
    type MoveError = <plansza::Chess as plansza::Game>::MoveError;
    type Reason = <plansza::Chess as plansza::Game>::Reason;
    fn start(self: &Self) -> Self::Position { loop {} }
    fn turn(self: &Self, position: &Self::Position) -> plansza::Player { loop {} }
    fn generate(self: &Self, position: &Self::Position, moves: &mut plansza::MoveList<Self::Move>) { loop {} }
    fn check(self: &Self, position: &Self::Position, mv: Self::Move) -> std::result::Result<(), Self::MoveError> { loop {} }
    fn play_unchecked(self: &Self, position: &mut Self::Position, mv: Self::Move) { loop {} }
    fn outcome(self: &Self, position: &Self::Position, past: &[Self::Position]) -> std::option::Option<plansza::Outcome<Self::Reason>> { loop {} }
    fn legal_moves(self: &Self, position: &Self::Position) -> plansza::MoveList<Self::Move> { loop {} }
    fn play(self: &Self, position: &mut Self::Position, mv: Self::Move) -> std::result::Result<(), Self::MoveError> { loop {} }
    fn count_moves(self: &Self, position: &Self::Position) -> usize { loop {} }
    fn has_moves(self: &Self, position: &Self::Position) -> bool { loop {} }
    fn for_each_child<B>(self: &Self, position: &Self::Position, visit: impl std::ops::FnMut(Self::Move, &Self::Position) -> std::ops::ControlFlow<B>) -> std::ops::ControlFlow<B> where Self: std::marker::Sized { loop {} }
    fn perft(self: &Self, position: &Self::Position, depth: u8) -> u64 { loop {} }
    fn same_position(self: &Self, a: &Self::Position, b: &Self::Position) -> bool { loop {} }
    fn occurrences(self: &Self, position: &Self::Position, past: &[Self::Position]) -> usize { loop {} }
    fn outcome_given(self: &Self, position: &Self::Position, past: &[Self::Position], occurrences: usize) -> std::option::Option<plansza::Outcome<Self::Reason>> { loop {} }
    fn repetition_key(self: &Self, position: &Self::Position) -> std::option::Option<u64> { loop {} }
    fn is_irreversible(self: &Self, position: &Self::Position, mv: Self::Move) -> bool { loop {} }
    fn claimable_draw(self: &Self, position: &Self::Position, past: &[Self::Position]) -> std::option::Option<Self::Reason> { loop {} }
    fn provable_draw(self: &Self, position: &Self::Position, budget: plansza::Budget) -> std::option::Option<Self::Reason> { loop {} }
    fn can_win(self: &Self, position: &Self::Position, player: plansza::Player, budget: plansza::Budget) -> bool { loop {} }
    fn resignation_loses(self: &Self, position: &Self::Position, player: plansza::Player, budget: plansza::Budget) -> bool { loop {} }
    fn may_agree_draw(self: &Self, position: &Self::Position) -> bool { loop {} }
    fn describe_move(self: &Self, mv: Self::Move) -> std::string::String { loop {} }
    fn validate(self: &Self, position: &Self::Position) -> std::result::Result<(), plansza::ForeignPosition> { loop {} }
} };
const _: () = { impl plansza::Keyed for Least {
    fn key(self: &Self, position: &Self::Position) -> u64 { loop {} }
} };
const _: () = { impl plansza::Keyed for Most {
    fn key(self: &Self, position: &Self::Position) -> u64 { loop {} }
} };
const _: () = { const fn f() -> &'static [plansza::Language] { <plansza::Language>::ALL } };
const _: () = { const fn f(a: plansza::Language) -> &'static str { <plansza::Language>::code(a) } };
const _: () = { use plansza::Morris; };
const _: () = { fn f<'a, This: plansza::Notation + ?Sized>(a: &This, b: &This::Position, c: &'a str) -> std::vec::Vec<&'a str> { <This as plansza::Notation>::split_turn(a, b, c) } };
const _: () = { fn f<This: plansza::Notation + ?Sized>(a: &This, b: &This::Position, c: &str, d: &This::MoveError, e: plansza::Language) -> std::string::String { <This as plansza::Notation>::explain_typed_error(a, b, c, d, e) } };
const _: () = { fn f<This: plansza::Notation + ?Sized>(a: &This, b: &This::PositionError, c: plansza::Language) -> std::string::String { <This as plansza::Notation>::explain_position_error(a, b, c) } };
const _: () = { impl plansza::Notation for Least {
    type PositionError = <plansza::Chess as plansza::Notation>::PositionError;
    fn read_position(self: &Self, text: &str) -> std::result::Result<Self::Position, Self::PositionError> { loop {} }
    fn write_position(self: &Self, position: &Self::Position) -> std::string::String { loop {} }
    fn read_move(self: &Self, position: &Self::Position, text: &str) -> std::result::Result<Self::Move, plansza::ReadMoveError<Self::Move, Self::MoveError>> { loop {} }
    fn write_move(self: &Self, position: &Self::Position, mv: Self::Move) -> std::string::String { loop {} }
    fn player_code(self: &Self, player: plansza::Player) -> &'static str { loop {} }
    fn player_name(self: &Self, player: plansza::Player, language: plansza::Language) -> std::string::String { loop {} }
    fn error_code(self: &Self, error: &Self::MoveError) -> &'static str { loop {} }
    fn reason_code(self: &Self, reason: Self::Reason) -> &'static str { loop {} }
} };
const _: () = { impl plansza::Notation for Most {
    type PositionError = <plansza::Chess as plansza::Notation>::PositionError;
    fn read_position(self: &Self, text: &str) -> std::result::Result<Self::Position, Self::PositionError> { loop {} }
    fn write_position(self: &Self, position: &Self::Position) -> std::string::String { loop {} }
    fn read_move(self: &Self, position: &Self::Position, text: &str) -> std::result::Result<Self::Move, plansza::ReadMoveError<Self::Move, Self::MoveError>> { loop {} }
    fn split_turn<'a>(self: &Self, position: &Self::Position, text: &'a str) -> std::vec::Vec<&'a str> { loop {} }
    fn write_move(self: &Self, position: &Self::Position, mv: Self::Move) -> std::string::String { loop {} }
    fn record_move(self: &Self, position: &Self::Position, mv: Self::Move, language: plansza::Language) -> std::string::String { loop {} }
    fn player_code(self: &Self, player: plansza::Player) -> &'static str { loop {} }
    fn player_name(self: &Self, player: plansza::Player, language: plansza::Language) -> std::string::String { loop {} }
    fn error_code(self: &Self, error: &Self::MoveError) -> &'static str { loop {} }
    fn explain_error(self: &Self, error: &Self::MoveError, language: plansza::Language) -> std::string::String { loop {} }
    fn explain_typed_error(self: &Self, position: &Self::Position, text: &str, error: &Self::MoveError, language: plansza::Language) -> std::string::String { loop {} }
    fn explain_position_error(self: &Self, error: &Self::PositionError, language: plansza::Language) -> std::string::String { loop {} }
    fn reason_code(self: &Self, reason: Self::Reason) -> &'static str { loop {} }
    fn explain_reason(self: &Self, reason: Self::Reason, language: plansza::Language) -> std::string::String { loop {} }
} };
const _: () = { fn f<R: std::marker::Copy>(a: plansza::Outcome<R>, b: plansza::Player) -> i8 { <plansza::Outcome<R>>::score(a, b) } };
const _: () = { use plansza::Permutation; };
const _: () = { fn f(a: std::vec::Vec<usize>, b: std::vec::Vec<usize>) -> std::option::Option<plansza::Permutation> { <plansza::Permutation>::new(a, b) } };
const _: () = { fn f<'this>(a: &'this plansza::Permutation) -> &'this [usize] { <plansza::Permutation>::actions(a) } };
const _: () = { fn f(a: &plansza::Permutation) -> plansza::Permutation { <plansza::Permutation>::inverse(a) } };
const _: () = { fn f<'this>(a: &'this plansza::Permutation) -> &'this [usize] { <plansza::Permutation>::planes(a) } };
const _: () = { fn f<G: plansza::Notation>(a: &mut plansza::Referee<G>, b: &str) -> std::result::Result<(), plansza::Refusal<G::MoveError>> { <plansza::Referee<G>>::play_turn(a, b) } };
const _: () = { fn f<E>() -> plansza::RefusalKind<E> { plansza::RefusalKind::TooEarly { } } };
const _: () = { fn f<E>() -> plansza::RefusalKind<E> { plansza::RefusalKind::NotYourTurn { } } };
const _: () = { fn f<E>() -> plansza::RefusalKind<E> { plansza::RefusalKind::NoOffer { } } };
const _: () = { use plansza::UnknownName; };
const _: () = { use plansza::WrongLength; };
const _: () = { fn f<T>(a: &[T], b: usize) -> std::result::Result<(), plansza::WrongLength> { <plansza::WrongLength>::check(a, b) } };
const _: () = { const fn f(a: plansza::chess::Bitboard) -> plansza::chess::Bitboard { <plansza::chess::Bitboard>::flip_files(a) } };
const _: () = { const fn f(a: plansza::chess::Bitboard, b: i8, c: i8) -> plansza::chess::Bitboard { <plansza::chess::Bitboard>::offset(a, b, c) } };
const _: () = { use plansza::chess::Changes; };
const _: () = { fn f(a: &plansza::chess::Changes) -> impl std::iter::Iterator<Item = (plansza::chess::Piece,plansza::chess::Square,)> + std::clone::Clone + use<> { <plansza::chess::Changes>::removed(a) } };
const _: () = { fn f(a: &plansza::chess::Changes) -> impl std::iter::Iterator<Item = (plansza::chess::Piece,plansza::chess::Square,)> + std::clone::Clone + use<> { <plansza::chess::Changes>::added(a) } };
const _: () = { fn f(a: plansza::chess::Diagram, b: plansza::chess::Square, c: plansza::chess::Square, d: plansza::diagram::MarkColor) -> plansza::chess::Diagram { <plansza::chess::Diagram>::arrow(a, b, c, d) } };
const _: () = { const fn f(a: usize) -> std::option::Option<plansza::chess::Kind> { <plansza::chess::Kind>::from_index(a) } };
const _: () = { use plansza::chess::Letters; };
const _: () = { fn f() -> plansza::chess::Letters { plansza::chess::Letters::English { } } };
const _: () = { fn f() -> plansza::chess::Letters { plansza::chess::Letters::Polish { } } };
const _: () = { fn f() -> plansza::chess::Letters { plansza::chess::Letters::German { } } };
const _: () = { fn f() -> plansza::chess::Letters { plansza::chess::Letters::French { } } };
const _: () = { fn f() -> plansza::chess::Letters { plansza::chess::Letters::Spanish { } } };
const _: () = { fn f() -> plansza::chess::Letters { plansza::chess::Letters::Italian { } } };
const _: () = { fn f() -> plansza::chess::Letters { plansza::chess::Letters::Dutch { } } };
const _: () = { fn f() -> plansza::chess::Letters { plansza::chess::Letters::Czech { } } };
const _: () = { fn f() -> plansza::chess::Letters { plansza::chess::Letters::Hungarian { } } };
const _: () = { fn f() -> plansza::chess::Letters { plansza::chess::Letters::Russian { } } };
const _: () = { const fn f(a: plansza::chess::Letters) -> &'static str { <plansza::chess::Letters>::code(a) } };
const _: () = { fn f(a: &str) -> std::result::Result<std::option::Option<plansza::chess::Move>, plansza::chess::ParseMoveError> { <plansza::chess::Move>::read_uci(a) } };
const _: () = { fn f(a: std::option::Option<plansza::chess::Move>) -> std::string::String { <plansza::chess::Move>::write_uci(a) } };
const _: () = { const fn f(a: plansza::chess::Move) -> u16 { <plansza::chess::Move>::bits(a) } };
const _: () = { const fn f(a: u16) -> std::option::Option<plansza::chess::Move> { <plansza::chess::Move>::from_bits(a) } };
const _: () = { const fn f(a: plansza::chess::Move) -> plansza::chess::Move { <plansza::chess::Move>::mirrored(a) } };
const _: () = { const fn f(a: plansza::chess::Move) -> plansza::chess::Move { <plansza::chess::Move>::color_swapped(a) } };
const _: () = { use plansza::chess::MoveCount; };
const _: () = { fn f(a: plansza::chess::MoveCount) -> usize { <plansza::chess::MoveCount>::moves(a) } };
const _: () = { fn f(a: plansza::chess::MoveCount) -> bool { <plansza::chess::MoveCount>::is_check(a) } };
const _: () = { fn f(a: plansza::chess::MoveCount) -> bool { <plansza::chess::MoveCount>::is_checkmate(a) } };
const _: () = { fn f(a: plansza::chess::MoveCount) -> bool { <plansza::chess::MoveCount>::is_stalemate(a) } };
const _: () = { fn f(a: &plansza::chess::Position, b: plansza::chess::Move) -> plansza::chess::Changes { <plansza::chess::Position>::changes(a, b) } };
const _: () = { fn f(a: &plansza::chess::Position, b: plansza::chess::Move, c: &[i32; 6]) -> i32 { <plansza::chess::Position>::static_exchange(a, b, c) } };
const _: () = { fn f(a: &plansza::chess::Position) -> u64 { <plansza::chess::Position>::pawn_key(a) } };
const _: () = { fn f(a: &plansza::chess::Position, b: std::option::Option<plansza::chess::Move>) -> u64 { <plansza::chess::Position>::polyglot_key(a, b) } };
const _: () = { fn f(a: &plansza::chess::Position) -> std::option::Option<plansza::chess::Position> { <plansza::chess::Position>::mirrored(a) } };
const _: () = { fn f(a: &plansza::chess::Position) -> plansza::chess::Position { <plansza::chess::Position>::color_swapped(a) } };
const _: () = { fn f(a: &plansza::chess::Position) -> bool { <plansza::chess::Position>::has_insufficient_material(a) } };
const _: () = { fn f(a: &plansza::chess::Position, b: plansza::chess::Square) -> plansza::chess::Bitboard { <plansza::chess::Position>::premoves(a, b) } };
const _: () = { fn f(a: &[plansza::chess::Position]) -> impl std::iter::ExactSizeIterator<Item = plansza::chess::MoveCount> { <plansza::chess::Position>::count_moves_in_bulk(a) } };
const _: () = { fn f(a: &plansza::chess::Position, b: &mut plansza::MoveList<plansza::chess::Move>) { <plansza::chess::Position>::generate_noisy(a, b) } };
const _: () = { fn f(a: &plansza::chess::Position, b: plansza::chess::Bitboard, c: plansza::chess::Bitboard, d: &mut plansza::MoveList<plansza::chess::Move>) { <plansza::chess::Position>::generate_masked(a, b, c, d) } };
const _: () = { fn f(a: &plansza::chess::Position, b: plansza::chess::Square) -> plansza::chess::Bitboard { <plansza::chess::Position>::destinations(a, b) } };
const _: () = { fn f(a: &plansza::chess::Position, b: &str, c: plansza::chess::Letters) -> std::result::Result<plansza::chess::Move, plansza::ReadMoveError<plansza::chess::Move, plansza::chess::IllegalMove>> { <plansza::chess::Position>::read_move_in(a, b, c) } };
const _: () = { fn f(a: &plansza::chess::Position, b: plansza::chess::Move, c: plansza::chess::Letters) -> std::string::String { <plansza::chess::Position>::san_in(a, b, c) } };
const _: () = { fn f(a: &plansza::chess::Setup) -> std::result::Result<u64, plansza::chess::SetupError> { <plansza::chess::Setup>::polyglot_key(a) } };
const _: () = { const fn f(a: plansza::chess::Square) -> plansza::chess::Square { <plansza::chess::Square>::flip_file(a) } };
const _: () = { use plansza::chess::book; };
const _: () = { use plansza::chess::book::Book; };
const _: () = { fn f<'a>(a: impl std::convert::Into<std::borrow::Cow<'a, [u8]>>) -> std::result::Result<plansza::chess::book::Book<'a>, plansza::chess::book::BookError> { <plansza::chess::book::Book<'a>>::from_bytes(a) } };
const _: () = { fn f<'a>(a: &plansza::chess::book::Book<'a>, b: &plansza::chess::Position, c: std::option::Option<plansza::chess::Move>) -> std::result::Result<std::vec::Vec<plansza::chess::book::Entry>, plansza::chess::book::BookError> { <plansza::chess::book::Book<'a>>::look_up(a, b, c) } };
const _: () = { fn f<'a>(a: &plansza::chess::book::Book<'a>, b: &plansza::chess::Setup) -> std::result::Result<std::vec::Vec<plansza::chess::book::Entry>, plansza::chess::book::BookError> { <plansza::chess::book::Book<'a>>::look_up_setup(a, b) } };
const _: () = { use plansza::chess::book::BookError; };
const _: () = { fn f(_bytes: u64, ) -> plansza::chess::book::BookError { plansza::chess::book::BookError::Size { bytes: _bytes, } } };
const _: () = { fn f(_offset: u64, ) -> plansza::chess::book::BookError { plansza::chess::book::BookError::Unsorted { offset: _offset, } } };
const _: () = { fn f(_0: plansza::chess::SetupError, ) -> plansza::chess::book::BookError { plansza::chess::book::BookError::Setup { 0: _0, } } };
const _: () = { use plansza::chess::book::Builder; };
const _: () = { fn f() -> plansza::chess::book::Builder { <plansza::chess::book::Builder>::new() } };
const _: () = { fn f(a: &mut plansza::chess::book::Builder, b: &plansza::chess::Position, c: std::option::Option<plansza::chess::Move>, d: plansza::chess::Move, e: u32) -> std::result::Result<(), plansza::chess::IllegalMove> { <plansza::chess::book::Builder>::add(a, b, c, d, e) } };
const _: () = { fn f(a: &mut plansza::chess::book::Builder, b: &plansza::chess::Position, c: impl std::iter::IntoIterator<Item = plansza::chess::Move>, d: std::option::Option<plansza::chess::Color>) -> std::result::Result<(), plansza::chess::IllegalMove> { <plansza::chess::book::Builder>::add_game(a, b, c, d) } };
const _: () = { fn f(a: &plansza::chess::book::Builder) -> std::vec::Vec<u8> { <plansza::chess::book::Builder>::to_bytes(a) } };
const _: () = { use plansza::chess::book::Entry; };
const _: () = { fn f(a: plansza::chess::book::Entry) -> plansza::chess::Move { <plansza::chess::book::Entry>::mv(a) } };
const _: () = { fn f(a: plansza::chess::book::Entry) -> u16 { <plansza::chess::book::Entry>::weight(a) } };
const _: () = { fn f(a: plansza::chess::book::Entry) -> u32 { <plansza::chess::book::Entry>::learn(a) } };
const _: () = { use plansza::diagram::MarkColor; };
const _: () = { fn f() -> plansza::diagram::MarkColor { plansza::diagram::MarkColor::Green { } } };
const _: () = { fn f() -> plansza::diagram::MarkColor { plansza::diagram::MarkColor::Red { } } };
const _: () = { fn f() -> plansza::diagram::MarkColor { plansza::diagram::MarkColor::Yellow { } } };
const _: () = { fn f() -> plansza::diagram::MarkColor { plansza::diagram::MarkColor::Blue { } } };
const _: () = { fn f(a: &plansza::mlynek::Board) -> std::option::Option<plansza::mlynek::Symmetry> { <plansza::mlynek::Board>::mirror(a) } };
const _: () = { fn f<'a>(a: plansza::mlynek::Diagram<'a>, b: plansza::mlynek::Point, c: plansza::mlynek::Point, d: plansza::diagram::MarkColor) -> plansza::mlynek::Diagram<'a> { <plansza::mlynek::Diagram<'a>>::arrow(a, b, c, d) } };
const _: () = { fn f(_first: plansza::mlynek::Point, _point: plansza::mlynek::Point, ) -> plansza::mlynek::IllegalMove { plansza::mlynek::IllegalMove::SafeAfterFirstCapture { first: _first, point: _point, } } };
const _: () = { fn f(_point: plansza::mlynek::Point, ) -> plansza::mlynek::IllegalMove { plansza::mlynek::IllegalMove::CaptureAlone { point: _point, } } };
const _: () = { fn f() -> plansza::mlynek::IllegalMove { plansza::mlynek::IllegalMove::OneStepAtATime { } } };
const _: () = { fn f(_owed: usize, ) -> plansza::mlynek::IllegalMove { plansza::mlynek::IllegalMove::CaptureOwed { owed: _owed, } } };
const _: () = { fn f(_point: plansza::mlynek::Point, ) -> plansza::mlynek::IllegalMove { plansza::mlynek::IllegalMove::NoCaptureOwed { point: _point, } } };
const _: () = { fn f(_owed: usize, ) -> plansza::mlynek::IllegalMove { plansza::mlynek::IllegalMove::MustGiveUp { owed: _owed, } } };
const _: () = { fn f(_point: plansza::mlynek::Point, ) -> plansza::mlynek::IllegalMove { plansza::mlynek::IllegalMove::PointMarked { point: _point, } } };
const _: () = { fn f(_from: plansza::mlynek::Point, _to: plansza::mlynek::Point, ) -> plansza::mlynek::IllegalMove { plansza::mlynek::IllegalMove::NoGoingBack { from: _from, to: _to, } } };
const _: () = { fn f() -> plansza::mlynek::IllegalMove { plansza::mlynek::IllegalMove::CannotPass { } } };
const _: () = { const fn f(a: plansza::mlynek::IllegalMove) -> plansza::mlynek::PointSet { <plansza::mlynek::IllegalMove>::points(a) } };
const _: () = { fn f(a: &plansza::mlynek::Mlynek, b: &plansza::mlynek::Position, c: &mut plansza::MoveList<plansza::mlynek::Move>) { <plansza::mlynek::Mlynek>::generate_captures(a, b, c) } };
const _: () = { fn f(a: plansza::mlynek::Move) -> u32 { <plansza::mlynek::Move>::bits(a) } };
const _: () = { fn f(a: u32) -> std::option::Option<plansza::mlynek::Move> { <plansza::mlynek::Move>::from_bits(a) } };
const _: () = { const fn f(a: &plansza::mlynek::Position) -> plansza::mlynek::Position { <plansza::mlynek::Position>::color_swapped(a) } };
const _: () = { fn f(_men: usize, ) -> plansza::mlynek::RulesError { plansza::mlynek::RulesError::FlyingAt { men: _men, } } };
const _: () = { fn f() -> plansza::mlynek::RulesError { plansza::mlynek::RulesError::FirstSlideWhilePlacing { } } };
const _: () = { fn f() -> plansza::mlynek::RulesError { plansza::mlynek::RulesError::CountedMillsWhileSliding { } } };
const _: () = { fn f() -> plansza::mlynek::RulesError { plansza::mlynek::RulesError::FirstSlideAfterCountedMills { } } };
const _: () = { fn f() -> plansza::mlynek::RulesError { plansza::mlynek::RulesError::FullBoardAfterCountedMills { } } };
const _: () = { fn f(a: &plansza::mlynek::Symmetries, b: &plansza::mlynek::Position) -> plansza::mlynek::Position { <plansza::mlynek::Symmetries>::representative(a, b) } };
const _: () = { use plansza::mlynek::morris; };
const _: () = { use plansza::mlynek::morris::Blocked; };
const _: () = { fn f() -> plansza::mlynek::morris::Blocked { plansza::mlynek::morris::Blocked::Loses { } } };
const _: () = { fn f() -> plansza::mlynek::morris::Blocked { plansza::mlynek::morris::Blocked::Passes { } } };
const _: () = { fn f() -> plansza::mlynek::morris::Blocked { plansza::mlynek::morris::Blocked::Draws { } } };
const _: () = { use plansza::mlynek::morris::ConversionError; };
const _: () = { fn f() -> plansza::mlynek::morris::ConversionError { plansza::mlynek::morris::ConversionError::LocalRule { } } };
const _: () = { fn f() -> plansza::mlynek::morris::ConversionError { plansza::mlynek::morris::ConversionError::CaptureOwed { } } };
const _: () = { fn f() -> plansza::mlynek::morris::ConversionError { plansza::mlynek::morris::ConversionError::NotATurn { } } };
const _: () = { fn f() -> plansza::mlynek::morris::ConversionError { plansza::mlynek::morris::ConversionError::TooLong { } } };
const _: () = { use plansza::mlynek::morris::Diagram; };
const _: () = { fn f<'a>(a: &'a plansza::mlynek::morris::Morris, b: &plansza::mlynek::morris::Position) -> plansza::mlynek::morris::Diagram<'a> { <plansza::mlynek::morris::Diagram<'a>>::new(a, b) } };
const _: () = { fn f<'a>(a: plansza::mlynek::morris::Diagram<'a>, b: plansza::mlynek::Color) -> plansza::mlynek::morris::Diagram<'a> { <plansza::mlynek::morris::Diagram<'a>>::seen_by(a, b) } };
const _: () = { fn f<'a>(a: plansza::mlynek::morris::Diagram<'a>, b: plansza::diagram::Theme) -> plansza::mlynek::morris::Diagram<'a> { <plansza::mlynek::morris::Diagram<'a>>::theme(a, b) } };
const _: () = { fn f<'a>(a: plansza::mlynek::morris::Diagram<'a>, b: bool) -> plansza::mlynek::morris::Diagram<'a> { <plansza::mlynek::morris::Diagram<'a>>::coordinates(a, b) } };
const _: () = { fn f<'a>(a: plansza::mlynek::morris::Diagram<'a>, b: impl std::convert::Into<std::option::Option<plansza::mlynek::morris::Move>>) -> plansza::mlynek::morris::Diagram<'a> { <plansza::mlynek::morris::Diagram<'a>>::last_move(a, b) } };
const _: () = { fn f<'a>(a: plansza::mlynek::morris::Diagram<'a>, b: impl std::convert::Into<std::option::Option<plansza::mlynek::Point>>) -> plansza::mlynek::morris::Diagram<'a> { <plansza::mlynek::morris::Diagram<'a>>::select(a, b) } };
const _: () = { fn f<'a>(a: plansza::mlynek::morris::Diagram<'a>, b: plansza::mlynek::Point, c: plansza::mlynek::Point, d: plansza::diagram::MarkColor) -> plansza::mlynek::morris::Diagram<'a> { <plansza::mlynek::morris::Diagram<'a>>::arrow(a, b, c, d) } };
const _: () = { fn f<'a>(a: &plansza::mlynek::morris::Diagram<'a>, b: plansza::diagram::TextStyle) -> std::string::String { <plansza::mlynek::morris::Diagram<'a>>::to_text(a, b) } };
const _: () = { fn f<'a>(a: &plansza::mlynek::morris::Diagram<'a>) -> std::string::String { <plansza::mlynek::morris::Diagram<'a>>::to_svg(a) } };
const _: () = { use plansza::mlynek::morris::DoubleMill; };
const _: () = { fn f() -> plansza::mlynek::morris::DoubleMill { plansza::mlynek::morris::DoubleMill::TakesOne { } } };
const _: () = { fn f() -> plansza::mlynek::morris::DoubleMill { plansza::mlynek::morris::DoubleMill::TakesTwo { } } };
const _: () = { fn f() -> plansza::mlynek::morris::DoubleMill { plansza::mlynek::morris::DoubleMill::TakesOneEach { } } };
const _: () = { use plansza::mlynek::morris::FullBoard; };
const _: () = { fn f() -> plansza::mlynek::morris::FullBoard { plansza::mlynek::morris::FullBoard::Draws { } } };
const _: () = { fn f() -> plansza::mlynek::morris::FullBoard { plansza::mlynek::morris::FullBoard::FirstLoses { } } };
const _: () = { fn f() -> plansza::mlynek::morris::FullBoard { plansza::mlynek::morris::FullBoard::FirstTakes { } } };
const _: () = { fn f() -> plansza::mlynek::morris::FullBoard { plansza::mlynek::morris::FullBoard::EachTakes { } } };
const _: () = { use plansza::mlynek::morris::Morris; };
const _: () = { fn f(a: &plansza::mlynek::morris::Morris, b: &plansza::mlynek::morris::Position, c: plansza::mlynek::Move) -> std::result::Result<std::vec::Vec<plansza::mlynek::morris::Move>, plansza::mlynek::IllegalMove> { <plansza::mlynek::morris::Morris>::steps(a, b, c) } };
const _: () = { fn f(a: &plansza::mlynek::morris::Morris, b: &str) -> std::result::Result<plansza::mlynek::morris::Position, plansza::mlynek::morris::PositionError> { <plansza::mlynek::morris::Morris>::read_sanmill(a, b) } };
const _: () = { fn f(a: &plansza::mlynek::morris::Morris, b: &plansza::mlynek::morris::Position) -> std::result::Result<std::string::String, plansza::mlynek::morris::PositionError> { <plansza::mlynek::morris::Morris>::write_sanmill(a, b) } };
const _: () = { fn f(a: &plansza::mlynek::morris::Morris, b: plansza::Player) -> plansza::mlynek::Color { <plansza::mlynek::morris::Morris>::color(a, b) } };
const _: () = { fn f(a: &plansza::mlynek::morris::Morris, b: plansza::mlynek::Color) -> plansza::Player { <plansza::mlynek::morris::Morris>::player(a, b) } };
const _: () = { fn f(a: &plansza::mlynek::morris::Morris, b: &plansza::mlynek::morris::Position, c: plansza::mlynek::Color) -> plansza::mlynek::Phase { <plansza::mlynek::morris::Morris>::phase(a, b, c) } };
const _: () = { fn f(a: &plansza::mlynek::morris::Morris, b: &plansza::mlynek::morris::Position) -> plansza::mlynek::PointSet { <plansza::mlynek::morris::Morris>::empty_points(a, b) } };
const _: () = { fn f(a: &plansza::mlynek::morris::Morris, b: &plansza::mlynek::morris::Position, c: plansza::mlynek::Color) -> plansza::mlynek::PointSet { <plansza::mlynek::morris::Morris>::men_in_mills(a, b, c) } };
const _: () = { fn f(a: &plansza::mlynek::morris::Morris, b: &plansza::mlynek::morris::Position, c: plansza::mlynek::Color) -> plansza::mlynek::PointSet { <plansza::mlynek::morris::Morris>::closing_points(a, b, c) } };
const _: () = { fn f(a: &plansza::mlynek::morris::Morris, b: &plansza::mlynek::morris::Position, c: plansza::mlynek::Point) -> plansza::mlynek::PointSet { <plansza::mlynek::morris::Morris>::destinations(a, b, c) } };
const _: () = { fn f(a: &plansza::mlynek::morris::Morris, b: &plansza::mlynek::morris::Position) -> plansza::mlynek::PointSet { <plansza::mlynek::morris::Morris>::takeable(a, b) } };
const _: () = { const fn f(a: &plansza::mlynek::morris::Morris) -> usize { <plansza::mlynek::morris::Morris>::men(a) } };
const _: () = { const fn f(a: &plansza::mlynek::morris::Morris) -> plansza::mlynek::Color { <plansza::mlynek::morris::Morris>::first(a) } };
const _: () = { fn f(a: &plansza::mlynek::morris::Morris) -> std::option::Option<usize> { <plansza::mlynek::morris::Morris>::flying_at(a) } };
const _: () = { const fn f(a: &plansza::mlynek::morris::Morris) -> plansza::mlynek::morris::DoubleMill { <plansza::mlynek::morris::Morris>::double_mill(a) } };
const _: () = { const fn f(a: &plansza::mlynek::morris::Morris) -> bool { <plansza::mlynek::morris::Morris>::slide_while_placing(a) } };
const _: () = { const fn f(a: &plansza::mlynek::morris::Morris) -> bool { <plansza::mlynek::morris::Morris>::mills_protect(a) } };
const _: () = { const fn f(a: &plansza::mlynek::morris::Morris) -> plansza::mlynek::morris::PlacingMill { <plansza::mlynek::morris::Morris>::placing_mill(a) } };
const _: () = { const fn f(a: &plansza::mlynek::morris::Morris) -> plansza::mlynek::morris::FullBoard { <plansza::mlynek::morris::Morris>::full_board(a) } };
const _: () = { const fn f(a: &plansza::mlynek::morris::Morris) -> plansza::mlynek::morris::Blocked { <plansza::mlynek::morris::Morris>::blocked(a) } };
const _: () = { const fn f(a: &plansza::mlynek::morris::Morris) -> bool { <plansza::mlynek::morris::Morris>::second_slides_first(a) } };
const _: () = { const fn f(a: &plansza::mlynek::morris::Morris) -> bool { <plansza::mlynek::morris::Morris>::no_going_back(a) } };
const _: () = { const fn f(a: &plansza::mlynek::morris::Morris) -> bool { <plansza::mlynek::morris::Morris>::mills_count_once(a) } };
const _: () = { fn f(a: &plansza::mlynek::morris::Morris) -> std::option::Option<u32> { <plansza::mlynek::morris::Morris>::repetition_limit(a) } };
const _: () = { fn f(a: &plansza::mlynek::morris::Morris) -> std::option::Option<u32> { <plansza::mlynek::morris::Morris>::quiet_limit(a) } };
const _: () = { fn f(a: &plansza::mlynek::morris::Morris) -> std::option::Option<u32> { <plansza::mlynek::morris::Morris>::endgame_limit(a) } };
const _: () = { fn f(a: plansza::mlynek::morris::Morris, b: plansza::mlynek::Board, c: usize) -> std::result::Result<plansza::mlynek::morris::Morris, plansza::mlynek::RulesError> { <plansza::mlynek::morris::Morris>::with_board(a, b, c) } };
const _: () = { fn f(a: plansza::mlynek::morris::Morris, b: usize) -> std::result::Result<plansza::mlynek::morris::Morris, plansza::mlynek::RulesError> { <plansza::mlynek::morris::Morris>::with_men(a, b) } };
const _: () = { const fn f(a: plansza::mlynek::morris::Morris, b: plansza::mlynek::Color) -> plansza::mlynek::morris::Morris { <plansza::mlynek::morris::Morris>::with_first(a, b) } };
const _: () = { fn f(a: plansza::mlynek::morris::Morris, b: std::option::Option<usize>) -> std::result::Result<plansza::mlynek::morris::Morris, plansza::mlynek::RulesError> { <plansza::mlynek::morris::Morris>::with_flying_at(a, b) } };
const _: () = { fn f(a: plansza::mlynek::morris::Morris, b: plansza::mlynek::morris::DoubleMill) -> plansza::mlynek::morris::Morris { <plansza::mlynek::morris::Morris>::with_double_mill(a, b) } };
const _: () = { fn f(a: plansza::mlynek::morris::Morris, b: bool) -> std::result::Result<plansza::mlynek::morris::Morris, plansza::mlynek::RulesError> { <plansza::mlynek::morris::Morris>::with_slide_while_placing(a, b) } };
const _: () = { const fn f(a: plansza::mlynek::morris::Morris, b: bool) -> plansza::mlynek::morris::Morris { <plansza::mlynek::morris::Morris>::with_mills_protect(a, b) } };
const _: () = { fn f(a: plansza::mlynek::morris::Morris, b: plansza::mlynek::morris::PlacingMill) -> std::result::Result<plansza::mlynek::morris::Morris, plansza::mlynek::RulesError> { <plansza::mlynek::morris::Morris>::with_placing_mill(a, b) } };
const _: () = { fn f(a: plansza::mlynek::morris::Morris, b: plansza::mlynek::morris::FullBoard) -> std::result::Result<plansza::mlynek::morris::Morris, plansza::mlynek::RulesError> { <plansza::mlynek::morris::Morris>::with_full_board(a, b) } };
const _: () = { const fn f(a: plansza::mlynek::morris::Morris, b: plansza::mlynek::morris::Blocked) -> plansza::mlynek::morris::Morris { <plansza::mlynek::morris::Morris>::with_blocked(a, b) } };
const _: () = { fn f(a: plansza::mlynek::morris::Morris, b: bool) -> std::result::Result<plansza::mlynek::morris::Morris, plansza::mlynek::RulesError> { <plansza::mlynek::morris::Morris>::with_second_slides_first(a, b) } };
const _: () = { const fn f(a: plansza::mlynek::morris::Morris, b: bool) -> plansza::mlynek::morris::Morris { <plansza::mlynek::morris::Morris>::with_no_going_back(a, b) } };
const _: () = { const fn f(a: plansza::mlynek::morris::Morris, b: bool) -> plansza::mlynek::morris::Morris { <plansza::mlynek::morris::Morris>::with_mills_count_once(a, b) } };
const _: () = { fn f(a: plansza::mlynek::morris::Morris, b: std::option::Option<u32>) -> std::result::Result<plansza::mlynek::morris::Morris, plansza::mlynek::RulesError> { <plansza::mlynek::morris::Morris>::with_repetition_limit(a, b) } };
const _: () = { fn f(a: plansza::mlynek::morris::Morris, b: std::option::Option<u32>) -> std::result::Result<plansza::mlynek::morris::Morris, plansza::mlynek::RulesError> { <plansza::mlynek::morris::Morris>::with_quiet_limit(a, b) } };
const _: () = { fn f(a: plansza::mlynek::morris::Morris, b: std::option::Option<u32>) -> std::result::Result<plansza::mlynek::morris::Morris, plansza::mlynek::RulesError> { <plansza::mlynek::morris::Morris>::with_endgame_limit(a, b) } };
const _: () = { const fn f() -> &'static [&'static str] { <plansza::mlynek::morris::Morris>::NAMES } };
const _: () = { const fn f() -> plansza::mlynek::morris::Morris { <plansza::mlynek::morris::Morris>::polish() } };
const _: () = { const fn f() -> plansza::mlynek::morris::Morris { <plansza::mlynek::morris::Morris>::standard() } };
const _: () = { const fn f() -> plansza::mlynek::morris::Morris { <plansza::mlynek::morris::Morris>::lasker() } };
const _: () = { const fn f() -> plansza::mlynek::morris::Morris { <plansza::mlynek::morris::Morris>::twelve() } };
const _: () = { const fn f() -> plansza::mlynek::morris::Morris { <plansza::mlynek::morris::Morris>::six() } };
const _: () = { const fn f() -> plansza::mlynek::morris::Morris { <plansza::mlynek::morris::Morris>::morabaraba() } };
const _: () = { const fn f() -> plansza::mlynek::morris::Morris { <plansza::mlynek::morris::Morris>::dooz() } };
const _: () = { const fn f() -> plansza::mlynek::morris::Morris { <plansza::mlynek::morris::Morris>::one_time_mill() } };
const _: () = { const fn f() -> plansza::mlynek::morris::Morris { <plansza::mlynek::morris::Morris>::cham_gonu() } };
const _: () = { const fn f() -> plansza::mlynek::morris::Morris { <plansza::mlynek::morris::Morris>::zhi_qi() } };
const _: () = { const fn f() -> plansza::mlynek::morris::Morris { <plansza::mlynek::morris::Morris>::cheng_san_qi() } };
const _: () = { const fn f() -> plansza::mlynek::morris::Morris { <plansza::mlynek::morris::Morris>::da_san_qi() } };
const _: () = { const fn f() -> plansza::mlynek::morris::Morris { <plansza::mlynek::morris::Morris>::nerenchi() } };
const _: () = { const fn f() -> plansza::mlynek::morris::Morris { <plansza::mlynek::morris::Morris>::el_filja() } };
const _: () = { fn f(a: &str) -> std::option::Option<plansza::mlynek::morris::Morris> { <plansza::mlynek::morris::Morris>::from_name(a) } };
const _: () = { fn f(a: &plansza::mlynek::morris::Morris) -> std::option::Option<&'static str> { <plansza::mlynek::morris::Morris>::name(a) } };
const _: () = { const fn f<'this>(a: &'this plansza::mlynek::morris::Morris) -> &'this plansza::mlynek::Board { <plansza::mlynek::morris::Morris>::board(a) } };
const _: () = { use plansza::mlynek::morris::Move; };
const _: () = { const fn f() -> plansza::mlynek::morris::Move { <plansza::mlynek::morris::Move>::PASS } };
const _: () = { const fn f(a: plansza::mlynek::Point) -> plansza::mlynek::morris::Move { <plansza::mlynek::morris::Move>::place(a) } };
const _: () = { const fn f(a: plansza::mlynek::Point, b: plansza::mlynek::Point) -> plansza::mlynek::morris::Move { <plansza::mlynek::morris::Move>::step(a, b) } };
const _: () = { const fn f(a: plansza::mlynek::Point) -> plansza::mlynek::morris::Move { <plansza::mlynek::morris::Move>::take(a) } };
const _: () = { const fn f(a: plansza::mlynek::morris::Move) -> std::option::Option<plansza::mlynek::Point> { <plansza::mlynek::morris::Move>::from(a) } };
const _: () = { const fn f(a: plansza::mlynek::morris::Move) -> std::option::Option<plansza::mlynek::Point> { <plansza::mlynek::morris::Move>::to(a) } };
const _: () = { const fn f(a: plansza::mlynek::morris::Move) -> std::option::Option<plansza::mlynek::Point> { <plansza::mlynek::morris::Move>::captured(a) } };
const _: () = { const fn f(a: plansza::mlynek::morris::Move) -> bool { <plansza::mlynek::morris::Move>::is_capture(a) } };
const _: () = { const fn f(a: plansza::mlynek::morris::Move) -> u16 { <plansza::mlynek::morris::Move>::bits(a) } };
const _: () = { fn f(a: u16) -> std::option::Option<plansza::mlynek::morris::Move> { <plansza::mlynek::morris::Move>::from_bits(a) } };
const _: () = { fn f(a: plansza::mlynek::morris::Move, b: &plansza::mlynek::Symmetry) -> plansza::mlynek::morris::Move { <plansza::mlynek::morris::Move>::mapped(a, b) } };
const _: () = { use plansza::mlynek::morris::PlacingMill; };
const _: () = { fn f() -> plansza::mlynek::morris::PlacingMill { plansza::mlynek::morris::PlacingMill::Takes { } } };
const _: () = { fn f() -> plansza::mlynek::morris::PlacingMill { plansza::mlynek::morris::PlacingMill::TakesFromHand { } } };
const _: () = { fn f() -> plansza::mlynek::morris::PlacingMill { plansza::mlynek::morris::PlacingMill::Marks { } } };
const _: () = { fn f() -> plansza::mlynek::morris::PlacingMill { plansza::mlynek::morris::PlacingMill::CountedLater { } } };
const _: () = { use plansza::mlynek::morris::Position; };
const _: () = { fn f(a: &plansza::mlynek::morris::Position, b: &plansza::mlynek::Symmetry) -> plansza::mlynek::morris::Position { <plansza::mlynek::morris::Position>::mapped(a, b) } };
const _: () = { fn f(a: &plansza::mlynek::morris::Position, b: &plansza::mlynek::Symmetries) -> plansza::mlynek::morris::Position { <plansza::mlynek::morris::Position>::canonical(a, b) } };
const _: () = { fn f(a: &plansza::mlynek::morris::Position) -> plansza::mlynek::morris::Position { <plansza::mlynek::morris::Position>::color_swapped(a) } };
const _: () = { const fn f(a: &plansza::mlynek::morris::Position) -> plansza::mlynek::Color { <plansza::mlynek::morris::Position>::turn(a) } };
const _: () = { fn f(a: &plansza::mlynek::morris::Position, b: plansza::mlynek::Color) -> plansza::mlynek::PointSet { <plansza::mlynek::morris::Position>::on_board(a, b) } };
const _: () = { fn f(a: &plansza::mlynek::morris::Position, b: plansza::mlynek::Color) -> usize { <plansza::mlynek::morris::Position>::in_hand(a, b) } };
const _: () = { fn f(a: &plansza::mlynek::morris::Position, b: plansza::mlynek::Color) -> usize { <plansza::mlynek::morris::Position>::men(a, b) } };
const _: () = { fn f(a: &plansza::mlynek::morris::Position) -> plansza::mlynek::PointSet { <plansza::mlynek::morris::Position>::occupied(a) } };
const _: () = { fn f(a: &plansza::mlynek::morris::Position, b: plansza::mlynek::Point) -> std::option::Option<plansza::mlynek::Color> { <plansza::mlynek::morris::Position>::color_at(a, b) } };
const _: () = { const fn f(a: &plansza::mlynek::morris::Position) -> u32 { <plansza::mlynek::morris::Position>::quiet_plies(a) } };
const _: () = { const fn f(a: &plansza::mlynek::morris::Position) -> u32 { <plansza::mlynek::morris::Position>::move_number(a) } };
const _: () = { fn f(a: plansza::mlynek::morris::Position, b: u32, c: u32) -> std::result::Result<plansza::mlynek::morris::Position, plansza::mlynek::morris::PositionError> { <plansza::mlynek::morris::Position>::with_counters(a, b, c) } };
const _: () = { const fn f(a: &plansza::mlynek::morris::Position, b: plansza::mlynek::Color) -> usize { <plansza::mlynek::morris::Position>::captures_owed(a, b) } };
const _: () = { const fn f(a: &plansza::mlynek::morris::Position, b: plansza::mlynek::Color) -> bool { <plansza::mlynek::morris::Position>::takes_own_men(a, b) } };
const _: () = { fn f(a: &plansza::mlynek::morris::Position) -> bool { <plansza::mlynek::morris::Position>::is_placing(a) } };
const _: () = { const fn f(a: &plansza::mlynek::morris::Position) -> plansza::mlynek::PointSet { <plansza::mlynek::morris::Position>::marked(a) } };
const _: () = { use plansza::mlynek::morris::PositionError; };
const _: () = { fn f(_0: plansza::mlynek::PositionError, ) -> plansza::mlynek::morris::PositionError { plansza::mlynek::morris::PositionError::Men { 0: _0, } } };
const _: () = { fn f(_field: usize, ) -> plansza::mlynek::morris::PositionError { plansza::mlynek::morris::PositionError::Field { field: _field, } } };
const _: () = { fn f() -> plansza::mlynek::morris::PositionError { plansza::mlynek::morris::PositionError::Marks { } } };
const _: () = { fn f(_color: plansza::mlynek::Color, ) -> plansza::mlynek::morris::PositionError { plansza::mlynek::morris::PositionError::CapturesOwed { color: _color, } } };
const _: () = { fn f() -> plansza::mlynek::morris::PositionError { plansza::mlynek::morris::PositionError::FullBoard { } } };
const _: () = { fn f() -> plansza::mlynek::morris::PositionError { plansza::mlynek::morris::PositionError::EarlierMills { } } };
const _: () = { fn f() -> plansza::mlynek::morris::PositionError { plansza::mlynek::morris::PositionError::SanmillBoard { } } };
const _: () = { fn f(_found: usize, ) -> plansza::mlynek::morris::PositionError { plansza::mlynek::morris::PositionError::SanmillFieldCount { found: _found, } } };
const _: () = { fn f(_color: plansza::mlynek::Color, _stated: usize, _found: usize, ) -> plansza::mlynek::morris::PositionError { plansza::mlynek::morris::PositionError::SanmillMenCount { color: _color, stated: _stated, found: _found, } } };
const _: () = { fn f() -> plansza::mlynek::morris::PositionError { plansza::mlynek::morris::PositionError::SanmillEarlierMills { } } };
const _: () = { use plansza::room; };
const _: () = { use plansza::room::Clock; };
const _: () = { fn f(a: plansza::room::TimeControl, b: plansza::Player) -> plansza::room::Clock { <plansza::room::Clock>::new(a, b) } };
const _: () = { fn f<'this>(a: &'this plansza::room::Clock) -> &'this plansza::room::TimeControl { <plansza::room::Clock>::control(a) } };
const _: () = { fn f(a: &plansza::room::Clock) -> plansza::Player { <plansza::room::Clock>::turn(a) } };
const _: () = { fn f(a: &plansza::room::Clock) -> bool { <plansza::room::Clock>::is_running(a) } };
const _: () = { fn f(a: &plansza::room::Clock, b: plansza::Player, c: std::time::Duration) -> std::option::Option<std::time::Duration> { <plansza::room::Clock>::remaining(a, b, c) } };
const _: () = { fn f(a: &plansza::room::Clock) -> std::option::Option<std::time::Duration> { <plansza::room::Clock>::deadline(a) } };
const _: () = { fn f(a: &plansza::room::Clock, b: std::time::Duration) -> bool { <plansza::room::Clock>::has_flag_fallen(a, b) } };
const _: () = { fn f(a: &plansza::room::Clock) -> impl std::iter::ExactSizeIterator<Item = plansza::room::TurnTime> { <plansza::room::Clock>::history(a) } };
const _: () = { fn f(a: &mut plansza::room::Clock, b: std::time::Duration) { <plansza::room::Clock>::start(a, b) } };
const _: () = { fn f(a: &mut plansza::room::Clock, b: std::time::Duration) { <plansza::room::Clock>::stop(a, b) } };
const _: () = { fn f(a: &mut plansza::room::Clock, b: std::time::Duration) -> bool { <plansza::room::Clock>::press(a, b) } };
const _: () = { use plansza::room::Offer; };
const _: () = { fn f() -> plansza::room::Offer { plansza::room::Offer::Draw { } } };
const _: () = { fn f() -> plansza::room::Offer { plansza::room::Offer::TakeBack { } } };
const _: () = { use plansza::room::Room; };
const _: () = { fn f<G: plansza::Game>(a: &plansza::room::Room<G>, b: plansza::room::Offer) -> std::option::Option<plansza::Player> { <plansza::room::Room<G>>::offered_by(a, b) } };
const _: () = { fn f<G: plansza::Game>(a: &mut plansza::room::Room<G>, b: plansza::Player, c: plansza::room::Offer, d: std::time::Duration) -> std::result::Result<(), plansza::Refusal<<G as plansza::Game>::MoveError>> { <plansza::room::Room<G>>::offer(a, b, c, d) } };
const _: () = { fn f<G: plansza::Game>(a: &mut plansza::room::Room<G>, b: plansza::Player, c: plansza::room::Offer, d: std::time::Duration) -> std::result::Result<(), plansza::Refusal<<G as plansza::Game>::MoveError>> { <plansza::room::Room<G>>::accept(a, b, c, d) } };
const _: () = { fn f<G: plansza::Game>(a: &mut plansza::room::Room<G>, b: plansza::Player, c: plansza::room::Offer, d: std::time::Duration) -> std::result::Result<(), plansza::Refusal<<G as plansza::Game>::MoveError>> { <plansza::room::Room<G>>::decline(a, b, c, d) } };
const _: () = { fn f<G: plansza::Game>(a: plansza::Referee<G>, b: plansza::room::TimeControl) -> plansza::room::Room<G> { <plansza::room::Room<G>>::new(a, b) } };
const _: () = { fn f<'this, G: plansza::Game>(a: &'this plansza::room::Room<G>) -> &'this plansza::Referee<G> { <plansza::room::Room<G>>::referee(a) } };
const _: () = { fn f<'this, G: plansza::Game>(a: &'this plansza::room::Room<G>) -> &'this plansza::room::Clock { <plansza::room::Room<G>>::clock(a) } };
const _: () = { fn f<G: plansza::Game>(a: &mut plansza::room::Room<G>, b: plansza::Budget) { <plansza::room::Room<G>>::set_budget(a, b) } };
const _: () = { fn f<G: plansza::Game>(a: &mut plansza::room::Room<G>, b: std::time::Duration) -> bool { <plansza::room::Room<G>>::tick(a, b) } };
const _: () = { fn f<G: plansza::Game>(a: &mut plansza::room::Room<G>, b: std::time::Duration) -> std::result::Result<(), plansza::Refusal<<G as plansza::Game>::MoveError>> { <plansza::room::Room<G>>::start_clock(a, b) } };
const _: () = { fn f<G: plansza::Game>(a: &mut plansza::room::Room<G>, b: std::time::Duration) -> std::result::Result<(), plansza::Refusal<<G as plansza::Game>::MoveError>> { <plansza::room::Room<G>>::stop_clock(a, b) } };
const _: () = { fn f<G: plansza::Game>(a: &mut plansza::room::Room<G>, b: plansza::Player, c: G::Move, d: std::time::Duration) -> std::result::Result<(), plansza::Refusal<<G as plansza::Game>::MoveError>> { <plansza::room::Room<G>>::play(a, b, c, d) } };
const _: () = { fn f<G: plansza::Game>(a: &mut plansza::room::Room<G>, b: plansza::Player, c: std::time::Duration) -> std::result::Result<G::Reason, plansza::Refusal<<G as plansza::Game>::MoveError>> { <plansza::room::Room<G>>::claim_draw(a, b, c) } };
const _: () = { fn f<G: plansza::Game>(a: &mut plansza::room::Room<G>, b: plansza::Player, c: G::Move, d: std::time::Duration) -> std::result::Result<G::Reason, plansza::Refusal<<G as plansza::Game>::MoveError>> { <plansza::room::Room<G>>::claim_draw_with(a, b, c, d) } };
const _: () = { fn f<G: plansza::Game>(a: &mut plansza::room::Room<G>, b: plansza::Player, c: std::time::Duration) -> std::result::Result<(), plansza::Refusal<<G as plansza::Game>::MoveError>> { <plansza::room::Room<G>>::resign(a, b, c) } };
const _: () = { fn f<G: plansza::Game>(a: &mut plansza::room::Room<G>, b: plansza::Player, c: std::time::Duration) -> std::result::Result<(), plansza::Refusal<<G as plansza::Game>::MoveError>> { <plansza::room::Room<G>>::time_out(a, b, c) } };
const _: () = { fn f<G: plansza::Game>(a: &mut plansza::room::Room<G>, b: std::time::Duration) -> std::result::Result<(), plansza::Refusal<<G as plansza::Game>::MoveError>> { <plansza::room::Room<G>>::agree_draw(a, b) } };
const _: () = { fn f<G: plansza::Game>(a: &mut plansza::room::Room<G>, b: std::time::Duration) -> std::result::Result<plansza::Undone<G::Move>, plansza::Refusal<<G as plansza::Game>::MoveError>> { <plansza::room::Room<G>>::undo(a, b) } };
const _: () = { fn f<G: plansza::Notation>(a: &mut plansza::room::Room<G>, b: plansza::Player, c: &str, d: std::time::Duration) -> std::result::Result<(), plansza::Refusal<<G as plansza::Game>::MoveError>> { <plansza::room::Room<G>>::play_turn(a, b, c, d) } };
const _: () = { use plansza::room::Stage; };
const _: () = { const fn f(a: plansza::room::Stage) -> std::option::Option<u32> { <plansza::room::Stage>::moves(a) } };
const _: () = { const fn f(a: plansza::room::Stage) -> std::option::Option<std::time::Duration> { <plansza::room::Stage>::time(a) } };
const _: () = { fn f(a: plansza::room::Stage) -> std::time::Duration { <plansza::room::Stage>::increment(a) } };
const _: () = { fn f(a: plansza::room::Stage) -> std::time::Duration { <plansza::room::Stage>::delay(a) } };
const _: () = { const fn f(a: plansza::room::Stage) -> bool { <plansza::room::Stage>::is_sandclock(a) } };
const _: () = { use plansza::room::TimeControl; };
const _: () = { fn f(a: std::time::Duration, b: std::time::Duration) -> plansza::room::TimeControl { <plansza::room::TimeControl>::new(a, b) } };
const _: () = { fn f<'this>(a: &'this plansza::room::TimeControl) -> &'this [plansza::room::Stage] { <plansza::room::TimeControl>::stages(a) } };
const _: () = { use plansza::room::TimeControlError; };
const _: () = { fn f(_0: std::string::String, ) -> plansza::room::TimeControlError { plansza::room::TimeControlError::Seconds { 0: _0, } } };
const _: () = { fn f(_0: std::string::String, ) -> plansza::room::TimeControlError { plansza::room::TimeControlError::Moves { 0: _0, } } };
const _: () = { fn f() -> plansza::room::TimeControlError { plansza::room::TimeControlError::EndlessStage { } } };
const _: () = { fn f() -> plansza::room::TimeControlError { plansza::room::TimeControlError::TooLong { } } };
const _: () = { use plansza::room::TurnTime; };
const _: () = { fn f(x: plansza::room::TurnTime) { if let plansza::room::TurnTime { player: _player, elapsed: _elapsed, remaining: _remaining, .. } = x { (|_player: plansza::Player, _elapsed: std::time::Duration, _remaining: std::option::Option<std::time::Duration>, | ())(_player,_elapsed,_remaining,) } } };
const _: () = { fn f<'a>(x: plansza::AnyDiagram<'a>) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug { x } };
const _: () = { fn f<'owner>(x: plansza::AnyDiagram<'owner>) -> impl std::fmt::Display { x } };
const _: () = { fn f(x: plansza::AnyEnding) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::fmt::Display { x } };
const _: () = { fn f(x: plansza::AnyGame) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::convert::From<plansza::chess::Chess> + std::convert::From<plansza::mlynek::Mlynek> + std::convert::From<plansza::mlynek::morris::Morris> + plansza::Game<Position = plansza::AnyPosition, Move = plansza::AnyMove, MoveError = plansza::AnyMoveError, Reason = plansza::AnyEnding> + plansza::Keyed + plansza::Notation<PositionError = plansza::AnyPositionError> + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash { x } };
const _: () = { fn f(x: plansza::AnyMove) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash { x } };
const _: () = { fn f(x: plansza::AnyMoveError) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display { x } };
const _: () = { fn f(x: plansza::AnyPosition) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash { x } };
const _: () = { fn f(x: plansza::AnyPositionError) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display { x } };
const _: () = { fn f(x: plansza::Language) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::str::FromStr<Err = plansza::UnknownName> { x } };
const _: () = { fn f(x: plansza::Permutation) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash { x } };
const _: () = { fn f<'other>(x: plansza::Referee<plansza::mlynek::morris::Morris>) -> impl std::convert::TryFrom<&'other plansza::Referee<plansza::mlynek::Mlynek>, Error = plansza::mlynek::morris::ConversionError> + std::convert::TryFrom<&'other plansza::Referee<plansza::AnyGame>, Error = plansza::ForeignPosition> { x } };
const _: () = { fn f<'other>(x: plansza::Referee<plansza::mlynek::Mlynek>) -> impl std::convert::TryFrom<&'other plansza::Referee<plansza::mlynek::morris::Morris>, Error = plansza::mlynek::morris::ConversionError> + std::convert::TryFrom<&'other plansza::Referee<plansza::AnyGame>, Error = plansza::ForeignPosition> { x } };
const _: () = { fn f<G: plansza::Game>(x: plansza::room::Room<G>) -> impl std::convert::From<plansza::Referee<G>> { x } };
const _: () = { fn f<'other>(x: plansza::Referee<plansza::AnyGame>) -> impl std::convert::From<&'other plansza::Referee<plansza::chess::Chess>> + std::convert::From<&'other plansza::Referee<plansza::mlynek::Mlynek>> + std::convert::From<&'other plansza::Referee<plansza::mlynek::morris::Morris>> { x } };
const _: () = { fn f<'other>(x: plansza::Referee<plansza::chess::Chess>) -> impl std::convert::TryFrom<&'other plansza::Referee<plansza::AnyGame>, Error = plansza::ForeignPosition> { x } };
const _: () = { fn f(x: plansza::UnknownName) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display { x } };
const _: () = { fn f(x: plansza::WrongLength) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display { x } };
const _: () = { fn f(x: plansza::chess::Bitboard) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::iter::Extend<plansza::chess::Square> + std::iter::FromIterator<plansza::chess::Square> + std::iter::IntoIterator<Item = plansza::chess::Square, IntoIter = plansza::chess::BitboardIter> + std::convert::From<plansza::chess::Square> + std::convert::From<plansza::chess::File> + std::convert::From<plansza::chess::Rank> + std::convert::From<u64> + std::convert::From<i64> + std::ops::Not<Output = plansza::chess::Bitboard> + std::fmt::Debug + std::fmt::LowerHex + std::fmt::UpperHex + std::fmt::Binary { x } };
const _: () = { fn f(x: u64) -> impl std::convert::From<plansza::chess::Bitboard> { x } };
const _: () = { fn f(x: plansza::chess::Changes) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash { x } };
const _: () = { fn f(x: plansza::chess::Chess) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + plansza::Encode + plansza::Notation<PositionError = plansza::chess::PositionError> + std::clone::Clone + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + plansza::Game<Position = plansza::chess::Position, Move = plansza::chess::Move, MoveError = plansza::chess::IllegalMove, Reason = plansza::chess::Ending> + plansza::Keyed + std::str::FromStr<Err = plansza::UnknownName> { x } };
const _: () = { fn f(x: plansza::chess::Faults) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Display + std::clone::Clone + std::marker::Copy + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::ops::BitOr<Output = plansza::chess::Faults> + std::ops::Sub<Output = plansza::chess::Faults> + std::fmt::Debug { x } };
const _: () = { fn f(x: plansza::chess::Letters) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::str::FromStr<Err = plansza::UnknownName> { x } };
const _: () = { fn f(x: plansza::chess::Move) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::str::FromStr<Err = plansza::chess::ParseMoveError> + std::clone::Clone + std::marker::Copy + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::cmp::Ord + std::cmp::PartialOrd + std::fmt::Display + std::fmt::Debug { x } };
const _: () = { fn f(x: plansza::chess::MoveCount) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::fmt::Debug { x } };
const _: () = { fn f(x: plansza::chess::Position) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::str::FromStr<Err = plansza::chess::PositionError> + std::fmt::Display + std::fmt::Debug + std::default::Default + std::marker::Copy + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::clone::Clone { x } };
const _: () = { fn f(x: plansza::chess::PositionError) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::convert::From<plansza::chess::SetupError> + std::fmt::Display { x } };
const _: () = { fn f(x: plansza::chess::SetupError) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Display + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error { x } };
const _: () = { fn f(x: plansza::chess::book::BookError) -> impl std::convert::From<plansza::chess::SetupError> + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::fmt::Debug + std::error::Error + std::fmt::Display { x } };
const _: () = { fn f<'a>(x: plansza::chess::book::Book<'a>) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe { x } };
const _: () = { fn f<'owner>(x: plansza::chess::book::Book<'owner>) -> impl std::fmt::Debug { x } };
const _: () = { fn f(x: plansza::chess::book::Builder) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default { x } };
const _: () = { fn f(x: plansza::chess::book::Entry) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash { x } };
const _: () = { fn f(x: plansza::diagram::MarkColor) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash { x } };
const _: () = { fn f(x: plansza::mlynek::Mlynek) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::convert::TryFrom<plansza::mlynek::morris::Morris, Error = plansza::mlynek::morris::ConversionError> + plansza::Notation<PositionError = plansza::mlynek::PositionError> + plansza::Game<Position = plansza::mlynek::Position, Move = plansza::mlynek::Move, MoveError = plansza::mlynek::IllegalMove, Reason = plansza::mlynek::Ending> + plansza::Keyed + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::default::Default + std::str::FromStr<Err = plansza::UnknownName> { x } };
const _: () = { fn f(x: plansza::mlynek::morris::Morris) -> impl std::convert::From<plansza::mlynek::Mlynek> + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + plansza::Encode + plansza::Notation<PositionError = plansza::mlynek::morris::PositionError> + plansza::Game<Position = plansza::mlynek::morris::Position, Move = plansza::mlynek::morris::Move, MoveError = plansza::mlynek::IllegalMove, Reason = plansza::mlynek::Ending> + plansza::Keyed + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::default::Default + std::str::FromStr<Err = plansza::UnknownName> { x } };
const _: () = { fn f(x: plansza::mlynek::Move) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::cmp::Ord + std::cmp::PartialOrd + std::fmt::Debug { x } };
const _: () = { fn f<'other>(x: plansza::mlynek::Move) -> impl std::convert::TryFrom<&'other [plansza::mlynek::morris::Move], Error = plansza::mlynek::morris::ConversionError> { x } };
const _: () = { fn f(x: plansza::mlynek::Position) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::convert::TryFrom<plansza::mlynek::morris::Position, Error = plansza::mlynek::morris::ConversionError> + std::clone::Clone + std::marker::Copy + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::fmt::Debug { x } };
const _: () = { fn f(x: plansza::mlynek::morris::Position) -> impl std::convert::From<plansza::mlynek::Position> + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash { x } };
const _: () = { fn f(x: plansza::mlynek::morris::PositionError) -> impl std::convert::From<plansza::mlynek::PositionError> + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display { x } };
const _: () = { fn f(x: plansza::mlynek::morris::Blocked) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash { x } };
const _: () = { fn f(x: plansza::mlynek::morris::ConversionError) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::error::Error + std::fmt::Display { x } };
const _: () = { fn f<'a>(x: plansza::mlynek::morris::Diagram<'a>) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug { x } };
const _: () = { fn f<'owner>(x: plansza::mlynek::morris::Diagram<'owner>) -> impl std::fmt::Display { x } };
const _: () = { fn f(x: plansza::mlynek::morris::DoubleMill) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash { x } };
const _: () = { fn f(x: plansza::mlynek::morris::FullBoard) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash { x } };
const _: () = { fn f(x: plansza::mlynek::morris::Move) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord + std::hash::Hash + std::fmt::Debug { x } };
const _: () = { fn f(x: plansza::mlynek::morris::PlacingMill) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash { x } };
const _: () = { fn f(x: plansza::room::Clock) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq { x } };
const _: () = { fn f(x: plansza::room::Offer) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash { x } };
const _: () = { fn f<G: plansza::Game>(x: plansza::room::Room<G>) -> impl std::marker::Send where G: std::marker::Send, <G as plansza::Game>::Reason: std::marker::Send, <G as plansza::Game>::Position: std::marker::Send, <G as plansza::Game>::Move: std::marker::Send { x } };
const _: () = { fn f<G: plansza::Game>(x: plansza::room::Room<G>) -> impl std::marker::Sync where G: std::marker::Sync, <G as plansza::Game>::Reason: std::marker::Sync, <G as plansza::Game>::Position: std::marker::Sync, <G as plansza::Game>::Move: std::marker::Sync { x } };
const _: () = { fn f<G: plansza::Game>(x: plansza::room::Room<G>) -> impl std::marker::Unpin where G: std::marker::Unpin, <G as plansza::Game>::Reason: std::marker::Unpin, <G as plansza::Game>::Position: std::marker::Unpin, <G as plansza::Game>::Move: std::marker::Unpin { x } };
const _: () = { fn f<G: plansza::Game>(x: plansza::room::Room<G>) -> impl std::panic::UnwindSafe where G: std::panic::UnwindSafe, <G as plansza::Game>::Reason: std::panic::UnwindSafe, <G as plansza::Game>::Position: std::panic::UnwindSafe, <G as plansza::Game>::Move: std::panic::UnwindSafe { x } };
const _: () = { fn f<G: plansza::Game>(x: plansza::room::Room<G>) -> impl std::panic::RefUnwindSafe where G: std::panic::RefUnwindSafe, <G as plansza::Game>::Reason: std::panic::RefUnwindSafe, <G as plansza::Game>::Position: std::panic::RefUnwindSafe, <G as plansza::Game>::Move: std::panic::RefUnwindSafe { x } };
const _: () = { fn f<G: std::clone::Clone + plansza::Game>(x: plansza::room::Room<G>) -> impl std::clone::Clone { x } };
const _: () = { fn f<G: std::fmt::Debug + plansza::Game>(x: plansza::room::Room<G>) -> impl std::fmt::Debug { x } };
const _: () = { fn f<G: std::cmp::PartialEq + plansza::Game>(x: plansza::room::Room<G>) -> impl std::cmp::PartialEq { x } };
const _: () = { fn f<G: std::cmp::Eq + plansza::Game>(x: plansza::room::Room<G>) -> impl std::cmp::Eq { x } };
const _: () = { fn f<'other>(x: plansza::room::Room<plansza::AnyGame>) -> impl std::convert::From<&'other plansza::room::Room<plansza::chess::Chess>> + std::convert::From<&'other plansza::room::Room<plansza::mlynek::Mlynek>> + std::convert::From<&'other plansza::room::Room<plansza::mlynek::morris::Morris>> { x } };
const _: () = { fn f<'other>(x: plansza::room::Room<plansza::chess::Chess>) -> impl std::convert::TryFrom<&'other plansza::room::Room<plansza::AnyGame>, Error = plansza::ForeignPosition> { x } };
const _: () = { fn f<'other>(x: plansza::room::Room<plansza::mlynek::Mlynek>) -> impl std::convert::TryFrom<&'other plansza::room::Room<plansza::AnyGame>, Error = plansza::ForeignPosition> { x } };
const _: () = { fn f<'other>(x: plansza::room::Room<plansza::mlynek::morris::Morris>) -> impl std::convert::TryFrom<&'other plansza::room::Room<plansza::AnyGame>, Error = plansza::ForeignPosition> { x } };
const _: () = { fn f(x: plansza::room::Stage) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Display + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash { x } };
const _: () = { fn f(x: plansza::room::TimeControl) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::str::FromStr<Err = plansza::room::TimeControlError> + std::fmt::Display + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::default::Default { x } };
const _: () = { fn f(x: plansza::room::TimeControlError) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display { x } };
const _: () = { fn f(x: plansza::room::TurnTime) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq { x } };
};

#[cfg(feature = "std")]
const _: () = {
const _: () = { fn f<'a>(a: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<plansza::chess::book::Book<'a>, plansza::chess::book::BookError> { <plansza::chess::book::Book<'a>>::open(a) } };
const _: () = { fn f(_0: std::io::Error, ) -> plansza::chess::book::BookError { plansza::chess::book::BookError::Io { 0: _0, } } };
const _: () = { fn f(x: plansza::chess::book::BookError) -> impl std::convert::From<std::io::Error> { x } };
};

#[cfg(feature = "serde")]
const _: () = {
const _: () = { fn f(x: plansza::AnyEnding) -> impl serde::ser::Serialize { x } };
const _: () = { fn f(x: plansza::AnyGame) -> impl serde::ser::Serialize { x } };
const _: () = { fn f<'de>(x: plansza::AnyGame) -> impl serde::de::Deserialize<'de> { x } };
const _: () = { fn f(x: plansza::Referee<plansza::AnyGame>) -> impl serde::ser::Serialize { x } };
const _: () = { fn f<'de>(x: plansza::Referee<plansza::AnyGame>) -> impl serde::de::Deserialize<'de> { x } };
const _: () = { fn f(x: plansza::mlynek::morris::Blocked) -> impl serde::ser::Serialize { x } };
const _: () = { fn f<'de>(x: plansza::mlynek::morris::Blocked) -> impl serde::de::Deserialize<'de> { x } };
const _: () = { fn f(x: plansza::mlynek::morris::DoubleMill) -> impl serde::ser::Serialize { x } };
const _: () = { fn f<'de>(x: plansza::mlynek::morris::DoubleMill) -> impl serde::de::Deserialize<'de> { x } };
const _: () = { fn f(x: plansza::mlynek::morris::FullBoard) -> impl serde::ser::Serialize { x } };
const _: () = { fn f<'de>(x: plansza::mlynek::morris::FullBoard) -> impl serde::de::Deserialize<'de> { x } };
const _: () = { fn f(x: plansza::mlynek::morris::Morris) -> impl serde::ser::Serialize { x } };
const _: () = { fn f<'de>(x: plansza::mlynek::morris::Morris) -> impl serde::de::Deserialize<'de> { x } };
const _: () = { fn f(x: plansza::mlynek::morris::Move) -> impl serde::ser::Serialize { x } };
const _: () = { fn f<'de>(x: plansza::mlynek::morris::Move) -> impl serde::de::Deserialize<'de> { x } };
const _: () = { fn f(x: plansza::mlynek::morris::PlacingMill) -> impl serde::ser::Serialize { x } };
const _: () = { fn f<'de>(x: plansza::mlynek::morris::PlacingMill) -> impl serde::de::Deserialize<'de> { x } };
const _: () = { fn f(x: plansza::mlynek::morris::Position) -> impl serde::ser::Serialize { x } };
const _: () = { fn f<'de>(x: plansza::mlynek::morris::Position) -> impl serde::de::Deserialize<'de> { x } };
const _: () = { fn f(x: plansza::room::Clock) -> impl serde::ser::Serialize { x } };
const _: () = { fn f<'de>(x: plansza::room::Clock) -> impl serde::de::Deserialize<'de> { x } };
const _: () = { fn f<G: plansza::Game>(x: plansza::room::Room<G>) -> impl serde::ser::Serialize where plansza::Referee<G>: serde::ser::Serialize { x } };
const _: () = { fn f<'de, G: plansza::Game>(x: plansza::room::Room<G>) -> impl serde::de::Deserialize<'de> where plansza::Referee<G>: serde::de::Deserialize<'de> { x } };
const _: () = { fn f(x: plansza::room::TimeControl) -> impl serde::ser::Serialize { x } };
const _: () = { fn f<'de>(x: plansza::room::TimeControl) -> impl serde::de::Deserialize<'de> { x } };
};

#[cfg(feature = "pgn")]
const _: () = {
const _: () = { fn f<'owner>(a: plansza::chess::pgn::Comment<'owner>) -> std::option::Option<std::time::Duration> { <plansza::chess::pgn::Comment<'owner>>::clock(a) } };
const _: () = { fn f<'owner>(a: plansza::chess::pgn::Comment<'owner>) -> std::option::Option<std::time::Duration> { <plansza::chess::pgn::Comment<'owner>>::elapsed(a) } };
const _: () = { fn f<'owner>(a: plansza::chess::pgn::Comment<'owner>) -> std::option::Option<plansza::chess::pgn::Eval> { <plansza::chess::pgn::Comment<'owner>>::eval(a) } };
const _: () = { fn f<'owner>(a: plansza::chess::pgn::Comment<'owner>) -> std::vec::Vec<(plansza::chess::Square,plansza::diagram::MarkColor,)> { <plansza::chess::pgn::Comment<'owner>>::marked_squares(a) } };
const _: () = { fn f<'owner>(a: plansza::chess::pgn::Comment<'owner>) -> std::vec::Vec<(plansza::chess::Square,plansza::chess::Square,plansza::diagram::MarkColor,)> { <plansza::chess::pgn::Comment<'owner>>::arrows(a) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::chess::pgn::Cursor<'owner>, b: std::option::Option<std::time::Duration>) -> std::result::Result<&'this mut plansza::chess::pgn::Cursor<'owner>, plansza::chess::pgn::EditError> { <plansza::chess::pgn::Cursor<'owner>>::set_clock(a, b) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::chess::pgn::Cursor<'owner>, b: std::option::Option<std::time::Duration>) -> std::result::Result<&'this mut plansza::chess::pgn::Cursor<'owner>, plansza::chess::pgn::EditError> { <plansza::chess::pgn::Cursor<'owner>>::set_elapsed(a, b) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::chess::pgn::Cursor<'owner>, b: std::option::Option<plansza::chess::pgn::Eval>) -> std::result::Result<&'this mut plansza::chess::pgn::Cursor<'owner>, plansza::chess::pgn::EditError> { <plansza::chess::pgn::Cursor<'owner>>::set_eval(a, b) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::chess::pgn::Cursor<'owner>, b: &[(plansza::chess::Square,plansza::diagram::MarkColor,)]) -> std::result::Result<&'this mut plansza::chess::pgn::Cursor<'owner>, plansza::chess::pgn::EditError> { <plansza::chess::pgn::Cursor<'owner>>::set_marked_squares(a, b) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::chess::pgn::Cursor<'owner>, b: &[(plansza::chess::Square,plansza::chess::Square,plansza::diagram::MarkColor,)]) -> std::result::Result<&'this mut plansza::chess::pgn::Cursor<'owner>, plansza::chess::pgn::EditError> { <plansza::chess::pgn::Cursor<'owner>>::set_arrows(a, b) } };
const _: () = { fn f<'owner, 'this>(a: &'this plansza::chess::pgn::Cursor<'owner>) -> plansza::chess::pgn::Node<'this> { <plansza::chess::pgn::Cursor<'owner>>::node(a) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::chess::pgn::Cursor<'owner>) -> &'this mut plansza::chess::pgn::Cursor<'owner> { <plansza::chess::pgn::Cursor<'owner>>::back(a) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::chess::pgn::Cursor<'owner>) -> &'this mut plansza::chess::pgn::Cursor<'owner> { <plansza::chess::pgn::Cursor<'owner>>::forward(a) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::chess::pgn::Cursor<'owner>, b: plansza::chess::Move) -> std::result::Result<&'this mut plansza::chess::pgn::Cursor<'owner>, plansza::chess::pgn::EditError> { <plansza::chess::pgn::Cursor<'owner>>::play(a, b) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::chess::pgn::Cursor<'owner>, b: &str) -> std::result::Result<&'this mut plansza::chess::pgn::Cursor<'owner>, plansza::chess::pgn::EditError> { <plansza::chess::pgn::Cursor<'owner>>::add_comment(a, b) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::chess::pgn::Cursor<'owner>, b: &str) -> std::result::Result<&'this mut plansza::chess::pgn::Cursor<'owner>, plansza::chess::pgn::EditError> { <plansza::chess::pgn::Cursor<'owner>>::add_comment_before(a, b) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::chess::pgn::Cursor<'owner>, b: plansza::mlynek::morris::records::Nag) -> std::result::Result<&'this mut plansza::chess::pgn::Cursor<'owner>, plansza::chess::pgn::EditError> { <plansza::chess::pgn::Cursor<'owner>>::add_nag(a, b) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::chess::pgn::Cursor<'owner>) -> &'this mut plansza::chess::pgn::Cursor<'owner> { <plansza::chess::pgn::Cursor<'owner>>::clear_comments(a) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::chess::pgn::Cursor<'owner>) -> &'this mut plansza::chess::pgn::Cursor<'owner> { <plansza::chess::pgn::Cursor<'owner>>::clear_nags(a) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::chess::pgn::Cursor<'owner>) -> std::result::Result<&'this mut plansza::chess::pgn::Cursor<'owner>, plansza::chess::pgn::EditError> { <plansza::chess::pgn::Cursor<'owner>>::promote(a) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::chess::pgn::Cursor<'owner>) -> &'this mut plansza::chess::pgn::Cursor<'owner> { <plansza::chess::pgn::Cursor<'owner>>::remove(a) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::chess::pgn::Cursor<'owner>, b: &str) -> std::result::Result<&'this mut plansza::chess::pgn::Cursor<'owner>, plansza::chess::pgn::EditError> { <plansza::chess::pgn::Cursor<'owner>>::play_text(a, b) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::chess::pgn::Cursor<'owner>) -> std::result::Result<&'this mut plansza::chess::pgn::Cursor<'owner>, plansza::chess::pgn::EditError> { <plansza::chess::pgn::Cursor<'owner>>::offer_draw(a) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::chess::pgn::Cursor<'owner>) -> std::result::Result<&'this mut plansza::chess::pgn::Cursor<'owner>, plansza::chess::pgn::EditError> { <plansza::chess::pgn::Cursor<'owner>>::pass(a) } };
const _: () = { fn f(_0: plansza::mlynek::morris::records::Limit, ) -> plansza::chess::pgn::EditError { plansza::chess::pgn::EditError::Limit { 0: _0, } } };
const _: () = { fn f<'a, R: std::io::Read>(a: &plansza::chess::pgn::Entry<'a, R>) -> u64 { <plansza::chess::pgn::Entry<'a, R>>::offset(a) } };
const _: () = { fn f<'this, 'a, R: std::io::Read>(a: &'this plansza::chess::pgn::Entry<'a, R>) -> &'this plansza::mlynek::morris::records::Tags { <plansza::chess::pgn::Entry<'a, R>>::tags(a) } };
const _: () = { fn f(a: plansza::chess::pgn::Error, b: u64) -> plansza::chess::pgn::Error { <plansza::chess::pgn::Error>::after_games(a, b) } };
const _: () = { fn f(_0: plansza::mlynek::morris::records::Limit, ) -> plansza::chess::pgn::ErrorKind { plansza::chess::pgn::ErrorKind::Limit { 0: _0, } } };
const _: () = { use plansza::chess::pgn::Eval; };
const _: () = { const fn f(a: i32) -> plansza::chess::pgn::Eval { <plansza::chess::pgn::Eval>::from_centipawns(a) } };
const _: () = { const fn f(a: i32) -> plansza::chess::pgn::Eval { <plansza::chess::pgn::Eval>::from_mate(a) } };
const _: () = { const fn f(a: plansza::chess::pgn::Eval, b: u32) -> plansza::chess::pgn::Eval { <plansza::chess::pgn::Eval>::with_depth(a, b) } };
const _: () = { fn f(a: plansza::chess::pgn::Eval) -> std::option::Option<i32> { <plansza::chess::pgn::Eval>::centipawns(a) } };
const _: () = { fn f(a: plansza::chess::pgn::Eval) -> std::option::Option<i32> { <plansza::chess::pgn::Eval>::mate(a) } };
const _: () = { const fn f(a: plansza::chess::pgn::Eval) -> std::option::Option<u32> { <plansza::chess::pgn::Eval>::depth(a) } };
const _: () = { fn f<'a>(_0: plansza::mlynek::morris::records::Nag, ) -> plansza::chess::pgn::Event<'a> { plansza::chess::pgn::Event::Nag { 0: _0, } } };
const _: () = { fn f<'this>(a: &'this plansza::chess::pgn::Game) -> &'this plansza::mlynek::morris::records::Tags { <plansza::chess::pgn::Game>::tags(a) } };
const _: () = { fn f<'this>(a: &'this plansza::chess::pgn::Game, b: plansza::mlynek::morris::records::NodeId) -> std::option::Option<plansza::chess::pgn::Node<'this>> { <plansza::chess::pgn::Game>::node(a, b) } };
const _: () = { fn f<'this>(a: &'this mut plansza::chess::pgn::Game, b: plansza::mlynek::morris::records::NodeId) -> std::option::Option<plansza::chess::pgn::Cursor<'this>> { <plansza::chess::pgn::Game>::edit_at(a, b) } };
const _: () = { fn f(a: &plansza::chess::pgn::Game, b: plansza::chess::Letters) -> impl std::fmt::Display { <plansza::chess::pgn::Game>::display_in(a, b) } };
const _: () = { fn f(a: &plansza::room::Room<plansza::chess::Chess>) -> plansza::chess::pgn::Game { <plansza::chess::pgn::Game>::from_room(a) } };
const _: () = { fn f<'owner>(a: plansza::chess::pgn::Node<'owner>) -> std::option::Option<std::time::Duration> { <plansza::chess::pgn::Node<'owner>>::clock(a) } };
const _: () = { fn f<'owner>(a: plansza::chess::pgn::Node<'owner>) -> std::option::Option<std::time::Duration> { <plansza::chess::pgn::Node<'owner>>::elapsed(a) } };
const _: () = { fn f<'owner>(a: plansza::chess::pgn::Node<'owner>) -> std::option::Option<plansza::chess::pgn::Eval> { <plansza::chess::pgn::Node<'owner>>::eval(a) } };
const _: () = { fn f<'owner>(a: plansza::chess::pgn::Node<'owner>) -> std::vec::Vec<(plansza::chess::Square,plansza::diagram::MarkColor,)> { <plansza::chess::pgn::Node<'owner>>::marked_squares(a) } };
const _: () = { fn f<'owner>(a: plansza::chess::pgn::Node<'owner>) -> std::vec::Vec<(plansza::chess::Square,plansza::chess::Square,plansza::diagram::MarkColor,)> { <plansza::chess::pgn::Node<'owner>>::arrows(a) } };
const _: () = { fn f<'a>(a: plansza::chess::pgn::Node<'a>) -> plansza::mlynek::morris::records::NodeId { <plansza::chess::pgn::Node<'a>>::id(a) } };
const _: () = { fn f<'a>(a: plansza::chess::pgn::Node<'a>) -> &'a [plansza::mlynek::morris::records::Nag] { <plansza::chess::pgn::Node<'a>>::nags(a) } };
const _: () = { fn f<'owner>(a: plansza::chess::pgn::Node<'owner>) -> std::option::Option<plansza::chess::pgn::Ply> { <plansza::chess::pgn::Node<'owner>>::ply(a) } };
const _: () = { fn f<'owner>(a: plansza::chess::pgn::Node<'owner>) -> std::option::Option<std::string::String> { <plansza::chess::pgn::Node<'owner>>::san(a) } };
const _: () = { fn f<'owner>(a: plansza::chess::pgn::Node<'owner>) -> bool { <plansza::chess::pgn::Node<'owner>>::offers_draw(a) } };
const _: () = { fn f<R: std::io::Read>(a: R, b: plansza::mlynek::morris::records::Encoding) -> plansza::chess::pgn::Reader<R> { <plansza::chess::pgn::Reader<R>>::with_encoding(a, b) } };
const _: () = { fn f<R: std::io::Read>(a: R, b: plansza::mlynek::morris::records::Encoding) -> plansza::chess::pgn::Reader<R> { <plansza::chess::pgn::Reader<R>>::with_exact_encoding(a, b) } };
const _: () = { fn f<R: std::io::Read>(a: plansza::chess::pgn::Reader<R>, b: plansza::chess::Letters) -> plansza::chess::pgn::Reader<R> { <plansza::chess::pgn::Reader<R>>::letters(a, b) } };
const _: () = { fn f<R: std::io::Read>(a: plansza::chess::pgn::Reader<R>) -> plansza::chess::pgn::Reader<R> { <plansza::chess::pgn::Reader<R>>::lenient(a) } };
const _: () = { fn f<R: std::io::Read>(a: &mut plansza::chess::pgn::Reader<R>) -> std::vec::Vec<plansza::chess::pgn::Error> { <plansza::chess::pgn::Reader<R>>::take_repairs(a) } };
const _: () = { fn f<R: std::io::Read>(a: &mut plansza::chess::pgn::Reader<R>, b: usize) -> std::option::Option<plansza::chess::pgn::Reader<std::io::Empty>> { <plansza::chess::pgn::Reader<R>>::split_off(a, b) } };
const _: () = { fn f<R>(a: &plansza::chess::pgn::Reader<R>) -> u64 { <plansza::chess::pgn::Reader<R>>::offset(a) } };
const _: () = { fn f<R>(a: plansza::chess::pgn::Reader<R>) -> R { <plansza::chess::pgn::Reader<R>>::into_inner(a) } };
const _: () = { fn f<'owner, 'this, R>(a: &'this plansza::chess::pgn::Replay<'owner, R>) -> &'this plansza::mlynek::morris::records::Tags { <plansza::chess::pgn::Replay<'owner, R>>::tags(a) } };
const _: () = { use plansza::chess::pgn::TagsIter; };
const _: () = { fn f<'a>(_0: plansza::mlynek::morris::records::Nag, ) -> plansza::chess::pgn::Token<'a> { plansza::chess::pgn::Token::Nag { 0: _0, } } };
const _: () = { fn f<'this, 'a, R: std::io::Read>(a: &'this plansza::chess::pgn::Tokens<'a, R>) -> &'this plansza::mlynek::morris::records::Tags { <plansza::chess::pgn::Tokens<'a, R>>::tags(a) } };
const _: () = { use plansza::mlynek::morris::records; };
const _: () = { use plansza::mlynek::morris::records::Cursor; };
const _: () = { fn f<'owner, 'this>(a: &'this plansza::mlynek::morris::records::Cursor<'owner>) -> plansza::mlynek::morris::records::Node<'this> { <plansza::mlynek::morris::records::Cursor<'owner>>::node(a) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::mlynek::morris::records::Cursor<'owner>) -> &'this mut plansza::mlynek::morris::records::Cursor<'owner> { <plansza::mlynek::morris::records::Cursor<'owner>>::back(a) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::mlynek::morris::records::Cursor<'owner>) -> &'this mut plansza::mlynek::morris::records::Cursor<'owner> { <plansza::mlynek::morris::records::Cursor<'owner>>::forward(a) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::mlynek::morris::records::Cursor<'owner>, b: plansza::mlynek::morris::Move) -> std::result::Result<&'this mut plansza::mlynek::morris::records::Cursor<'owner>, plansza::mlynek::morris::records::EditError> { <plansza::mlynek::morris::records::Cursor<'owner>>::play(a, b) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::mlynek::morris::records::Cursor<'owner>, b: &str) -> std::result::Result<&'this mut plansza::mlynek::morris::records::Cursor<'owner>, plansza::mlynek::morris::records::EditError> { <plansza::mlynek::morris::records::Cursor<'owner>>::add_comment(a, b) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::mlynek::morris::records::Cursor<'owner>, b: &str) -> std::result::Result<&'this mut plansza::mlynek::morris::records::Cursor<'owner>, plansza::mlynek::morris::records::EditError> { <plansza::mlynek::morris::records::Cursor<'owner>>::add_comment_before(a, b) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::mlynek::morris::records::Cursor<'owner>, b: plansza::mlynek::morris::records::Nag) -> std::result::Result<&'this mut plansza::mlynek::morris::records::Cursor<'owner>, plansza::mlynek::morris::records::EditError> { <plansza::mlynek::morris::records::Cursor<'owner>>::add_nag(a, b) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::mlynek::morris::records::Cursor<'owner>) -> &'this mut plansza::mlynek::morris::records::Cursor<'owner> { <plansza::mlynek::morris::records::Cursor<'owner>>::clear_comments(a) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::mlynek::morris::records::Cursor<'owner>) -> &'this mut plansza::mlynek::morris::records::Cursor<'owner> { <plansza::mlynek::morris::records::Cursor<'owner>>::clear_nags(a) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::mlynek::morris::records::Cursor<'owner>) -> std::result::Result<&'this mut plansza::mlynek::morris::records::Cursor<'owner>, plansza::mlynek::morris::records::EditError> { <plansza::mlynek::morris::records::Cursor<'owner>>::promote(a) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::mlynek::morris::records::Cursor<'owner>) -> &'this mut plansza::mlynek::morris::records::Cursor<'owner> { <plansza::mlynek::morris::records::Cursor<'owner>>::remove(a) } };
const _: () = { fn f<'owner, 'this>(a: &'this mut plansza::mlynek::morris::records::Cursor<'owner>, b: &str) -> std::result::Result<&'this mut plansza::mlynek::morris::records::Cursor<'owner>, plansza::mlynek::morris::records::EditError> { <plansza::mlynek::morris::records::Cursor<'owner>>::play_text(a, b) } };
const _: () = { use plansza::mlynek::morris::records::EditError; };
const _: () = { fn f(_0: plansza::ReadMoveError<plansza::mlynek::morris::Move, plansza::mlynek::IllegalMove>, ) -> plansza::mlynek::morris::records::EditError { plansza::mlynek::morris::records::EditError::Move { 0: _0, } } };
const _: () = { fn f() -> plansza::mlynek::morris::records::EditError { plansza::mlynek::morris::records::EditError::NagAtStart { } } };
const _: () = { fn f(_0: std::string::String, ) -> plansza::mlynek::morris::records::EditError { plansza::mlynek::morris::records::EditError::TagName { 0: _0, } } };
const _: () = { fn f(_0: &'static str, ) -> plansza::mlynek::morris::records::EditError { plansza::mlynek::morris::records::EditError::StartTag { 0: _0, } } };
const _: () = { fn f(_0: std::string::String, ) -> plansza::mlynek::morris::records::EditError { plansza::mlynek::morris::records::EditError::Result { 0: _0, } } };
const _: () = { fn f(_0: plansza::mlynek::morris::records::Limit, ) -> plansza::mlynek::morris::records::EditError { plansza::mlynek::morris::records::EditError::Limit { 0: _0, } } };
const _: () = { use plansza::mlynek::morris::records::Encoding; };
const _: () = { const fn f() -> plansza::mlynek::morris::records::Encoding { <plansza::mlynek::morris::records::Encoding>::WINDOWS_1252 } };
const _: () = { const fn f() -> plansza::mlynek::morris::records::Encoding { <plansza::mlynek::morris::records::Encoding>::WINDOWS_1250 } };
const _: () = { fn f(a: &str) -> std::option::Option<plansza::mlynek::morris::records::Encoding> { <plansza::mlynek::morris::records::Encoding>::from_name(a) } };
const _: () = { fn f(a: plansza::mlynek::morris::records::Encoding) -> &'static str { <plansza::mlynek::morris::records::Encoding>::name(a) } };
const _: () = { use plansza::mlynek::morris::records::Error; };
const _: () = { fn f<'this>(a: &'this plansza::mlynek::morris::records::Error) -> &'this plansza::mlynek::morris::records::ErrorKind { <plansza::mlynek::morris::records::Error>::kind(a) } };
const _: () = { fn f(a: plansza::mlynek::morris::records::Error) -> plansza::mlynek::morris::records::ErrorKind { <plansza::mlynek::morris::records::Error>::into_kind(a) } };
const _: () = { fn f(a: &plansza::mlynek::morris::records::Error) -> u64 { <plansza::mlynek::morris::records::Error>::game(a) } };
const _: () = { fn f(a: &plansza::mlynek::morris::records::Error) -> u64 { <plansza::mlynek::morris::records::Error>::line(a) } };
const _: () = { fn f(a: &plansza::mlynek::morris::records::Error) -> u64 { <plansza::mlynek::morris::records::Error>::column(a) } };
const _: () = { fn f<'this>(a: &'this plansza::mlynek::morris::records::Error) -> &'this str { <plansza::mlynek::morris::records::Error>::token(a) } };
const _: () = { fn f(a: &plansza::mlynek::morris::records::Error) -> bool { <plansza::mlynek::morris::records::Error>::is_fatal(a) } };
const _: () = { use plansza::mlynek::morris::records::ErrorKind; };
const _: () = { fn f(_0: std::io::Error, ) -> plansza::mlynek::morris::records::ErrorKind { plansza::mlynek::morris::records::ErrorKind::Io { 0: _0, } } };
const _: () = { fn f(_0: &'static str, ) -> plansza::mlynek::morris::records::ErrorKind { plansza::mlynek::morris::records::ErrorKind::Compressed { 0: _0, } } };
const _: () = { fn f() -> plansza::mlynek::morris::records::ErrorKind { plansza::mlynek::morris::records::ErrorKind::Binary { } } };
const _: () = { fn f() -> plansza::mlynek::morris::records::ErrorKind { plansza::mlynek::morris::records::ErrorKind::NoGame { } } };
const _: () = { fn f() -> plansza::mlynek::morris::records::ErrorKind { plansza::mlynek::morris::records::ErrorKind::SecondGame { } } };
const _: () = { fn f() -> plansza::mlynek::morris::records::ErrorKind { plansza::mlynek::morris::records::ErrorKind::BadTag { } } };
const _: () = { fn f() -> plansza::mlynek::morris::records::ErrorKind { plansza::mlynek::morris::records::ErrorKind::Unreadable { } } };
const _: () = { fn f() -> plansza::mlynek::morris::records::ErrorKind { plansza::mlynek::morris::records::ErrorKind::UnclosedComment { } } };
const _: () = { fn f() -> plansza::mlynek::morris::records::ErrorKind { plansza::mlynek::morris::records::ErrorKind::UnclosedVariation { } } };
const _: () = { fn f() -> plansza::mlynek::morris::records::ErrorKind { plansza::mlynek::morris::records::ErrorKind::UnopenedVariation { } } };
const _: () = { fn f() -> plansza::mlynek::morris::records::ErrorKind { plansza::mlynek::morris::records::ErrorKind::MisplacedVariation { } } };
const _: () = { fn f() -> plansza::mlynek::morris::records::ErrorKind { plansza::mlynek::morris::records::ErrorKind::Truncated { } } };
const _: () = { fn f(_0: plansza::mlynek::morris::records::Limit, ) -> plansza::mlynek::morris::records::ErrorKind { plansza::mlynek::morris::records::ErrorKind::Limit { 0: _0, } } };
const _: () = { fn f() -> plansza::mlynek::morris::records::ErrorKind { plansza::mlynek::morris::records::ErrorKind::Variant { } } };
const _: () = { fn f(_0: plansza::mlynek::morris::PositionError, ) -> plansza::mlynek::morris::records::ErrorKind { plansza::mlynek::morris::records::ErrorKind::Position { 0: _0, } } };
const _: () = { fn f(_0: plansza::mlynek::IllegalMove, ) -> plansza::mlynek::morris::records::ErrorKind { plansza::mlynek::morris::records::ErrorKind::Illegal { 0: _0, } } };
const _: () = { use plansza::mlynek::morris::records::GameResult; };
const _: () = { fn f() -> plansza::mlynek::morris::records::GameResult { plansza::mlynek::morris::records::GameResult::LightWins { } } };
const _: () = { fn f() -> plansza::mlynek::morris::records::GameResult { plansza::mlynek::morris::records::GameResult::DarkWins { } } };
const _: () = { fn f() -> plansza::mlynek::morris::records::GameResult { plansza::mlynek::morris::records::GameResult::Draw { } } };
const _: () = { fn f() -> plansza::mlynek::morris::records::GameResult { plansza::mlynek::morris::records::GameResult::Unknown { } } };
const _: () = { fn f(x: plansza::mlynek::morris::records::GameResult) { match x { plansza::mlynek::morris::records::GameResult::LightWins { .. } | plansza::mlynek::morris::records::GameResult::DarkWins { .. } | plansza::mlynek::morris::records::GameResult::Draw { .. } | plansza::mlynek::morris::records::GameResult::Unknown { .. } => () } } };
const _: () = { const fn f(a: plansza::mlynek::morris::records::GameResult) -> std::option::Option<plansza::mlynek::Color> { <plansza::mlynek::morris::records::GameResult>::winner(a) } };
const _: () = { use plansza::mlynek::morris::records::Limit; };
const _: () = { fn f() -> plansza::mlynek::morris::records::Limit { plansza::mlynek::morris::records::Limit::Word { } } };
const _: () = { fn f() -> plansza::mlynek::morris::records::Limit { plansza::mlynek::morris::records::Limit::Comment { } } };
const _: () = { fn f() -> plansza::mlynek::morris::records::Limit { plansza::mlynek::morris::records::Limit::TagValue { } } };
const _: () = { fn f() -> plansza::mlynek::morris::records::Limit { plansza::mlynek::morris::records::Limit::Tags { } } };
const _: () = { fn f() -> plansza::mlynek::morris::records::Limit { plansza::mlynek::morris::records::Limit::Depth { } } };
const _: () = { fn f() -> plansza::mlynek::morris::records::Limit { plansza::mlynek::morris::records::Limit::Moves { } } };
const _: () = { fn f() -> plansza::mlynek::morris::records::Limit { plansza::mlynek::morris::records::Limit::Notes { } } };
const _: () = { const fn f(a: plansza::mlynek::morris::records::Limit) -> usize { <plansza::mlynek::morris::records::Limit>::max(a) } };
const _: () = { use plansza::mlynek::morris::records::Nag; };
const _: () = { fn f(_0: u8, ) -> plansza::mlynek::morris::records::Nag { plansza::mlynek::morris::records::Nag { 0: _0, } } };
const _: () = { const fn f() -> plansza::mlynek::morris::records::Nag { <plansza::mlynek::morris::records::Nag>::GOOD } };
const _: () = { const fn f() -> plansza::mlynek::morris::records::Nag { <plansza::mlynek::morris::records::Nag>::MISTAKE } };
const _: () = { const fn f() -> plansza::mlynek::morris::records::Nag { <plansza::mlynek::morris::records::Nag>::BRILLIANT } };
const _: () = { const fn f() -> plansza::mlynek::morris::records::Nag { <plansza::mlynek::morris::records::Nag>::BLUNDER } };
const _: () = { const fn f() -> plansza::mlynek::morris::records::Nag { <plansza::mlynek::morris::records::Nag>::INTERESTING } };
const _: () = { const fn f() -> plansza::mlynek::morris::records::Nag { <plansza::mlynek::morris::records::Nag>::DUBIOUS } };
const _: () = { use plansza::mlynek::morris::records::Node; };
const _: () = { fn f<'a>(a: plansza::mlynek::morris::records::Node<'a>) -> plansza::mlynek::morris::records::NodeId { <plansza::mlynek::morris::records::Node<'a>>::id(a) } };
const _: () = { fn f<'a>(a: plansza::mlynek::morris::records::Node<'a>) -> &'a plansza::mlynek::morris::Position { <plansza::mlynek::morris::records::Node<'a>>::position(a) } };
const _: () = { fn f<'a>(a: plansza::mlynek::morris::records::Node<'a>) -> std::option::Option<plansza::mlynek::morris::records::Node<'a>> { <plansza::mlynek::morris::records::Node<'a>>::parent(a) } };
const _: () = { fn f<'a>(a: plansza::mlynek::morris::records::Node<'a>) -> std::option::Option<plansza::mlynek::morris::records::Node<'a>> { <plansza::mlynek::morris::records::Node<'a>>::next(a) } };
const _: () = { fn f<'a>(a: plansza::mlynek::morris::records::Node<'a>) -> impl std::iter::DoubleEndedIterator<Item = plansza::mlynek::morris::records::Node<'a>> + std::iter::ExactSizeIterator + std::clone::Clone { <plansza::mlynek::morris::records::Node<'a>>::children(a) } };
const _: () = { fn f<'a>(a: plansza::mlynek::morris::records::Node<'a>) -> impl std::iter::Iterator<Item = plansza::mlynek::morris::records::Node<'a>> + std::clone::Clone { <plansza::mlynek::morris::records::Node<'a>>::continuation(a) } };
const _: () = { fn f<'a>(a: plansza::mlynek::morris::records::Node<'a>) -> &'a [std::string::String] { <plansza::mlynek::morris::records::Node<'a>>::comments(a) } };
const _: () = { fn f<'a>(a: plansza::mlynek::morris::records::Node<'a>) -> &'a [std::string::String] { <plansza::mlynek::morris::records::Node<'a>>::comments_before(a) } };
const _: () = { fn f<'a>(a: plansza::mlynek::morris::records::Node<'a>) -> &'a [plansza::mlynek::morris::records::Nag] { <plansza::mlynek::morris::records::Node<'a>>::nags(a) } };
const _: () = { fn f<'owner>(a: plansza::mlynek::morris::records::Node<'owner>) -> std::option::Option<plansza::mlynek::morris::Move> { <plansza::mlynek::morris::records::Node<'owner>>::step(a) } };
const _: () = { fn f<'owner>(a: plansza::mlynek::morris::records::Node<'owner>) -> std::option::Option<std::string::String> { <plansza::mlynek::morris::records::Node<'owner>>::text(a) } };
const _: () = { use plansza::mlynek::morris::records::NodeId; };
const _: () = { const fn f() -> plansza::mlynek::morris::records::NodeId { <plansza::mlynek::morris::records::NodeId>::START } };
const _: () = { use plansza::mlynek::morris::records::Reader; };
const _: () = { fn f<R: std::io::Read>(a: R) -> plansza::mlynek::morris::records::Reader<R> { <plansza::mlynek::morris::records::Reader<R>>::new(a) } };
const _: () = { fn f<R: std::io::Read>(a: R, b: plansza::mlynek::morris::records::Encoding) -> plansza::mlynek::morris::records::Reader<R> { <plansza::mlynek::morris::records::Reader<R>>::with_encoding(a, b) } };
const _: () = { fn f<R: std::io::Read>(a: R, b: plansza::mlynek::morris::records::Encoding) -> plansza::mlynek::morris::records::Reader<R> { <plansza::mlynek::morris::records::Reader<R>>::with_exact_encoding(a, b) } };
const _: () = { fn f<R: std::io::Read>(a: plansza::mlynek::morris::records::Reader<R>, b: plansza::mlynek::morris::Morris) -> plansza::mlynek::morris::records::Reader<R> { <plansza::mlynek::morris::records::Reader<R>>::rules(a, b) } };
const _: () = { fn f<'this, R>(a: &'this plansza::mlynek::morris::records::Reader<R>) -> std::option::Option<&'this plansza::mlynek::morris::records::Record> { <plansza::mlynek::morris::records::Reader<R>>::partial(a) } };
const _: () = { fn f<'this, R>(a: &'this plansza::mlynek::morris::records::Reader<R>) -> &'this R { <plansza::mlynek::morris::records::Reader<R>>::get_ref(a) } };
const _: () = { fn f<R>(a: plansza::mlynek::morris::records::Reader<R>) -> R { <plansza::mlynek::morris::records::Reader<R>>::into_inner(a) } };
const _: () = { use plansza::mlynek::morris::records::Record; };
const _: () = { fn f<'this>(a: &'this plansza::mlynek::morris::records::Record) -> &'this plansza::mlynek::morris::records::Tags { <plansza::mlynek::morris::records::Record>::tags(a) } };
const _: () = { fn f<'this>(a: &'this plansza::mlynek::morris::records::Record, b: &str) -> std::option::Option<&'this str> { <plansza::mlynek::morris::records::Record>::tag(a, b) } };
const _: () = { fn f<'this>(a: &'this mut plansza::mlynek::morris::records::Record, b: &str, c: &str) -> std::result::Result<&'this mut plansza::mlynek::morris::records::Record, plansza::mlynek::morris::records::EditError> { <plansza::mlynek::morris::records::Record>::set_tag(a, b, c) } };
const _: () = { fn f<'this>(a: &'this mut plansza::mlynek::morris::records::Record, b: &str) -> std::result::Result<&'this mut plansza::mlynek::morris::records::Record, plansza::mlynek::morris::records::EditError> { <plansza::mlynek::morris::records::Record>::remove_tag(a, b) } };
const _: () = { fn f<'this>(a: &'this plansza::mlynek::morris::records::Record) -> plansza::mlynek::morris::records::Node<'this> { <plansza::mlynek::morris::records::Record>::start(a) } };
const _: () = { fn f<'this>(a: &'this plansza::mlynek::morris::records::Record) -> plansza::mlynek::morris::records::Node<'this> { <plansza::mlynek::morris::records::Record>::end(a) } };
const _: () = { fn f<'this>(a: &'this plansza::mlynek::morris::records::Record) -> impl std::iter::Iterator<Item = plansza::mlynek::morris::records::Node<'this>> + std::clone::Clone { <plansza::mlynek::morris::records::Record>::main_line(a) } };
const _: () = { fn f<'this>(a: &'this plansza::mlynek::morris::records::Record, b: plansza::mlynek::morris::records::NodeId) -> std::option::Option<plansza::mlynek::morris::records::Node<'this>> { <plansza::mlynek::morris::records::Record>::node(a, b) } };
const _: () = { fn f<'this>(a: &'this mut plansza::mlynek::morris::records::Record) -> plansza::mlynek::morris::records::Cursor<'this> { <plansza::mlynek::morris::records::Record>::edit(a) } };
const _: () = { fn f<'this>(a: &'this mut plansza::mlynek::morris::records::Record, b: plansza::mlynek::morris::records::NodeId) -> std::option::Option<plansza::mlynek::morris::records::Cursor<'this>> { <plansza::mlynek::morris::records::Record>::edit_at(a, b) } };
const _: () = { fn f(a: plansza::mlynek::morris::Morris) -> plansza::mlynek::morris::records::Record { <plansza::mlynek::morris::records::Record>::new(a) } };
const _: () = { fn f(a: plansza::mlynek::morris::Morris, b: plansza::mlynek::morris::Position) -> std::result::Result<plansza::mlynek::morris::records::Record, plansza::ForeignPosition> { <plansza::mlynek::morris::records::Record>::from_position(a, b) } };
const _: () = { fn f(a: &plansza::Referee<plansza::mlynek::morris::Morris>) -> plansza::mlynek::morris::records::Record { <plansza::mlynek::morris::records::Record>::from_referee(a) } };
const _: () = { fn f(a: &plansza::mlynek::morris::records::Record) -> std::result::Result<plansza::Referee<plansza::mlynek::morris::Morris>, plansza::RecordError<plansza::mlynek::IllegalMove>> { <plansza::mlynek::morris::records::Record>::to_referee(a) } };
const _: () = { fn f<'this>(a: &'this plansza::mlynek::morris::records::Record) -> &'this plansza::mlynek::morris::Morris { <plansza::mlynek::morris::records::Record>::rules(a) } };
const _: () = { fn f(a: &plansza::mlynek::morris::records::Record) -> plansza::mlynek::morris::records::GameResult { <plansza::mlynek::morris::records::Record>::result(a) } };
const _: () = { fn f<'this>(a: &'this mut plansza::mlynek::morris::records::Record, b: plansza::mlynek::morris::records::GameResult) -> &'this mut plansza::mlynek::morris::records::Record { <plansza::mlynek::morris::records::Record>::set_result(a, b) } };
const _: () = { use plansza::mlynek::morris::records::Tags; };
const _: () = { fn f<'this>(a: &'this plansza::mlynek::morris::records::Tags, b: &str) -> std::option::Option<&'this str> { <plansza::mlynek::morris::records::Tags>::get(a, b) } };
const _: () = { fn f<'this>(a: &'this plansza::mlynek::morris::records::Tags) -> impl std::iter::DoubleEndedIterator<Item = (&'this str,&'this str,)> + std::iter::ExactSizeIterator { <plansza::mlynek::morris::records::Tags>::iter(a) } };
const _: () = { fn f(a: &plansza::mlynek::morris::records::Tags) -> usize { <plansza::mlynek::morris::records::Tags>::len(a) } };
const _: () = { fn f(a: &plansza::mlynek::morris::records::Tags) -> bool { <plansza::mlynek::morris::records::Tags>::is_empty(a) } };
const _: () = { use plansza::mlynek::morris::records::TagsIter; };
const _: () = { fn f(x: plansza::mlynek::morris::records::EditError) -> impl std::convert::From<plansza::ReadMoveError<plansza::mlynek::morris::Move, plansza::mlynek::IllegalMove>> + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display { x } };
const _: () = { fn f<'other>(x: plansza::mlynek::morris::records::Record) -> impl std::convert::From<&'other plansza::Referee<plansza::mlynek::morris::Morris>> { x } };
const _: () = { fn f(x: plansza::chess::pgn::Eval) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::fmt::Display { x } };
const _: () = { fn f(x: plansza::chess::pgn::Game) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::cmp::PartialEq + std::cmp::Eq + std::fmt::Debug + std::default::Default + std::fmt::Display + std::str::FromStr<Err = plansza::chess::pgn::Error> { x } };
const _: () = { fn f<'a>(x: plansza::mlynek::morris::records::Cursor<'a>) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe { x } };
const _: () = { fn f<'owner>(x: plansza::mlynek::morris::records::Cursor<'owner>) -> impl std::fmt::Debug { x } };
const _: () = { fn f(x: plansza::mlynek::morris::records::Encoding) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::default::Default + std::fmt::Debug { x } };
const _: () = { fn f(x: plansza::mlynek::morris::records::Error) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::fmt::Debug + std::error::Error + std::fmt::Display { x } };
const _: () = { fn f(x: plansza::mlynek::morris::records::ErrorKind) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::fmt::Debug + std::error::Error + std::fmt::Display { x } };
const _: () = { fn f(x: plansza::mlynek::morris::records::GameResult) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::fmt::Display { x } };
const _: () = { fn f(x: plansza::mlynek::morris::records::Limit) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::fmt::Display { x } };
const _: () = { fn f(x: plansza::mlynek::morris::records::Nag) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord + std::hash::Hash + std::fmt::Display { x } };
const _: () = { fn f<'a>(x: plansza::mlynek::morris::records::Node<'a>) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy { x } };
const _: () = { fn f<'owner>(x: plansza::mlynek::morris::records::Node<'owner>) -> impl std::fmt::Debug { x } };
const _: () = { fn f(x: plansza::mlynek::morris::records::NodeId) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord + std::hash::Hash { x } };
const _: () = { fn f<R>(x: plansza::mlynek::morris::records::Reader<R>) -> impl std::marker::Send where R: std::marker::Send { x } };
const _: () = { fn f<R>(x: plansza::mlynek::morris::records::Reader<R>) -> impl std::marker::Sync where R: std::marker::Sync { x } };
const _: () = { fn f<R>(x: plansza::mlynek::morris::records::Reader<R>) -> impl std::marker::Unpin where R: std::marker::Unpin { x } };
const _: () = { fn f<R: std::io::Read>(x: plansza::mlynek::morris::records::Reader<R>) -> impl std::iter::Iterator<Item = std::result::Result<plansza::mlynek::morris::records::Record, plansza::mlynek::morris::records::Error>> + std::iter::FusedIterator { x } };
const _: () = { fn f<R>(x: plansza::mlynek::morris::records::Reader<R>) -> impl std::fmt::Debug { x } };
const _: () = { fn f(x: plansza::mlynek::morris::records::Record) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::str::FromStr<Err = plansza::mlynek::morris::records::Error> + std::clone::Clone + std::cmp::PartialEq + std::cmp::Eq + std::fmt::Debug + std::fmt::Display { x } };
const _: () = { fn f(x: plansza::mlynek::morris::records::Tags) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::default::Default + std::fmt::Debug { x } };
const _: () = { fn f<'a>(x: &'a plansza::mlynek::morris::records::Tags) -> impl std::iter::IntoIterator<Item = (&'a str,&'a str,), IntoIter = plansza::mlynek::morris::records::TagsIter<'a>> { x } };
const _: () = { fn f<'a>(x: plansza::mlynek::morris::records::TagsIter<'a>) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::iter::Iterator<Item = (&'a str,&'a str,)> { x } };
const _: () = { fn f<'owner>(x: plansza::mlynek::morris::records::TagsIter<'owner>) -> impl std::iter::DoubleEndedIterator + std::iter::ExactSizeIterator { x } };
};

#[cfg(feature = "packed")]
const _: () = {
const _: () = { use plansza::Pack; };
const _: () = { fn f<This: plansza::Pack + ?Sized>(a: &This, b: &This::Position) -> std::vec::Vec<u8> { <This as plansza::Pack>::pack_position(a, b) } };
const _: () = { fn f<This: plansza::Pack + ?Sized>(a: &This, b: &[u8]) -> std::result::Result<This::Position, plansza::UnpackError> { <This as plansza::Pack>::unpack_position(a, b) } };
const _: () = { fn f<G: plansza::Pack>(a: &plansza::Referee<G>) -> std::vec::Vec<u8> { <plansza::Referee<G>>::pack(a) } };
const _: () = { fn f<G: plansza::Pack>(a: &[u8]) -> std::result::Result<plansza::Referee<G>, plansza::UnpackError> { <plansza::Referee<G>>::unpack(a) } };
const _: () = { use plansza::UnpackError; };
const _: () = { fn f(_0: u8, ) -> plansza::UnpackError { plansza::UnpackError::UnknownVersion { 0: _0, } } };
const _: () = { fn f() -> plansza::UnpackError { plansza::UnpackError::Damaged { } } };
const _: () = { fn f() -> plansza::UnpackError { plansza::UnpackError::OtherGame { } } };
const _: () = { fn f() -> plansza::UnpackError { plansza::UnpackError::OtherKind { } } };
const _: () = { fn f(x: plansza::AnyGame) -> impl plansza::Pack { x } };
const _: () = { fn f(x: plansza::UnpackError) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display { x } };
const _: () = { fn f(x: plansza::chess::Chess) -> impl plansza::Pack { x } };
const _: () = { fn f(x: plansza::mlynek::Mlynek) -> impl plansza::Pack { x } };
const _: () = { fn f(x: plansza::mlynek::morris::Morris) -> impl plansza::Pack { x } };
};

#[cfg(feature = "solver")]
const _: () = {
const _: () = { use plansza::mlynek::solver; };
const _: () = { use plansza::mlynek::solver::Census; };
const _: () = { const fn f(a: &plansza::mlynek::solver::Census, b: plansza::mlynek::solver::Value) -> u64 { <plansza::mlynek::solver::Census>::count(a, b) } };
const _: () = { use plansza::mlynek::solver::Solvable; };
const _: () = { use plansza::mlynek::solver::SolveError; };
const _: () = { fn f(_needed: u64, _allowed: u64, ) -> plansza::mlynek::solver::SolveError { plansza::mlynek::solver::SolveError::TooLarge { needed: _needed, allowed: _allowed, } } };
const _: () = { fn f(_needed: u64, ) -> plansza::mlynek::solver::SolveError { plansza::mlynek::solver::SolveError::SlideWhilePlacing { needed: _needed, } } };
const _: () = { fn f() -> plansza::mlynek::solver::SolveError { plansza::mlynek::solver::SolveError::OutOfMemory { } } };
const _: () = { fn f() -> plansza::mlynek::solver::SolveError { plansza::mlynek::solver::SolveError::Cancelled { } } };
const _: () = { fn f(_0: std::io::Error, ) -> plansza::mlynek::solver::SolveError { plansza::mlynek::solver::SolveError::Io { 0: _0, } } };
const _: () = { use plansza::mlynek::solver::Solver; };
const _: () = { fn f(a: &plansza::mlynek::Mlynek) -> plansza::mlynek::solver::Solver { <plansza::mlynek::solver::Solver>::new(a) } };
const _: () = { fn f(a: plansza::mlynek::solver::Solver, b: usize) -> plansza::mlynek::solver::Solver { <plansza::mlynek::solver::Solver>::with_threads(a, b) } };
const _: () = { fn f(a: plansza::mlynek::solver::Solver, b: u64) -> plansza::mlynek::solver::Solver { <plansza::mlynek::solver::Solver>::with_memory(a, b) } };
const _: () = { fn f(a: &plansza::mlynek::solver::Solver) -> u64 { <plansza::mlynek::solver::Solver>::memory_needed(a) } };
const _: () = { fn f(a: &plansza::mlynek::solver::Solver, b: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<(), plansza::mlynek::solver::SolveError> { <plansza::mlynek::solver::Solver>::solve(a, b) } };
const _: () = { fn f(a: &plansza::mlynek::solver::Solver, b: impl std::convert::AsRef<std::path::Path>, c: impl std::ops::FnMut(f64) -> std::ops::ControlFlow<()> + std::marker::Send) -> std::result::Result<(), plansza::mlynek::solver::SolveError> { <plansza::mlynek::solver::Solver>::solve_watched(a, b, c) } };
const _: () = { use plansza::mlynek::solver::Table; };
const _: () = { fn f(a: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<plansza::mlynek::Mlynek, plansza::mlynek::solver::TableError> { <plansza::mlynek::solver::Table>::rules_of(a) } };
const _: () = { fn f<G: plansza::mlynek::solver::Solvable>(a: impl std::convert::AsRef<std::path::Path>, b: &G) -> std::result::Result<plansza::mlynek::solver::Table<G>, plansza::mlynek::solver::TableError> { <plansza::mlynek::solver::Table<G>>::open(a, b) } };
const _: () = { fn f<G: plansza::mlynek::solver::Solvable>(a: &plansza::mlynek::solver::Table<G>, b: &G::Position) -> std::result::Result<plansza::mlynek::solver::Value, plansza::mlynek::solver::TableError> { <plansza::mlynek::solver::Table<G>>::value(a, b) } };
const _: () = { fn f<G: plansza::mlynek::solver::Solvable>(a: &plansza::mlynek::solver::Table<G>, b: &G::Position) -> std::result::Result<std::vec::Vec<(G::Move,plansza::mlynek::solver::Value,)>, plansza::mlynek::solver::TableError> { <plansza::mlynek::solver::Table<G>>::moves(a, b) } };
const _: () = { fn f<G: plansza::mlynek::solver::Solvable>(a: &plansza::mlynek::solver::Table<G>, b: &G::Position) -> std::result::Result<std::option::Option<G::Move>, plansza::mlynek::solver::TableError> { <plansza::mlynek::solver::Table<G>>::best_move(a, b) } };
const _: () = { fn f<G: plansza::mlynek::solver::Solvable>(a: &plansza::mlynek::solver::Table<G>, b: usize, c: usize) -> std::option::Option<plansza::mlynek::solver::Census> { <plansza::mlynek::solver::Table<G>>::census(a, b, c) } };
const _: () = { use plansza::mlynek::solver::TableError; };
const _: () = { fn f(_0: std::io::Error, ) -> plansza::mlynek::solver::TableError { plansza::mlynek::solver::TableError::Io { 0: _0, } } };
const _: () = { fn f() -> plansza::mlynek::solver::TableError { plansza::mlynek::solver::TableError::NotATable { } } };
const _: () = { fn f(_found: u32, ) -> plansza::mlynek::solver::TableError { plansza::mlynek::solver::TableError::Version { found: _found, } } };
const _: () = { fn f() -> plansza::mlynek::solver::TableError { plansza::mlynek::solver::TableError::Cut { } } };
const _: () = { fn f() -> plansza::mlynek::solver::TableError { plansza::mlynek::solver::TableError::Damaged { } } };
const _: () = { fn f() -> plansza::mlynek::solver::TableError { plansza::mlynek::solver::TableError::OtherRules { } } };
const _: () = { fn f(_0: plansza::ForeignPosition, ) -> plansza::mlynek::solver::TableError { plansza::mlynek::solver::TableError::Position { 0: _0, } } };
const _: () = { fn f() -> plansza::mlynek::solver::TableError { plansza::mlynek::solver::TableError::Unreachable { } } };
const _: () = { use plansza::mlynek::solver::Value; };
const _: () = { fn f() -> plansza::mlynek::solver::Value { plansza::mlynek::solver::Value::Loss { } } };
const _: () = { fn f() -> plansza::mlynek::solver::Value { plansza::mlynek::solver::Value::Draw { } } };
const _: () = { fn f() -> plansza::mlynek::solver::Value { plansza::mlynek::solver::Value::Win { } } };
const _: () = { fn f(x: plansza::mlynek::solver::Value) { match x { plansza::mlynek::solver::Value::Loss { .. } | plansza::mlynek::solver::Value::Draw { .. } | plansza::mlynek::solver::Value::Win { .. } => () } } };
const _: () = { const fn f(a: plansza::mlynek::solver::Value) -> &'static str { <plansza::mlynek::solver::Value>::code(a) } };
const _: () = { fn f(x: plansza::mlynek::Mlynek) -> impl plansza::mlynek::solver::Solvable { x } };
const _: () = { fn f(x: plansza::mlynek::morris::Morris) -> impl plansza::mlynek::solver::Solvable { x } };
const _: () = { fn f(x: plansza::mlynek::solver::Census) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash { x } };
const _: () = { fn f(x: plansza::mlynek::solver::SolveError) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::fmt::Debug + std::error::Error + std::fmt::Display + std::convert::From<std::io::Error> { x } };
const _: () = { fn f(x: plansza::mlynek::solver::Solver) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug { x } };
const _: () = { fn f<G>(x: plansza::mlynek::solver::Table<G>) -> impl std::marker::Send where G: std::marker::Send { x } };
const _: () = { fn f<G>(x: plansza::mlynek::solver::Table<G>) -> impl std::marker::Sync where G: std::marker::Sync { x } };
const _: () = { fn f<G>(x: plansza::mlynek::solver::Table<G>) -> impl std::marker::Unpin where G: std::marker::Unpin { x } };
const _: () = { fn f<G>(x: plansza::mlynek::solver::Table<G>) -> impl std::panic::UnwindSafe where G: std::panic::UnwindSafe { x } };
const _: () = { fn f<G>(x: plansza::mlynek::solver::Table<G>) -> impl std::panic::RefUnwindSafe where G: std::panic::RefUnwindSafe { x } };
const _: () = { fn f<G: std::fmt::Debug>(x: plansza::mlynek::solver::Table<G>) -> impl std::fmt::Debug { x } };
const _: () = { fn f(x: plansza::mlynek::solver::TableError) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::fmt::Debug + std::error::Error + std::fmt::Display + std::convert::From<std::io::Error> { x } };
const _: () = { fn f(x: plansza::mlynek::solver::Value) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord + std::hash::Hash + std::ops::Not<Output = plansza::mlynek::solver::Value> + std::fmt::Display { x } };
};
