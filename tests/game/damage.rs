//! All damage says who dealt it, and upgrades respond to each other within a bound.

use breakout::{
    autopilot::Simulation,
    levels::{Cell, Effect},
    rules::{
        RuleEvent,
        court::Player,
        pieces::{DamageSource, Paddle, Shot, blast::FUSE_TICKS},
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
    let bricks = [(13, 5, '*'), (2, 9, 'e'), (4, 9, 'c')];
    let mut game = with_upgrades(&bricks, &[Upgrade::Tesla, Upgrade::Wildfire]);
    game.query::<&mut Paddle>().single_mut(&mut game).unwrap().x = 560.0;
    let events = [game.throw([560.0, 325.0, 0.0, 220.0]), game.wait(3 * FUSE_TICKS)].concat();
    assert_eq!(
        dealers(&events)[..2],
        [Upgrade::Tesla, Upgrade::Wildfire].map(DamageSource::Upgrade)
    );
}

#[test]
fn upgrades_that_answer_a_broken_brick_do_not_set_each_other_off() {
    let row: Vec<_> = (0..14).map(|column| (column, 5, 'e')).collect();
    let mut game = with_upgrades(&row, &[Upgrade::Conductor, Upgrade::Kinship]);
    let mut events: Vec<_> = (0..3).flat_map(|column| game.throw(under(column, 5))).collect();
    events.extend(game.wait(200));
    assert_eq!(dealers(&events)[3..], [DamageSource::Upgrade(Upgrade::Conductor); 3]);
}

#[test]
fn an_effect_that_an_upgrade_keeps_on_has_no_timer_and_is_no_capsule() {
    let mut game = with_upgrades(&[], &[Upgrade::Lance, Upgrade::Net, Upgrade::Albatross]);
    let events = game.throw(LANDING);
    let effects = game.resource::<Effects>();
    for effect in [Effect::Energy, Effect::Floor, Effect::Magnet] {
        assert!(effects.has(effect), "{effect:?}");
    }
    assert_eq!(effects.timed().count(), 0);
    assert_eq!(count!(events, RuleEvent::CapsuleCaught { .. }), 0);
}
