//! Play never stalls: a trapped ball is freed, and a stuck player is handed drills, which are shots
//! that reach any brick.

use bevy::prelude::default;
use breakout::{
    autopilot::{Outcome, Simulation, play_level},
    levels::{COLUMNS, CapsuleKind, Cell, ROWS},
    rules::{
        RuleEvent,
        court::{
            Intent, LevelStart, Phase, Round, Run, Stall, Steer,
            score::level_bonus,
            stall::{
                FIRST_HANDOUT, OVERTIME, TICKS_TO_HOLD_BALL, TICKS_WITHOUT_BREAK,
                TICKS_WITHOUT_DAMAGE,
            },
        },
        pieces::paddle::{STARTING_WIDTH, WIDTHS},
        powers::{Capsule, HiddenCapsules},
        ticks,
    },
};

use crate::{count, support::*};

/// A brick at (5, 5) with walls all round it. That brick is the last in the list.
fn sealed() -> Vec<(i32, i32, char)> {
    let walls = Cell::new(5, 5).neighbours().map(|cell| (cell.column, cell.row, 'E'));
    walls.chain([(5, 5, 'c')]).collect()
}

/// Moves the paddle to `x`, fires, and waits half a second for the shot to land.
fn shoot_from(game: &mut Simulation, x: f64) -> Vec<RuleEvent> {
    [game.tick(Intent { steer: Steer::To(x), ..LAUNCH }), game.wait(60)].concat()
}

fn drills(game: &Simulation) -> u32 {
    game.resource::<Stall>().drills
}

#[test]
fn r8_a_loop_between_unbreakable_bricks_is_broken_within_seconds() {
    let bricks = [FAR_CORNER, (5, 5, 'E'), (5, 10, '#')];
    let mut game = Simulation::new(stage(&bricks, &[under(5, 5)]));
    game.wait(ticks(2.0));
    assert_eq!(game.ball().velocity.x, 0.0);
    game.wait(ticks(1.0));
    assert_ne!(game.ball().velocity.x, 0.0);
}

#[test]
fn r8_a_ball_that_is_shut_in_returns_to_the_paddle() {
    let mut bricks = sealed();
    // The ball takes the place of the walled-in brick.
    *bricks.last_mut().unwrap() = FAR_CORNER;
    let mut game = Simulation::new(stage(&bricks, &[[260.0, 90.0, 150.0, 160.0]]));
    let events = game.wait(ticks(8.5));
    assert!(game.ball().hold.is_some());
    assert_eq!(count!(events, RuleEvent::LifeLost), 0);
}

#[test]
fn r16_an_awkward_brick_earns_drills_and_only_a_hit_uses_one_up() {
    let mut game = Simulation::new(stage(&sealed(), &[DRIFTER]));
    assert_eq!(count!(game.wait(TICKS_WITHOUT_DAMAGE - 1), RuleEvent::Handout), 0);
    assert_eq!(count!(game.wait(1), RuleEvent::Handout), 1);
    // The brick is at x = 260, so the first shot misses.
    shoot_from(&mut game, 500.0);
    assert_eq!(drills(&game), FIRST_HANDOUT);
    shoot_from(&mut game, 260.0);
    assert_eq!(game.resource::<Round>().phase, Phase::Cleared);
}

#[test]
fn r16_a_paddle_of_any_width_can_drill_the_outer_columns() {
    for width in [*WIDTHS.start(), STARTING_WIDTH, *WIDTHS.end()] {
        let mut start = stage(&[(0, 0, 'c'), (COLUMNS - 1, 0, 'c')], &[DRIFTER]);
        start.paddles[0].width = width;
        let mut game = Simulation::new(start);
        game.wait(TICKS_WITHOUT_DAMAGE);
        shoot_from(&mut game, 0.0);
        shoot_from(&mut game, 640.0);
        assert_eq!(game.resource::<Round>().phase, Phase::Cleared, "{width}");
    }
}

#[test]
fn r16_a_ball_that_leaves_no_time_to_aim_is_held_until_the_drills_are_spent() {
    let low_wall = (0..COLUMNS).map(|column| (column, ROWS - 1, 'E'));
    let bricks: Vec<_> = low_wall.chain((0..4).map(|row| (0, row, 'd'))).collect();
    let mut game = Simulation::new(stage(&bricks, &[LANDING]));
    game.wait(TICKS_WITHOUT_DAMAGE + TICKS_TO_HOLD_BALL - 1);
    assert!(game.ball().hold.is_none());
    game.wait(ticks(1.0));
    for _ in 0..FIRST_HANDOUT {
        assert!(game.ball().hold.is_some());
        shoot_from(&mut game, 0.0);
    }
    assert_eq!(game.ball().hold, None);
    assert_eq!(game.brick(0, 1), None);
}

#[test]
fn r16_cracks_alone_do_not_put_off_a_handout_for_ever() {
    let mut game = Simulation::new(stage(&[(5, 5, 'z')], &[DRIFTER]));
    for _ in 0..2 {
        game.wait(TICKS_WITHOUT_BREAK / 2 - 2);
        game.throw(under(5, 5));
    }
    assert_eq!(drills(&game), 0);
    game.wait(2);
    assert_eq!(drills(&game), FIRST_HANDOUT);
}

#[test]
fn r16_the_autopilot_clears_a_sealed_brick_in_seconds() {
    let report = play_level(&level_of(&sealed()), LevelStart::new(default(), WIDE), default());
    assert_eq!(report.outcome, Outcome::Cleared);
    assert_eq!(report.handouts, 1);
    assert!(report.ticks < ticks(12.0), "{report:?}");
}

#[test]
fn a_level_that_drags_on_earns_drills_even_while_bricks_break() {
    let mut start = stage(&[FAR_CORNER, (5, 5, 'd')], &[DRIFTER]);
    start.round.ticks = OVERTIME - 2;
    let mut game = Simulation::new(start);
    game.throw(under(5, 5));
    game.wait(1);
    assert_eq!(drills(&game), 0);
    game.wait(1);
    assert_eq!(drills(&game), 24);
}

#[test]
fn waiting_never_scores() {
    let mut start = stage(&[FAR_CORNER, (5, 5, '*'), (6, 5, 'z')], &[DRIFTER]);
    start.hidden_capsules = HiddenCapsules(vec![(Cell::new(5, 5), CapsuleKind::Points10000)]);
    let mut game = Simulation::new(start);
    game.wait(TICKS_WITHOUT_DAMAGE);
    assert_eq!(count!(shoot_from(&mut game, 260.0), RuleEvent::BrickBroken { .. }), 2);
    assert_eq!(game.resource::<Run>().score, 0);
    assert_eq!(game.resource::<Round>().best_combo, 0);
    assert!(game.all::<Capsule>().is_empty());
    assert!(level_bonus(ticks(60.0), 5) > level_bonus(ticks(66.0), 5));
}
