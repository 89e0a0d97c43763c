//! Sprites, popups, particles and slow motion: what the player sees, apart from the rules.

use bevy::prelude::*;
use breakout::{
    app::{SpriteId, state::Screen},
    levels::{BrickKind, CapsuleKind},
    rules::pieces::Brick,
    view::Particle,
};

use crate::support::*;

/// The texts that float over the court.
fn popups(game: &mut Game) -> Vec<String> {
    game.query::<&Text2d>().iter(game).map(|Text2d(text)| text.clone()).collect()
}

/// Whether any visible sprite shows this picture.
fn is_drawn(game: &mut Game, id: SpriteId) -> bool {
    let mut sprites = game.query::<(&Sprite, &InheritedVisibility)>();
    sprites.iter(game).any(|(sprite, shown)| shown.get() && sprite.rect == Some(id.rect()))
}

#[test]
fn every_kind_has_a_sprite_of_its_size_for_each_of_its_looks() {
    for kind in BrickKind::ALL {
        let sprites = kind.info().sprites;
        let hits = usize::from(kind.starting_hits());
        assert!(sprites.len() >= hits, "{kind:?} needs a sprite for each of its {hits} hits");
        for sprite in sprites {
            assert_eq!(
                sprite.size(),
                Vec2::new(40.0, 12.0),
                "{kind:?} needs {sprite:?} drawn at the size of a brick"
            );
        }
    }
    for kind in CapsuleKind::ALL {
        let sprite = kind.info().sprite;
        assert_eq!(
            sprite.size(),
            Vec2::new(26.0, 14.0),
            "{kind:?} needs {sprite:?} drawn at the size of a capsule"
        );
    }
}

#[test]
fn a_brick_shows_its_damage_and_breaks_into_debris_and_points() {
    let mut game = Game::started();
    game.put(stage(&[FAR_CORNER, (3, 5, 'c'), (7, 5, 'e')], &[under(3, 5), under(7, 5)]));
    assert!(is_drawn(&mut game, SpriteId::BrickArmour3Left2));
    assert!(!is_drawn(&mut game, SpriteId::BrickArmour3));
    assert!(game.all::<Particle>().len() > 10);
    assert_eq!(popups(&mut game), ["100"]);
}

#[test]
fn a_caught_capsule_shows_its_name_and_a_gauge_until_it_ends() {
    let mut game = Game::started();
    let mut staged = stage(&[FAR_CORNER], &[DRIFTER]);
    staged.capsules.push(capsule(9, CapsuleKind::Gun, 320.0, 330.0));
    game.put(staged);
    assert_eq!(popups(&mut game), ["GUN"]);
    assert!(is_drawn(&mut game, SpriteId::CapsuleGun));
    game.seconds(5.0);
    assert!(popups(&mut game).is_empty());
    assert!(!is_drawn(&mut game, SpriteId::CapsuleGun));
}

#[test]
fn darkness_hides_the_bricks_and_the_score_until_it_ends() {
    // Darkness is an opaque sprite that covers the whole court.
    let is_dark = |game: &mut Game| {
        let mut sprites = game.query::<&Sprite>();
        let covers = |sprite: &Sprite| sprite.custom_size == Some(Vec2::new(640.0, 360.0));
        sprites.iter(game).any(|sprite| covers(sprite) && sprite.color.alpha() == 1.0)
    };
    let mut game = Game::started();
    game.put(stage(&[FAR_CORNER], &[DRIFTER]));
    start_effect(&mut game.resource_mut(), CapsuleKind::Darkness);
    game.seconds(1.0);
    assert!(is_dark(&mut game));
    game.assert_shows("???");
    game.seconds(20.0);
    assert!(!is_dark(&mut game));
    assert!(!game.shows("???"));
}

#[test]
fn time_slows_for_the_last_brick_and_then_recovers() {
    let speed = |game: &Game| game.resource::<Time<Virtual>>().relative_speed();
    let mut game = Game::started();
    let rising = [260.0, 130.0, 0.0, -240.0];
    game.put(stage(&[FAR_CORNER, (5, 5, 'd')], &[rising]));
    assert_eq!(speed(&game), 1.0);
    game.put(stage(&[(5, 5, 'd')], &[rising]));
    assert!(speed(&game) < 0.5);
    game.seconds(1.0);
    assert_eq!(game.screen(), Screen::Victory);
    assert_eq!(speed(&game), 1.0);
}

#[test]
fn a_chain_of_252_explosions_keeps_its_particles_bounded() {
    let mut game = Game::started();
    game.put(stage(&full_grid('*'), &[under(5, 17)]));
    for _ in 0..80 {
        game.seconds(0.05);
        assert!(game.all::<Particle>().len() < 700);
    }
    assert!(game.all::<Brick>().is_empty());
}
