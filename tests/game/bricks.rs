//! Each kind of brick.

use breakout::{
    autopilot::Simulation,
    levels::{BrickKind, CapsuleKind, Cell},
    rules::{
        RuleEvent,
        court::{Phase, Round, Run},
        pieces::{Brick, BrickGrid, blast::FUSE_TICKS, brick::TICKS_TO_HEAL},
        powers::{Capsule, HiddenCapsules},
    },
};

use crate::{count, support::*};

#[test]
fn each_breakable_brick_takes_its_hits_and_pays_only_when_it_breaks() {
    // The symbols of some kinds, the hits that break each of them, and the points that it pays.
    let expected = [
        ("defghijka", 1, 100),
        ("b", 2, 200),
        ("c", 3, 300),
        ("v", 4, 400),
        ("x*!", 1, 200),
        ("y", 2, 400),
        ("z", 3, 600),
    ];
    for kind in BrickKind::ALL.iter().filter(|kind| kind.is_target()) {
        let symbol = kind.info().symbol;
        let row = expected.iter().find(|(symbols, _, _)| symbols.contains(symbol));
        let Some(&(_, hits, points)) = row else {
            panic!("{kind:?} has no hits and points in this test: add {symbol:?} to `expected`");
        };
        let mut game = court_of(&[(5, 5, symbol)]);
        for _ in 0..hits {
            assert!(game.brick(5, 5).is_some(), "{kind:?} broke before hit {hits}");
            assert_eq!(game.resource::<Run>().score, 0, "{kind:?} paid before it broke");
            game.throw(under(5, 5));
        }
        assert!(game.brick(5, 5).is_none(), "{kind:?} did not break at hit {hits}");
        assert_eq!(game.resource::<Run>().score, points, "the points of {kind:?}");
    }
}

#[test]
fn unbreakable_bricks_resist_and_do_not_stand_in_the_way_of_a_win() {
    for symbol in ['#', '@', 'E'] {
        let mut game = Simulation::new(stage(&[(5, 5, symbol), FAR_CORNER], &[DRIFTER]));
        assert_eq!(count!(game.throw(under(5, 5)), RuleEvent::BrickResisted { .. }), 1);
        game.throw(under(0, 0));
        assert!(game.brick(5, 5).is_some());
        assert_eq!(game.resource::<Round>().phase, Phase::Cleared);
    }
}

#[test]
fn a_bumper_scatters_a_ball_and_steel_does_not() {
    let scatters = |symbol| {
        let mut game = Simulation::new(stage(&[(5, 5, symbol), FAR_CORNER], &[under(5, 5)]));
        game.wait(1);
        assert!(game.ball().velocity.y > 0.0);
        game.ball().velocity.x != 0.0
    };
    assert!(scatters('@'));
    assert!(!scatters('#'));
}

#[test]
fn a_hidden_brick_shows_at_its_first_hit() {
    let mut game = court_of(&[(5, 5, 'v')]);
    assert!(game.brick(5, 5).unwrap().is_unseen());
    game.throw(under(5, 5));
    assert!(!game.brick(5, 5).unwrap().is_unseen());
}

#[test]
fn a_healing_brick_mends_up_to_three_hits_and_a_hit_restarts_its_timer() {
    let mut game = court_of(&[(5, 5, 'x')]);
    let hits_after = |game: &mut Simulation, ticks| {
        game.wait(ticks);
        game.brick(5, 5).unwrap().hits_left
    };
    assert_eq!(hits_after(&mut game, TICKS_TO_HEAL), 1);
    assert_eq!(hits_after(&mut game, 1), 2);
    assert_eq!(hits_after(&mut game, TICKS_TO_HEAL * 3), 3);
    game.throw(under(5, 5));
    assert_eq!(hits_after(&mut game, TICKS_TO_HEAL - 1), 2);
    game.throw(under(5, 5));
    assert_eq!(hits_after(&mut game, TICKS_TO_HEAL - 1), 1);
    assert_eq!(hits_after(&mut game, 1), 2);
}

#[test]
fn a_bomb_takes_the_targets_around_it_after_its_fuse_and_they_drop_their_capsules() {
    let bricks = [FAR_CORNER, (5, 5, '*'), (4, 4, 'c'), (6, 5, '#'), (5, 4, 'E'), (7, 5, 'd')];
    let mut start = stage(&bricks, &[DRIFTER]);
    start.hidden_capsules = HiddenCapsules(vec![(Cell::new(4, 4), CapsuleKind::Wide)]);
    let mut game = Simulation::new(start);
    game.throw(under(5, 5));
    game.wait(FUSE_TICKS - 1);
    assert!(game.brick(4, 4).is_some());
    game.wait(1);
    assert!(game.brick(4, 4).is_none());
    assert_eq!(game.all::<Brick>().len(), 4);
    assert_eq!(game.all::<Capsule>()[0].kind, CapsuleKind::Wide);
    // The bomb pays 200. The armour pays 300, and a tenth more as the second brick of a combo.
    assert_eq!(game.resource::<Run>().score, 200 + 330);
}

#[test]
fn a_chain_of_252_bombs_clears_the_level_even_after_the_ball_is_lost() {
    let mut game = Simulation::new(stage(&full_grid('*'), &[]));
    let events = [game.throw(under(5, 17)), game.wait(20 * FUSE_TICKS)].concat();
    assert_eq!(count!(events, RuleEvent::BrickBroken { .. }), 252);
    assert_eq!(count!(events, RuleEvent::LevelCleared), 1);
    assert_eq!(count!(events, RuleEvent::LifeLost), 0);
}

#[test]
fn a_seed_fills_the_empty_cells_around_it_except_under_a_ball() {
    let mut game = court_of(&[(5, 17, '!'), (4, 17, 'E')]);
    game.throw(under(5, 17));
    let grown = |game: &mut Simulation, column, row| {
        game.brick(column, row).is_some_and(|brick| BrickKind::PLAIN.contains(&brick.kind))
    };
    assert!(grown(&mut game, 6, 17));
    assert!(grown(&mut game, 5, 16));
    assert!(grown(&mut game, 4, 18));
    // The ball is in the first of these cells, and the wall is in the second.
    assert!(!grown(&mut game, 5, 18));
    assert!(!grown(&mut game, 4, 17));
    // The far corner, and six of the seed's eight neighbours.
    assert_eq!(game.resource::<BrickGrid>().targets(), 1 + 6);
}

#[test]
fn a_capsule_on_an_empty_cell_drops_from_the_brick_that_grows_there() {
    let mut start = stage(&[FAR_CORNER, (5, 5, '!')], &[DRIFTER]);
    start.hidden_capsules = HiddenCapsules(vec![(Cell::new(6, 6), CapsuleKind::Life)]);
    let mut game = Simulation::new(start);
    game.throw(under(5, 5));
    assert!(game.all::<Capsule>().is_empty());
    game.throw(under(6, 6));
    assert_eq!(game.all::<Capsule>()[0].position.x, WIDE.block_of(Cell::new(6, 6)).centre().x);
}
