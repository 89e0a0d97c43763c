//! Score, lives and time across a run.

use std::time::Duration;

use bevy::prelude::*;
use breakout::{
    app::state::Screen,
    autopilot::{self, Autopilot, Autopilots, Simulation},
    input::Steering,
    levels::{CapsuleKind, Cell},
    rules::{
        RuleEvent,
        court::{Phase, Player, Round, Run, Snapshot, score::POINTS_PER_LIFE},
        pieces::{Ball, Shot},
    },
};

use crate::{count, support::*};

#[test]
fn r11_two_balls_that_break_the_last_two_bricks_win_once() {
    let mut game = Game::started();
    game.put(stage(&[(2, 5, 'd'), (9, 5, 'd')], &[under(2, 5), under(9, 5)]));
    game.leave_result_screen();
    game.seconds(1.0);
    // Two bricks, the second in a combo, and one level bonus: 3000 for time and 100 for the combo.
    assert_eq!(game.run().score, 100 + 110 + 3100);
    assert_eq!(game.screen(), Screen::Serve);
    assert_eq!(game.run().level, 2);
}

#[test]
fn r12_the_last_brick_and_the_last_ball_in_one_tick_are_a_victory() {
    let mut game = Game::started();
    game.resource_mut::<Run>().lives = 1;
    let mut staged = stage(&[(5, 5, 'd')], &[FALLING_OUT]);
    let position = WIDE.block_of(Cell::new(5, 5)).centre();
    staged.shots.push(Shot { serial: 9, player: Player::ONE, position, is_drill: false });
    game.put(staged);
    assert!(game.all::<Ball>().is_empty());
    assert_eq!(game.screen(), Screen::Victory);
    assert_eq!(game.run().lives, 1);
}

#[test]
fn r13_each_score_mark_pays_one_life() {
    let mut game = Game::started();
    game.put(stage(&[FAR_CORNER], &[DRIFTER]));
    for (score, lives) in [(POINTS_PER_LIFE - 1, 3), (POINTS_PER_LIFE, 4), (POINTS_PER_LIFE * 3, 6)]
    {
        game.resource_mut::<Run>().score = score;
        game.frames(5);
        assert_eq!(game.run().lives, lives);
    }
    game.clear_level();
    game.leave_result_screen();
    game.tap(KeyCode::Enter);
    assert_eq!(game.run().lives, 6);
}

#[test]
fn a_life_is_lost_only_with_the_last_ball() {
    let mut game = Simulation::new(stage(&[FAR_CORNER], &[FALLING_OUT, DRIFTER]));
    let events = game.wait(5);
    assert_eq!(count!(events, RuleEvent::BallLost { .. }), 1);
    assert_eq!(count!(events, RuleEvent::LifeLost), 0);
    assert_eq!(game.resource::<Round>().phase, Phase::InFlight);
}

#[test]
fn a_combo_raises_the_points_until_the_paddle_is_touched() {
    let bricks = [FAR_CORNER, (2, 5, 'd'), (4, 5, 'd'), (6, 5, 'd'), (8, 5, 'd')];
    let mut game = Simulation::new(stage(&bricks, &[DRIFTER]));
    let scores = [under(2, 5), under(4, 5), under(6, 5), LANDING, under(8, 5)].map(|ball| {
        game.throw(ball);
        game.resource::<Run>().score
    });
    // Each brick of a combo pays a tenth more: 100, 110, 120. After the paddle it is 100 again.
    assert_eq!(scores, [100, 210, 330, 330, 430]);
    assert_eq!(game.resource::<Round>().best_combo, 3);
}

/// A snapshot from after each tick.
#[derive(Resource, Default, Deref, DerefMut)]
struct History(Vec<Snapshot>);

/// A system that adds a snapshot to the history.
fn record(world: &mut World) {
    let snapshot = Snapshot::capture(world);
    world.resource_mut::<History>().push(snapshot);
}

#[test]
fn r14_the_same_intents_give_the_same_game_at_any_frame_rate() {
    const TICKS: usize = 900;
    let start = campaign_start(Run::new(7, 5));
    let mut simulation = Simulation::new(start.clone());
    let mut expected = Vec::new();
    for _ in 0..TICKS {
        simulation.tick_on_autopilot();
        expected.push(Snapshot::capture(&mut simulation));
    }
    assert!(expected[TICKS - 1].run.score > 0);

    // Frame lengths in microseconds: 30, 60 and 144 frames a second, and uneven with a stall.
    let frame_patterns: [&[u64]; 4] =
        [&[33_333], &[16_667], &[6_944], &[1_000, 41_000, 9_000, 2_000_000]];
    for frames in frame_patterns {
        let mut game = Game::started();
        start.clone().spawn(&mut game);
        game.init_resource::<History>();
        game.insert_resource(Autopilots(vec![Autopilot::default()]));
        let mut schedules = game.resource_mut::<Schedules>();
        let steer = autopilot::drive.after(Steering::write_intent);
        schedules.add_systems(FixedPreUpdate, steer).add_systems(FixedPostUpdate, record);
        for &frame in frames.iter().cycle() {
            let before = game.resource::<History>().len();
            game.frame_of(Duration::from_micros(frame));
            let after = game.resource::<History>().len();
            // However long a frame is, it runs at most six ticks.
            assert!(after - before <= 6, "a stall was followed by a jump");
            if after >= TICKS {
                break;
            }
        }
        // `assert_eq!` would print every snapshot.
        assert!(game.resource::<History>()[..TICKS] == expected, "at {frames:?}");
    }
}

#[test]
fn no_tick_runs_after_the_one_that_ends_the_level() {
    let mut game = Simulation::new(stage(&[(5, 5, 'd')], &[under(5, 5)]));
    game.wait(1);
    let at_the_win = Snapshot::capture(&mut game);
    for _ in 0..6 {
        game.tick(LAUNCH);
    }
    assert_eq!(Snapshot::capture(&mut game), at_the_win);
}

#[test]
fn r15_nothing_that_counts_moves_while_paused() {
    let mut game = Game::started();
    let mut staged = stage(&[FAR_CORNER, (5, 5, '*')], &[under(5, 5)]);
    staged.capsules.push(capsule(9, CapsuleKind::Wide, 100.0, 100.0));
    start_effect(&mut staged.effects, CapsuleKind::Floor);
    game.put(staged);
    game.tap(KeyCode::KeyP);
    let paused = game.snapshot();
    game.press(KeyCode::KeyA);
    game.move_mouse(Vec2::splat(100.0));
    game.seconds(2.0);
    assert_eq!(game.snapshot(), paused);
    game.resume();
    assert_ne!(game.snapshot(), paused);
}
