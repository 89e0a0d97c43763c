//! Text stands out from whatever is behind it, and kinds differ without their colours.

use bevy::{prelude::*, ui::ComputedStackIndex};
use breakout::{
    app::{SpriteId, layout::Layout},
    levels::{BrickKind, CapsuleKind},
    view::{Backdrop, art},
};

use crate::support::*;

/// As WCAG defines it.
fn contrast(a: Color, b: Color) -> f32 {
    let (a, b) = (a.luminance() + 0.05, b.luminance() + 0.05);
    a.max(b) / a.min(b)
}

/// Judges each text of the front-most layer against the worst pixel of the backdrop and panels
/// behind it, and checks that it fits the canvas.
fn assert_legible(game: &mut Game) {
    game.seconds(0.3);
    let canvas = Rect::from_corners(Vec2::ZERO, game.resource::<Layout>().canvas.as_vec2());
    let area = |node: &ComputedNode, at: &UiGlobalTransform| {
        Rect::from_center_size(at.translation, node.size())
    };
    let mut nodes =
        game.query::<(&BackgroundColor, &ComputedNode, &UiGlobalTransform, &ComputedStackIndex)>();
    let mut panels: Vec<_> = (nodes.iter(game).filter(|it| it.0.0.alpha() > 0.0))
        .map(|(fill, node, at, depth)| (depth.0, area(node, at), fill.0.to_linear()))
        .collect();
    panels.sort_by_key(|panel| panel.0);
    let Backdrop { image, top, .. } = game.resource::<Backdrop>().clone();
    let backdrop = game.resource::<Assets<Image>>().get(&image.unwrap()).unwrap().clone();

    let mut texts =
        game.query::<(&Text, &TextColor, &ComputedNode, &UiGlobalTransform, &ComputedStackIndex)>();
    for (text, ink, node, at, depth) in
        texts.iter(game).filter(|it| !it.0.is_empty() && !it.2.is_empty())
    {
        let place = area(node, at);
        assert_eq!(canvas.union(place), canvas, "{text:?} does not fit");
        if panels.iter().any(|panel| panel.0 > depth.0 && panel.1.contains(place.center())) {
            continue;
        }
        let (min, max) = (place.min.as_uvec2(), place.max.as_uvec2());
        for (x, y) in (min.x..max.x).flat_map(|x| (min.y..max.y).map(move |y| (x, y))) {
            let pixel = y.checked_sub(top as u32).and_then(|y| backdrop.get_color_at(x, y).ok());
            let covers = panels.iter().filter(|it| it.1.contains(UVec2::new(x, y).as_vec2() + 0.5));
            let behind = covers
                .fold(pixel.unwrap_or(Color::BLACK).to_linear(), |under, (.., over)| {
                    under.mix(&over.with_alpha(1.0), over.alpha)
                });
            let ratio = contrast(ink.0, behind.into());
            assert!(ratio >= 4.5, "{text:?} has {ratio} at {x}, {y}");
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

#[test]
fn without_colour_each_kind_still_differs_from_every_other_in_shape() {
    let atlas = art::decode(include_bytes!("../../assets/sprites.png"));
    // Which pixels are lighter than the sprite's average: a change of hue alone leaves this alike.
    let shape = |name: SpriteId| {
        let (min, max) = (name.rect().min.as_uvec2(), name.rect().max.as_uvec2());
        let pixels = (min.y..max.y).flat_map(|y| (min.x..max.x).map(move |x| (x, y)));
        let light = |color: Color| color.luminance() * color.alpha();
        let greys: Vec<_> = pixels.map(|(x, y)| light(atlas.get_color_at(x, y).unwrap())).collect();
        let average = greys.iter().sum::<f32>() / greys.len() as f32;
        greys.into_iter().map(|grey| grey > average).collect::<Vec<_>>()
    };
    let bricks = BrickKind::ALL
        .iter()
        .map(|it| (it.info().name.to_owned(), *it.info().sprites.last().unwrap()));
    let capsules = CapsuleKind::ALL.iter().map(|it| (format!("{it:?}"), it.info().sprite));
    for kinds in [bricks.collect::<Vec<_>>(), capsules.collect()] {
        for (a, b) in kinds.iter().flat_map(|a| kinds.iter().map(move |b| (a, b))) {
            let differing = shape(a.1).iter().zip(shape(b.1)).filter(|(a, b)| *a != b).count();
            assert!(a.0 == b.0 || differing >= 8, "{a:?} and {b:?} differ in {differing} pixels");
        }
    }
}
