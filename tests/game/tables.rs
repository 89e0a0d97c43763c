//! Every row of the tables of capsules, bricks and upgrades is complete.
//!
//! The compiler refuses a row with no sprite or no key, a pickup that nothing carries out, and an
//! upgrade with no system. These tests find what it cannot.

use std::collections::BTreeSet;

use bevy::prelude::*;
use breakout::{
    autopilot::Simulation,
    levels::{Behaviour, BrickKind, CapsuleKind, Cell, Effect},
    rules::{
        RuleEvent,
        court::{Dice, Intent, Snapshot, Steer},
        pieces::{Ball, Brick},
        powers::{Capsule, Effects, Upgrade},
        ticks,
    },
};

use crate::{count, support::*};

#[test]
fn every_kind_has_a_name_and_a_line_of_help() {
    let bricks = BrickKind::ALL.iter().map(|kind| (format!("{kind:?}"), kind.name(), kind.help()));
    let capsules =
        CapsuleKind::ALL.iter().map(|kind| (format!("{kind:?}"), kind.name(), kind.help()));
    let upgrades = Upgrade::ALL.iter().map(|kind| (format!("{kind:?}"), kind.name(), kind.help(1)));
    for (kind, name, help) in bricks.chain(capsules).chain(upgrades) {
        assert!(!english(name).is_empty(), "{kind} has no name");
        assert!(!english(help).is_empty(), "{kind} has no help");
    }
}

/// Whether five seconds of clumsy play come out differently with this effect on.
fn changes_play(effect: Effect, seed: u64) -> bool {
    let [without, with] = [false, true].map(|is_on| {
        let mut start =
            stage(&full_grid('b')[..200], &[LANDING, under(5, 14), [100.0, 300.0, 0.0, 300.0]]);
        start.dice = Dice::for_level(seed, 1);
        start.capsules = vec![
            capsule(1, CapsuleKind::Wide, 100.0, 0.0),
            capsule(2, CapsuleKind::Narrow, 500.0, 0.0),
        ];
        let mut game = Simulation::new(start);
        let mut story = Vec::new();
        for tick in 0..ticks(5.0) {
            game.insert_resource(Effects::default());
            if is_on {
                game.resource_mut::<Effects>().start(effect, 2);
            }
            // The paddle moves at first, and then rests.
            let steer = if tick < 10 { Steer::By(0.5) } else { Steer::Still };
            game.tick(Intent { steer, launch: false, fire: true, skill: false });
            story.push(Snapshot { effects: default(), ..Snapshot::capture(&mut game) });
        }
        story
    });
    with != without
}

/// Whether any sprite or text looks different with this effect on, apart from its gauge.
fn changes_picture(effect: Effect) -> bool {
    let [without, with] = [false, true].map(|is_on| {
        let mut game = Game::started();
        if is_on {
            game.resource_mut::<Effects>().start(effect, ticks(5.0));
        }
        game.seconds(1.0);
        let mut sprites = game.query_filtered::<(&Sprite, &Transform), Without<ChildOf>>();
        let on_field = sprites.iter(&game).filter(|(_, transform)| {
            (WIDE.left..WIDE.right).contains(&transform.translation.x.into())
        });
        let looks: BTreeSet<_> = on_field.map(|look| format!("{look:?}")).collect();
        (looks, BTreeSet::from_iter(game.words()))
    });
    with != without
}

#[test]
fn every_timed_capsule_changes_the_play_or_the_picture() {
    for kind in CapsuleKind::ALL {
        if let Some((effect, _)) = kind.timed_effect() {
            assert!(
                (0..3).any(|seed| changes_play(effect, seed)) || changes_picture(effect),
                "{kind:?} does nothing: no rule and no view asks `effects.has(Effect::{effect:?})`"
            );
        }
    }
}

/// Whether a brick of this kind, left alone between hits, does only what its toughness says.
fn acts_plainly(kind: BrickKind) -> bool {
    let mut game = court_of(&[(5, 5, kind.info().symbol)]);
    let fresh = Brick::new(Cell::new(5, 5), kind);
    let mut events = game.wait(ticks(5.0));
    let mut is_plain = game.brick(5, 5) == Some(fresh) && !fresh.is_unseen();
    for hits_left in (0..kind.starting_hits()).rev() {
        let ball = game.spawn(ball_at(5000, under(5, 5))).id();
        events.extend(game.wait(1));
        is_plain &= game.get::<Ball>(ball).unwrap().velocity.to_array() == [0.0, 240.0];
        game.despawn(ball);
        events.extend(game.wait(ticks(5.0)));
        is_plain &=
            !kind.is_target() || game.brick(5, 5).map_or(0, |brick| brick.hits_left) == hits_left;
    }
    let usual_events = count!(
        events,
        RuleEvent::BrickCracked { .. }
            | RuleEvent::BrickBroken { .. }
            | RuleEvent::BrickScored { .. }
            | RuleEvent::BrickResisted { .. }
            | RuleEvent::Handout
    );
    is_plain
        && usual_events == events.len()
        && game.all::<Capsule>().is_empty()
        && game.all::<Ball>().len() == 1
}

#[test]
fn every_brick_with_a_behaviour_does_something_that_a_plain_one_does_not() {
    for &kind in BrickKind::ALL {
        let behaviour = kind.info().behaviour;
        if behaviour == Behaviour::Plain {
            assert!(acts_plainly(kind), "{kind:?} is not plain");
        } else {
            assert!(
                !acts_plainly(kind),
                "{kind:?} does nothing: no rule asks `kind.has(Behaviour::{behaviour:?})`"
            );
        }
    }
}
