//! Layouts take their size from their text, so a longer language fits too.

use bevy::{prelude::*, text::TextLayoutInfo, ui::ComputedStackIndex, ui_widgets::ScrollArea};
use breakout::{
    app::{Catalogue, layout::Layout},
    input::Device,
    phrase,
    ui::widgets::{Focusable, Page},
};
use rayon::prelude::*;

use crate::support::*;

const WINDOWS: [(f32, f32); 4] = [(640.0, 360.0), (375.0, 553.0), (390.0, 844.0), (768.0, 1024.0)];

/// Sizes are rounded, and the space at which a line wraps may hang over its end.
const SLACK: Vec2 = Vec2::new(4.0, 1.0);

fn ancestors(game: &Game, node: Entity) -> Vec<Entity> {
    let parent = |node: &Entity| game.get::<ChildOf>(*node).map(ChildOf::parent);
    std::iter::successors(parent(&node), parent).collect()
}

fn depth(game: &Game, node: Entity) -> u32 {
    game.get::<ComputedStackIndex>(node).unwrap().0
}

fn overlap(a: Rect, b: Rect) -> bool {
    // Sizes are rounded, so neighbours can share a pixel.
    a.intersect(b).size().min_element() > 1.0
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.inflate(1.0).union(inner) == outer.inflate(1.0)
}

/// The ways in which a text or a control spills out of what holds it, or off the canvas.
fn spills(game: &Game, node: Entity) -> Vec<&'static str> {
    let mut faults = Vec::new();
    let mut area = game.area_of(node);
    if game
        .get::<TextLayoutInfo>(node)
        .is_some_and(|text| (text.size - area.size()).cmpgt(SLACK).any())
    {
        faults.push("is larger than its node");
    }
    for ancestor in ancestors(game, node) {
        let mut room = game.area_of(ancestor);
        if game.get::<ScrollArea>(ancestor).is_some() {
            // What is above or below a list can be scrolled to, if the list has room for a line.
            if room.height() < area.height() {
                faults.push("is higher than its list");
            }
            area.min.y = room.min.y;
            area.max.y = room.max.y;
        }
        if game.get::<Node>(ancestor).unwrap().position_type == PositionType::Absolute {
            room = room.union(area);
        }
        if !holds(room, area) {
            faults.push("spills out of its parent");
        }
    }
    let canvas = Rect::from_corners(Vec2::ZERO, game.resource::<Layout>().canvas.as_vec2());
    if !holds(canvas, area) {
        faults.push("is off the screen");
    }
    faults
}

/// Checks that no text is cut, overprinted or off the screen.
fn assert_text_is_whole(game: &mut Game) {
    game.seconds(0.2);
    let mut nodes = game.texts();
    nodes.extend(game.controls().into_iter().map(|control| ("a control".to_owned(), control)));
    let mut backgrounds = game.query::<(Entity, &BackgroundColor)>();
    let opaque: Vec<Entity> = backgrounds
        .iter(game)
        .filter(|(_, color)| color.0.alpha() == 1.0)
        .map(|(node, _)| node)
        .collect();
    let root = |node: Entity| ancestors(game, node).last().copied().unwrap_or(node);
    let layer = |node: Entity| game.get::<GlobalZIndex>(root(node)).map_or(0, |z_index| z_index.0);
    let is_dialog = |node: Entity| game.get::<Page>(root(node)).is_some() && layer(node) > 0;
    let is_banner =
        |node: Entity| game.get::<Name>(root(node)).is_some_and(|name| name.as_str() == "Banner");

    let mut faults = Vec::new();
    for (words, node) in &nodes {
        faults.extend(spills(game, *node).into_iter().map(|fault| format!("{words:?} {fault}")));
        let area = game.visible_area_of(*node);
        let covers = opaque.iter().filter(|&&cover| {
            depth(game, cover) > depth(game, *node)
                && root(cover) != root(*node)
                && overlap(game.visible_area_of(cover), area)
        });
        let covers: Vec<Entity> = covers.copied().collect();
        // A dialog and the banner are meant to hide what is behind them. Any other panel must hide
        // all of a text, or none of it.
        let hides = |&cover: &Entity| {
            is_dialog(cover) || is_banner(cover) || holds(game.area_of(cover), area)
        };
        if covers.iter().any(hides) {
            continue;
        }
        if !covers.is_empty() {
            faults.push(format!("{words:?} is partly hidden"));
        }
        for (other_words, other) in &nodes {
            let is_in_front = depth(game, *other) > depth(game, *node);
            let is_own_label =
                game.get::<Focusable>(*node).is_some() && ancestors(game, *other).contains(node);
            if is_in_front && !is_own_label && overlap(area, game.visible_area_of(*other)) {
                faults.push(format!("{other_words:?} overprints {words:?}"));
            }
        }
    }
    assert!(
        faults.is_empty(),
        "on {:?} at {}: {faults:#?}",
        game.screen(),
        game.resource::<Layout>().canvas
    );
}

/// Checks the screen with the hints and layouts of a keyboard and a pad too.
fn assert_text_is_whole_for_each_device(game: &mut Game) {
    let in_use = *game.resource::<Device>();
    for device in [Device::Keyboard, Device::Gamepad, in_use] {
        game.insert_resource(device);
        assert_text_is_whole(game);
    }
}

#[test]
fn the_made_up_language_is_two_fifths_longer() {
    let mut game = Game::new();
    game.use_longer_language();
    let words = game.resource::<Catalogue>().say(&phrase!("pause-quit"));
    assert_eq!(words.replace(PADDING, ""), "QUIT TO TITLE");
    assert_eq!(words.chars().count(), 19);
}

#[test]
fn m5_in_a_longer_language_no_text_is_cut_overprinted_or_off_the_screen() {
    WINDOWS.into_par_iter().for_each(|(width, height)| {
        let mut game = Game::new();
        game.use_longer_language();
        game.resize(width, height, 1.0);
        tour(&mut game, Game::click_on, assert_text_is_whole_for_each_device);

        let mut phone = Game::new();
        phone.use_longer_language();
        phone.become_phone(width, height);
        tour(&mut phone, Game::touch, assert_text_is_whole);
    });
}

#[test]
fn nothing_on_the_serves_page_but_a_lesson_covers_the_court() {
    for (width, height) in WINDOWS {
        let mut game = Game::new();
        game.use_longer_language();
        game.resize(width, height, 1.0);
        game.start();
        let court = *game.resource::<breakout::rules::court::Court>();
        let field = Rect::new(
            court.left as f32,
            court.ceiling as f32,
            court.right as f32,
            court.paddle_top as f32,
        );
        game.assert_shows("MAIDEN VOYAGE");
        let mut names = game.query::<(Entity, &Name)>();
        let (lesson, _) = names.iter(&game).find(|(_, name)| name.as_str() == "Lesson").unwrap();
        game.despawn(lesson);
        for (words, text) in game.texts() {
            assert!(!overlap(game.area_of(text), field), "{words} at {width} by {height}");
        }
    }
}
