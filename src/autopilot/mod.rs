//! A player made of code. It looks at the court and writes an [`Intent`], as a person's input does.

mod aim;
mod human_error;
mod simulation;

use bevy::{ecs::system::SystemParam, prelude::*};
use itertools::Itertools;

pub use simulation::{Outcome, Report, Simulation, TIME_LIMIT, play_level};

use crate::{
    levels::Effect,
    rules::{
        TICK_SECONDS,
        bosses::Boss,
        court::{Court, Intent, Phase, Round, Run, Stall, Steer},
        extras::{Arena, Attack},
        pieces::{Ball, BrickGrid, Hold, Paddle},
        powers::{Capsule, Effects, Skill, capsules},
        ticks,
    },
};
use aim::{Landing, Predictor};
use human_error::HumanError;

/// How fast it can move its paddle, in units a second.
pub const TOP_SPEED: f64 = 900.0;
/// The share of the paddle's width that it dares to catch a ball with.
const TRUSTED_REACH: f64 = 0.85;
const TICKS_BETWEEN_LOOKS: u32 = ticks(0.1);
/// It serves after this long even if the aim has not pointed at a brick.
const LONGEST_HOLD: u32 = ticks(1.5);
/// It turns back from a detour this many seconds before it must.
const SAFETY_MARGIN: f64 = 0.25;

/// It steps aside this many seconds before an attack lands, and leaves this much room.
const DODGE_SECONDS: f64 = 0.6;
const DODGE_ROOM: f64 = 12.0;

/// One autopilot for each player, in their order. A paddle beyond the last is left alone.
#[derive(Resource)]
pub struct Autopilots(pub Vec<Autopilot>);

/// What an autopilot remembers between two looks at the court. The default one makes no mistakes.
#[derive(Default)]
pub struct Autopilot {
    ticks: u32,
    /// The last tick at which it had no ball that was waiting to be launched.
    holding_since: u32,
    destination: f64,
    human_error: Option<HumanError>,
}

/// What an autopilot sees in one look. One that errs acts on an older look.
#[derive(Clone)]
struct Observation {
    grid: BrickGrid,
    arena: Arena,
    boss: Option<Boss>,
    attacks: Vec<Attack>,
    balls: Vec<Ball>,
    /// The x of the next good capsule to come down, once it is near.
    capsule_x: Option<f64>,
}

/// The parts of the game that an autopilot may look at.
#[derive(SystemParam)]
pub struct CourtView<'w, 's> {
    court: Res<'w, Court>,
    grid: Res<'w, BrickGrid>,
    arena: Res<'w, Arena>,
    effects: Res<'w, Effects>,
    round: Res<'w, Round>,
    stall: Res<'w, Stall>,
    balls: Query<'w, 's, &'static Ball>,
    attacks: Query<'w, 's, &'static Attack>,
    bosses: Query<'w, 's, &'static Boss>,
    capsules: Query<'w, 's, &'static Capsule>,
}

impl CourtView<'_, '_> {
    fn observe(&self) -> Observation {
        let balls = self.balls.iter().sorted_by_key(|ball| ball.serial);
        // A capsule is near when it is within one second of the paddles.
        let Court { paddle_top, pace, .. } = *self.court;
        let near = paddle_top - capsules::FALL_SPEED * pace..paddle_top;
        let in_order = self.capsules.iter().sorted_by_key(|capsule| capsule.serial);
        let lowest_good = in_order
            .filter(|capsule| capsule.kind.is_good() && near.contains(&capsule.position.y))
            .max_by(|a, b| a.position.y.total_cmp(&b.position.y));
        Observation {
            grid: self.grid.clone(),
            arena: self.arena.clone(),
            boss: self.bosses.iter().next().copied(),
            attacks: self
                .attacks
                .iter()
                .copied()
                .sorted_by_key(|attack| (attack.ticks_to_land(), attack.serial))
                .collect(),
            balls: balls.copied().collect(),
            capsule_x: lowest_good.map(|capsule| capsule.position.x),
        }
    }
}

/// Writes each autopilot's intent for the next tick.
pub fn drive(
    view: CourtView,
    mut autopilots: ResMut<Autopilots>,
    mut paddles: Query<(&Paddle, &mut Intent)>,
) {
    for (paddle, mut intent) in &mut paddles {
        if let Some(autopilot) = autopilots.0.get_mut(usize::from(paddle.player.0)) {
            *intent = autopilot.next_intent(paddle, &view);
        }
    }
}

impl Autopilot {
    /// One that errs as a person does.
    pub fn human(seed: u64) -> Self {
        Self { human_error: Some(HumanError::new(seed)), ..default() }
    }

    /// The same, with mistakes of its own for each level of each run.
    pub fn erring_in(run: &Run) -> Self {
        Self::human(run.seed.wrapping_add(u64::from(run.level) << 40))
    }

    fn next_intent(&mut self, paddle: &Paddle, view: &CourtView) -> Intent {
        let (mut launch, mut skill) = (false, false);
        if self.ticks.is_multiple_of(TICKS_BETWEEN_LOOKS) {
            let (seen, trusted_reach) = match &mut self.human_error {
                Some(error) => (error.delay(view.observe()), human_error::TRUSTED_REACH),
                None => (view.observe(), TRUSTED_REACH),
            };
            let predictor = Predictor {
                court: &view.court,
                grid: &seen.grid,
                arena: &seen.arena,
                boss: seen.boss.as_ref(),
                effects: &view.effects,
                paddle,
                trusted_reach,
            };
            self.destination = self.choose_destination(&seen, &predictor, view);
            launch = self.wants_to_launch(&seen, &predictor, view);
            skill = wants_skill(&seen, paddle, &view.court);
        }

        let mut wanted = view.court.keep_inside(self.destination, paddle.width);
        // A ghost paddle is solid only while it moves, so it steps inward on every other tick.
        if view.effects.has(Effect::Ghost) && self.ticks % 2 == 1 {
            wanted += (view.court.middle() - self.destination).signum();
        }
        self.ticks += 1;
        let longest_step = TOP_SPEED * TICK_SECONDS;
        let step = (wanted - paddle.x).clamp(-longest_step, longest_step);
        Intent { steer: Steer::By(step), launch, fire: true, skill }
    }

    /// Goes to meet the next ball, or on a detour if there is time to come back for that ball.
    fn choose_destination(
        &mut self,
        seen: &Observation,
        predictor: &Predictor,
        view: &CourtView,
    ) -> f64 {
        let here = predictor.paddle.x;
        let can_shoot = view.stall.drills > 0 || view.effects.has(Effect::Gun);
        let firing_position = if can_shoot { predictor.nearest_firing_position() } else { None };
        let detour = firing_position.or(seen.capsule_x);

        let flying = seen.balls.iter().filter(|ball| ball.hold.is_none());
        let landings = flying.map(|ball| predictor.landing(ball));
        let Some(mut landing) = landings.min_by(|a, b| a.seconds.total_cmp(&b.seconds)) else {
            return detour.unwrap_or(here);
        };
        let mut aim_error = 0.0;
        if let Some(error) = &mut self.human_error {
            landing = error.allow_for_delay(landing);
            aim_error = error.aim_error;
        }
        if let Some(x) = dodge(seen, predictor, landing) {
            return x + aim_error;
        }

        if let Some(x) = detour {
            let there_and_back = (x - here).abs() + (x - landing.x).abs();
            if there_and_back / TOP_SPEED + SAFETY_MARGIN < landing.seconds {
                return x;
            }
        }
        predictor.best_position(landing) + aim_error
    }

    /// It presses the button to launch a ball that it holds, or to shoot a drill at a target.
    fn wants_to_launch(
        &mut self,
        seen: &Observation,
        predictor: &Predictor,
        view: &CourtView,
    ) -> bool {
        let paddle = predictor.paddle;
        let has_drills = view.stall.drills > 0;
        let mut held =
            seen.balls.iter().filter(|ball| ball.player == paddle.player && ball.hold.is_some());
        let is_aiming_drills = view.stall.holds_ball() && view.round.phase == Phase::InFlight;
        if is_aiming_drills || held.clone().next().is_none() {
            self.holding_since = self.ticks;
        }

        let has_ready_ball = held.any(|ball| match ball.hold {
            Some(Hold::Aiming { .. }) => {
                predictor.distance_to_target(ball.position, ball.velocity).is_some()
            }
            _ => !has_drills,
        });
        let has_held_too_long = self.ticks - self.holding_since > LONGEST_HOLD;
        let is_under_target = predictor.has_target_above(paddle.muzzle(&view.court));
        has_ready_ball || has_held_too_long || has_drills && is_under_target
    }
}

/// Where to stand if an attack is about to land well before the ball does: as near to that ball
/// as is safe.
fn dodge(seen: &Observation, predictor: &Predictor, landing: Landing) -> Option<f64> {
    let Predictor { court, paddle, .. } = *predictor;
    let attack = seen.attacks.first()?;
    let seconds = f64::from(attack.ticks_to_land()) * TICK_SECONDS;
    if seconds > DODGE_SECONDS || seconds + SAFETY_MARGIN > landing.seconds {
        return None;
    }
    let (spot, room) = (attack.spot(court), paddle.width / 2.0 + DODGE_ROOM);
    let places = [landing.x, spot.min.x - room, spot.max.x + room]
        .map(|x| court.keep_inside(x, paddle.width));
    let safe =
        places.into_iter().filter(|&x| !attack.threatens(x, paddle.width + DODGE_ROOM, court));
    safe.min_by(|a, b| (a - landing.x).abs().total_cmp(&(b - landing.x).abs()))
}

/// It uses a smash on a ball that has just left the paddle, and any other skill on one that falls.
fn wants_skill(seen: &Observation, paddle: &Paddle, court: &Court) -> bool {
    let Some(skill) = paddle.meter.ready_skill() else { return false };
    let halfway = court.ceiling.midpoint(court.paddle_top);
    let mut low = seen.balls.iter().filter(|ball| ball.hold.is_none() && ball.position.y > halfway);
    low.any(|ball| (ball.velocity.y < 0.0) == (skill == Skill::Smash))
}
