//! Files, ranks and squares.

use core::fmt;

/// Defines a `u8` enum whose values count from 0, with conversions to and from that index.
macro_rules! counted_enum {
    ($(#[$attribute:meta])* $name:ident[$count:literal] { $($value:ident)* }) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        #[allow(missing_docs)]
        pub enum $name { $($value),* }

        impl $name {
            /// Every value, in the order of [`index`](Self::index).
            pub const ALL: [Self; $count] = [$(Self::$value),*];

            /// The value with this [`index`](Self::index), if there is one.
            #[inline]
            pub const fn from_index(index: usize) -> Option<Self> {
                if index < $count { Some(Self::wrapping(index as u32)) } else { None }
            }

            /// The place in [`ALL`](Self::ALL), for indexing tables.
            #[inline]
            pub const fn index(self) -> usize {
                self as usize
            }

            #[inline(always)]
            #[allow(unsafe_code)]
            pub(crate) const fn wrapping(index: u32) -> Self {
                // SAFETY: `ALL` shows that the enum has `$count` values, and they count from 0.
                unsafe { core::mem::transmute((index % $count) as u8) }
            }
        }
    };
}

pub(super) use counted_enum;

counted_enum! {
    /// A column of the board, from `a` to `h`.
    File[8] { A B C D E F G H }
}

counted_enum! {
    /// A row of the board. White starts on the first and second.
    Rank[8] { First Second Third Fourth Fifth Sixth Seventh Eighth }
}

counted_enum! {
    /// A square. Indices run rank by rank, from 0 for a1 to 63 for h8.
    ///
    /// ```
    /// use plansza::chess::{File, Rank, Square};
    ///
    /// assert_eq!(Square::new(File::E, Rank::Fourth), Square::E4);
    /// assert_eq!(Square::E4.offset(1, 2), Some(Square::F6));
    /// assert_eq!(Square::E4.to_string(), "e4");
    /// ```
    Square[64] {
        A1 B1 C1 D1 E1 F1 G1 H1
        A2 B2 C2 D2 E2 F2 G2 H2
        A3 B3 C3 D3 E3 F3 G3 H3
        A4 B4 C4 D4 E4 F4 G4 H4
        A5 B5 C5 D5 E5 F5 G5 H5
        A6 B6 C6 D6 E6 F6 G6 H6
        A7 B7 C7 D7 E7 F7 G7 H7
        A8 B8 C8 D8 E8 F8 G8 H8
    }
}

impl File {
    /// The file that a letter from `a` to `h` names.
    #[inline]
    pub const fn from_char(letter: char) -> Option<Self> {
        Self::from_index((letter as usize).wrapping_sub('a' as usize))
    }

    /// The lower-case letter.
    #[inline]
    pub const fn to_char(self) -> char {
        (b'a' + self as u8) as char
    }
}

impl Rank {
    /// The rank that a digit from `1` to `8` names.
    #[inline]
    pub const fn from_char(digit: char) -> Option<Self> {
        Self::from_index((digit as usize).wrapping_sub('1' as usize))
    }

    /// The digit.
    #[inline]
    pub const fn to_char(self) -> char {
        (b'1' + self as u8) as char
    }
}

impl Square {
    /// The square where a file and a rank cross.
    #[inline]
    pub const fn new(file: File, rank: Rank) -> Self {
        Self::wrapping(rank as u32 * 8 + file as u32)
    }

    /// The square's file.
    #[inline]
    pub const fn file(self) -> File {
        File::wrapping(self as u32)
    }

    /// The square's rank.
    #[inline]
    pub const fn rank(self) -> Rank {
        Rank::wrapping(self as u32 / 8)
    }

    /// The square so many files to the right and ranks up, if it is on the board.
    ///
    /// ```
    /// use plansza::chess::Square;
    ///
    /// assert_eq!(Square::G1.offset(-1, 2), Some(Square::F3));
    /// assert_eq!(Square::G1.offset(2, 1), None);
    /// ```
    #[inline]
    pub const fn offset(self, files: i8, ranks: i8) -> Option<Self> {
        match (
            self as i32 % 8 + files as i32,
            self as i32 / 8 + ranks as i32,
        ) {
            (file @ 0..8, rank @ 0..8) => Some(Self::wrapping((8 * rank + file) as u32)),
            _ => None,
        }
    }

    /// The same square as the other side sees it: a1 for a8.
    #[inline]
    #[must_use]
    pub const fn flip_rank(self) -> Self {
        Self::wrapping(self as u32 ^ 56)
    }

    /// The square mirrored from left to right: a1 for h1.
    #[inline]
    #[must_use]
    pub const fn flip_file(self) -> Self {
        Self::wrapping(self as u32 ^ 7)
    }

    /// The number of king steps to another square.
    ///
    /// ```
    /// use plansza::chess::Square;
    ///
    /// assert_eq!(Square::A1.distance(Square::C8), 7);
    /// ```
    #[inline]
    pub const fn distance(self, other: Self) -> u8 {
        let files = (self.file() as u8).abs_diff(other.file() as u8);
        let ranks = (self.rank() as u8).abs_diff(other.rank() as u8);
        if files > ranks { files } else { ranks }
    }

    /// The letter and the digit.
    #[inline]
    pub(crate) const fn name(self) -> [u8; 2] {
        [self.file().to_char() as u8, self.rank().to_char() as u8]
    }

    /// Adds to the index, where the caller knows that the result is on the board.
    #[inline(always)]
    pub(crate) const fn shifted(self, step: i32) -> Self {
        Self::wrapping((self as i32 + step) as u32)
    }
}

impl fmt::Display for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(&self.name()).map_err(|_| fmt::Error)?)
    }
}
