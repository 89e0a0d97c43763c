//! Rewind, and how assisted runs stand in the table.

use bevy::{input::touch::TouchPhase, prelude::*};
use breakout::{
    app::{settings::Initials, state::Screen},
    input::Steering,
    levels::CapsuleKind,
    rules::court::{Round, Run, Snapshot, Steer},
    runs::RewindHistory,
    storage::{RunId, ScoreTable},
};

use crate::support::*;

fn with_rewind() -> Game {
    let mut game = Game::started();
    game.set(|settings| settings.rewind = true);
    game
}

fn tick_of(game: &Game) -> u32 {
    game.resource::<Round>().ticks
}

/// Plays up to a tick with a paddle whose place depends on the tick alone.
fn play_to(game: &mut Game, end: u32) -> Snapshot {
    while tick_of(game) < end {
        let x = 100.0 + f64::from(tick_of(game) * 7 % 450);
        game.resource_mut::<Steering>().pointer = Steer::To(x);
        game.frames(1);
    }
    let mut court = game.snapshot();
    court.run.assisted = true;
    court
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
    assert!((196..=204).contains(&tick_of(&game)) && game.run().score < first.run.score);
    assert!(game.run().assisted);
    assert_eq!(play_to(&mut game, 1000), first);
}

#[test]
fn rewind_reaches_back_ten_seconds_and_no_further() {
    let mut game = with_rewind();
    game.put(stage(&[FAR_CORNER], &[DRIFTER]));
    game.seconds(30.0);
    assert_eq!(game.resource::<RewindHistory>().len(), 300);
    let now = tick_of(&game);
    game.press(KeyCode::KeyR);
    game.seconds(12.0);
    assert!((1196..=1200).contains(&(now - tick_of(&game))));
}

#[test]
fn each_device_can_undo_even_the_last_lost_ball() {
    let holds: [fn(&mut Game); 4] = [
        |game| game.press(KeyCode::KeyR),
        |game| game.mouse_button(MouseButton::Middle, bevy::input::ButtonState::Pressed),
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
        assert!(game.screen() == Screen::GameOver && game.shows("TO REWIND"));
        hold(&mut game);
        game.seconds(1.0);
        assert_eq!((game.screen(), game.run().lives), (Screen::Play, 1));
        assert!(game.ball().position.y < 160.0);
    }
}

#[test]
fn rewind_does_not_reach_into_the_last_level() {
    let mut game = with_rewind();
    game.put(stage(&[(5, 5, 'd')], &[[260.0, 200.0, 0.0, -220.0]]));
    game.seconds(2.0);
    game.go_on();
    game.press(KeyCode::KeyR);
    game.seconds(1.0);
    assert_eq!((game.run().level, game.run().assisted), (2, false));
}

#[test]
fn an_assisted_run_is_marked_and_pushes_no_unassisted_score_out() {
    let mut game = Game::new();
    game.set(|settings| settings.guide_line = true);
    game.set_score("hlp", 9000);
    game.click_on("HIGH SCORES");
    game.assert_shows("played with assists");
    game.tap(KeyCode::Escape);

    game.set(|settings| settings.guide_line = false);
    (1..=10).for_each(|score| game.set_score("own", score));
    game.set(|settings| settings.guide_line = true);
    game.start();
    game.lose_run(8000);
    game.go_on();
    game.tap(KeyCode::Enter);
    assert!(game.shows("ASSISTED") && game.shows("9,000") && game.shows("NEW"));
    assert_eq!(game.table(), (1..=10).rev().map(|score| ("OWN".into(), score)).collect::<Vec<_>>());
}

#[test]
fn a_run_that_turns_to_assists_gives_back_the_place_that_it_took() {
    let (mut scores, mut run) = (ScoreTable::default(), Run::default());
    for id in 1..=11 {
        run.score = id;
        scores.record(RunId(id), &run, Initials::default());
    }
    assert_eq!(scores.place_of(RunId(1)), None);
    run.assisted = true;
    scores.record(RunId(11), &run, Initials::default());
    assert_eq!(scores.place_of(RunId(1)), Some(9));
}
