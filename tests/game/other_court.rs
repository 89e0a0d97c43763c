//! The game on a court that shares no measurement with the wide one.

use bevy::{math::DVec2, prelude::*};
use breakout::{
    app::layout::Layout,
    autopilot::{Simulation, TIME_LIMIT},
    levels::{Cell, Effect, campaign},
    rules::{
        RuleEvent,
        court::{Court, LevelStart, Phase, Round, Run, Snapshot, score::STARTING_LIVES},
        pieces::{Ball, Brick, BrickGrid, Paddle},
        powers::{Effects, Upgrade},
    },
    runs::RunSetup,
};
use rayon::prelude::*;

use crate::support::*;

const NARROW: Court = Court {
    size: DVec2::new(380.0, 560.0),
    left: 22.0,
    right: 358.0,
    ceiling: 50.0,
    cell_size: DVec2::new(24.0, 14.0),
    paddle_top: 500.0,
    floor: 530.0,
    ball_radius: 5.0,
    tap_speed: 150.0,
    hold_speed: 400.0,
    scoop_depth: 8.0,
    paddle_steers: true,
};

/// The whole game at its first serve on that court, in a window of twice the court's size.
fn started() -> Game {
    let mut game = Game::new();
    game.click_on("START");
    game.resource_mut::<RunSetup>().court = NARROW;
    game.click_on("NEON");
    game.resize(760.0, 1120.0, 1.0);
    game
}

#[test]
fn the_autopilot_clears_the_campaign_and_no_ball_leaves_the_court_or_enters_a_brick() {
    (1..=campaign::LAST_LEVEL).into_par_iter().for_each(|number| {
        let start = LevelStart { court: NARROW, ..LevelStart::new(Run::new(1, number)) };
        let mut game = Simulation::new(Snapshot::of_level(&campaign::level(number, 1), start));
        let mut balls = game.query::<&Ball>();
        let radius = NARROW.ball_radius - 1e-5;
        while !game.resource::<Round>().is_over() && game.resource::<Round>().ticks < TIME_LIMIT {
            game.resource_mut::<Run>().lives = STARTING_LIVES;
            game.tick_on_autopilot();
            for &Ball { position, .. } in balls.iter(&game) {
                assert!((NARROW.left + radius..NARROW.right - radius).contains(&position.x));
                assert!(position.y > NARROW.ceiling + radius);
                assert!(!game.resource::<BrickGrid>().has(NARROW.cell_at(position)));
            }
        }
        assert_eq!(game.resource::<Round>().phase, Phase::Cleared, "level {number}");
    });
}

#[test]
fn upgrades_find_its_walls_its_ceiling_and_its_floor() {
    for (upgrade, ball) in [
        (Upgrade::Ricochet, [352.0, 400.0, 240.0, -240.0]),
        (Upgrade::Skylight, [300.0, 56.0, 0.0, -240.0]),
    ] {
        let mut start = Snapshot { court: NARROW, ..stage(&[(1, 9, 'c')], &[ball]) };
        start.upgrades.take(upgrade);
        let events = Simulation::new(start).wait(1);
        assert!(
            events.iter().any(|event| matches!(event, RuleEvent::BrickCracked { .. })),
            "{upgrade:?}"
        );
    }

    let mut start =
        Snapshot { court: NARROW, ..stage(&[FAR_CORNER], &[[60.0, 515.0, 0.0, 240.0]]) };
    start.upgrades.take(Upgrade::Net);
    let mut game = Simulation::new(start);
    assert!(game.wait(10).contains(&RuleEvent::WallHit { at: DVec2::new(60.0, 525.0) }));
    assert!(!game.resource::<Effects>().has(Effect::Floor));
}

#[test]
fn the_view_draws_it_at_its_own_measurements() {
    let mut game = started();
    assert_eq!(game.resource::<Layout>().canvas, UVec2::new(380, 560));
    let mut bricks = game.query::<(&Brick, &Sprite, &Transform)>();
    assert_eq!(bricks.iter(&game).len(), campaign::LEVELS[0].bricks.len());
    for (brick, sprite, transform) in bricks.iter(&game) {
        let Cell { column, row } = brick.cell;
        assert_eq!(sprite.custom_size, Some(Vec2::new(24.0, 14.0)));
        assert_eq!(
            transform.translation.xy().as_ivec2(),
            IVec2::new(34 + 24 * column, -57 - 14 * row)
        );
    }
    let paddle = game.query_filtered::<&Transform, With<Paddle>>().single(&game).unwrap();
    assert_eq!(paddle.translation.xy(), Vec2::new(190.0, -500.0));
}

#[test]
fn the_mouse_and_the_keys_steer_within_it() {
    let mut game = started();
    game.line_up();
    assert_eq!(game.paddle().left(), NARROW.left);
    game.move_mouse(Vec2::new(500.0, 800.0));
    assert_eq!(game.paddle().x, 250.0);
    game.press(KeyCode::KeyD);
    assert_near(game.paddle_travel(1), NARROW.tap_speed / 120.0);
    game.seconds(1.0);
    assert_eq!(game.paddle().left() + game.paddle().width, NARROW.right);
}

#[test]
fn a_run_keeps_its_court_through_a_save_and_into_the_next_level() {
    let mut game = started();
    game.tap(KeyCode::KeyP);
    assert_eq!(game.latest_run().unwrap().snapshot.court, NARROW);
    game.resume();
    game.put(Snapshot { court: NARROW, ..stage(&[(5, 5, 'd')], &[[154.0, 140.0, 0.0, -240.0]]) });
    game.leave_result_screen();
    assert_eq!(game.run().level, 2);
    assert_eq!(*game.resource::<Court>(), NARROW);
}
