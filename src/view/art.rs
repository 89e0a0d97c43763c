//! The sprite atlas and the font. They are built into the binary, so they are ready in the first
//! frame.

use bevy::{
    asset::{RenderAssetUsages, uuid_handle},
    image::{CompressedImageFormats, ImageSampler, ImageType},
    prelude::*,
    text::{FontSmoothing, LineHeight},
};

use crate::{
    app::{Phrase, SpriteId},
    phrase,
};

/// The size at which one pixel of the font is one of the canvas.
pub const FONT_SIZE: f32 = 12.0;

/// The paddles that a player can choose from: their names and sprites, in the order of the skills.
pub static PADDLES: [(Phrase, SpriteId); 4] = [
    (phrase!("paddle-classic"), SpriteId::Paddle0),
    (phrase!("paddle-neon"), SpriteId::Paddle1),
    (phrase!("paddle-regal"), SpriteId::Paddle2),
    (phrase!("paddle-comet"), SpriteId::Paddle3),
];

/// A fixed handle, so that any function can make a sprite without asking for a resource.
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

/// Turns a built-in PNG file into an image with sharp pixels.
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

/// A sprite for the court.
pub fn sprite(id: SpriteId) -> Sprite {
    Sprite { image: ATLAS, rect: Some(id.rect()), ..default() }
}

/// A plain rectangle. It comes from the atlas, so it is drawn in one batch with the sprites.
pub fn rectangle(size: Vec2, color: impl Into<Color>) -> Sprite {
    Sprite { custom_size: Some(size), color: color.into(), ..sprite(SpriteId::Pixel) }
}

/// A sprite for the user interface.
pub fn image(id: SpriteId) -> ImageNode {
    ImageNode::new(ATLAS).with_rect(id.rect())
}

/// The font, at a whole multiple of its size.
pub fn font(scale: f32) -> (TextFont, LineHeight) {
    let size = FONT_SIZE * scale;
    (TextFont::from_font_size(size).with_font_smoothing(FontSmoothing::None), LineHeight::Px(size))
}
