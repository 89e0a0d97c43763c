//! Rewind, and how the table of scores treats assisted runs.

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
};
use breakout::{
    app::{settings::Initials, state::Screen},
    input::Steering,
    levels::CapsuleKind,
    rules::court::{Round, Run, Snapshot, Steer},
    runs::RewindHistory,
    storage::{RunId, ScoreTable},
};

use crate::support::*;

/// A new run with the rewind assist switched on.
fn with_rewind() -> Game {
    let mut game = Game::started();
    game.set(|settings| settings.rewind = true);
    game
}

/// How many ticks of the level have been played.
fn tick_of(game: &Game) -> u32 {
    game.resource::<Round>().ticks
}

/// Plays up to tick `end`. The paddle's place depends only on the tick, so a replay steers alike.
/// The snapshot is marked as assisted, so that it can be compared with one from after a rewind.
fn play_to(game: &mut Game, end: u32) -> Snapshot {
    while tick_of(game) < end {
        let x = 100.0 + f64::from(tick_of(game) * 7 % 450);
        game.resource_mut::<Steering>().pointer = Steer::To(x);
        game.frames(1);
    }
    let mut snapshot = game.snapshot();
    snapshot.run.assisted = true;
    snapshot
}

#[test]
fn after_a_rewind_the_same_intents_give_the_same_game() {
    let mut game = with_rewind();
    let mut start = campaign_start(Run::new(3, 37));
    start_effect(&mut start.effects, CapsuleKind::Floor);
    start_effect(&mut start.effects, CapsuleKind::Chaos);
    game.put(start);
    game.tap(KeyCode::Enter);
    let first = play_to(&mut game, 1000);
    assert!(!game.run().assisted);

    game.press(KeyCode::KeyR);
    game.frames(800);
    game.release(KeyCode::KeyR);
    // 800 ticks back from 1000, give or take the four ticks between two snapshots.
    assert!((196..=204).contains(&tick_of(&game)));
    assert!(game.run().score < first.run.score);
    assert!(game.run().assisted);
    assert_eq!(play_to(&mut game, 1000), first);
}

#[test]
fn rewind_reaches_back_ten_seconds_and_no_further() {
    let mut game = with_rewind();
    game.put(stage(&[FAR_CORNER], &[DRIFTER]));
    game.seconds(30.0);
    // Ten seconds are 1200 ticks, and a snapshot is kept of every fourth.
    assert_eq!(game.resource::<RewindHistory>().len(), 300);
    let before = tick_of(&game);
    game.press(KeyCode::KeyR);
    game.seconds(12.0);
    assert!((1196..=1200).contains(&(before - tick_of(&game))));
}

#[test]
fn each_device_can_undo_even_the_last_lost_ball() {
    let holds: [fn(&mut Game); 4] = [
        |game| game.press(KeyCode::KeyR),
        |game| game.mouse_button(MouseButton::Middle, ButtonState::Pressed),
        |game| game.hold_button(GamepadButton::LeftTrigger2, true),
        |game| {
            let place = game.place_of("◀◀");
            game.finger(TouchPhase::Started, place);
        },
    ];
    for hold in holds {
        let mut game = with_rewind();
        game.plug_in();
        game.resource_mut::<Run>().lives = 1;
        game.put(stage(&[FAR_CORNER], &[[100.0, 100.0, 0.0, 220.0]]));
        game.seconds(5.0);
        assert_eq!(game.screen(), Screen::GameOver);
        game.assert_shows("TO REWIND");
        hold(&mut game);
        game.seconds(1.0);
        assert_eq!(game.screen(), Screen::Play);
        assert_eq!(game.run().lives, 1);
        assert!(game.ball().position.y < 160.0);
    }
}

#[test]
fn rewind_does_not_reach_into_the_last_level() {
    let mut game = with_rewind();
    game.put(stage(&[(5, 5, 'd')], &[[260.0, 200.0, 0.0, -220.0]]));
    game.seconds(2.0);
    game.leave_result_screen();
    game.press(KeyCode::KeyR);
    game.seconds(1.0);
    assert_eq!(game.run().level, 2);
    assert!(!game.run().assisted);
}

#[test]
fn an_assisted_run_is_marked_and_pushes_no_unassisted_score_out() {
    let mut game = Game::new();
    game.set(|settings| settings.guide_line = true);
    game.play_and_enter_score("hlp", 9000);
    game.click_on("HIGH SCORES");
    game.assert_shows("played with assists");
    game.tap(KeyCode::Escape);

    game.set(|settings| settings.guide_line = false);
    for score in 1..=10 {
        game.play_and_enter_score("own", score);
    }
    game.set(|settings| settings.guide_line = true);
    game.start();
    game.lose_run(8000);
    game.leave_result_screen();
    game.tap(KeyCode::Enter);
    game.assert_shows("ASSISTED");
    game.assert_shows("9,000");
    game.assert_shows("NEW");
    let unassisted: Vec<_> = (1..=10).rev().map(|score| ("OWN".to_owned(), score)).collect();
    assert_eq!(game.table(), unassisted);
}

#[test]
fn a_run_that_turns_to_assists_gives_back_the_place_that_it_took() {
    let mut scores = ScoreTable::default();
    let mut run = Run::default();
    for id in 1..=11 {
        run.score = id;
        scores.record(RunId(id), &run, Initials::default());
    }
    assert_eq!(scores.place_of(RunId(1)), None);
    run.assisted = true;
    scores.record(RunId(11), &run, Initials::default());
    // Places count from 0, so the lowest score is back in the last of the ten.
    assert_eq!(scores.place_of(RunId(1)), Some(9));
}
