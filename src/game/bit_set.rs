//! What the games' sets of squares and of points have in common.

/// Gives `$Set`, which wraps an integer, the methods and operators of a set, and a way to iterate its `$Item`s.
///
/// The right side of an operator is anything that turns into the set, such as one item.
macro_rules! bit_set {
    ($Set:ident, $Item:ident, $Iter:ident) => {
        $crate::game::bit_set!($Set: BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        $crate::game::bit_set!($Set: BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        $crate::game::bit_set!($Set: BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
        $crate::game::bit_set!($Set: Sub sub, SubAssign sub_assign, |a, b| a & !b);

        impl $Set {
            /// The set that holds nothing.
            pub const EMPTY: Self = Self(0);

            /// The set as a number, in which bit `n` stands for the item with index `n`.
            #[inline]
            pub const fn bits(self) -> u64 {
                self.0 as u64
            }

            /// The number of items.
            #[inline(always)]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether the set holds nothing.
            #[inline(always)]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether `item` is in the set.
            #[inline(always)]
            pub const fn contains(self, item: $Item) -> bool {
                self.0 & (1 << item.index()) != 0
            }

            /// Whether the two sets share an item.
            #[inline(always)]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// The items, from the lowest index up.
            #[inline(always)]
            pub const fn iter(self) -> $Iter {
                $Iter(self)
            }
        }

        impl FromIterator<$Item> for $Set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $Item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, core::ops::BitOr::bitor)
            }
        }

        impl IntoIterator for $Set {
            type Item = $Item;
            type IntoIter = $Iter;

            #[inline(always)]
            fn into_iter(self) -> $Iter {
                self.iter()
            }
        }

        #[doc = concat!("The items of a [`", stringify!($Set), "`], from the lowest index up.")]
        #[derive(Clone, Debug)]
        pub struct $Iter($Set);

        impl Iterator for $Iter {
            type Item = $Item;

            #[inline(always)]
            fn next(&mut self) -> Option<$Item> {
                let item = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(item)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl ExactSizeIterator for $Iter {}
        impl core::iter::FusedIterator for $Iter {}
    };
    ($Set:ident: $Trait:ident $method:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Into<$Set>> core::ops::$Trait<T> for $Set {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: T) -> Self {
                let ($a, $b) = (self.0, other.into().0);
                Self($bits)
            }
        }

        impl<T: Into<$Set>> core::ops::$Assign<T> for $Set {
            #[inline(always)]
            fn $assign(&mut self, other: T) {
                *self = core::ops::$Trait::$method(*self, other);
            }
        }
    };
}

pub(crate) use bit_set;
