//! The macro behind the tables of bricks, capsules and extras.

/// Declares an enum and a table of facts together, so that no variant can lack its row.
///
/// A row is a symbol, a key of `assets/words/en.ftl`, and the other fields. After
/// `kind_table!(Kind, Info { symbol: char, size }, One => ('o', "kind-one", 2),)`, `Kind::One.info()` is
/// `Info { symbol: 'o', size: 2 }`, `Kind::One.name()` is the message `kind-one`, and `Kind::ALL`
/// lists the variants.
macro_rules! kind_table {
    (
        $(#[$doc:meta])* $kind:ident, $info:ident { $first:ident: $symbol_type:ty, $($field:ident),* },
        $($variant:ident => ($symbol:literal, $key:literal, $($value:expr),*),)*
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub enum $kind {
            $($variant),*
        }

        impl $kind {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// This kind's row of the table.
            pub fn info(self) -> &'static $info {
                macro_rules! info_from {
                    ($values:expr) => {{
                        let ($first, $($field),*) = $values;
                        $info { $first, $($field),* }
                    }};
                }
                const TABLE: &[$info] = &[$(info_from!(($symbol, $($value),*))),*];
                &TABLE[self as usize]
            }

            pub fn name(self) -> $crate::app::Phrase {
                match self {
                    $(Self::$variant => $crate::app::Phrase::new($key)),*
                }
            }

            /// The key of the `.help` attribute of this kind's message.
            fn help_key(self) -> &'static str {
                match self {
                    $(Self::$variant => concat!($key, ".help")),*
                }
            }

            /// The kind that this symbol stands for in a level's text.
            pub fn from_symbol(symbol: $symbol_type) -> Option<Self> {
                Self::ALL.iter().copied().find(|kind| kind.info().symbol == symbol)
            }
        }
    };
}

pub(super) use kind_table;
