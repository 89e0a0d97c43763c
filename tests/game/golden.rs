//! Recorded games, which must come out the same after any change that does not mean to alter play.
//!
//! Each file in `tests/golden/` holds one game: a line of intents, and then its digest.
//! `RECORD_GOLDEN=1 cargo test golden` records them all again.

use std::{env, fs, iter, path::PathBuf};

use breakout::{
    autopilot::{Autopilot, Autopilots, Simulation},
    levels::{Level, campaign, text::parse_own_text},
    modes::gauntlet,
    rules::{
        court::{
            Assists, Intent, LevelStart, Phase, Round, Run, Snapshot, Steer, score::MAX_LIVES,
        },
        powers::{Meter, Skill, Upgrade},
        ticks,
    },
};
use rayon::prelude::*;

use crate::support::*;

const TICKS_BETWEEN_DIGESTS: u32 = ticks(5.0);

/// The kind of steering that a game is played with.
#[derive(Clone, Copy)]
enum Device {
    Finger,
    Mouse,
    Keys,
}

/// One tick's intent as whole numbers, which keeps the files small.
#[derive(Clone, Copy, PartialEq)]
struct Input {
    steering: i32,
    launch: bool,
}

struct GoldenGame {
    name: String,
    start: Snapshot,
    device: Device,
    assists: Assists,
    is_gauntlet: bool,
    max_ticks: u32,
}

impl GoldenGame {
    fn of_level(name: String, level: &Level, run: Run) -> Self {
        Self {
            name,
            start: Snapshot::of_level(level, LevelStart::new(run, WIDE)),
            device: [Device::Finger, Device::Mouse, Device::Keys][run.level as usize % 3],
            assists: Assists::default(),
            is_gauntlet: false,
            max_ticks: ticks(120.0),
        }
    }

    fn of_gauntlet(name: String, seed: u64, upgrades: &[Upgrade]) -> Self {
        let start = gauntlet::choose_firsts(gauntlet::first_level(seed, 0, WIDE));
        let game = Self::of_level(name, &Level::default(), start.run);
        Self { start, device: Device::Finger, is_gauntlet: true, ..game }.holding(upgrades)
    }

    /// Gives the player all stacks of each of these upgrades.
    fn holding(mut self, upgrades: &[Upgrade]) -> Self {
        for &upgrade in upgrades {
            for _ in 0..upgrade.max_stacks() {
                self.start.upgrades.take(upgrade);
            }
        }
        self
    }

    fn path(&self) -> PathBuf {
        format!("{}/tests/golden/{}.golden", env!("CARGO_MANIFEST_DIR"), self.name).into()
    }

    /// Plays until the game ends or `next_input` gives none, and returns the digest.
    fn play(&self, mut next_input: impl FnMut(&mut Simulation) -> Option<Input>) -> Vec<String> {
        let mut game = Simulation::new(self.start.clone());
        game.insert_resource(self.assists);
        game.insert_resource(Autopilots(vec![Autopilot::human(self.start.run.seed)]));
        let mut digest = Vec::new();
        for tick in 1..=self.max_ticks {
            let Some(input) = next_input(&mut game) else { break };
            game.tick(self.intent_of(input));
            if self.is_gauntlet && game.resource::<Round>().phase == Phase::Cleared {
                take_the_first_offer(&mut game);
            }
            let is_over = game.resource::<Round>().is_over();
            if is_over || tick % TICKS_BETWEEN_DIGESTS == 0 {
                digest.push(digest_line(tick, &Snapshot::capture(&mut game)));
            }
            if is_over {
                break;
            }
        }
        digest
    }

    fn intent_of(&self, input: Input) -> Intent {
        let steering = f64::from(input.steering);
        let steer = match self.device {
            Device::Finger => Steer::By(steering),
            Device::Mouse => Steer::To(steering),
            Device::Keys => Steer::Push(steering),
        };
        Intent { steer, launch: input.launch, fire: true, skill: true }
    }

    /// What the erring autopilot would do now with this game's device.
    fn ask_the_autopilot(&self, game: &mut Simulation) -> Input {
        let Intent { steer: Steer::By(distance), launch, .. } = game.ask_autopilots()[0] else {
            panic!("the autopilot steers by distances")
        };
        let steering = match self.device {
            Device::Finger => distance.round(),
            Device::Mouse => (game.paddle().x + distance).round(),
            Device::Keys => (distance / 4.0).trunc(),
        };
        Input { steering: steering as i32, launch }
    }

    fn record(&self) {
        let mut inputs = Vec::new();
        let digest = self.play(|game| {
            inputs.push(self.ask_the_autopilot(game));
            inputs.last().copied()
        });
        let text = format!("{}\n{}\n", write_inputs(&inputs), digest.join("\n"));
        fs::write(self.path(), text).unwrap();
    }

    /// Returns the first line of the digest that differs from the recorded one.
    fn first_difference(&self) -> Option<String> {
        let Ok(text) = fs::read_to_string(self.path()) else {
            return Some(format!("{}: not recorded", self.name));
        };
        let mut lines = text.lines();
        let mut inputs = read_inputs(lines.next().unwrap());
        let recorded: Vec<_> = lines.collect();
        let played = self.play(|_| inputs.next());
        (0..recorded.len().max(played.len())).find_map(|index| {
            let recorded = recorded.get(index).copied().unwrap_or("the end");
            let played = played.get(index).map_or("the end", String::as_str);
            (recorded != played).then(|| format!("{}: was {recorded}, is {played}", self.name))
        })
    }
}

/// Moves a gauntlet on to its next level.
fn take_the_first_offer(game: &mut Simulation) {
    let cleared = Snapshot::capture(game);
    gauntlet::choose_firsts(gauntlet::build_level(cleared.next_start())).spawn(game);
}

/// The score and lives, and checksums of every brick and of every ball's exact position.
fn digest_line(tick: u32, snapshot: &Snapshot) -> String {
    let Snapshot { run, bricks, balls, .. } = snapshot;
    let brick_bytes = bricks.iter().flat_map(|brick| {
        let symbol = brick.kind.info().symbol;
        [brick.cell.row as u8, brick.cell.column as u8, symbol as u8, brick.hits_left]
    });
    let ball_bytes =
        balls.iter().flat_map(|ball| ball.position.to_array()).flat_map(f64::to_le_bytes);
    format!(
        "tick {tick} level {} score {} lives {} bricks {} {:08x} balls {} {:08x}",
        run.level,
        run.score,
        run.lives,
        bricks.len(),
        crc32fast::hash(&brick_bytes.collect::<Vec<_>>()),
        balls.len(),
        crc32fast::hash(&ball_bytes.collect::<Vec<_>>()),
    )
}

/// Each word is `TICKS:STEERING`, with `!` after it if the button goes down in those ticks.
fn write_inputs(inputs: &[Input]) -> String {
    let word = |alike: &[Input]| {
        let mark = if alike[0].launch { "!" } else { "" };
        format!("{}:{}{mark}", alike.len(), alike[0].steering)
    };
    inputs.chunk_by(|a, b| a == b).map(word).collect::<Vec<_>>().join(" ")
}

fn read_inputs(line: &str) -> impl Iterator<Item = Input> {
    line.split(' ').flat_map(|word| {
        let (ticks, steering) = word.trim_end_matches('!').split_once(':').unwrap();
        let input = Input { steering: steering.parse().unwrap(), launch: word.ends_with('!') };
        iter::repeat_n(input, ticks.parse().unwrap())
    })
}

/// A run with all the lives that one can have, so that the erring autopilot gets far.
fn long_run(seed: u64, level: u32) -> Run {
    let mut run = Run::new(seed, level);
    run.lives = MAX_LIVES;
    run
}

fn all_games() -> Vec<GoldenGame> {
    let mut games = Vec::new();
    for number in (1..=campaign::LAST_LEVEL + 1).step_by(4) {
        let run = long_run(number.into(), number);
        let level = campaign::level(number, run.seed);
        games.push(GoldenGame::of_level(format!("campaign-{number:02}"), &level, run));
    }

    for (world, level) in campaign::BOSS_LEVELS.iter().enumerate() {
        let run = long_run(1, campaign::last_level_of(world));
        let mut game = GoldenGame::of_level(format!("boss-{}", world + 1), level, run);
        game.start.paddles[0].meter = Meter::of(Skill::of_paddle(world));
        games.push(game);
    }
    // These are like the sets that players make: crowded, sealed in, and full of every capsule.
    let levels = parse_own_text(include_str!("../golden/levels.txt")).unwrap();
    for (number, level) in (1..).zip(&levels) {
        let game = |variant: &str, seed: u64| {
            let name = format!("set-{}{variant}", level.name.to_lowercase());
            GoldenGame::of_level(name, level, long_run(seed, number))
        };
        games.push(game("", 1));
        let assists = Assists { wide_paddle: true, no_bad_capsules: true, other: false };
        games.push(GoldenGame { assists, ..game("-assisted", 2) });
        // These upgrades switch on the same effects as capsules do.
        use Upgrade::{Faust, Lance, Net, Overdrive, SweetSpot};
        games.push(game("-upgraded", 3).holding(&[Lance, Net, SweetSpot, Overdrive, Faust]));
    }

    for (seed, build) in (1..).zip(Upgrade::ALL.chunks(4)) {
        games.push(GoldenGame::of_gauntlet(format!("gauntlet-build-{seed:02}"), seed, build));
    }
    games.push(GoldenGame::of_gauntlet("gauntlet-every-upgrade".into(), 99, Upgrade::ALL));
    let whole_run = GoldenGame::of_gauntlet("gauntlet-whole-run".into(), 100, &[]);
    games.push(GoldenGame { max_ticks: ticks(900.0), ..whole_run });
    games
}

#[test]
fn r19_the_golden_games_come_out_as_they_were_recorded() {
    let games = all_games();
    if env::var_os("RECORD_GOLDEN").is_some() {
        games.par_iter().for_each(GoldenGame::record);
    }
    let differences: Vec<_> = games.par_iter().filter_map(GoldenGame::first_difference).collect();
    assert!(
        differences.is_empty(),
        "Play has changed. If that is meant, run RECORD_GOLDEN=1 cargo test golden\n{}",
        differences.join("\n")
    );
}
