//! Text stands out from whatever is behind it, and kinds differ without their colours.

use std::convert::identity;

use bevy::{prelude::*, ui::ComputedStackIndex};
use breakout::{
    app::{SpriteId, layout::Layout},
    levels::{BrickKind, COLUMNS, CapsuleKind, Cell, ROWS, campaign::WORLDS},
    view::{Backdrop, art},
};

use crate::support::*;

/// The lowest contrast that the Web Content Accessibility Guidelines (WCAG) allow for text.
const LEAST_CONTRAST: f32 = 4.5;

/// The contrast ratio of two colours as WCAG defines it, from 1 (none) to 21 (black on white).
fn contrast(a: Color, b: Color) -> f32 {
    let a = a.luminance() + 0.05;
    let b = b.luminance() + 0.05;
    a.max(b) / a.min(b)
}

/// A UI node that has a background colour.
struct Panel {
    /// A panel with a higher index is drawn in front.
    stack_index: u32,
    area: Rect,
    color: LinearRgba,
}

/// The panels on screen, from back to front.
fn panels(game: &mut Game) -> Vec<Panel> {
    let mut nodes = game.query::<(Entity, &BackgroundColor, &ComputedStackIndex)>();
    let mut panels = Vec::new();
    for (entity, BackgroundColor(color), &ComputedStackIndex(stack_index)) in nodes.iter(game) {
        if color.alpha() > 0.0 {
            let area = game.visible_area_of(entity);
            panels.push(Panel { stack_index, area, color: color.to_linear() });
        }
    }
    panels.sort_by_key(|panel| panel.stack_index);
    panels
}

/// The x and y of each pixel in an area, row by row.
fn pixels_in(area: Rect) -> impl Iterator<Item = (u32, u32)> {
    let URect { min, max } = area.as_urect();
    (min.y..max.y).flat_map(move |y| (min.x..max.x).map(move |x| (x, y)))
}

/// Checks that each text fits the canvas, and stands out from every pixel behind it. The contrast
/// of a text that a panel covers is not checked.
fn assert_legible(game: &mut Game) {
    game.seconds(0.3);
    let canvas = Rect::from_corners(Vec2::ZERO, game.resource::<Layout>().canvas.as_vec2());
    let panels = panels(game);
    let Backdrop { image, corner, .. } = game.resource::<Backdrop>().clone();
    let backdrop = image.map(|image| game.resource::<Assets<Image>>().get(&image).unwrap().clone());

    let mut texts = game.query::<(Entity, &Text, &TextColor, &ComputedStackIndex)>();
    for (entity, text, &TextColor(color), &ComputedStackIndex(stack_index)) in texts.iter(game) {
        let area = game.visible_area_of(entity);
        if text.is_empty() || area.is_empty() {
            continue;
        }
        assert_eq!(canvas.union(area), canvas, "{text:?} does not fit");
        let covers_text =
            |panel: &Panel| panel.stack_index > stack_index && panel.area.contains(area.center());
        if panels.iter().any(covers_text) {
            continue;
        }
        for (x, y) in pixels_in(area) {
            // The canvas is black where there is no backdrop.
            let at = UVec2::new(x, y).wrapping_add_signed(-corner);
            let pixel = backdrop.as_ref().and_then(|image| image.get_color_at(at.x, at.y).ok());
            let mut behind = pixel.unwrap_or(Color::BLACK).to_linear();
            let pixel_centre = UVec2::new(x, y).as_vec2() + 0.5;
            for panel in panels.iter().filter(|panel| panel.area.contains(pixel_centre)) {
                behind = behind.mix(&panel.color.with_alpha(1.0), panel.color.alpha);
            }
            let ratio = contrast(color, behind.into());
            assert!(ratio >= LEAST_CONTRAST, "{text:?} has a contrast of {ratio} at {x}, {y}");
        }
    }
}

#[test]
fn text_fits_and_has_a_contrast_of_4_5_on_every_screen() {
    tour(&mut Game::new(), Game::click_on, assert_legible);
    for (width, height) in PHONES {
        let mut game = Game::new();
        game.become_phone(width, height);
        tour(&mut game, Game::touch, assert_legible);
    }
}

/// For each pixel of a sprite, whether it is lighter than the sprite's average. Two sprites that
/// differ only in hue have the same shape.
fn shape_of(sprite: SpriteId, atlas: &Image) -> Vec<bool> {
    let mut greys = Vec::new();
    for (x, y) in pixels_in(sprite.rect()) {
        let color = atlas.get_color_at(x, y).unwrap();
        greys.push(color.luminance() * color.alpha());
    }
    let average = greys.iter().sum::<f32>() / greys.len() as f32;
    greys.into_iter().map(|grey| grey > average).collect()
}

/// Checks that the shapes of two sprites differ in at least eight pixels.
#[track_caller]
fn assert_shapes_differ(a: SpriteId, b: SpriteId, atlas: &Image, kinds: &str) {
    let pixel_pairs = shape_of(a, atlas).into_iter().zip(shape_of(b, atlas));
    let differing = pixel_pairs.filter(|(a, b)| a != b).count();
    assert!(
        differing >= 8,
        "{kinds} need shapes of their own: {a:?} and {b:?} differ in only {differing} pixels"
    );
}

#[test]
fn without_colour_each_kind_still_differs_from_every_other_in_shape() {
    let atlas = art::decode(include_bytes!("../../assets/sprites.png"));
    let undamaged = |kind: &BrickKind| *kind.info().sprites.last().unwrap();
    for a in BrickKind::ALL {
        // Bricks that share a name, such as the plain ones, may share a shape.
        for b in BrickKind::ALL.iter().filter(|b| b.name() != a.name()) {
            let kinds = format!("{a:?} and {b:?}");
            for version in [identity, SpriteId::tall, SpriteId::square] {
                assert_shapes_differ(version(undamaged(a)), version(undamaged(b)), &atlas, &kinds);
            }
        }
    }
    for a in CapsuleKind::ALL {
        for b in CapsuleKind::ALL.iter().filter(|&b| b != a) {
            let kinds = format!("{a:?} and {b:?}");
            assert_shapes_differ(a.info().sprite, b.info().sprite, &atlas, &kinds);
        }
    }
}

#[test]
fn each_brick_is_drawn_for_each_shape_of_cell() {
    for &sprite in BrickKind::ALL.iter().flat_map(|kind| kind.info().sprites) {
        assert_eq!(sprite.size(), WIDE.cell_size.as_vec2(), "{sprite:?}");
        assert_eq!(sprite.tall().size(), TALL.cell_size.as_vec2(), "{sprite:?}");
        assert_eq!(sprite.square().size(), Vec2::splat(24.0), "{sprite:?}");
    }
}

#[test]
fn the_rim_of_each_obstacle_stands_out_from_every_backdrop() {
    let atlas = art::decode(include_bytes!("../../assets/sprites.png"));
    for (court, suffix) in [(WIDE, ""), (TALL, "-tall")] {
        let grid = Rect::from_corners(
            court.block_of(Cell::new(0, 0)).min.as_vec2(),
            court.block_of(Cell::new(COLUMNS - 1, ROWS - 1)).max.as_vec2(),
        );
        let mut behind = Vec::new();
        for world in 1..=WORLDS {
            let path = format!(
                "{}/assets/backdrops/world-{world}{suffix}.png",
                env!("CARGO_MANIFEST_DIR")
            );
            let backdrop = art::decode(&std::fs::read(path).unwrap());
            let mut colors: Vec<_> =
                pixels_in(grid).map(|(x, y)| backdrop.get_color_at(x, y).unwrap()).collect();
            colors.sort_by(|a, b| a.luminance().total_cmp(&b.luminance()));
            // The brightest hundredth is left out. It is stars, of one pixel each.
            behind.push(colors[colors.len() * 99 / 100]);
        }
        for kind in BrickKind::ALL.iter().filter(|kind| !kind.is_target()) {
            let URect { min, max } = kind.sprite(1).on_court(court.shape()).rect().as_urect();
            let middle = (min + max) / 2;
            // The last row and column are the gap between bricks.
            for (x, y) in
                [(min.x, middle.y), (max.x - 2, middle.y), (middle.x, min.y), (middle.x, max.y - 2)]
            {
                for &color in &behind {
                    let ratio = contrast(atlas.get_color_at(x, y).unwrap(), color);
                    assert!(ratio >= 3.0, "{kind:?} has a contrast of {ratio}");
                }
            }
        }
    }
}

#[test]
fn every_sprite_is_drawn_in_the_one_batch_and_none_has_a_mesh_of_its_own() {
    let mut game = Game::started();
    game.tap(KeyCode::Space);
    game.seconds(2.0);
    let mut sprites = game.query::<(&Sprite, Has<Mesh2d>)>();
    assert!(sprites.iter(&game).len() > 50);
    for (sprite, has_mesh) in sprites.iter(&game) {
        assert!(sprite.rect.is_some() && !has_mesh, "{sprite:?}");
    }
}
