//! The game's colours. `scripts/make-assets` writes the list from `assets/source/palette.txt`.

use bevy::prelude::*;

/// Turns the lines `Name => [red, green, blue]` into an enum and its colours.
macro_rules! palette {
    ($($name:ident => $rgb:expr,)*) => {
        /// A colour of the palette. It converts into a Bevy [`Color`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Palette {
            $($name),*
        }

        impl Palette {
            pub fn color(self) -> Color {
                let [red, green, blue] = [$($rgb),*][self as usize];
                Color::srgb_u8(red, green, blue)
            }
        }
    };
}

include!("../../assets/palette.rs");

impl Palette {
    /// The colour with this opacity, from 0 to 1.
    pub fn faded(self, alpha: f32) -> Color {
        self.color().with_alpha(alpha)
    }
}

impl From<Palette> for Color {
    fn from(color: Palette) -> Self {
        color.color()
    }
}
