//! The macro behind the tables of bricks and capsules.

/// Declares an enum and a table of facts together, so that no variant can lack its row.
///
/// After `kind_table!(Kind, Info { a, b }, One => (1, 2),)`, `Kind::One.info()` is
/// `Info { a: 1, b: 2 }`, and `Kind::ALL` lists the variants. `Info` must have a field `symbol`.
macro_rules! kind_table {
    (
        $(#[$doc:meta])* $kind:ident,
        $info:ident { $($field:ident),* },
        $($variant:ident => $row:expr,)*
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
                        let ($($field),*) = $values;
                        $info { $($field),* }
                    }};
                }
                const TABLE: &[$info] = &[$(info_from!($row)),*];
                &TABLE[self as usize]
            }

            /// The kind that this character stands for in a level's text.
            pub fn from_symbol(symbol: char) -> Option<Self> {
                Self::ALL.iter().copied().find(|kind| kind.info().symbol == symbol)
            }
        }
    };
}

pub(super) use kind_table;
