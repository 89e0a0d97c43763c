//! The practice court.

use std::time::Duration;

use bevy::{
    input::{ButtonState::Pressed, touch::TouchPhase},
    math::DVec2,
    prelude::*,
};
use breakout::{
    app::state::Screen,
    autopilot::Simulation,
    modes::practice::{
        PracticeClock,
        exercise::{self, BALL_START, BALL_VELOCITY, Changes, Exercise, PracticeTick},
    },
    rules::{
        court::{Intent, Snapshot, Steer},
        pieces::{Ball, Paddle},
    },
};

use crate::support::*;

/// Runs this many ticks of the exercise, with the same steering in each.
fn step(simulation: &mut Simulation, steps: u32, steer: Steer) {
    for _ in 0..steps {
        simulation.run(PracticeTick, &[Intent { steer, ..default() }]);
    }
}

/// Puts the ball at [x, y, vx, vy] and runs one step. Gives the ball and the exercise's counters.
fn one_step_from([x, y, vx, vy]: [f64; 4]) -> (Ball, Exercise) {
    let mut simulation = exercise::simulation(default());
    *simulation.query::<&mut Ball>().single_mut(&mut simulation).unwrap() =
        Ball::new(1, DVec2::new(x, y), DVec2::new(vx, vy));
    step(&mut simulation, 1, Steer::Still);
    let exercise = *simulation.resource::<Exercise>();
    (simulation.ball(), exercise)
}

/// The game on the practice screen.
fn open() -> Game {
    let mut game = Game::new();
    game.click_on("PRACTICE");
    assert_eq!(game.screen(), Screen::Practice);
    game
}

fn is_running(game: &Game) -> bool {
    *game.resource::<State<PracticeClock>>() == PracticeClock::Running
}

fn ticks_run(game: &Game) -> u64 {
    game.resource::<Exercise>().ticks
}

#[test]
fn one_step_moves_the_ball_0_917_across_and_120_steps_110() {
    let mut simulation = exercise::simulation(default());
    step(&mut simulation, 1, Steer::Still);
    assert_eq!(format!("{:.3}", simulation.ball().position.x - 320.0), "0.917");
    step(&mut simulation, 119, Steer::Still);
    assert!(simulation.ball().position.abs_diff_eq(DVec2::new(430.0, 220.0), 1e-9));
}

#[test]
fn the_paddle_moves_at_360_and_stops_at_the_walls_whatever_its_width() {
    for (paddle_width, start, rightmost) in [(80.0, 280.0, 560.0), (160.0, 240.0, 480.0)] {
        let mut simulation = exercise::simulation(Changes { paddle_width, ..default() });
        step(&mut simulation, 1, Steer::Push(-1.0));
        // 360 units a second are 3 units a step.
        assert_near(simulation.paddle().left(), start - 3.0);
        step(&mut simulation, 300, Steer::Push(-1.0));
        assert_eq!(simulation.paddle().left(), 0.0);
        step(&mut simulation, 300, Steer::Push(1.0));
        assert_eq!(simulation.paddle().left(), rightmost);
    }
}

#[test]
fn walls_turn_a_ball_at_its_edge() {
    for (ball, velocity) in [
        ([8.5, 100.0, -110.0, 140.0], [110.0, 140.0]),
        ([631.5, 100.0, 110.0, 140.0], [-110.0, 140.0]),
        ([100.0, 8.5, 110.0, -140.0], [110.0, 140.0]),
        ([630.0, 10.0, 110.0, -140.0], [110.0, -140.0]),
    ] {
        let (after, _) = one_step_from(ball);
        assert_eq!(after.velocity.to_array(), velocity);
    }
}

#[test]
fn a_catch_needs_a_descending_ball_that_crosses_the_top_of_the_paddle() {
    // A ball over the paddle's left tip, its middle and its right tip.
    for x in [272.0, 320.0, 367.0] {
        let (ball, exercise) = one_step_from([x, 321.5, 110.0, 140.0]);
        assert_eq!(ball.velocity.to_array(), [110.0, -140.0]);
        assert_eq!(exercise.catches, 1);
        assert_eq!(exercise.misses, 0);
    }
    let beside = [369.0, 321.5, 110.0, 140.0];
    let rising = [320.0, 322.5, 110.0, -140.0];
    let already_past = [320.0, 323.0, 110.0, 140.0];
    for ball in [beside, rising, already_past] {
        let [_, _, _, vy] = ball;
        let (after, exercise) = one_step_from(ball);
        assert_eq!(after.velocity.y, vy);
        assert_eq!(exercise.catches, 0);
        assert_eq!(exercise.misses, 0);
    }
}

#[test]
fn a_ball_wholly_below_the_court_is_a_miss_and_starts_again() {
    // The court is 360 high and the ball's radius is 8, so it is wholly below once y passes 368.
    let (_, exercise) = one_step_from([100.0, 366.0, 110.0, 140.0]);
    assert_eq!(exercise.catches, 0);
    assert_eq!(exercise.misses, 0);

    let (ball, exercise) = one_step_from([100.0, 367.5, -110.0, 140.0]);
    assert_eq!(ball.position, BALL_START);
    assert_eq!(ball.velocity, BALL_VELOCITY);
    assert_eq!(exercise.catches, 0);
    assert_eq!(exercise.misses, 1);
}

#[test]
fn at_twenty_times_the_speed_the_ball_never_passes_through_the_paddle() {
    let mut simulation =
        exercise::simulation(Changes { paddle_width: 640.0, speed: 20.0, ..default() });
    step(&mut simulation, 1200, Steer::Still);
    let exercise = simulation.resource::<Exercise>();
    // The ball travels 28,000 units up and down. The first catch comes after 242 of them, and
    // another after every 628.
    assert_eq!(exercise.catches, 45);
    assert_eq!(exercise.misses, 0);
}

#[test]
fn a_second_ball_is_mirrored_and_independent() {
    let mut simulation = exercise::simulation(Changes { balls: 2, ..default() });
    step(&mut simulation, 65, Steer::Push(1.0));
    step(&mut simulation, 182, Steer::Still);
    let balls = Snapshot::capture(&mut simulation).balls;
    let exercise = simulation.resource::<Exercise>();
    assert_eq!(exercise.catches, 1);
    assert_eq!(exercise.misses, 1);
    assert_eq!(balls[0].velocity.to_array(), [110.0, -140.0]);
    assert_eq!(balls[1].position, BALL_START);
    assert_eq!(balls[1].velocity.to_array(), [-110.0, 140.0]);
}

#[test]
fn a_frame_with_no_tick_changes_nothing_and_a_long_stall_adds_six_ticks() {
    let mut game = open();
    game.tap(KeyCode::Enter);
    let before = game.snapshot();
    let ticks = ticks_run(&game);
    game.frame_of(Duration::ZERO);
    assert_eq!(game.snapshot(), before);
    game.frame_of(Duration::from_secs(30));
    assert_eq!(ticks_run(&game), ticks + 6);
    game.assert_shows("6 in the last frame");
}

#[test]
fn start_pause_and_reset_work_in_every_order() {
    let mut game = open();
    let start = game.snapshot();
    // Each `order` is a number of four digits in base 3, and each digit picks a button. That
    // covers every sequence of up to four presses.
    for order in 0..3_usize.pow(4) {
        let mut at_start = true;
        for place in 0..4 {
            let button = ["START", "PAUSE", "RESET"][order / 3_usize.pow(place) % 3];
            game.click_on(button);
            let ticks = ticks_run(&game);
            game.frames(2);
            at_start = match button {
                "START" => false,
                "RESET" => true,
                _ => at_start,
            };
            assert_eq!(ticks_run(&game) - ticks, if button == "START" { 2 } else { 0 });
            assert_eq!(game.snapshot() == start, at_start, "order {order}, press {place}");
        }
        // R resets the exercise.
        game.write("r");
    }
}

#[test]
fn it_opens_paused_and_a_key_or_a_button_runs_exactly_one_tick() {
    let mut game = open();
    game.seconds(0.5);
    game.assert_shows("CATCHES 0  MISSES 0");
    game.click_on("TICK");
    // T runs one tick.
    game.write("t");
    game.seconds(0.5);
    game.assert_shows("TICK 2 ");
    game.assert_shows("BALL 1 [321.83, 82.33] v [110, 140]");
    game.assert_shows("1: [320.9, 81.2]");
    // O hides the overlay.
    game.write("o");
    assert!(!game.shows("TICK 2 "));
}

#[test]
fn keys_and_held_buttons_move_the_paddle_until_the_focus_goes() {
    let holds: [fn(&mut Game); 3] = [
        |game| game.press(KeyCode::ArrowLeft),
        |game| {
            let place = game.place_of("◀");
            game.move_mouse(place);
            game.mouse_button(MouseButton::Left, Pressed);
        },
        |game| {
            let place = game.place_of("◀");
            game.finger(TouchPhase::Started, place);
        },
    ];
    for hold in holds {
        let mut game = open();
        game.tap(KeyCode::Enter);
        hold(&mut game);
        let before = game.paddle().x;
        game.frames(10);
        assert_near(game.paddle().x, before - 30.0);

        game.set_focus(false);
        game.set_focus(true);
        assert!(!is_running(&game));
        let stopped = game.paddle().x;
        game.tap(KeyCode::Enter);
        game.frames(10);
        assert!(is_running(&game));
        assert_eq!(game.paddle().x, stopped);
    }
}

#[test]
fn the_panel_makes_each_change_and_a_target_ends_play_until_a_reset() {
    let mut game = open();
    // C opens the panel of changes. Its rows are the paddle's width, speed, target and balls.
    game.write("c");
    for presses in [4, 1, 1, 1] {
        for _ in 0..presses {
            game.tap(KeyCode::ArrowRight);
        }
        game.tap(KeyCode::ArrowDown);
    }
    game.tap(KeyCode::Enter);
    let changes = Changes { paddle_width: 640.0, speed: 2.0, target: Some(1), balls: 2 };
    assert_eq!(game.resource::<Exercise>().changes, changes);
    let drawn = game.query_filtered::<&Sprite, With<Paddle>>().single(&game).unwrap().custom_size;
    assert_eq!(drawn.unwrap().x, 640.0);

    game.tap(KeyCode::Enter);
    game.seconds(1.0);
    let at_the_end = game.snapshot();
    game.seconds(1.0);
    assert_eq!(game.snapshot(), at_the_end);
    game.assert_shows("TARGET REACHED");
    game.assert_shows("CATCHES 2");
    game.write("r");
    assert_eq!(*game.resource::<Exercise>(), Exercise { changes, ..default() });
}

#[test]
fn leaving_for_the_title_leaves_nothing_behind() {
    let mut game = Game::new();
    let entities_at_first = game.entity_count();
    game.click_on("PRACTICE");
    game.tap(KeyCode::Enter);
    game.seconds(3.0);
    game.tap(KeyCode::Escape);
    assert_eq!(game.screen(), Screen::Title);
    assert_eq!(game.entity_count(), entities_at_first);
    assert!(game.latest_run().is_none());
    assert!(game.table().is_empty());
}
