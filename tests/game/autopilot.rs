//! The autopilot, and how long the levels take when it plays them.

use breakout::{
    autopilot::{Autopilot, Autopilots, Outcome, Report, Simulation, TOP_SPEED, play_level},
    levels::{campaign, generate},
    rules::{
        RuleEvent, TICK_SECONDS,
        court::{Court, LevelStart, Phase, Round, Run},
        powers::{Meter, Skill},
        ticks,
    },
};
use rayon::prelude::*;

use crate::support::*;

/// The value that this share of the reports stays at or under. A share of 0.5 gives the median.
fn quantile(reports: &[Report], share: f64, measure: fn(&Report) -> u32) -> u32 {
    let mut values: Vec<_> = reports.iter().map(measure).collect();
    values.sort();
    values[(values.len() as f64 * share) as usize]
}

/// Clears each level of the campaign with each of so many seeds.
fn play_campaign(seeds: u64, court: Court, autopilot: fn(&Run) -> Autopilot) -> Vec<Report> {
    let runs: Vec<_> =
        (0..seeds).flat_map(|seed| (1..=40).map(move |level| Run::new(seed, level))).collect();
    let play = |&run: &Run| {
        let level = campaign::level(run.level, run.seed);
        let start =
            LevelStart { meters: vec![Meter::of(Skill::Shield)], ..LevelStart::new(run, court) };
        let report = play_level(&level, start, autopilot(&run));
        assert_eq!(report.outcome, Outcome::Cleared, "{run:?}");
        report
    };
    runs.par_iter().map(play).collect()
}

#[test]
fn over_four_seeds_the_campaign_is_cleared_at_a_good_pace() {
    for court in [WIDE, TALL] {
        let reports = play_campaign(4, court, |_| Autopilot::default());
        let median = quantile(&reports, 0.5, |report| report.ticks);
        assert!((ticks(45.0)..=ticks(150.0)).contains(&median), "{median}");
        assert!(quantile(&reports, 0.95, |report| report.longest_wait) < ticks(15.0));
        assert!(quantile(&reports, 0.5, |report| report.handouts) <= 2);
    }
}

#[test]
fn an_autopilot_that_errs_fares_alike_on_both_courts_and_worse_in_each_world() {
    let [wide, tall] = [WIDE, TALL].map(|court| play_campaign(10, court, Autopilot::erring_in));
    let time = |reports: &[Report]| f64::from(quantile(reports, 0.5, |report| report.ticks));
    let lost =
        |reports: &[Report]| reports.iter().map(|report| f64::from(report.balls_lost)).sum::<f64>();
    for ratio in [time(&tall) / time(&wide), lost(&tall) / lost(&wide)] {
        assert!((0.75..=1.25).contains(&ratio), "{ratio}");
    }
    let mut by_world = [0.0; campaign::WORLDS];
    for (index, world) in wide.chunks(8).chain(tall.chunks(8)).enumerate() {
        by_world[index % campaign::WORLDS] += lost(world);
    }
    assert!(by_world.is_sorted_by(|a, b| a < b), "{by_world:?}");
    assert!(by_world[4] >= 2.0 * by_world[0], "{by_world:?}");
}

#[test]
fn an_autopilot_that_errs_wins_the_first_level_in_about_a_minute() {
    // Gives the ticks that a win took, or `None` for a loss.
    let play = |seed| {
        let mut game = Simulation::new(campaign_start(Run::new(seed, 1)));
        game.insert_resource(Autopilots(vec![Autopilot::human(seed)]));
        while !game.resource::<Round>().is_over() {
            game.tick_on_autopilot();
        }
        let round = game.resource::<Round>();
        (round.phase == Phase::Cleared).then_some(round.ticks)
    };
    let mut wins: Vec<_> = (0..50).into_par_iter().filter_map(play).collect();
    wins.sort();
    assert!(wins.len() >= 45, "{wins:?}");
    let median = wins[wins.len() / 2];
    assert!((ticks(30.0)..ticks(75.0)).contains(&median), "{wins:?}");
}

#[test]
fn a_beginner_sees_a_bang_in_the_first_twenty_seconds() {
    let sees_a_bang = |&(seed, court): &(u64, Court)| {
        let mut game = Simulation::new(campaign_start(Run::new(seed, 1)).on_court(court));
        game.insert_resource(Autopilots(vec![Autopilot::human(seed)]));
        let mut events = (0..ticks(20.0)).flat_map(|_| game.tick_on_autopilot());
        events.any(|event| matches!(event, RuleEvent::Exploded { .. }))
    };
    let plays = (0..20).flat_map(|seed| [(seed, WIDE), (seed, TALL)]);
    assert!(plays.filter(sees_a_bang).count() >= 38);
}

#[test]
fn r10_four_hundred_generated_levels_are_cleared() {
    (0..400).into_par_iter().for_each(|number: u32| {
        let seed = u64::from(number / 40);
        let depth = number % 40 + 1;
        // In a run, the generated levels come after the designed ones.
        let run = Run::new(seed, campaign::LAST_LEVEL + depth);
        let court = if seed % 2 == 0 { WIDE } else { TALL };
        let report =
            play_level(&generate(seed, depth), LevelStart::new(run, court), Autopilot::default());
        assert_eq!(report.outcome, Outcome::Cleared, "seed {seed}, depth {depth}");
    });
}

#[test]
fn the_autopilot_moves_no_faster_than_its_top_speed() {
    let mut game = Simulation::new(campaign_start(Run::new(3, 12)));
    let mut fastest: f64 = 0.0;
    for _ in 0..ticks(40.0) {
        let before = game.paddle();
        let intent = game.ask_autopilots()[0];
        game.tick(intent);
        // A paddle that widens next to a wall is pushed aside, which is not the autopilot's doing.
        if game.paddle().width == before.width {
            fastest = fastest.max((game.paddle().x - before.x).abs() / TICK_SECONDS);
        }
    }
    assert_near(fastest, TOP_SPEED);
}
