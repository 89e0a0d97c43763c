//! All damage says who dealt it, and upgrades respond to each other within a bound.

use breakout::{
    autopilot::Simulation,
    levels::{Cell, Effect},
    rules::{
        RuleEvent,
        court::Player,
        pieces::{DamageSource, Shot, blast::FUSE_TICKS},
        powers::{Effects, Upgrade, Upgrades},
    },
};

use crate::{count, support::*};

/// Who dealt each crack and break among these events.
fn dealers(events: &[RuleEvent]) -> Vec<DamageSource> {
    let dealer = |event: &RuleEvent| match *event {
        RuleEvent::BrickCracked { by, .. } | RuleEvent::BrickBroken { by, .. } => Some(by),
        _ => None,
    };
    events.iter().filter_map(dealer).collect()
}

fn with_upgrades(bricks: &[(i32, i32, char)], upgrades: &[Upgrade]) -> Simulation {
    let mut game = court_of(bricks);
    for &upgrade in upgrades {
        game.resource_mut::<Upgrades>().take(upgrade);
    }
    game
}

#[test]
fn a_ball_a_bullet_and_a_drill_are_each_named_and_so_is_the_blast_that_they_set_off() {
    let player = Player::ONE;
    for (source, earned) in [
        (DamageSource::Ball(player), true),
        (DamageSource::Bullet(player), true),
        (DamageSource::Drill(player), false),
    ] {
        let mut game = court_of(&[(5, 5, '*'), (6, 5, 'c')]);
        let mut events = Vec::new();
        if source == DamageSource::Ball(player) {
            events = game.throw(under(5, 5));
        } else {
            let position = WIDE.centre_of(Cell::new(5, 6));
            game.spawn(Shot { serial: 9, player, position, is_drill: !earned });
        }
        events.extend(game.wait(2 * FUSE_TICKS));
        assert_eq!(
            dealers(&events),
            [source, DamageSource::Blast { player: Some(player), earned }]
        );
    }
}

#[test]
fn an_upgrade_is_named_and_another_responds_to_its_damage() {
    let mut game =
        with_upgrades(&[(13, 5, 'e'), (12, 5, 'e')], &[Upgrade::Ricochet, Upgrade::Kinship]);
    let events = game.throw([595.0, 120.0, 240.0, 240.0]);
    assert_eq!(dealers(&events), [Upgrade::Ricochet, Upgrade::Kinship].map(DamageSource::Upgrade));
}

#[test]
fn upgrades_that_set_each_other_off_stop_after_two_turns_each() {
    let row: Vec<_> = (0..14).map(|column| (column, 5, 'e')).collect();
    let mut game = with_upgrades(&row, &[Upgrade::Conductor, Upgrade::Kinship]);
    let events = [game.throw(under(0, 5)), game.wait(10)].concat();
    let turn = [Upgrade::Conductor, Upgrade::Kinship].map(DamageSource::Upgrade);
    assert_eq!(dealers(&events)[1..], turn.repeat(2));
}

#[test]
fn an_effect_that_an_upgrade_keeps_on_has_no_timer_and_is_no_capsule() {
    let mut game = with_upgrades(&[], &[Upgrade::Lance, Upgrade::Net, Upgrade::Overdrive]);
    let events = game.throw(LANDING);
    let effects = game.resource::<Effects>();
    for effect in [Effect::Energy, Effect::Floor, Effect::Fast] {
        assert!(effects.has(effect), "{effect:?}");
    }
    assert_eq!(effects.timed().count(), 0);
    assert_eq!(count!(events, RuleEvent::CapsuleCaught { .. }), 0);
}
