//! Foes, and their attacks.

use bevy::math::DVec2;
use breakout::{
    autopilot::Simulation,
    levels::CapsuleKind,
    rules::{
        RuleEvent::{self, *},
        court::{Intent, Run, Snapshot, Steer},
        extras::{Attack, AttackKind, Foe},
        pieces::{Ball, Brick, Paddle, paddle::CHIPPED_TICKS},
        powers::Capsule,
        ticks,
    },
};

use crate::{count, support::*};

/// A ball that hits the only foe from below in the next tick.
fn under_foe(game: &mut Simulation) -> [f64; 4] {
    let block = game.all::<Foe>()[0].block(&WIDE);
    [block.centre().x, block.max.y + 5.0, 0.0, -240.0]
}

fn hit_foe(game: &mut Simulation) -> Vec<RuleEvent> {
    let ball = under_foe(game);
    game.throw(ball)
}

/// A court on which a saucer has just aimed at the paddle.
fn under_fire() -> Simulation {
    let mut game = court_with(&[], "saucer G3");
    ticks_until(&mut game, |event| *event == AttackBegan);
    game
}

#[test]
fn each_foe_takes_its_hits_and_pays_its_points() {
    for (word, hits, points) in [
        ("gull", 1, 300),
        ("bee", 2, 500),
        ("piston", 3, 800),
        ("icicle", 1, 0),
        ("saucer", 2, 800),
    ] {
        let mut game = court_with(&[], &format!("{word} C6"));
        for _ in 1..hits {
            assert_eq!(count!(hit_foe(&mut game), FoeHurt { .. }), 1, "{word}");
        }
        assert_eq!(count!(hit_foe(&mut game), FoeBeaten { .. }), 1, "{word}");
        assert_eq!(game.resource::<Run>().score, points, "{word}");
        assert_eq!(count!(hit_foe(&mut game), Struck { .. }), 0, "{word}");
    }
}

#[test]
fn r18_a_gull_always_comes_back_but_pays_and_drops_a_gift_only_three_times() {
    let mut game = court_with(&[], "gull B6");
    let mut gifts = Vec::new();
    for _ in 0..5 {
        assert_eq!(count!(hit_foe(&mut game), FoeBeaten { .. }), 1);
        gifts.extend(game.all::<Capsule>());
        game.wait(ticks(14.0));
    }
    assert_eq!(game.resource::<Run>().score, 900);
    assert_eq!(gifts.iter().filter(|gift| gift.kind.is_good()).count(), 3);
}

#[test]
fn a_bee_gets_above_a_rising_ball_but_keeps_to_its_area() {
    for (ball_x, column) in [(260.0, 5.5), (590.0, 7.5)] {
        let mut game = court_with(&[], "bee C6:H6");
        let mut staged = Snapshot::capture(&mut game);
        staged.balls[0].position.x = ball_x;
        staged.spawn(&mut game);
        game.wait(ticks(3.0));
        assert_near(game.all::<Foe>()[0].place.x, column);
    }
}

#[test]
fn a_piston_glows_before_it_slams_and_speeds_a_ball_up() {
    let mut game = court_with(&[], "piston C2:C9 in 4");
    let ball = under_foe(&mut game);
    assert_near(after_a_tick(&mut game, ball).velocity.length(), 265.0);
    game.wait(ticks(1.0));
    assert!(game.all::<Foe>()[0].is_hot());
    game.wait(ticks(0.7));
    assert_eq!(game.all::<Foe>()[0].place.y, 1.5);
    game.wait(ticks(0.6));
    assert_eq!(game.all::<Foe>()[0].place.y, 8.5);
}

#[test]
fn an_icicle_that_is_hit_smashes_the_targets_under_it() {
    let mut game = court_with(&[(2, 8, 'c'), (2, 12, 'E'), (2, 17, 'd'), (3, 8, 'd')], "icicle C2");
    hit_foe(&mut game);
    assert!(ticks_until(&mut game, |event| matches!(event, AttackLanded { .. })) >= ticks(0.7));
    assert!(game.brick(2, 8).is_none());
    assert!(game.brick(2, 17).is_none());
    assert_eq!(game.all::<Brick>().len(), 3);
}

#[test]
fn an_icicle_falls_by_itself_only_on_a_paddle_with_no_brick_between() {
    for (bricks, line, falls) in [
        (&[][..], "icicle G2", 1),
        (&[(6, 9, 'd')], "icicle G2", 0),
        (&[(6, 9, '#')], "icicle G2", 0),
        (&[], "icicle C2", 0),
    ] {
        assert_eq!(count!(court_with(bricks, line).wait(ticks(6.0)), AttackBegan), falls, "{line}");
    }
}

#[test]
fn a_blast_and_a_bullet_hit_a_foe() {
    let mut game = court_with(&[(2, 7, '*')], "gull C6");
    game.throw(under(2, 7));
    ticks_until(&mut game, |event| matches!(event, FoeBeaten { .. }));

    let mut game = court_with(&[(2, 2, '*')], "piston D3:D9");
    game.throw(under(2, 2));
    assert_eq!(count!(game.wait(ticks(0.3)), FoeHurt { .. }), 1);

    let mut game = court_with(&[], "gull G6:H6 in 4");
    game.catch(CapsuleKind::Gun);
    let events: Vec<_> = (0..ticks(2.0))
        .flat_map(|_| game.tick(Intent { fire: true, ..Intent::default() }))
        .collect();
    assert_eq!(count!(events, FoeBeaten { .. }), 1);
}

#[test]
fn r21_an_attack_is_shown_well_ahead_and_chips_a_paddle_for_a_while() {
    let mut game = under_fire();
    assert_eq!(game.all::<Attack>()[0].spot(&WIDE).centre().x, game.paddle().x);
    assert_eq!(ticks_until(&mut game, |event| matches!(event, PaddleChipped { .. })), ticks(1.4));
    assert_eq!(game.paddle().width, 45.0);
    game.catch(CapsuleKind::Wide);
    // Out of the way of further attacks.
    for tick in 0..CHIPPED_TICKS {
        let x = if game.all::<Attack>().is_empty() { 100.0 } else { 500.0 };
        game.tick(Intent { steer: Steer::To(x), ..Intent::default() });
        assert_eq!(game.paddle().is_chipped(), tick + 3 < CHIPPED_TICKS, "{tick}");
    }
    assert_eq!(game.paddle().width, 90.0);
}

#[test]
fn r21_an_attack_does_no_harm_when_a_dodge_would_cost_the_ball_or_cannot_be_made() {
    let falling: fn(&mut Simulation) =
        |game| _ = game.spawn(ball_at(5000, [320.0, 260.0, 0.0, 240.0]));
    let rising: fn(&mut Simulation) =
        |game| _ = game.spawn(ball_at(5000, [320.0, 300.0, 0.0, -240.0]));
    let frozen: fn(&mut Simulation) = |game| _ = game.catch(CapsuleKind::Freeze);
    let crowded: fn(&mut Simulation) = |game| {
        let mut other = Attack::new(5000, AttackKind::Icicle, DVec2::splat(100.0), 100.0, &WIDE);
        other.ticks = ticks(1.0);
        game.spawn(other);
    };
    for excuse in [falling, rising, frozen, crowded] {
        let mut game = under_fire();
        game.wait(ticks(1.35));
        excuse(&mut game);
        let events = game.wait(ticks(0.05));
        assert_eq!(count!(events, AttackBlocked { .. }), 1);
        assert_eq!(count!(events, PaddleChipped { .. }), 0);
    }

    let mut staged = Snapshot::capture(&mut under_fire()).on_court(TALL);
    staged.paddles[0].resize(180.0, &TALL);
    assert_eq!(count!(Simulation::new(staged).wait(ticks(1.4)), AttackBlocked { .. }), 1);
}

#[test]
fn a_lost_life_ends_the_attacks_and_mends_the_paddle() {
    let mut game = under_fire();
    game.query::<&mut Paddle>().single_mut(&mut game).unwrap().chip_for(CHIPPED_TICKS, &WIDE);
    game.query::<&mut Ball>().single_mut(&mut game).unwrap().position.y = 400.0;
    game.wait(ticks(10.0));
    assert_eq!(game.all::<Attack>(), []);
    assert_eq!(game.paddle().width, 72.0);
}
