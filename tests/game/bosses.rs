//! The bosses: how each is beaten, how long that takes, and their place in the campaign.

use bevy::prelude::{KeyCode::*, *};
use breakout::{
    app::state::Screen,
    audio::{Tune, WantedTune},
    autopilot::{Autopilot, Outcome, Simulation, play_level},
    levels::{BossKind, CapsuleKind, Level, campaign},
    modes::campaign::RUSH,
    rules::{
        RuleEvent::{self, *},
        bosses::{Boss, PartKind, Stage},
        court::{LevelStart, Phase, Round, Run, Snapshot},
        extras::Foe,
        pieces::Ball,
        powers::Capsule,
        ticks,
    },
    storage::SavedScores,
};
use rayon::prelude::*;

use crate::{count, support::*};

/// A court with these extras, on which the boss has begun to fight.
fn fight(extras: &str) -> Simulation {
    let mut game = court_with(&[], extras);
    while boss(&mut game).stage != Stage::Fighting {
        game.wait(1);
    }
    game.wait(1);
    game
}

fn boss(world: &mut World) -> Boss {
    world.all()[0]
}

/// A ball that hits a part in the next tick: from below, or from above if that is the open side.
fn ball_for(boss: &Boss, kind: PartKind) -> [f64; 4] {
    let block = boss.parts(&WIDE).into_iter().find(|part| part.kind == kind).unwrap().block;
    let x = block.centre().x;
    if block.centre().y < boss.centre(&WIDE).y {
        [x, block.min.y - 5.0, 0.0, 240.0]
    } else {
        [x, block.max.y + 5.0, 0.0, -240.0]
    }
}

fn hit(game: &mut Simulation, kind: PartKind) -> Vec<RuleEvent> {
    let ball = ball_for(&boss(game), kind);
    game.throw(ball)
}

fn is_wounded_by_a_ball(game: &mut Simulation) -> bool {
    count!(hit(game, PartKind::WeakPoint), BossWounded { .. }) == 1
}

#[test]
fn the_kraken_is_wounded_in_an_arm_which_grows_back_or_in_its_eye_while_that_is_open() {
    let mut game = fight("kraken");
    assert_eq!(count!(hit(&mut game, PartKind::Limb(0)), LimbLost { .. } | BossWounded { .. }), 2);
    let parts = boss(&mut game).parts(&WIDE).len();
    game.wait(ticks(6.2));
    assert!(!is_wounded_by_a_ball(&mut game));
    ticks_until(&mut game, |event| *event == BossOpened);
    assert!(is_wounded_by_a_ball(&mut game));
    // It is safe while it reels.
    assert!(!is_wounded_by_a_ball(&mut game));
    game.wait(ticks(4.0));
    assert!(boss(&mut game).parts(&WIDE).len() > parts);
}

#[test]
fn the_queen_opens_only_once_her_guards_are_beaten() {
    let mut game = fight("queen");
    for guard in 0..3 {
        assert!(!is_wounded_by_a_ball(&mut game));
        hit(&mut game, PartKind::Limb(guard));
        game.wait(ticks(1.1));
    }
    assert!(is_wounded_by_a_ball(&mut game));
}

#[test]
fn the_furnace_is_wounded_only_by_the_bomb_ball_that_it_drops() {
    let mut game = fight("furnace");
    game.wait(ticks(3.0));
    assert!(!is_wounded_by_a_ball(&mut game));
    assert_eq!(game.all::<Capsule>()[0].kind, CapsuleKind::Explosive);
    game.catch(CapsuleKind::Explosive);
    assert!(is_wounded_by_a_ball(&mut game));
}

#[test]
fn the_yeti_is_wounded_by_an_icicle_and_not_by_the_ball() {
    let mut game = fight("yeti\nicicle I2");
    assert!(!is_wounded_by_a_ball(&mut game));
    let icicle = game.all::<Foe>()[0].block(&WIDE);
    game.throw([icicle.centre().x, icicle.max.y + 5.0, 0.0, -240.0]);
    assert_eq!(count!(game.wait(ticks(1.0)), BossWounded { .. }), 1);
}

#[test]
fn the_mothership_is_wounded_only_from_above() {
    let mut game = fight("mothership");
    assert_eq!(count!(hit(&mut game, PartKind::Trunk), BossWounded { .. }), 0);
    assert!(is_wounded_by_a_ball(&mut game));
}

#[test]
fn a_boss_has_three_phases_and_its_death_wins_whatever_else_is_left_or_lost() {
    let mut game = fight("mothership");
    let mut roars = 0;
    while !boss(&mut game).is_beaten() {
        roars += count!(hit(&mut game, PartKind::WeakPoint), BossRoared);
    }
    assert_eq!(roars, 2);
    game.query::<&mut Ball>().single_mut(&mut game).unwrap().position.y = 400.0;
    let events = game.wait(ticks(4.0));
    assert_eq!(count!(events, BossShattered { .. }), 1);
    assert_eq!(count!(events, LifeLost | AttackLanded { .. }), 0);
    assert_eq!(game.resource::<Round>().phase, Phase::Cleared);
}

#[test]
fn r22_a_player_who_never_hits_a_boss_gets_drills_that_beat_it() {
    for level in &*campaign::BOSS_LEVELS {
        let mut game = Simulation::new(in_flight(level, WIDE));
        let is_over = |_: &u32| {
            game.tick_on_autopilot();
            game.resource::<Round>().phase == Phase::Cleared
        };
        assert!((0..ticks(300.0)).find(is_over).is_some(), "{}", level.name);
    }
}

#[test]
fn over_twenty_seeds_each_fight_is_won_and_takes_one_to_three_minutes() {
    let fights: Vec<_> =
        (0..campaign::WORLDS).flat_map(|world| [(world, WIDE), (world, TALL)]).collect();
    fights.into_par_iter().for_each(|(world, court)| {
        let play = |seed| {
            let start = LevelStart::new(Run::new(seed, campaign::last_level_of(world)), court);
            let report = play_level(&campaign::BOSS_LEVELS[world], start, Autopilot::default());
            assert_eq!(report.outcome, Outcome::Cleared);
            report.ticks
        };
        let mut times: Vec<_> = (0..20).map(play).collect();
        times.sort();
        assert!(times[2] >= ticks(60.0), "boss {world}: {times:?}");
        assert!(times[19] <= ticks(180.0), "boss {world}: {times:?}");
    });
}

/// A campaign that has just gone on from this level.
fn after_level(level: u32, store: &Memory) -> Game {
    let mut game = store.open();
    game.start();
    game.resource_mut::<Run>().level = level;
    game.clear_level();
    game.leave_result_screen();
    game
}

#[test]
fn a_boss_comes_between_two_worlds_with_its_own_tune_and_can_be_continued() {
    let store = Memory::new();
    let mut game = after_level(8, &store);
    assert_eq!(game.run().level, 8);
    assert_eq!(*game.resource::<WantedTune>(), WantedTune(Some(Tune::Boss(0))));
    game.assert_shows("Cut its arms");
    game.tap(Enter);
    game.seconds(1.0);
    game.tap(KeyP);
    let saved = game.snapshot();
    game.close();

    let mut game = store.open();
    game.click_on("CONTINUE");
    assert_eq!(game.snapshot(), saved);
    game.resume();
    game.beat_boss();
    game.assert_shows("HARBOUR CLEAR!");
    game.leave_result_screen();
    assert_eq!(game.run().level, 9);
    assert_eq!(game.snapshot().round.boss, None);
    assert_eq!(game.scores(&RUSH).records[&8].best_ticks, ticks(70.0) + 1);
    // The boss's time is not the eighth level's.
    assert!(game.scores(CAMPAIGN).records[&8].best_ticks < ticks(1.0));
}

#[test]
fn m2_the_last_boss_leads_to_the_ending_with_the_whole_runs_figures_and_then_to_endless_play() {
    let mut game = after_level(campaign::LAST_LEVEL, &Memory::new());
    game.resource_mut::<Run>().earlier_ticks = ticks(600.0);
    game.resource_mut::<Run>().earlier_best_combo = 37;
    game.beat_boss();
    game.assert_shows("YOU BROKE OUT!");
    game.assert_shows("11:10");
    assert!(game.words().contains(&"37".to_owned()));
    game.leave_result_screen();
    game.assert_shows("ENDLESS · LEVEL 41");
}

#[test]
fn the_map_fights_a_boss_again_and_the_beaten_ones_in_a_row() {
    let mut game = Game::new();
    game.resource_mut::<SavedScores>().edit(CAMPAIGN, |table| table.furthest_level = 25);
    game.click_on("MAP");
    let press = |game: &mut Game, name: &str| {
        let control = game.control(name);
        let place = game.in_window(game.area_of(control).center());
        game.move_mouse(place);
        game.click();
    };
    game.listen();
    for locked in ["The boss of GLACIER", "IN A ROW"] {
        press(&mut game, locked);
        assert_eq!(game.screen(), Screen::Map);
    }
    for (name, kind) in
        [("The boss of FOUNDRY", BossKind::Furnace), ("The boss of HARBOUR", BossKind::Kraken)]
    {
        press(&mut game, name);
        game.click_on("NEON");
        assert_eq!(boss(&mut game).kind, kind);
        game.beat_boss();
        game.leave_result_screen();
    }
    game.click_through(&["IN A ROW", "NEON"]);
    for kind in [BossKind::Kraken, BossKind::Furnace] {
        assert_eq!(boss(&mut game).kind, kind);
        game.beat_boss();
        game.leave_result_screen();
    }
    game.assert_shows("ALL CLEAR!");
    assert_eq!(game.scores(&RUSH).entries.len(), 1);
    assert_eq!(game.scores(CAMPAIGN).furthest_level, 25);
}

#[test]
fn a_rewind_takes_a_boss_and_its_extras_back() {
    let mut game = Game::started();
    game.set(|settings| settings.rewind = true);
    let level = Level {
        extras: read_extras("kraken\ngull B15:M15\nslide A1 by 4,0").unwrap(),
        ..level_of(&[FAR_CORNER])
    };
    let start: Snapshot = in_flight(&level, WIDE);
    game.put(start);
    game.seconds(1.0);
    game.press(KeyR);
    game.seconds(2.0);
    let rewound = game.snapshot();
    let mut again = Simulation::new(in_flight(&level, WIDE));
    again.wait(rewound.round.ticks);
    assert!(rewound.round.ticks < 10);
    assert_eq!(rewound.extras, Snapshot::capture(&mut again).extras);
}
