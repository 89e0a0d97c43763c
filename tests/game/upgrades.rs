//! What each upgrade does, with each number of stacks.

use bevy::math::DVec2;
use breakout::{
    autopilot::Simulation,
    levels::{CapsuleKind, Effect},
    rules::{
        RuleEvent,
        court::{Round, Run},
        pieces::{Ball, Brick, Shot, blast::FUSE_TICKS},
        powers::{
            Capsule, Effects,
            Upgrade::{self, *},
            Upgrades,
        },
    },
};

use crate::{count, support::*};

/// A ball that lands on the paddle's right end in the next tick.
const OFF_CENTRE: [f64; 4] = [355.0, 325.0, 0.0, 220.0];

/// Runs a trial on these bricks with no stack of the upgrade, then with one, and so on up to its
/// limit. Returns the results in that order.
fn by_stacks<T>(
    upgrade: Upgrade,
    bricks: &[(i32, i32, char)],
    trial: impl Fn(&mut Simulation) -> T,
) -> Vec<T> {
    let mut results = Vec::new();
    for stacks in 0..=upgrade.info().max_stacks {
        let mut start = stage(&[bricks, &[FAR_CORNER]].concat(), &[DRIFTER]);
        for _ in 0..stacks {
            start.upgrades.take(upgrade);
        }
        let mut game = Simulation::new(start);
        game.wait(1);
        results.push(trial(&mut game));
    }
    results
}

/// Plain bricks that do not touch each other, seven to a row, in rows 2, 4 and so on.
fn scattered(count: i32) -> Vec<(i32, i32, char)> {
    (0..count).map(|number| (number % 7 * 2, 2 + number / 7 * 2, 'd')).collect()
}

/// Throws a ball at each of these bricks in turn.
fn break_each(game: &mut Simulation, bricks: &[(i32, i32, char)]) -> Vec<RuleEvent> {
    bricks.iter().flat_map(|&(column, row, _)| game.throw(under(column, row))).collect()
}

/// How many bricks stand, apart from [`FAR_CORNER`].
fn bricks_left(game: &mut Simulation) -> usize {
    game.all::<Brick>().len() - 1
}

fn has_effect(game: &Simulation, effect: Effect) -> bool {
    game.resource::<Effects>().has(effect)
}

/// Moves the only ball below the court, and runs the tick in which it is lost.
fn lose_the_ball(game: &mut Simulation) {
    let mut ball = game.query::<&mut Ball>().single_mut(game).unwrap();
    ball.position.y = 400.0;
    game.wait(1);
}

#[test]
fn lance_pierces_a_brick_for_each_stack_after_a_catch() {
    let bricks = [(2, 5, 'c'), (4, 5, 'c'), (6, 5, 'c'), (8, 5, 'c')];
    let left = by_stacks(Lance, &bricks, |game| {
        game.throw(LANDING);
        for &(column, row, _) in &bricks {
            game.throw(under(column, row));
        }
        bricks_left(game)
    });
    assert_eq!(left, [4, 3, 2, 1]);
}

#[test]
fn mitosis_splits_the_ball_at_the_third_brick_of_a_combo() {
    let balls = by_stacks(Mitosis, &scattered(3), |game| {
        break_each(game, &scattered(3));
        game.all::<Ball>().len()
    });
    assert_eq!(balls, [1, 2, 3]);
}

#[test]
fn twins_join_each_serve() {
    let balls = by_stacks(Twins, &[], |game| {
        lose_the_ball(game);
        game.tick(LAUNCH);
        game.all::<Ball>().len()
    });
    assert_eq!(balls, [1, 2, 3]);
}

#[test]
fn the_tractor_saves_a_ball_that_would_have_missed() {
    let catches = by_stacks(Tractor, &[], |game| {
        game.spawn(Ball::new(9, DVec2::new(268.0, 240.0), DVec2::new(0.0, 220.0)));
        count!(game.wait(60), RuleEvent::PaddleHit { .. })
    });
    assert_eq!(catches, [0, 1, 1]);
}

#[test]
fn homing_turns_the_ball_back_up_at_the_fifth_brick() {
    let bricks = [(12, 9, 'd'), (0, 9, 'd'), (2, 9, 'd'), (4, 9, 'd'), (8, 9, 'd'), (9, 6, 'd')];
    let rises = by_stacks(Homing, &bricks, |game| {
        break_each(game, &bricks[..4]);
        after_a_tick(game, under(8, 9)).velocity.y < 0.0
    });
    assert_eq!(rises, [false, true, true]);
}

#[test]
fn encore_adds_a_ball_for_a_good_capsule_but_not_for_points_or_a_bad_one() {
    let balls = by_stacks(Encore, &[], |game| {
        for kind in [CapsuleKind::Wide, CapsuleKind::Points200, CapsuleKind::Narrow] {
            game.catch(kind);
        }
        game.all::<Ball>().len()
    });
    assert_eq!(balls, [1, 2]);
}

#[test]
fn conductor_strikes_a_neighbour_for_each_stack_and_does_not_chain() {
    let bricks = [(5, 5, 'd'), (4, 4, 'd'), (5, 4, 'd'), (6, 4, 'd'), (5, 3, 'd')];
    let left = by_stacks(Conductor, &bricks, |game| {
        game.throw(under(5, 5));
        game.wait(3);
        bricks_left(game)
    });
    assert_eq!(left, [4, 3, 2, 1]);
}

#[test]
fn kinship_takes_only_like_bricks() {
    let results = by_stacks(Kinship, &[(4, 5, 'd'), (5, 5, 'd'), (6, 5, 'e')], |game| {
        game.throw(under(5, 5));
        (game.brick(4, 5).is_some(), game.brick(6, 5).is_some())
    });
    let (like_stands, unlike_stands): (Vec<_>, Vec<_>) = results.into_iter().unzip();
    assert_eq!(like_stands, [true, false]);
    assert_eq!(unlike_stands, [true, true]);
}

#[test]
fn powder_blows_up_every_eighth_brick() {
    let blasts = by_stacks(Powder, &scattered(8), |game| {
        let mut events = break_each(game, &scattered(8));
        events.extend(game.wait(FUSE_TICKS + 1));
        count!(events, RuleEvent::Exploded { .. })
    });
    assert_eq!(blasts, [0, 1, 2, 3]);
}

#[test]
fn acid_finishes_a_cracked_brick_and_the_one_under_it() {
    let left = by_stacks(Acid, &[(5, 5, 'b'), (5, 6, 'd'), (9, 5, 'b')], |game| {
        // Cracks the brick at (5, 5) from above.
        game.throw([260.0, 79.0, 0.0, 240.0]);
        game.wait(120);
        bricks_left(game)
    });
    assert_eq!(left, [3, 1, 1]);
}

#[test]
fn skylight_answers_the_ceiling_and_ricochet_the_sides() {
    let ceiling = [400.0, 29.0, 0.0, -240.0];
    let side = [595.0, 100.0, 240.0, -240.0];
    // Each pair is the bricks left after the ceiling hit, and then after the side hit.
    for (upgrade, expected) in
        [(Skylight, [[7, 7], [5, 5], [3, 3]]), (Ricochet, [[7, 7], [7, 6], [7, 5]])]
    {
        let left = by_stacks(upgrade, &scattered(7), |game| {
            [ceiling, side].map(|ball| {
                game.throw(ball);
                bricks_left(game)
            })
        });
        assert_eq!(left, expected);
    }
}

#[test]
fn martyr_blows_up_the_lowest_bricks() {
    let left = by_stacks(Martyr, &scattered(14), |game| {
        game.spawn(Ball::new(9, DVec2::new(100.0, 400.0), DVec2::Y));
        game.wait(1);
        game.all::<Brick>().iter().filter(|brick| brick.cell.row == 4).count()
    });
    assert_eq!(left, [7, 5, 3]);
}

#[test]
fn salvo_fires_at_each_catch() {
    let shots = by_stacks(Salvo, &[], |game| {
        game.throw(LANDING);
        game.all::<Shot>().len()
    });
    assert_eq!(shots, [0, 1, 2, 3]);
}

#[test]
fn wings_widen_the_paddle_up_to_a_limit() {
    let widths = by_stacks(Wings, &[], |game| {
        [1, 40].map(|catches| {
            for _ in 0..catches {
                game.throw(LANDING);
            }
            game.paddle().width
        })
    });
    // Each pair is the width after one catch, and then after forty more.
    assert_eq!(widths, [[72.0, 72.0], [74.0, 126.0], [76.0, 126.0]]);
}

#[test]
fn the_net_holds_once_for_each_stack() {
    let saves = by_stacks(Net, &[], |game| {
        let mut events = Vec::new();
        for _ in 0..5 {
            // A ball that is just above the floor, beside the paddle.
            events.extend(game.throw([100.0, 347.0, 0.0, 240.0]));
            events.extend(game.wait(2));
        }
        count!(events, RuleEvent::WallHit { .. })
    });
    assert_eq!(saves, [0, 1, 2, 3]);
}

#[test]
fn sweet_spot_and_memory_need_a_centred_catch() {
    for (ball, works) in [(LANDING, true), (OFF_CENTRE, false)] {
        let armed = by_stacks(SweetSpot, &[], |game| {
            game.throw(ball);
            has_effect(game, Effect::Explosive)
        });
        assert_eq!(armed, [false, works, works]);
        let kept = by_stacks(Memory, &scattered(2), |game| {
            break_each(game, &scattered(2));
            game.throw(ball);
            game.resource::<Round>().combo == 2
        });
        assert_eq!(kept, [false, works, works]);
    }
}

#[test]
fn prospector_drops_a_gift_from_every_tenth_brick() {
    let gifts = by_stacks(Prospector, &scattered(10), |game| {
        break_each(game, &scattered(10));
        game.all::<Capsule>().len()
    });
    assert_eq!(gifts, [0, 1, 2, 3]);
}

#[test]
fn alchemy_turns_only_bad_capsules() {
    let points = by_stacks(Alchemy, &[], |game| {
        game.spawn_batch(
            [CapsuleKind::Fast, CapsuleKind::Slow].map(|kind| capsule(9, kind, 99.0, 99.0)),
        );
        game.wait(1);
        game.all::<Capsule>().iter().map(|capsule| capsule.kind.points()).sum::<u32>()
    });
    assert_eq!(points, [0, 2000]);
}

#[test]
fn medic_gives_a_life_for_fifty_bricks() {
    let lives = by_stacks(Medic, &scattered(50), |game| {
        break_each(game, &scattered(50));
        game.resource::<Run>().lives
    });
    assert_eq!(lives, [3, 4, 5]);
}

#[test]
fn glass_doubles_a_brick_and_keeps_the_paddle_narrow() {
    let results = by_stacks(Glass, &[(5, 5, 'd')], |game| {
        game.throw(under(5, 5));
        game.catch(CapsuleKind::Wide);
        (game.resource::<Run>().score, game.paddle().width)
    });
    let (scores, widths): (Vec<_>, Vec<_>) = results.into_iter().unzip();
    assert_eq!(scores, [100, 200]);
    assert_eq!(widths, [90.0, 58.0]);
}

#[test]
fn overdrive_pays_once_for_a_catch_after_a_brick_and_gives_way_to_slow() {
    let results = by_stacks(Overdrive, &[(5, 5, 'd')], |game| {
        for ball in [LANDING, under(5, 5), LANDING, LANDING] {
            game.throw(ball);
        }
        let ball = Ball::new(9, DVec2::ZERO, DVec2::Y * 300.0);
        let speed = ball.effective_velocity(game.resource(), game.resource()).y;
        game.catch(CapsuleKind::Slow);
        let slowed_speed = ball.effective_velocity(game.resource(), game.resource()).y;
        (game.resource::<Run>().score, speed, slowed_speed)
    });
    let (scores, speeds, slowed_speeds): (Vec<_>, Vec<_>, Vec<_>) = results.into_iter().collect();
    assert_eq!(scores, [100, 400]);
    assert_eq!(speeds, [300.0, 420.0]);
    assert_eq!(slowed_speeds, [220.0, 220.0]);
}

#[test]
fn more_time_does_not_stretch_what_an_upgrade_keeps_going() {
    for (upgrade, effect) in [(Lance, Effect::Energy), (Net, Effect::Floor)] {
        let results = by_stacks(upgrade, &[], |game| {
            game.throw(LANDING);
            game.catch(CapsuleKind::MoreTime);
            (has_effect(game, effect), game.resource::<Effects>().ticks_left(effect))
        });
        let (is_on, ticks_left): (Vec<_>, Vec<_>) = results.into_iter().unzip();
        assert_eq!(is_on, [false, true, true, true], "{upgrade:?}");
        assert_eq!(ticks_left, [0, 0, 0, 0], "{upgrade:?}");
    }
}

#[test]
fn faust_trades_a_life_for_gold_once_a_level_and_never_the_last() {
    let results = by_stacks(Faust, &[], |game| {
        game.wait(100);
        (game.resource::<Run>().lives, has_effect(game, Effect::GoldShower))
    });
    let (lives, has_gold): (Vec<_>, Vec<_>) = results.into_iter().unzip();
    assert_eq!(lives, [3, 2]);
    assert_eq!(has_gold, [false, true]);

    let last_life = by_stacks(Faust, &[], |game| {
        // Goes back to the level's first tick, with one life.
        game.resource_mut::<Run>().lives = 1;
        game.resource_mut::<Round>().ticks = 0;
        game.wait(1);
        game.resource::<Run>().lives
    });
    assert_eq!(last_life, [1, 1]);
}

#[test]
fn upgrades_outlast_a_cancel_and_a_lost_life() {
    let stacks = by_stacks(Salvo, &[], |game| {
        game.catch(CapsuleKind::Cancel);
        lose_the_ball(game);
        game.resource::<Upgrades>().stacks(Salvo)
    });
    assert_eq!(stacks, [0, 1, 2, 3]);
}
