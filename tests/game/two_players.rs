//! Two paddles on one court.

use std::collections::BTreeMap;

use bevy::{math::DVec2, prelude::*};
use breakout::{
    app::state::Screen,
    autopilot::{Autopilot, Autopilots, Simulation, TIME_LIMIT},
    levels::{CapsuleKind, campaign},
    rules::{
        GameTick, RuleEvent,
        court::{
            Intent, LevelStart, Phase, Player, Round, Run, Snapshot, Stall, Steer,
            score::STARTING_LIVES,
        },
        pieces::{DamageSource, Paddle, Shot},
        powers::Upgrade,
        ticks,
    },
    runs::RunSetup,
};
use rayon::prelude::*;

use crate::support::*;

const ONE: Player = Player::ONE;
const TWO: Player = Player(1);
/// A ball that meets the middle of the second paddle in the next tick.
const LANDING_ON_TWO: [f64; 4] = [440.0, 325.0, 0.0, 220.0];

/// A level in flight, with paddles at x = 200 and x = 440.
fn stage_for_two(bricks: &[(i32, i32, char)], balls: &[[f64; 4]]) -> Snapshot {
    let paddles = vec![Paddle::new(ONE, 200.0, 72.0), Paddle::new(TWO, 440.0, 72.0)];
    Snapshot { paddles, ..stage(&[bricks, &[FAR_CORNER]].concat(), balls) }
}

fn paddles(world: &mut World) -> Vec<Paddle> {
    Snapshot::capture(world).paddles
}

fn start_for_two(number: u32) -> Snapshot {
    let start =
        LevelStart { meters: vec![default(); 2], ..LevelStart::new(Run::new(2, number), WIDE) };
    Snapshot::of_level(&campaign::level(number, 2), start)
}

#[test]
fn each_paddle_follows_only_its_own_intent() {
    let mut game = Simulation::new(stage_for_two(&[], &[DRIFTER]));
    let steer = |steer| Intent { steer, ..default() };
    game.run(GameTick, &[steer(Steer::By(-30.0)), steer(Steer::Still)]);
    game.run(GameTick, &[steer(Steer::Still), steer(Steer::To(100.0))]);
    assert_eq!(
        paddles(&mut game).iter().map(|paddle| paddle.x).collect::<Vec<_>>(),
        [170.0, 100.0]
    );
}

#[test]
fn a_ball_belongs_to_the_paddle_that_touched_it_last() {
    let mut game = Simulation::new(stage_for_two(&[(10, 17, 'd')], &[[445.0, 325.0, 0.0, 220.0]]));
    let events = game.wait(60);
    assert_eq!(events[0], RuleEvent::PaddleHit { player: TWO, at: DVec2::new(445.0, 326.0) });
    assert!(
        matches!(events[1], RuleEvent::BrickBroken { by: DamageSource::Ball(TWO), .. }),
        "{events:?}"
    );
}

#[test]
fn where_paddles_overlap_the_nearer_one_gets_the_ball() {
    let mut start = stage_for_two(&[], &[LANDING_ON_TWO]);
    start.paddles[0].x = 420.0;
    let events = Simulation::new(start).wait(1);
    assert!(matches!(events[..], [RuleEvent::PaddleHit { player: TWO, .. }]), "{events:?}");
}

#[test]
fn only_the_player_who_holds_a_ball_launches_it() {
    let mut start = stage_for_two(&[], &[LANDING_ON_TWO]);
    start_effect(&mut start.effects, CapsuleKind::Sticky);
    let mut game = Simulation::new(start);
    game.wait(1);
    game.run(GameTick, &[LAUNCH, Intent { steer: Steer::By(10.0), ..default() }]);
    assert!(game.ball().hold.is_some());
    assert_eq!(game.ball().position.x, 450.0);
    assert_eq!(game.run(GameTick, &[default(), LAUNCH]), [RuleEvent::Served { player: TWO }]);
}

#[test]
fn a_capsule_changes_the_paddle_that_caught_it() {
    let mut game = Simulation::new(stage_for_two(&[], &[DRIFTER]));
    game.spawn(capsule(9, CapsuleKind::Wide, 440.0, 330.0));
    assert_eq!(game.wait(1), [RuleEvent::CapsuleCaught { player: TWO, kind: CapsuleKind::Wide }]);
    assert_eq!(
        paddles(&mut game).iter().map(|paddle| paddle.width).collect::<Vec<_>>(),
        [72.0, 90.0]
    );
}

#[test]
fn each_gun_fires_for_its_own_player_and_one_drill_is_shot_once() {
    let mut start = stage_for_two(&[], &[DRIFTER]);
    start_effect(&mut start.effects, CapsuleKind::Gun);
    let fire = Intent { fire: true, ..default() };
    let mut game = Simulation::new(start);
    assert_eq!(game.run(GameTick, &[default(), fire]), [RuleEvent::ShotFired { player: TWO }]);
    assert_eq!(game.run(GameTick, &[fire, fire]), [RuleEvent::ShotFired { player: ONE }]);

    game.resource_mut::<Stall>().drills = 1;
    assert_eq!(game.run(GameTick, &[LAUNCH, LAUNCH]), [RuleEvent::ShotFired { player: ONE }]);
}

#[test]
fn an_upgrade_acts_on_the_paddle_that_made_the_catch() {
    let mut start = stage_for_two(&[], &[LANDING_ON_TWO]);
    start.upgrades.take(Upgrade::Wings);
    start.upgrades.take(Upgrade::Salvo);
    let mut game = Simulation::new(start);
    game.wait(1);
    assert_eq!(
        paddles(&mut game).iter().map(|paddle| paddle.width).collect::<Vec<_>>(),
        [72.0, 75.0]
    );
    assert_eq!(game.all::<Shot>().iter().map(|shot| shot.player).collect::<Vec<_>>(), [TWO; 2]);
}

#[test]
fn two_autopilots_clear_the_campaign_and_both_make_catches() {
    let play = |number: u32| {
        let mut game = Simulation::new(start_for_two(number));
        let mut catches = [0, 0];
        while !game.resource::<Round>().is_over() && game.resource::<Round>().ticks < TIME_LIMIT {
            game.resource_mut::<Run>().lives = STARTING_LIVES;
            for event in game.tick_on_autopilot() {
                if let RuleEvent::PaddleHit { player, .. } = event {
                    catches[usize::from(player.0)] += 1;
                }
            }
        }
        assert_eq!(game.resource::<Round>().phase, Phase::Cleared, "level {number}");
        catches
    };
    let catches: Vec<_> = (1..=campaign::LAST_LEVEL).into_par_iter().map(play).collect();
    for player in 0..2 {
        assert!(catches.iter().any(|level| level[player] > 0), "player {player}");
    }
}

#[test]
fn a_game_for_two_goes_on_alike_whichever_paddle_was_spawned_first() {
    let mut start = start_for_two(12);
    for &upgrade in Upgrade::ALL {
        start.upgrades.take(upgrade);
    }
    let mut reversed = start.clone();
    reversed.paddles.reverse();
    let [one, other] = [start, reversed].map(|start| {
        let mut game = Simulation::new(start);
        game.insert_resource(Autopilots(vec![Autopilot::human(1), Autopilot::human(2)]));
        for _ in 0..ticks(20.0) {
            game.tick_on_autopilot();
        }
        Snapshot::capture(&mut game)
    });
    assert!(one.run.score > 0);
    assert_eq!(one, other);
}

#[test]
fn the_whole_game_draws_both_steers_the_first_and_saves_both() {
    let store = Memory::new();
    let mut game = store.open();
    game.click_on("START");
    game.resource_mut::<RunSetup>().players = 2;
    game.click_on("NEON");
    let before = paddles(&mut game);
    game.press(KeyCode::KeyA);
    game.seconds(1.0);
    let mut drawn = game.query::<(&Paddle, &Transform, &Sprite)>();
    let drawn_at: BTreeMap<_, _> = drawn
        .iter(&game)
        .map(|(paddle, transform, _)| (paddle.player, transform.translation.x))
        .collect();
    assert_eq!(drawn_at, [(ONE, 76.0), (TWO, before[1].x.round() as f32)].into());

    game.tap(KeyCode::Enter);
    assert_eq!(game.screen(), Screen::Play);
    game.tap(KeyCode::KeyP);
    let mut again = store.open();
    again.click_on("CONTINUE");
    assert_eq!(paddles(&mut again), paddles(&mut game));
}
