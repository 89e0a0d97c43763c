//! The names of the sprites. `scripts/make-assets` writes the list as it packs the atlas, so code
//! that names a sprite which nobody has drawn does not compile.

use bevy::prelude::*;

use super::layout::Shape;

/// Turns the lines `Name => [x, y, width, height]` into an enum and its places.
macro_rules! sprites {
    ($($name:ident => $place:expr,)*) => {
        /// One picture in the atlas, `assets/sprites.png`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum SpriteId {
            $($name),*
        }

        /// Each sprite's x, y, width and height, in the order of the enum.
        const PLACES: &[[u16; 4]] = &[$($place),*];
    };
}

/// Turns `shape:` and the lines `Name => NameShape` into a method such as `SpriteId::tall`.
macro_rules! versions {
    ($shape:ident: $($name:ident => $version:ident,)*) => {
        impl SpriteId {
            /// The same thing drawn for cells of this shape, or else the sprite itself.
            pub fn $shape(self) -> Self {
                match self {
                    $(Self::$name => Self::$version,)*
                    _ => self,
                }
            }
        }
    };
}

include!("../../assets/sprites.rs");

impl SpriteId {
    /// The version for a court of this shape.
    pub fn on_court(self, shape: Shape) -> Self {
        match shape {
            Shape::Wide => self,
            Shape::Tall => self.tall(),
        }
    }

    /// Where the sprite is in the atlas, in pixels.
    pub fn rect(self) -> Rect {
        let [x, y, width, height] = PLACES[self as usize].map(f32::from);
        Rect::new(x, y, x + width, y + height)
    }

    pub fn size(self) -> Vec2 {
        self.rect().size()
    }
}
