//! What the games' two colours have in common.

/// Declares `Color`, whose two values are each followed by their code.
macro_rules! colors {
    ($(#[$doc:meta])* Color { $($(#[$value_doc:meta])* $value:ident $code:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
        pub enum Color { $($(#[$value_doc])* $value),* }

        impl Color {
            /// Both colours, in the order of their [`index`](Self::index).
            pub const ALL: [Self; 2] = [$(Self::$value),*];

            /// 0 or 1, for looking the colour up in an array.
            #[inline]
            pub const fn index(self) -> usize {
                self as usize
            }

            /// The stable code, which is the colour's name in lower case.
            #[inline]
            pub const fn code(self) -> &'static str {
                [$($code),*][self.index()]
            }
        }

        impl core::ops::Not for Color {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                let [first, second] = Self::ALL;
                if self == first { second } else { first }
            }
        }

        impl core::fmt::Display for Color {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.code())
            }
        }
    };
}

pub(crate) use colors;
