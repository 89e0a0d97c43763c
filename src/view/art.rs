//! The sprites, palette and font. They are built into the binary and ready in the first frame.

use std::{collections::BTreeMap, sync::LazyLock};

use bevy::{
    asset::{RenderAssetUsages, uuid_handle},
    image::{CompressedImageFormats, ImageSampler, ImageType},
    prelude::*,
    text::{FontSmoothing, LineHeight},
};
use serde::Deserialize;

/// The size at which one pixel of the font is one of the canvas.
pub const FONT_SIZE: f32 = 12.0;

/// The paddles' names and sprites.
pub const PADDLES: [(&str, &str); 4] =
    [("CLASSIC", "paddle-0"), ("NEON", "paddle-1"), ("REGAL", "paddle-2"), ("COMET", "paddle-3")];

const ATLAS: Handle<Image> = uuid_handle!("b7c0f6de-52a1-4c0e-9d55-3f1a8e6b2c41");

pub fn plugin(app: &mut App) {
    let atlas = decode(include_bytes!("../../assets/sprites.png"));
    let font = Font::from_bytes(include_bytes!("../../assets/font.ttf").to_vec());
    let world = app.world_mut();
    world.resource_mut::<Assets<Image>>().insert(&ATLAS, atlas).expect("a UUID never expires");
    world
        .resource_mut::<Assets<Font>>()
        .insert(AssetId::default(), font)
        .expect("a UUID never expires");
}

pub fn decode(png: &[u8]) -> Image {
    let (format, compressed) = (ImageType::Extension("png"), CompressedImageFormats::NONE);
    Image::from_buffer(
        png,
        format,
        compressed,
        true,
        ImageSampler::nearest(),
        RenderAssetUsages::default(),
    )
    .expect("the built-in images are valid")
}

/// Where a sprite is in the atlas.
pub fn region(name: &str) -> Rect {
    static REGIONS: LazyLock<BTreeMap<&str, [f32; 4]>> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../assets/sprites.json")).expect("the index is valid")
    });
    let Some(&[x, y, width, height]) = REGIONS.get(name) else {
        panic!("no sprite is named {name}")
    };
    Rect::new(x, y, x + width, y + height)
}

pub fn sprite(name: &str) -> Sprite {
    Sprite { image: ATLAS, rect: Some(region(name)), ..default() }
}

/// A plain rectangle. It comes from the atlas, so it is drawn in one batch with the sprites.
pub fn patch(size: Vec2, color: impl Into<Color>) -> Sprite {
    Sprite { custom_size: Some(size), color: color.into(), ..sprite("pixel") }
}

/// A sprite for the user interface.
pub fn image(name: &str) -> ImageNode {
    ImageNode::new(ATLAS).with_rect(region(name))
}

/// The font, at a whole multiple of its size.
pub fn font(scale: f32) -> (TextFont, LineHeight) {
    let size = FONT_SIZE * scale;
    (TextFont::from_font_size(size).with_font_smoothing(FontSmoothing::None), LineHeight::Px(size))
}

/// The colours of the palette that code uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ink {
    Black,
    Night,
    Navy,
    Indigo,
    Slate,
    Grey,
    Silver,
    White,
    Maroon,
    Coral,
    Orange,
    Gold,
    Green,
    Cyan,
    Violet,
    Pink,
    #[serde(other)]
    Unused,
}

impl Ink {
    pub fn color(self) -> Color {
        static PALETTE: LazyLock<BTreeMap<Ink, &str>> = LazyLock::new(|| {
            serde_json::from_str(include_str!("../../assets/palette.json"))
                .expect("the palette is valid")
        });
        Srgba::hex(PALETTE[&self]).expect("the palette is in hex").into()
    }

    pub fn faded(self, alpha: f32) -> Color {
        self.color().with_alpha(alpha)
    }
}

impl From<Ink> for Color {
    fn from(ink: Ink) -> Self {
        ink.color()
    }
}
