//! The positions that games start from.

use core::iter::zip;

use crate::chess::{Bitboard, Color, File, Kind, Piece, Position, Rank, Setup, Square};

const STANDARD_NUMBER: usize = 518;

impl Position {
    /// The standard start.
    #[must_use]
    pub fn start() -> Self {
        array(STANDARD_NUMBER, false)
    }

    /// A Chess960 start by its standard (Scharnagl) number, from 0 to 959.
    ///
    /// ```
    /// use plansza::chess::Position;
    ///
    /// assert_eq!(
    ///     Position::chess960(0).unwrap().to_string(),
    ///     "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1"
    /// );
    /// assert_eq!(Position::chess960(960), None);
    /// ```
    #[must_use]
    pub fn chess960(number: u32) -> Option<Self> {
        (number < 960).then(|| array(number as usize, true))
    }
}

impl Default for Position {
    /// The standard start.
    fn default() -> Self {
        Self::start()
    }
}

impl Setup {
    /// Whether the men stand in one of the 960 starts.
    pub(crate) fn is_starting_array(&self) -> bool {
        let white = |kind| self.men.pieces(Color::White, kind);
        let (king, rooks, bishops) = (white(Kind::King), white(Kind::Rook), white(Kind::Bishop));
        let is_full_set = |(kind, count)| {
            white(kind).len() == count
                && self.men.pieces(Color::Black, kind) == white(kind).flip_ranks()
        };
        self.men.by_color(Color::White) == Bitboard::from(Rank::First) | Rank::Second
            && zip(Kind::ALL, [8, 2, 2, 2, 1, 1]).all(is_full_set)
            && white(Kind::Pawn) == Rank::Second.into()
            && (bishops & Bitboard::DARK).len() == 1
            && rooks.first() < king.first()
            && king.first() < rooks.last()
    }
}

fn array(number: usize, chess960: bool) -> Position {
    let mut setup = Setup::empty();
    for (file, kind) in File::ALL.into_iter().zip(back_rank(number)) {
        for color in Color::ALL {
            let square = |rank| Square::new(file, color.relative_rank(rank));
            setup.put(square(Rank::First), Piece::new(color, kind));
            setup.put(square(Rank::Second), Piece::new(color, Kind::Pawn));
            if kind == Kind::Rook {
                setup.castling = setup.castling.with(color, file);
            }
        }
    }
    setup.chess960 = chess960;
    setup.build().expect("every start is a valid position")
}

fn back_rank(number: usize) -> [Kind; 8] {
    // The two files that are still free at the end keep their rooks.
    let mut rank = [Kind::Rook; 8];
    rank[number % 4 * 2 + 1] = Kind::Bishop;
    rank[number / 4 % 4 * 2] = Kind::Bishop;
    // The knights take two of the five files that the bishops and the queen leave.
    let mut pairs = (0..5).flat_map(|left| (left + 1..5).map(move |right| (left, right)));
    let (left_knight, right_knight) = pairs.nth(number / 96).expect("there are ten pairs");
    for (place, kind) in [
        (number / 16 % 6, Kind::Queen),
        (right_knight, Kind::Knight),
        (left_knight, Kind::Knight),
        (1, Kind::King),
    ] {
        let mut free = rank.iter_mut().filter(|kind| **kind == Kind::Rook);
        *free.nth(place).expect("enough files are free") = kind;
    }
    rank
}
