//! The meter, the four skills, and the control that uses them.

use bevy::{
    input::{
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::{KeyCode::*, *},
};
use breakout::{
    app::settings::{Binding, Control},
    autopilot::Simulation,
    rules::{
        RuleEvent::*,
        court::{Intent, Round, Snapshot},
        extras::Mover,
        pieces::{Ball, Paddle},
        powers::{Meter, Skill, Upgrade, Upgrades, skills::FULL_CHARGE},
        ticks,
    },
};

use crate::{count, support::*};

const USE: Intent = Intent { launch: false, skill: true, ..LAUNCH };

fn set_meter(world: &mut World, skill: Skill, charge: u32) {
    world.query::<&mut Paddle>().single_mut(world).unwrap().meter =
        Meter { charge, ..Meter::of(skill) };
}

/// This court, with a skill that has just been used.
fn using(skill: Skill, mut game: Simulation) -> Simulation {
    set_meter(&mut game, skill, FULL_CHARGE);
    assert_eq!(count!(game.tick(USE), SkillUsed { .. }), 1);
    game
}

#[test]
fn combos_fill_the_meter_and_only_a_full_one_can_be_spent() {
    let row: Vec<_> = (0..14).map(|column| (column, 5, 'd')).collect();
    let mut game = court_of(&row);
    set_meter(&mut game, Skill::Shield, 0);
    let mut charges = Vec::new();
    for column in 0..13 {
        game.throw(under(column, 5));
        charges.push(game.paddle().meter.charge);
    }
    assert_eq!(charges[..5], [0, 1, 3, 6, 9]);
    assert_eq!(count!(game.tick(USE), SkillUsed { .. }), 0);
    assert_eq!(count!(game.throw(under(13, 5)), SkillReady { .. }), 1);
    assert_eq!(Snapshot::capture(&mut game).next_start().meters[0].charge, FULL_CHARGE);
    assert_eq!(count!(game.tick(USE), SkillUsed { .. }), 1);
    assert_eq!(game.paddle().meter.charge, 0);
}

#[test]
fn the_shield_saves_a_ball_until_its_time_is_up() {
    let mut game = using(Skill::Shield, court_of(&[]));
    let missed = [100.0, 347.0, 0.0, 240.0];
    assert!(after_a_tick(&mut game, missed).velocity.y < 0.0);
    let mut game = using(Skill::Shield, court_of(&[]));
    game.wait(Skill::Shield.info().ticks);
    assert!(after_a_tick(&mut game, missed).velocity.y > 0.0);
}

#[test]
fn slow_time_slows_the_ball_keeps_the_combo_and_stops_movers_and_foes() {
    let mut game = using(Skill::Slow, court_with(&[], "slide F6 by 4,0\nsaucer G3"));
    let movers = game.all::<Mover>();
    assert_eq!(count!(game.wait(ticks(5.0)), AttackBegan), 0);
    assert_eq!(game.all::<Mover>(), movers);
    assert_near(after_a_tick(&mut game, [100.0, 200.0, 0.0, 240.0]).position.y, 201.2);
    game.resource_mut::<Round>().combo = 5;
    assert_eq!(count!(game.throw(LANDING), PaddleHit { .. }), 1);
    assert_eq!(game.resource::<Round>().combo, 5);
    // MEMORY has nothing to give back.
    game.resource_mut::<Upgrades>().take(Upgrade::Memory);
    game.wait(1);
    game.throw(LANDING);
    assert_eq!(game.resource::<Round>().combo, 5);
}

#[test]
fn the_pull_brings_a_ball_that_would_have_been_missed() {
    let mut game = using(Skill::Pull, court_of(&[]));
    game.spawn(ball_at(5000, [200.0, 150.0, 0.0, 240.0]));
    assert_eq!(count!(game.wait(ticks(1.5)), PaddleHit { .. }), 1);
}

#[test]
fn a_smash_goes_through_bricks_and_does_not_pay_for_the_next() {
    let column: Vec<_> = (0..18).map(|row| (5, row, 'c')).collect();
    let mut game = using(Skill::Smash, court_of(&column));
    game.spawn(ball_at(5000, under(5, 17)));
    assert_eq!(count!(game.wait(ticks(1.0)), BrickBroken { .. }), 18);
    assert_eq!(game.paddle().meter.charge, 0);
}

#[test]
fn m2_a_run_keeps_the_skill_of_the_paddle_that_it_began_with() {
    let store = Memory::new();
    let mut game = store.open();
    game.click_through(&["START", "REGAL"]);
    game.clear_level();
    game.leave_result_screen();
    game.set(|settings| settings.paddle = 0);
    game.close();
    let mut game = store.open();
    game.click_on("CONTINUE");
    assert_eq!(game.paddle().meter.skill, Some(Skill::Pull));
}

#[test]
fn every_device_can_use_the_skill_and_is_told_how() {
    let by_wheel: fn(&mut Game) = |game| {
        game.move_mouse(Vec2::new(600.0, 400.0));
        game.move_mouse(Vec2::new(620.0, 400.0));
        game.assert_shows("TURN THE WHEEL FOR SHIELD");
        let (unit, window) = (MouseScrollUnit::Line, Entity::PLACEHOLDER);
        game.write_message(MouseWheel { unit, x: 0.0, y: 1.0, window, phase: TouchPhase::Moved });
    };
    let by_key: fn(&mut Game) = |game| {
        game.tap(KeyA);
        game.assert_shows("W FOR SHIELD");
        game.tap(KeyW);
    };
    let by_pad: fn(&mut Game) = |game| {
        game.plug_in();
        game.push(&[GamepadButton::DPadLeft]);
        game.assert_shows("X FOR SHIELD");
        game.push(&[GamepadButton::West]);
    };
    let by_finger: fn(&mut Game) = |game| {
        game.touch_at(Vec2::new(600.0, 400.0));
        game.assert_shows("TAP THE METER FOR SHIELD");
        game.listen();
        let button = game.control("Use the skill");
        game.touch_at(game.in_window(game.area_of(button).center()));
    };
    for press in [by_wheel, by_key, by_pad, by_finger] {
        let mut game = Game::started();
        game.put(stage(&[FAR_CORNER], &[DRIFTER]));
        set_meter(&mut game, Skill::Shield, FULL_CHARGE);
        game.frames(2);
        press(&mut game);
        game.frames(3);
        assert!(game.paddle().meter.active_ticks > 0);
        assert_eq!(game.all::<Ball>().len(), 1);
    }
}

#[test]
fn older_settings_give_the_skill_a_key_and_a_button_that_are_free() {
    let old = r#"{"version":5,"data":{"keys":{"serve":{"place":"KeyZ","label":"W"},"left":{"place":"KeyE","label":"."}},"buttons":{"serve":"X"}}}"#;
    let game = Memory::of([("settings".to_owned(), old.into())].into()).open();
    let settings = game.settings();
    assert_eq!(english(settings.keys.of(Control::Skill).name()), "Q");
    assert_eq!(english(settings.keys.of(Control::Serve).name()), "W");
    assert_eq!(english(settings.buttons.of(Control::Skill).name()), "Y");
}
