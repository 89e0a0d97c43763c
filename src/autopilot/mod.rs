//! A player made of code. It reads the court and writes an [`Intent`], as a person does.

mod aim;
mod frailty;
pub mod gauntlet;
mod replay;
mod simulation;

use bevy::prelude::*;

pub use replay::replay;
pub use simulation::{Outcome, Report, Simulation, play_level};

use crate::{
    levels::{COLUMNS, CapsuleKind, Cell, Nature},
    rules::{
        Intent, Phase, Round, Steer, TICK_SECONDS,
        ball::{Ball, Hold},
        bricks::BrickGrid,
        capsules::{self, Capsule},
        court::{self, Court, PADDLE_TOP},
        effects::Effects,
        paddle::Paddle,
        ticks,
    },
};
use aim::{Landing, Sight};
use frailty::Frailty;

pub const TOP_SPEED: f64 = 900.0;
/// The part of the paddle that it aims with.
const TRUSTED_REACH: f64 = 0.85;
const TICKS_BETWEEN_GLANCES: u32 = ticks(0.1);
/// It serves after this long even if the guide line has found no brick.
const PATIENCE_TICKS: u32 = ticks(1.5);
/// It leaves an errand this many seconds before it must.
const SAFETY_MARGIN: f64 = 0.25;

/// What the autopilot has in mind between two glances at the court.
#[derive(Resource, Default)]
pub struct Autopilot {
    ticks: u32,
    holding_since: u32,
    destination: f64,
    frailty: Option<Frailty>,
}

impl Autopilot {
    /// One that errs as a person does.
    pub fn human(seed: u64) -> Self {
        Self { frailty: Some(Frailty::new(seed)), ..default() }
    }
}

/// What it sees in one look at the court.
#[derive(Clone)]
struct Glance {
    grid: BrickGrid,
    balls: Vec<Ball>,
    gift: Option<f64>,
}

/// Writes the intent for the next tick.
pub fn drive(
    mut pilot: ResMut<Autopilot>,
    mut intent: ResMut<Intent>,
    (grid, effects, round): (Res<BrickGrid>, Res<Effects>, Res<Round>),
    paddle: Single<&Paddle>,
    balls: Query<&Ball>,
    capsules: Query<&Capsule>,
) {
    let mut launch = false;
    if pilot.ticks.is_multiple_of(TICKS_BETWEEN_GLANCES) {
        let balls = balls.iter().sort_by_key::<&Ball, u32>(|ball| ball.serial).copied().collect();
        let now = Glance { grid: grid.clone(), balls, gift: next_gift(&capsules) };
        let (Glance { grid, balls, gift }, trusted_reach) = match &mut pilot.frailty {
            Some(frailty) => (frailty.delay(now), frailty::TRUSTED_REACH),
            None => (now, TRUSTED_REACH),
        };
        let sight = Sight { grid: &grid, effects: &effects, paddle: &paddle, trusted_reach };
        let has_drills = round.stall.drills > 0;
        let shoots = has_drills || effects.has(CapsuleKind::Gun);
        let errand = (shoots.then(|| nearest_target_column(&grid, paddle.muzzle())).flatten())
            .map(|muzzle| paddle.stance_for(muzzle))
            .or(gift);
        let landing = (balls.iter())
            .filter(|ball| ball.hold.is_none())
            .map(|ball| sight.landing(ball))
            .min_by(|a, b| a.seconds.total_cmp(&b.seconds));
        let landing =
            landing.map(|seen| pilot.frailty.as_mut().map_or(seen, |it| it.allow_for_delay(seen)));
        let slip = pilot.frailty.as_ref().map_or(0.0, |frailty| frailty.slip);
        pilot.destination = choose_destination(&sight, landing, errand, slip);

        if round.stall.cradles() && round.phase == Phase::InFlight
            || balls.iter().all(|ball| ball.hold.is_none())
        {
            pilot.holding_since = pilot.ticks;
        }
        let on_target = |ball: &Ball| match ball.hold {
            Some(Hold::Aiming { .. }) => {
                sight.distance_to_target(ball.position, ball.velocity).is_some()
            }
            held => held.is_some() && !has_drills,
        };
        launch = balls.iter().any(on_target)
            || pilot.ticks - pilot.holding_since > PATIENCE_TICKS
            || has_drills && grid.lowest_target_at(paddle.muzzle()).is_some();
    }

    // A ghost paddle is solid only while it moves.
    let tremble = if effects.has(CapsuleKind::Ghost) { f64::from(pilot.ticks % 2) } else { 0.0 };
    let inward = (court::SIZE.x / 2.0 - pilot.destination).signum();
    let wanted = Court::GAME.keep_inside(pilot.destination, paddle.width) + tremble * inward;
    let most = TOP_SPEED * TICK_SECONDS;
    *intent =
        Intent { steer: Steer::By((wanted - paddle.x).clamp(-most, most)), launch, fire: true };
    pilot.ticks += 1;
}

/// Runs the errand while there is time to come back for the ball.
fn choose_destination(
    sight: &Sight,
    landing: Option<Landing>,
    errand: Option<f64>,
    slip: f64,
) -> f64 {
    let here = sight.paddle.x;
    let Some(landing) = landing else { return errand.unwrap_or(here) };
    let has_time_for = |x: &f64| {
        ((x - here).abs() + (x - landing.x).abs()) / TOP_SPEED + SAFETY_MARGIN < landing.seconds
    };
    errand.filter(has_time_for).unwrap_or_else(|| sight.best_stance(landing) + slip)
}

fn nearest_target_column(grid: &BrickGrid, x: f64) -> Option<f64> {
    (0..COLUMNS)
        .map(|column| court::block_of(Cell::new(column, 0)).centre().x)
        .filter(|&middle| grid.lowest_target_at(middle).is_some())
        .min_by(|a, b| (a - x).abs().total_cmp(&(b - x).abs()))
}

/// Where the next good capsule will come down, once it is near.
fn next_gift(falling: &Query<&Capsule>) -> Option<f64> {
    let near = PADDLE_TOP - capsules::FALL_SPEED..PADDLE_TOP;
    (falling.iter().sort_by_key::<&Capsule, u32>(|capsule| capsule.serial))
        .filter(|capsule| {
            capsule.kind.row().nature == Nature::Good && near.contains(&capsule.position.y)
        })
        .max_by(|a, b| a.position.y.total_cmp(&b.position.y))
        .map(|capsule| capsule.position.x)
}
