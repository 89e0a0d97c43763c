//! The tall court of an upright window, and turning from one court to the other.

use bevy::{math::DVec2, prelude::*};
use breakout::{
    app::{exchange::PlatformRequest, layout::Layout, state::Screen},
    autopilot::Simulation,
    levels::{CapsuleKind, Cell, Effect, campaign},
    modes::gauntlet,
    rules::{
        RuleEvent,
        court::{Court, Snapshot},
        pieces::{Ball, Brick, Paddle},
        powers::{Effects, Upgrade},
    },
};
use tempfile::TempDir;

use crate::support::*;

fn court(game: &Game) -> Court {
    *game.resource()
}

/// A level in full swing, on the wide court.
fn busy_level() -> Snapshot {
    let balls = [[300.0, 200.0, 100.0, -200.0], [500.0, 300.0, -100.0, 200.0]];
    let mut busy = stage(&[FAR_CORNER, (5, 5, 'c')], &balls);
    busy.run.score = 1234;
    busy.round.ticks = 600;
    busy.capsules.push(capsule(2000, CapsuleKind::Wide, 100.0, 250.0));
    busy.upgrades.take(Upgrade::Net);
    start_effect(&mut busy.effects, CapsuleKind::Gun);
    busy
}

/// Asserts that two games differ only in their courts and the places of their moving pieces.
fn assert_same_game(first: Snapshot, second: Snapshot) {
    let [first, second] = [first, second].map(|mut game| {
        game = game.on_court(WIDE);
        game.paddles.iter_mut().for_each(|paddle| paddle.x = 0.0);
        game.balls.iter_mut().for_each(|ball| ball.position = DVec2::ZERO);
        game.capsules.iter_mut().for_each(|capsule| capsule.position = DVec2::ZERO);
        game
    });
    assert_eq!(first, second);
}

#[test]
fn it_fills_a_phone_and_leaves_room_for_a_thumb() {
    for height in [844.0, 664.0] {
        let game = Game::started_on_phone(390.0, height);
        assert_eq!(court(&game), TALL);
        let on_screen = |y: f64| game.in_window(Vec2::new(0.0, y as f32)).y;
        assert!(on_screen(TALL.size.y) - on_screen(TALL.ceiling) >= 0.75 * height);
        assert!(on_screen(2.0 * TALL.ball_radius) - on_screen(0.0) >= 10.0);
        assert!(height - on_screen(TALL.paddle_top + 10.0) >= 80.0);
    }
}

#[test]
fn any_upright_window_gets_it_and_no_other() {
    for (width, height, wanted) in
        [(768.0, 1024.0, TALL), (700.0, 702.0, TALL), (700.0, 700.0, WIDE)]
    {
        assert_eq!(court(&Game::started_on_phone(width, height)), wanted);
    }
}

#[test]
fn its_bricks_and_ball_have_their_own_pictures_which_are_not_stretched() {
    let mut game = Game::started_on_phone(360.0, 640.0);
    assert_eq!(game.resource::<Layout>().canvas, UVec2::new(360, 640));
    let mut bricks = game.query::<(&Brick, &Sprite, &Transform)>();
    assert_eq!(bricks.iter(&game).len(), campaign::LEVELS[0].bricks.len());
    for (brick, sprite, transform) in bricks.iter(&game) {
        let Cell { column, row } = brick.cell;
        assert_eq!(sprite.rect.unwrap().size(), Vec2::new(24.0, 14.0));
        assert_eq!(
            transform.translation.xy().as_ivec2(),
            IVec2::new(24 + 24 * column, -51 - 14 * row)
        );
    }
    let ball = game.query_filtered::<&Sprite, With<Ball>>().single(&game).unwrap();
    assert_eq!(ball.rect.unwrap().size(), Vec2::splat(10.0));
    let paddle = game.query_filtered::<&Transform, With<Paddle>>().single(&game).unwrap();
    assert_eq!(paddle.translation.xy(), Vec2::new(180.0, -548.0));
}

#[test]
fn upgrades_find_its_walls_its_ceiling_and_its_floor() {
    for (upgrade, ball) in [
        (Upgrade::Ricochet, [342.0, 400.0, 240.0, -240.0]),
        (Upgrade::Skylight, [300.0, 50.0, 0.0, -240.0]),
    ] {
        let mut start = Snapshot { court: TALL, ..stage(&[(1, 9, 'c')], &[ball]) };
        start.upgrades.take(upgrade);
        let events = Simulation::new(start).wait(20);
        assert!(
            events.iter().any(|event| matches!(event, RuleEvent::BrickCracked { .. })),
            "{upgrade:?}"
        );
    }

    let mut start = Snapshot { court: TALL, ..stage(&[FAR_CORNER], &[[60.0, 555.0, 0.0, 240.0]]) };
    start.upgrades.take(Upgrade::Net);
    let mut game = Simulation::new(start);
    assert!(game.wait(10).contains(&RuleEvent::WallHit { at: DVec2::new(60.0, 565.0) }));
    assert!(!game.resource::<Effects>().has(Effect::Floor));
}

#[test]
fn the_mouse_and_the_keys_steer_within_it() {
    let mut game = Game::started_on_phone(720.0, 1280.0);
    game.line_up();
    assert_eq!(game.paddle().left(), TALL.left);
    game.move_mouse(Vec2::new(500.0, 800.0));
    assert_eq!(game.paddle().x, 250.0);
    game.press(KeyCode::KeyD);
    assert_near(game.paddle_travel(1), TALL.tap_speed / 120.0);
    game.seconds(1.0);
    assert_eq!(game.paddle().left() + game.paddle().width, TALL.right);
}

#[test]
fn i15_turning_pauses_and_the_same_game_goes_on_in_the_new_shape() {
    let mut game = Game::started_on_phone(844.0, 390.0);
    game.put(busy_level());
    let before = game.snapshot();
    game.become_phone(390.0, 844.0);
    assert!(game.is_paused());
    assert_eq!(court(&game), TALL);
    assert_same_game(game.snapshot(), before.clone());

    game.become_phone(844.0, 390.0);
    assert!(game.is_paused());
    assert_eq!(court(&game), WIDE);
    assert!(game.snapshot().balls[1].position.abs_diff_eq(before.balls[1].position, 1e-9));
}

#[test]
fn i15_a_window_that_only_changes_its_size_does_not_pause() {
    let mut game = Game::started_on_phone(390.0, 664.0);
    game.become_phone(390.0, 745.0);
    assert!(!game.is_paused());
}

#[test]
fn i15_turning_at_a_victory_shows_no_ball_and_the_next_level_has_the_new_shape() {
    let mut game = Game::started();
    game.clear_level();
    game.become_phone(390.0, 844.0);
    assert_eq!(game.screen(), Screen::Victory);
    let shown = game.query_filtered::<&Visibility, With<Ball>>().single(&game).unwrap();
    assert_eq!(*shown, Visibility::Hidden);
    game.leave_result_screen();
    assert_eq!(game.run().level, 2);
    assert_eq!(court(&game), TALL);
}

#[test]
fn i15_a_rewind_goes_back_past_a_turn_and_stays_on_the_new_court() {
    let mut game = Game::started();
    game.set(|settings| settings.rewind = true);
    game.tap(KeyCode::Enter);
    game.seconds(0.5);
    game.become_phone(390.0, 844.0);
    game.resume();
    game.press(KeyCode::KeyR);
    game.seconds(2.0);
    assert_eq!(court(&game), TALL);
    assert!(game.snapshot().round.ticks < 10);
    assert!(game.ball().position.y > 500.0);
}

#[test]
fn i15_a_run_that_was_saved_on_one_court_continues_on_the_other() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::in_folder(folder.path());
    game.start();
    game.put(busy_level());
    game.set_focus(false);
    let saved = game.snapshot();
    for (width, height, wanted) in [(390.0, 844.0, TALL), (844.0, 390.0, WIDE)] {
        let mut game = Game::in_folder(folder.path());
        game.become_phone(width, height);
        game.touch("CONTINUE");
        assert!(game.is_paused());
        assert_eq!(court(&game), wanted);
        assert_same_game(game.snapshot(), saved.clone());
        // Resuming saves the run.
        game.touch("RESUME");
        assert_eq!(game.latest_run().unwrap().snapshot.court, wanted);
    }
}

#[test]
fn a_seed_gives_the_same_gauntlet_on_both_courts() {
    let [mut wide, mut tall] = [WIDE, TALL].map(|court| gauntlet::first_level(47, 0, court));
    for _ in 0..gauntlet::LEVELS {
        [wide, tall] = [wide, tall].map(gauntlet::choose_firsts);
        assert_eq!(wide.bricks, tall.bricks);
        assert_eq!(wide.hidden_capsules, tall.hidden_capsules);
        assert_eq!(wide.upgrades, tall.upgrades);
        [wide, tall] = [wide, tall].map(|level| gauntlet::build_level(level.next_start()));
    }
    assert_eq!(tall.court, TALL);
}

#[test]
fn m2_a_gauntlets_summary_names_the_courts_on_which_a_ball_flew() {
    let (wide, tall) = ((844.0, 390.0), (390.0, 844.0));
    for (at_start, at_serve, later, named) in [
        (wide, wide, wide, "· wide court ·"),
        (wide, tall, tall, "· tall court ·"),
        (tall, tall, wide, "· wide and tall courts ·"),
    ] {
        let mut game = Game::new();
        game.become_phone(at_start.0, at_start.1);
        game.click_through(&["GAUNTLET", "NEW RUN", "NEON"]);
        game.prepare();
        for (width, height) in [at_serve, later] {
            game.set_focus(false);
            game.become_phone(width, height);
            game.set_focus(true);
            game.touch("RESUME");
            game.tap(KeyCode::Enter);
            game.seconds(1.0);
        }
        game.tap(KeyCode::KeyP);
        game.touch("END THIS RUN");
        game.touch("END IT");
        game.seconds(0.6);
        game.touch("SHARE SUMMARY");
        let PlatformRequest::CopyRunSummary { summary, .. } = game.request() else { panic!() };
        assert!(summary.contains(named), "{summary}");
    }
}

#[test]
fn a_browser_scales_the_picture_only_where_that_stays_crisp() {
    for (court, window, density, whole_scaling, is_suited) in [
        (TALL, [1170.0, 2532.0], 3.0, false, true),
        (WIDE, [1280.0, 720.0], 1.0, false, true),
        // Pixels of 1 and 2, of 2 and 3, or on a coarse screen of 3 and 4, would look uneven.
        (TALL, [390.0, 844.0], 1.0, false, false),
        (TALL, [780.0, 1688.0], 2.0, false, false),
        (WIDE, [2200.0, 1300.0], 1.0, false, false),
        // The browser would enlarge this picture to the window's sides.
        (WIDE, [1400.0, 800.0], 1.0, true, false),
    ] {
        let layout = Layout::new(Some(court.size.as_vec2()), window.into(), density, whole_scaling);
        assert_eq!(layout.suits_plain_scaling(), is_suited, "{window:?}");
    }
}
