//! A test bench for upgrades: a court on which each trigger can be set off at will, and a record of
//! what came of it.

use bevy::prelude::*;
use breakout::{
    autopilot::Simulation,
    levels::{BrickKind, COLUMNS, CapsuleKind, Cell, Effect, Level},
    rules::{
        RuleEvent,
        court::{Intent, Round, Run, Snapshot},
        extras::Foe,
        pieces::{Ball, Brick, BrickGrid, DamageSource, Force, Hold, Paddle, Shot},
        powers::{Bolts, Capsule, Effects, Meter, Skill, Upgrade, skills::FULL_CHARGE},
        ticks,
    },
};

use super::*;
use crate::count;

/// The serial number of the ball that waits out of the way, so that no life is lost.
const PARKED: u32 = 1000;
/// Where a brick is put for a ball to hit, well below the others.
const TEST_CELL: Cell = Cell::new(6, 16);

/// Something to do on the bench.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Do {
    /// Nothing but begin the level.
    Begin,
    Serve,
    /// Catch a ball this far from the paddle's centre. The paddle reaches 36 to each side.
    Catch(f64),
    /// Break a brick with this symbol, with no catch before it.
    Break(char),
    Crack,
    ShootBrick,
    HitCeiling,
    HitSide,
    /// Let a ball fall on the floor, far from the paddle.
    Fall,
    /// Let a ball pass the paddle's end at this distance.
    Miss(f64),
    /// Let a ball fall straight down, left of the paddle.
    Approach,
    LoseBall,
    Second,
    UseSkill,
    BeatFoe,
    Take(CapsuleKind),
    /// Let a bad capsule appear.
    DropBad,
}

/// Something to measure on the bench.
#[derive(Clone, Copy, Debug)]
pub enum Get {
    Balls,
    Shots,
    /// Bricks that an upgrade struck with this force.
    Struck(Force),
    FoesStruck,
    Explosions,
    Bombs,
    /// The longest time that was on an effect's timer.
    Seconds(Effect),
    IsOn(Effect),
    Width,
    Charge,
    Combo,
    Points,
    Lives,
    Capsules,
    CapsulePoints,
    /// Capsules that give a life or 10,000 points.
    Prizes,
    /// Thrown balls that were rising a tick later.
    Rising,
    /// The lean of the last thrown ball, in per cent.
    Lean,
}

pub struct Bench {
    pub game: Simulation,
    pub events: Vec<RuleEvent>,
    /// If so, upgrades' bolts never land.
    pub stops_bolts: bool,
    thrown: Vec<Ball>,
    new_balls: usize,
    shots: usize,
    timers: Vec<Effects>,
}

/// Six rows of cracked armour, two of plain bricks, and a gull. An upgrade gets one stack each time
/// that it is listed.
pub fn bench_stage(upgrades: &[Upgrade]) -> Snapshot {
    let row_of =
        |row| (0..COLUMNS).map(move |column| (column, row, if row < 7 { 'c' } else { 'd' }));
    let bricks: Vec<_> = (1..9).flat_map(row_of).collect();
    let level = Level { extras: read_extras("gull A13:D13").unwrap(), ..level_of(&bricks) };
    let mut start = in_flight(&level, WIDE);
    for brick in &mut start.bricks {
        brick.hits_left = brick.hits_left.min(2);
    }
    start.paddles[0].meter = Meter::of(Skill::Pull);
    start.run.lives = 6;
    for &upgrade in upgrades {
        start.upgrades.take(upgrade);
    }
    start
}

impl Bench {
    pub fn new(upgrades: &[Upgrade]) -> Self {
        let mut bench = Self {
            game: Simulation::new(bench_stage(upgrades)),
            events: Vec::new(),
            stops_bolts: false,
            thrown: Vec::new(),
            new_balls: 0,
            shots: 0,
            timers: Vec::new(),
        };
        bench.wait(1);
        bench
    }

    /// Starts again with other upgrades, which is far quicker than a new bench.
    pub fn restart(&mut self, upgrades: &[Upgrade]) {
        bench_stage(upgrades).spawn(&mut self.game);
        self.events.clear();
        self.wait(1);
    }

    pub fn perform(&mut self, deed: Do) {
        match deed {
            Do::Begin => {}
            Do::Serve => {
                self.only::<Ball>().hold = Some(Hold::Stuck { offset: 0.0 });
                self.wait(1);
            }
            Do::Catch(offset) => self.throw([320.0 + offset, 325.0, 0.0, 220.0]),
            Do::Break(symbol) => self.hit_test_brick(symbol, 1),
            Do::Crack => self.hit_test_brick('c', 3),
            Do::ShootBrick => {
                self.place_test_brick('d', 1);
                let (position, player) =
                    (WIDE.block_of(TEST_CELL).centre(), self.game.paddle().player);
                self.game.spawn(Shot { serial: 6000, player, position, is_drill: false });
                self.wait(1);
            }
            Do::HitCeiling => self.throw([400.0, 29.0, 0.0, -240.0]),
            Do::HitSide => self.throw([45.0, 230.0, -240.0, -240.0]),
            Do::Fall => self.throw([100.0, 347.0, 0.0, 240.0]),
            Do::Miss(distance) => self.throw([360.0 + distance, 335.0, 0.0, 240.0]),
            Do::Approach => self.throw([200.0, 259.0, 0.0, 240.0]),
            // It starts below the court, where no floor can save it.
            Do::LoseBall => self.throw([100.0, 380.0, 0.0, -1.0]),
            Do::Second => self.wait(ticks(1.0)),
            Do::UseSkill => {
                self.only::<Paddle>().meter.charge = FULL_CHARGE;
                self.tick(Intent { skill: true, ..default() });
            }
            Do::BeatFoe => {
                self.only::<Foe>().hits_left = 1;
                let foe = self.only::<Foe>().block(&WIDE);
                self.throw([foe.centre().x, foe.max.y + 6.0, 0.0, -400.0]);
            }
            Do::Take(kind) => self.drop_capsule(kind, 320.0, WIDE.paddle_top),
            Do::DropBad => self.drop_capsule(CapsuleKind::Weak, 100.0, 200.0),
        }
    }

    pub fn measure(&mut self, what: Get) -> i64 {
        let is_struck = |event: &&RuleEvent, wanted: Force| match **event {
            RuleEvent::BrickCracked { by: DamageSource::Upgrade(_), .. } => wanted == Force::Hit,
            RuleEvent::BrickBroken { by: DamageSource::Upgrade(_), force, .. } => force == wanted,
            _ => false,
        };
        let longest = |effect| self.timers.iter().map(|timers| timers.ticks_left(effect)).max();
        let Snapshot { run, round, bricks, capsules, effects, paddles, .. } =
            Snapshot::capture(&mut self.game);
        let measured = match what {
            Get::Balls => self.new_balls,
            Get::Shots => self.shots,
            Get::Struck(force) => {
                self.events.iter().filter(|event| is_struck(event, force)).count()
            }
            Get::FoesStruck => {
                count!(self.events, RuleEvent::Struck { by: DamageSource::Upgrade(_), .. })
            }
            Get::Explosions => count!(self.events, RuleEvent::Exploded { .. }),
            Get::Bombs => bricks.iter().filter(|brick| brick.kind == BrickKind::Bomb).count(),
            Get::Seconds(effect) => longest(effect).unwrap().div_ceil(ticks(1.0)) as usize,
            Get::IsOn(effect) => effects.has(effect).into(),
            Get::Width => paddles[0].width as usize,
            Get::Charge => paddles[0].meter.charge as usize,
            Get::Combo => round.combo as usize,
            Get::Points => run.score as usize,
            Get::Lives => run.lives as usize,
            Get::Capsules => capsules.len(),
            Get::CapsulePoints => {
                capsules.iter().map(|capsule| capsule.kind.points() as usize).sum()
            }
            Get::Prizes => {
                let kinds = capsules.iter().map(|capsule| capsule.kind).collect::<Vec<_>>();
                count!(kinds, CapsuleKind::Life | CapsuleKind::Points10000)
            }
            Get::Rising => self.thrown.iter().filter(|ball| ball.velocity.y < 0.0).count(),
            Get::Lean => self
                .thrown
                .last()
                .map_or(0, |ball| (ball.velocity.normalize().x * 100.0).round() as usize),
        };
        measured as i64
    }

    pub fn score_and_lives(&self) -> (u64, u32) {
        let run = self.game.resource::<Run>();
        (run.score, run.lives)
    }

    pub fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick(Intent::default()));
    }

    /// Runs a tick. New balls and shots are counted and taken away, so that they set nothing off.
    fn tick(&mut self, intent: Intent) {
        self.events.extend(self.game.tick(intent));
        assert!(!self.game.resource::<Round>().is_over());
        self.timers.push(self.game.resource::<Effects>().clone());
        if self.stops_bolts {
            self.game.insert_resource(Bolts::default());
        }
        let mut pieces =
            self.game.query_filtered::<(Entity, Option<&Ball>), Or<(With<Ball>, With<Shot>)>>();
        let pieces: Vec<_> =
            pieces.iter(&self.game).map(|(entity, ball)| (entity, ball.copied())).collect();
        for (entity, ball) in pieces {
            match ball {
                Some(ball) if ball.serial == PARKED => {
                    *self.game.get_mut(entity).unwrap() =
                        ball_at(PARKED, [590.0, 300.0, 0.0, -0.01]);
                    continue;
                }
                Some(ball) if ball.serial > PARKED => self.thrown.push(ball),
                Some(_) => self.new_balls += 1,
                None => self.shots += 1,
            }
            self.game.despawn(entity);
        }
    }

    fn throw(&mut self, ball: [f64; 4]) {
        self.game.spawn(ball_at(5000, ball));
        self.wait(1);
    }

    fn drop_capsule(&mut self, kind: CapsuleKind, x: f64, y: f64) {
        self.game.spawn::<Capsule>(capsule(5000, kind, x, y));
        self.wait(1);
    }

    fn hit_test_brick(&mut self, symbol: char, hits_left: u8) {
        self.place_test_brick(symbol, hits_left);
        self.throw(under(TEST_CELL.column, TEST_CELL.row));
    }

    fn place_test_brick(&mut self, symbol: char, hits_left: u8) {
        if let Some(old) = self.game.resource::<BrickGrid>().entity_at(TEST_CELL) {
            let brick = *self.game.get::<Brick>(old).unwrap();
            self.game.resource_mut::<BrickGrid>().remove(&brick);
            self.game.despawn(old);
        }
        let mut brick = Brick::new(TEST_CELL, BrickKind::from_symbol(symbol).unwrap());
        brick.hits_left = hits_left;
        let entity = self.game.spawn(brick).id();
        self.game.resource_mut::<BrickGrid>().insert(&brick, entity);
    }

    fn only<T: Component<Mutability = bevy::ecs::component::Mutable>>(&mut self) -> Mut<'_, T> {
        self.game.query::<&mut T>().single_mut(&mut self.game).unwrap()
    }
}
