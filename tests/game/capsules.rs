//! Each capsule's effect, and its end.

use std::collections::BTreeSet;

use bevy::{math::DVec2, prelude::default};
use breakout::{
    autopilot::Simulation,
    levels::{
        CapsuleKind::{self, *},
        Effect,
    },
    rules::{
        RuleEvent, TICKS_PER_SECOND,
        court::{Intent, Player, Run, Stall, Steer, score::MAX_LIVES},
        pieces::{Ball, Shot, ball, blast::FUSE_TICKS, paddle},
        powers::{Capsule, Effects},
    },
};

use crate::{count, support::*};

/// The timed effects that are on.
fn running(game: &Simulation) -> Vec<Effect> {
    game.resource::<Effects>().timed().collect()
}

/// How long an effect has left, rounded up to whole seconds.
fn seconds_left(game: &Simulation, effect: Effect) -> u32 {
    game.resource::<Effects>().ticks_left(effect).div_ceil(TICKS_PER_SECOND)
}

/// Puts every ball at this height.
fn move_balls_to(game: &mut Simulation, y: f64) {
    for mut ball in game.query::<&mut Ball>().iter_mut(game) {
        ball.position.y = y;
    }
}

/// Lets ticks pass, while no ball is lost and the game does not count as stalled.
fn idle(game: &mut Simulation, ticks: u32) {
    for _ in 0..ticks {
        move_balls_to(game, 200.0);
        *game.resource_mut::<Stall>() = default();
        game.wait(1);
    }
}

/// Runs `trial` in two games and gives both results: just after the capsule is caught, and after
/// its effect has ended.
fn during_and_after<T>(
    kind: CapsuleKind,
    bricks: &[(i32, i32, char)],
    trial: impl Fn(&mut Simulation) -> T,
) -> [T; 2] {
    let (_, seconds) = kind.timed_effect().unwrap();
    [0, seconds * TICKS_PER_SECOND].map(|wait| {
        let mut game = court_of(bricks);
        game.catch(kind);
        idle(&mut game, wait);
        trial(&mut game)
    })
}

#[test]
fn each_timed_effect_lasts_its_time_and_ends_with_the_life_or_the_level() {
    for &kind in CapsuleKind::ALL {
        let Some((effect, seconds)) = kind.timed_effect() else { continue };
        let caught = || {
            let mut game = court_of(&[]);
            game.catch(kind);
            game
        };
        let mut game = caught();
        // The tick of the catch counts too, so this leaves one tick of the effect.
        idle(&mut game, seconds * TICKS_PER_SECOND - 2);
        assert_eq!(running(&game), [effect], "{kind:?} does not last its time");
        idle(&mut game, 1);
        assert_eq!(running(&game), [], "{kind:?} does not end on time");

        let mut game = caught();
        // The ball is put below the court.
        game.query::<&mut Ball>().single_mut(&mut game).unwrap().position.y = 400.0;
        assert_eq!(count!(game.wait(1), RuleEvent::LifeLost), 1, "with {kind:?}");
        assert_eq!(running(&game), [], "{kind:?} does not end with the life");

        let mut game = caught();
        // This shot is just under the only brick.
        game.spawn(Shot {
            serial: 9,
            player: Player::ONE,
            position: DVec2::new(60.0, 38.0),
            is_drill: true,
        });
        assert_eq!(count!(game.wait(1), RuleEvent::LevelCleared), 1, "with {kind:?}");
        assert_eq!(running(&game), [], "{kind:?} does not end with the level");
    }
}

#[test]
fn a_missed_capsule_falls_out_and_does_nothing() {
    let mut game = court_of(&[]);
    game.spawn(capsule(9, Life, 100.0, 320.0));
    assert_eq!(count!(game.wait(120), RuleEvent::CapsuleCaught { .. }), 0);
    assert!(game.all::<Capsule>().is_empty());
}

#[test]
fn points_capsules_pay_what_they_show() {
    for (symbol, points) in "012345".chars().zip([200, 500, 1000, 2000, 5000, 10_000]) {
        let mut game = court_of(&[]);
        game.catch(CapsuleKind::from_symbol(symbol).unwrap());
        assert_eq!(game.resource::<Run>().score, points);
    }
}

#[test]
fn an_extra_ball_rises_from_the_paddle() {
    let mut game = court_of(&[]);
    game.catch(ExtraBall);
    let balls = game.all::<Ball>();
    let extra = balls.iter().find(|ball| ball.position.x == WIDE.middle()).unwrap();
    assert!(extra.velocity.y < -100.0);
    assert!(extra.hold.is_none());
    assert_eq!(balls.len(), 2);
}

#[test]
fn lives_are_added_up_to_the_cap() {
    let mut game = court_of(&[]);
    game.catch(Life);
    assert_eq!(game.resource::<Run>().lives, 4);
    for _ in 0..20 {
        game.catch(Life);
    }
    assert_eq!(game.resource::<Run>().lives, MAX_LIVES);
}

#[test]
fn the_paddle_widens_and_narrows_within_limits_until_a_life_is_lost() {
    for (kind, once, limit) in [(Wide, 90.0, 180.0), (Narrow, 54.0, 36.0)] {
        let mut game = court_of(&[]);
        game.tick(Intent { steer: Steer::To(0.0), ..default() });
        game.catch(kind);
        assert_eq!(game.paddle().width, once);
        for _ in 0..20 {
            game.catch(kind);
        }
        assert_eq!(game.paddle().width, limit);
        assert!(game.paddle().left() >= WIDE.left);
        game.query::<&mut Ball>().single_mut(&mut game).unwrap().position.y = 400.0;
        game.wait(1);
        assert_eq!(game.paddle().width, paddle::STARTING_WIDTH);
    }
}

#[test]
fn a_sticky_paddle_holds_a_ball_until_the_launch_or_until_it_wears_off() {
    let holds = during_and_after(Sticky, &[], |game| after_a_tick(game, LANDING).hold.is_some());
    assert_eq!(holds, [true, false]);

    for (intent, ticks) in [(LAUNCH, 1), (default(), 20 * TICKS_PER_SECOND)] {
        let mut start = stage(&[FAR_CORNER], &[LANDING]);
        start_effect(&mut start.effects, Sticky);
        let mut game = Simulation::new(start);
        game.wait(1);
        for _ in 1..ticks {
            game.tick(intent);
        }
        assert!(game.ball().hold.is_some());
        game.tick(intent);
        assert!(game.ball().hold.is_none());
    }
}

#[test]
fn the_floor_turns_a_ball_that_missed_the_paddle() {
    let falling = [100.0, 347.0, 0.0, 240.0];
    let saved = during_and_after(Floor, &[], |game| after_a_tick(game, falling).velocity.y < 0.0);
    assert_eq!(saved, [true, false]);
}

#[test]
fn the_gun_fires_while_the_button_is_held_and_each_shot_is_one_hit() {
    let hits_left = during_and_after(Gun, &[(7, 17, 'v')], |game| {
        assert_eq!(count!(game.wait(20), RuleEvent::ShotFired { .. }), 0);
        // Shots leave at 0, 0.15 and 0.3 s.
        for _ in 0..40 {
            game.tick(Intent { fire: true, ..default() });
        }
        game.wait(60);
        game.brick(7, 17).unwrap().hits_left
    });
    assert_eq!(hits_left, [1, 4]);
}

#[test]
fn an_energy_ball_cuts_through_all_but_walls() {
    for symbol in ['c', '#', '@', 'E'] {
        let [during, after] = during_and_after(Energy, &[(5, 5, symbol)], |game| {
            let flies_on = after_a_tick(game, under(5, 5)).velocity.y < 0.0;
            let is_broken = game.brick(5, 5).is_none();
            (flies_on, is_broken)
        });
        let (flies_on, is_broken) = during;
        assert_eq!(flies_on, symbol != 'E', "{symbol}");
        assert_eq!(is_broken, symbol != 'E', "{symbol}");
        let (flies_on, is_broken) = after;
        assert!(!flies_on, "{symbol}");
        assert!(!is_broken, "{symbol}");
    }
}

#[test]
fn a_bomb_ball_blows_up_what_it_hits_and_a_seed_that_it_hits_does_not_grow() {
    let [during, after] = during_and_after(Explosive, &[(5, 5, '!'), (6, 4, 'c')], |game| {
        let events = [game.throw(under(5, 5)), game.wait(FUSE_TICKS)].concat();
        (game.brick(6, 4).is_none(), count!(events, RuleEvent::BricksGrew))
    });
    let (neighbour_is_broken, growths) = during;
    assert!(neighbour_is_broken);
    assert_eq!(growths, 0);
    let (neighbour_is_broken, growths) = after;
    assert!(!neighbour_is_broken);
    assert_eq!(growths, 1);
}

#[test]
fn a_weak_ball_fails_about_two_hits_in_five() {
    // Nine full rows of 14 bricks, from the second row down.
    let bricks = &full_grid('d')[14..140];
    let [during, after] = during_and_after(Weak, bricks, |game| {
        let mut failures = 0;
        for &(column, row, _) in bricks.iter().rev() {
            while game.brick(column, row).is_some() {
                let events = game.throw(under(column, row));
                failures += count!(events, RuleEvent::BrickResisted { .. });
            }
        }
        // Each brick also took one hit that did not fail.
        failures as f64 / (failures + bricks.len()) as f64
    });
    assert!((0.3..0.5).contains(&during), "{during}");
    assert_eq!(after, 0.0);
}

#[test]
fn slow_and_fast_set_the_pace_and_then_give_the_old_one_back() {
    for (kind, pace) in [(Slow, ball::SLOWEST), (Fast, ball::FASTEST)] {
        let [during, after] = during_and_after(kind, &[], |game| {
            let ball = after_a_tick(game, [200.0, 200.0, 0.0, -300.0]);
            let distance = 200.0 - ball.position.y;
            distance * f64::from(TICKS_PER_SECOND)
        });
        assert_near(during, pace);
        assert_near(after, 300.0);
    }
}

#[test]
fn a_frozen_paddle_cannot_move() {
    let places = during_and_after(Freeze, &[], |game| {
        game.tick(Intent { steer: Steer::To(200.0), ..default() });
        game.paddle().x
    });
    assert_eq!(places, [320.0, 200.0]);
}

#[test]
fn chaos_makes_a_bounce_random() {
    let rising = [200.0, 29.0, 0.0, -240.0];
    let straight =
        during_and_after(Chaos, &[], |game| after_a_tick(game, rising).velocity.x == 0.0);
    assert_eq!(straight, [false, true]);
}

#[test]
fn a_ghost_paddle_is_solid_only_while_it_moves() {
    let [during, after] = during_and_after(Ghost, &[], |game| {
        // Drops a ball and a capsule on the paddle, and counts how many of the two it meets.
        let meets = |game: &mut Simulation| {
            let hits = count!(game.throw(LANDING), RuleEvent::PaddleHit { .. });
            let catches = count!(game.catch(Points200), RuleEvent::CapsuleCaught { .. });
            // A capsule that was missed earlier may be caught along with this one.
            hits + catches.min(1)
        };
        game.wait(30);
        let at_rest = meets(game);
        game.tick(Intent { steer: Steer::By(1.0), ..default() });
        (at_rest, meets(game))
    });
    let (at_rest, moving) = during;
    assert_eq!(at_rest, 0);
    assert_eq!(moving, 2);
    let (at_rest, moving) = after;
    assert_eq!(at_rest, 2);
    assert_eq!(moving, 2);
}

#[test]
fn each_magnet_draws_its_own_sort_and_never_mystery_more_time_or_cancel() {
    for (magnet, drawn) in [(Magnet, Wide), (BadMagnet, Narrow)] {
        let moved = during_and_after(magnet, &[], |game| {
            let kinds = [Wide, Narrow, Mystery, MoreTime, Cancel];
            game.spawn_batch(
                (1..).zip(kinds).map(|(serial, kind)| capsule(serial, kind, 100.0, 100.0)),
            );
            game.wait(10);
            let mut capsules = game.all::<Capsule>();
            capsules.retain(|capsule| capsule.position.x > 100.0);
            capsules.iter().map(|capsule| capsule.kind).collect::<Vec<_>>()
        });
        assert_eq!(moved, [vec![drawn], vec![]]);
    }
}

#[test]
fn in_a_gold_shower_a_bare_brick_drops_points() {
    let drops = during_and_after(GoldShower, &[(5, 5, 'd')], |game| {
        game.throw(under(5, 5));
        game.all::<Capsule>().first().map(|capsule| capsule.kind)
    });
    assert_eq!(drops, [Some(Points1000), None]);
}

#[test]
fn a_joker_clears_the_air_and_applies_each_good_capsule_twice() {
    let mut game = court_of(&[]);
    let kinds = [Points500, Wide, Narrow, Fast, Mystery, Joker];
    game.spawn_batch((1..).zip(kinds).map(|(serial, kind)| capsule(serial, kind, 100.0, 100.0)));
    game.spawn(capsule(9, Joker, 320.0, 330.0));
    game.catch(Joker);
    assert!(game.all::<Capsule>().is_empty());
    // Twice 500 points, and twice 18 units of width.
    assert_eq!(game.resource::<Run>().score, 1000);
    assert_eq!(game.paddle().width, paddle::STARTING_WIDTH + 36.0);
    assert_eq!(running(&game), []);
}

#[test]
fn a_second_catch_adds_its_time_except_for_a_freeze() {
    for (kind, effect, seconds) in [(Sticky, Effect::Sticky, 40), (Freeze, Effect::Freeze, 1)] {
        let mut game = court_of(&[]);
        game.catch(kind);
        game.catch(kind);
        assert_eq!(seconds_left(&game, effect), seconds);
    }
}

#[test]
fn more_time_adds_seven_seconds_and_cancel_ends_everything() {
    let mut game = court_of(&[]);
    for kind in [Gun, Chaos, Freeze, MoreTime] {
        game.catch(kind);
    }
    assert_eq!(seconds_left(&game, Effect::Gun), 5 + 7);
    assert_eq!(seconds_left(&game, Effect::Chaos), 10 + 7);
    // A freeze is never made longer.
    assert_eq!(seconds_left(&game, Effect::Freeze), 1);
    game.catch(Cancel);
    assert_eq!(running(&game), []);
}

#[test]
fn rival_effects_replace_each_other_and_others_run_together() {
    let mut game = court_of(&[]);
    for kind in [Energy, Slow, Magnet, Floor, Weak, Explosive, Fast, BadMagnet] {
        game.catch(kind);
    }
    assert_eq!(running(&game), [Effect::Floor, Effect::Explosive, Effect::Fast, Effect::BadMagnet]);
}

#[test]
fn a_mystery_can_be_any_other_capsule() {
    let mut game = court_of(&[]);
    let mut drawn = BTreeSet::new();
    for _ in 0..400 {
        game.insert_resource(Effects::default());
        move_balls_to(&mut game, 200.0);
        let caught = game.catch(Mystery).into_iter().filter_map(|event| match event {
            RuleEvent::CapsuleCaught { kind, .. } => Some(kind),
            _ => None,
        });
        // The first event is for the mystery itself.
        drawn.extend(caught.skip(1));
    }
    for kind in CapsuleKind::ALL.iter().filter(|&&kind| kind != Mystery) {
        assert!(drawn.contains(kind), "no mystery turned into {kind:?}");
    }
    assert!(!drawn.contains(&Mystery));
}
