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
        court::{Intent, Player, Run, Stall, Steer, score::MOST_LIVES},
        pieces::{Ball, Shot, ball, blast::FUSE_TICKS, paddle},
        powers::{Capsule, Effects},
    },
};

use crate::{count, support::*};

fn running(game: &Simulation) -> Vec<Effect> {
    game.resource::<Effects>().timed().collect()
}

/// Waits with no ball that could be lost, or could count as stalled.
fn idle(game: &mut Simulation, ticks: u32) {
    for _ in 0..ticks {
        game.query::<&mut Ball>().iter_mut(game).for_each(|mut ball| ball.position.y = 200.0);
        *game.resource_mut::<Stall>() = default();
        game.wait(1);
    }
}

/// What a trial gives just after the capsule is caught, and once its time has run out.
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
        idle(&mut game, seconds * TICKS_PER_SECOND - 2);
        assert_eq!(running(&game), [effect]);
        idle(&mut game, 1);
        assert_eq!(running(&game), []);

        let mut game = caught();
        game.query::<&mut Ball>().single_mut(&mut game).unwrap().position.y = 400.0;
        assert_eq!(count!(game.wait(1), RuleEvent::LifeLost), 1);
        assert_eq!(running(&game), []);

        let mut game = caught();
        game.spawn(Shot {
            serial: 9,
            player: Player::ONE,
            position: DVec2::new(60.0, 38.0),
            is_drill: true,
        });
        assert_eq!(count!(game.wait(1), RuleEvent::LevelCleared), 1);
        assert_eq!(running(&game), []);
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
    let new = game.all::<Ball>().into_iter().find(|ball| ball.position.x == 320.0).unwrap();
    assert!(new.velocity.y < -100.0 && new.hold.is_none());
    assert_eq!(game.all::<Ball>().len(), 2);
}

#[test]
fn lives_are_added_up_to_the_cap() {
    let mut game = court_of(&[]);
    game.catch(Life);
    assert_eq!(game.resource::<Run>().lives, 4);
    (0..20).for_each(|_| drop(game.catch(Life)));
    assert_eq!(game.resource::<Run>().lives, MOST_LIVES);
}

#[test]
fn the_paddle_widens_and_narrows_within_limits_until_a_life_is_lost() {
    for (kind, once, limit) in [(Wide, 90.0, 180.0), (Narrow, 54.0, 36.0)] {
        let mut game = court_of(&[]);
        game.tick(Intent { steer: Steer::To(0.0), ..default() });
        game.catch(kind);
        assert_eq!(game.paddle().width, once);
        (0..20).for_each(|_| drop(game.catch(kind)));
        assert_eq!(game.paddle().width, limit);
        assert!(game.paddle().left() >= 40.0);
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
        (1..ticks).for_each(|_| drop(game.tick(intent)));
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
        (0..40).for_each(|_| drop(game.tick(Intent { fire: true, ..default() })));
        game.wait(60);
        game.brick(7, 17).unwrap().hits_left
    });
    assert_eq!(hits_left, [1, 4]);
}

#[test]
fn an_energy_ball_cuts_through_all_but_walls() {
    for symbol in ['c', '#', '@', 'E'] {
        let cuts = during_and_after(Energy, &[(5, 5, symbol)], |game| {
            (after_a_tick(game, under(5, 5)).velocity.y < 0.0, game.brick(5, 5).is_none())
        });
        assert_eq!(cuts, [(symbol != 'E', symbol != 'E'), (false, false)], "{symbol}");
    }
}

#[test]
fn a_bomb_ball_blows_up_what_it_hits_and_a_seed_that_it_hits_does_not_grow() {
    let blown = during_and_after(Explosive, &[(5, 5, '!'), (6, 4, 'c')], |game| {
        let events = [game.throw(under(5, 5)), game.wait(FUSE_TICKS)].concat();
        (game.brick(6, 4).is_none(), count!(events, RuleEvent::BricksGrew))
    });
    assert_eq!(blown, [(true, 0), (false, 1)]);
}

#[test]
fn a_weak_ball_fails_about_two_hits_in_five() {
    let [during, after] = during_and_after(Weak, &full_grid('d')[14..140], |game| {
        let mut failures = 0;
        for (column, row, _) in full_grid('d')[14..140].iter().rev() {
            while game.brick(*column, *row).is_some() {
                failures +=
                    count!(game.throw(under(*column, *row)), RuleEvent::BrickResisted { .. });
            }
        }
        failures as f64 / (failures + 126) as f64
    });
    assert!((0.3..0.5).contains(&during), "{during}");
    assert_eq!(after, 0.0);
}

#[test]
fn slow_and_fast_set_the_pace_and_then_give_the_old_one_back() {
    for (kind, pace) in [(Slow, ball::SLOWEST), (Fast, ball::FASTEST)] {
        let [during, after] = during_and_after(kind, &[], |game| {
            (200.0 - after_a_tick(game, [200.0, 200.0, 0.0, -300.0]).position.y) * 120.0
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
    let solid = during_and_after(Ghost, &[], |game| {
        let meets = |game: &mut Simulation| {
            count!(game.throw(LANDING), RuleEvent::PaddleHit { .. })
                + count!(game.catch(Points200), RuleEvent::CapsuleCaught { .. }).min(1)
        };
        game.wait(30);
        let at_rest = meets(game);
        game.tick(Intent { steer: Steer::By(1.0), ..default() });
        (at_rest, meets(game))
    });
    assert_eq!(solid, [(0, 2), (2, 2)]);
}

#[test]
fn each_magnet_draws_its_own_sort_and_never_mystery_more_time_or_cancel() {
    for (magnet, drawn) in [(Magnet, Wide), (BadMagnet, Narrow)] {
        let moved = during_and_after(magnet, &[], |game| {
            let kinds = [Wide, Narrow, Mystery, MoreTime, Cancel];
            game.spawn_batch((1..).zip(kinds).map(|(n, kind)| capsule(n, kind, 100.0, 100.0)));
            game.wait(10);
            let all = game.all::<Capsule>().into_iter();
            all.filter(|it| it.position.x > 100.0).map(|it| it.kind).collect::<Vec<_>>()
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
    game.spawn_batch((1..).zip(kinds).map(|(n, kind)| capsule(n, kind, 100.0, 100.0)));
    game.spawn(capsule(9, Joker, 320.0, 330.0));
    game.catch(Joker);
    assert!(game.all::<Capsule>().is_empty());
    assert_eq!((game.resource::<Run>().score, game.paddle().width), (1000, 72.0 + 36.0));
    assert_eq!(running(&game), []);
}

#[test]
fn a_second_catch_adds_its_time_except_for_a_freeze() {
    for (kind, effect, seconds) in [(Sticky, Effect::Sticky, 40), (Freeze, Effect::Freeze, 1)] {
        let mut game = court_of(&[]);
        game.catch(kind);
        game.catch(kind);
        assert_eq!(game.resource::<Effects>().ticks_left(effect).div_ceil(120), seconds);
    }
}

#[test]
fn more_time_adds_seven_seconds_and_cancel_ends_everything() {
    let mut game = court_of(&[]);
    for kind in [Gun, Chaos, Freeze, MoreTime] {
        game.catch(kind);
    }
    let left = [Effect::Gun, Effect::Chaos, Effect::Freeze]
        .map(|effect| game.resource::<Effects>().ticks_left(effect));
    assert_eq!(left.map(|ticks| ticks.div_ceil(120)), [12, 17, 1]);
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
        game.query::<&mut Ball>().iter_mut(&mut game).for_each(|mut ball| ball.position.y = 200.0);
        let caught = game.catch(Mystery).into_iter().filter_map(|event| match event {
            RuleEvent::CapsuleCaught { kind, .. } => Some(kind),
            _ => None,
        });
        drawn.extend(caught.skip(1));
    }
    assert_eq!(drawn.len(), CapsuleKind::ALL.len() - 1);
    assert!(!drawn.contains(&Mystery));
}
