//! Movers, tides, wells, belts and vines.

use bevy::math::DVec2;
use breakout::{
    autopilot::Simulation,
    levels::Cell,
    rules::{
        RuleEvent,
        court::{Phase, Round, Run, Snapshot},
        extras::Mover,
        pieces::{Ball, Brick, BrickGrid, Obstacles},
        ticks,
    },
};

use crate::{count, support::*};

fn offset(game: &mut Simulation) -> DVec2 {
    game.all::<Mover>()[0].offset
}

/// The lean of a ball after this many ticks of flight.
fn lean_after(ticks: u32, game: &mut Simulation, ball: [f64; 4]) -> f64 {
    let ball = game.spawn(ball_at(5000, ball)).id();
    game.wait(ticks);
    let velocity = game.get::<Ball>(ball).unwrap().velocity;
    game.despawn(ball);
    velocity.normalize().x
}

#[test]
fn each_motion_follows_its_line() {
    for (line, places) in [
        ("slide F6 by 4,2 in 4", [[2.0, 1.0], [4.0, 2.0], [2.0, 1.0], [0.0, 0.0]]),
        ("sway F6 by 3,0 in 4", [[3.0, 0.0], [0.0, 0.0], [-3.0, 0.0], [0.0, 0.0]]),
        ("circle F6 by 1,2 in 4", [[1.0, 2.0], [0.0, 4.0], [-1.0, 2.0], [0.0, 0.0]]),
        ("descend F6 by 0,1 in 2", [[0.0, 0.0], [0.0, 1.0], [0.0, 1.0], [0.0, 1.0]]),
    ] {
        let mut game = court_with(&[(5, 5, 'd')], line);
        for place in places {
            game.wait(ticks(1.0));
            assert!(offset(&mut game).abs_diff_eq(place.into(), 1e-9), "{line}: {place:?}");
        }
    }
}

#[test]
fn before_a_serve_bricks_slide_but_do_not_descend() {
    for (line, moves) in [("slide F6 by 4,0", true), ("descend F6 by 0,4 in 2", false)] {
        let mut game = court_with(&[(5, 5, 'd')], line);
        game.resource_mut::<Round>().phase = Phase::Serving;
        game.wait(ticks(3.0));
        assert_eq!(offset(&mut game) != DVec2::ZERO, moves);
    }
}

#[test]
fn balls_drills_and_blasts_find_a_brick_where_it_is_now() {
    let moved = || {
        let mut game =
            court_with(&[(5, 5, 'd'), (4, 5, '*'), (10, 6, '*')], "slide F6 by 4,0 in 4");
        game.wait(ticks(2.0));
        game
    };
    let mut game = moved();
    let drilled = |game: &Simulation, column| {
        game.resource::<BrickGrid>().lowest_target_at(WIDE.centre_of(Cell::new(column, 0)).x, &WIDE)
    };
    assert_eq!(drilled(&game, 5), None);
    assert_eq!(drilled(&game, 9), Some(Cell::new(5, 5)));
    for (column, row, breaks) in [(5, 5, false), (9, 5, true), (4, 5, false), (10, 6, true)] {
        game = moved();
        game.throw(under(column, row));
        game.wait(ticks(0.2));
        assert_eq!(game.brick(5, 5).is_none(), breaks, "{column}, {row}");
    }
}

#[test]
fn a_seed_that_has_moved_grows_nothing_where_it_was() {
    let mut game = court_with(&[(5, 5, '!')], "slide F6:G6 by 4,0 in 4");
    game.wait(ticks(2.0));
    game.throw(under(9, 5));
    assert!(game.brick(6, 5).is_some());
    assert_eq!(game.all::<Brick>().len(), 2);
}

#[test]
fn r20_a_mover_waits_for_a_ball_in_its_way_and_then_catches_up() {
    let mut game = court_with(&[(5, 5, 'E')], "slide F6 by 4,0 in 4");
    let centre = WIDE.centre_of(Cell::new(7, 5));
    let ball = game.spawn(ball_at(5000, [centre.x, centre.y, 0.0, 0.01])).id();
    game.wait(ticks(1.5));
    assert!((1.3..1.4).contains(&offset(&mut game).x));
    assert_eq!(game.get::<Ball>(ball).unwrap().position.x, centre.x);
    game.despawn(ball);
    game.wait(ticks(1.5));
    assert_near(offset(&mut game).x, 2.0);
}

#[test]
fn a_floe_glides_the_way_that_it_was_hit_rebounds_and_comes_to_rest() {
    for way in [-1.0, 1.0] {
        let mut game = court_with(&[(5, 5, 'E'), (7, 5, 'E')], "floe F6");
        let [x, y, ..] = under(5, 5);
        game.throw([x, y, way * 150.0, -200.0]);
        let mut path = Vec::new();
        for _ in 0..ticks(4.0) {
            game.wait(1);
            path.push(offset(&mut game).x);
        }
        assert!(path[10] * way > 0.0);
        assert!(path.iter().all(|x| (-5.0..=1.0).contains(x)), "{path:?}");
        assert!(path[path.len() - 1] < -1.0);
        assert_eq!(path[path.len() - 1], path[path.len() - 2]);
    }
}

#[test]
fn a_tide_bends_a_ball_one_way_and_later_the_other() {
    let mut game = court_with(&[], "tide A15:N17 in 8");
    let rising = [320.0, 250.0, 0.0, -240.0];
    assert!((0.44..0.52).contains(&lean_after(40, &mut game, rising)));
    game.wait(ticks(4.0));
    assert!((-0.52..-0.44).contains(&lean_after(40, &mut game, rising)));
}

#[test]
fn a_well_bends_a_ball_toward_its_heart_and_only_within_its_reach() {
    let heart = WIDE.centre_of(Cell::new(6, 9));
    let lean =
        |x| lean_after(40, &mut court_with(&[], "well G10"), [heart.x + x, 215.0, 0.0, -240.0]);
    assert!(lean(-30.0) > 0.2);
    assert!(lean(30.0) < -0.2);
    assert_eq!(lean(70.0), 0.0);
}

#[test]
fn a_belt_flings_a_ball_along_itself() {
    assert_near(lean_after(2, &mut court_with(&[], "belt E6:H6"), under(5, 5)), 0.75);
    assert_near(lean_after(2, &mut court_with(&[], "belt H6:E6"), under(5, 5)), -0.75);
}

#[test]
fn the_guide_line_follows_a_ball_through_a_tide_a_well_and_a_belt() {
    let mut game = court_with(&[], "tide A16:N17 in 120\nwell H10\nbelt A3:N3");
    let start = ball_at(5000, [260.0, 260.0, 0.0, -240.0]);
    let obstacles = Obstacles::above_paddles(&WIDE, game.resource(), game.resource());
    let predicted = obstacles.trace(start.position, start.velocity * 1.2).last().unwrap().end;
    let ball = game.spawn(start).id();
    assert_eq!(count!(game.wait(ticks(1.2)), RuleEvent::Struck { .. }), 1);
    let reached = game.get::<Ball>(ball).unwrap().position;
    assert!(reached.distance(predicted) < 20.0, "{reached} is not near {predicted}");
}

#[test]
fn a_vine_grows_from_its_root_and_falls_with_it() {
    let mut game = court_with(&[(5, 5, 'k')], "vine F6:I6 in 2");
    game.wait(ticks(4.0));
    assert!(game.brick(7, 5).is_some());
    assert!(game.brick(8, 5).is_none());
    game.throw(under(5, 5));
    assert_eq!(game.resource::<Run>().score, 100 + 110 + 120);
    game.wait(ticks(4.0));
    assert_eq!(game.all::<Brick>().len(), 1);
}

#[test]
fn r18_a_vine_is_spent_in_the_end() {
    let mut game = court_with(&[(5, 5, 'k')], "vine F6:G6 in 2");
    let mut broken = 0;
    for _ in 0..6 {
        game.wait(ticks(2.0));
        broken += count!(game.throw(under(6, 5)), RuleEvent::BrickBroken { .. });
    }
    assert_eq!(broken, 3);
}

#[test]
fn s2_a_saved_run_with_an_impossible_extra_is_not_playable() {
    let good = Snapshot::capture(&mut court_with(&[], "slide F6 by 4,0\nkraken"));
    let good = Snapshot { balls: vec![ball_at(1, LANDING)], ..good };
    assert!(good.is_playable());
    let damages: [fn(&mut Snapshot); 4] = [
        |run| run.extras.movers[0].extra.to.row = i32::MAX,
        |run| run.round.has_extras = false,
        |run| run.extras.movers[0].offset.x = 1e300,
        |run| run.extras.boss.as_mut().unwrap().health = 1000,
    ];
    for damage in damages {
        let mut run = good.clone();
        damage(&mut run);
        assert!(!run.is_playable());
    }
    let mut stored = serde_json::to_value(&good).unwrap();
    stored["extras"]["boss"]["pose"]["limbs"][5] = 1.into();
    assert!(!serde_json::from_value::<Snapshot>(stored).unwrap().is_playable());
}
