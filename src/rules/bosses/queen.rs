//! The Queen Bee feels the loss of each guard. Once all are beaten, her tail is open.

use bevy::math::DVec2;

use super::{Boss, BossInfo, Limbs, Pose, Threats};
use crate::{
    app::SpriteId::{self, *},
    rules::{extras::AttackKind, physics::on_circle},
};

/// The centre of the guards' ring from the trunk's, and its two radii.
const RING: DVec2 = DVec2::new(0.0, 84.0);
const RING_RADII: DVec2 = DVec2::new(58.0, 20.0);
/// Each guard's place on the ring.
const PLACES: [f64; 4] = [0.0, 0.25, 0.5, 0.75];
const WINGBEATS_PER_LAP: f64 = 100.0;

pub const INFO: BossInfo = BossInfo {
    trunk: [Queen0, Queen1, QueenAngry, QueenBeaten],
    weak_point: [QueenWeakShut, QueenWeakOpen],
    is_weak_on_top: false,
    depth: 42.0,
    range: 0.2,
    lap_seconds: [18.0, 15.0, 12.0],
    wounds_per_phase: 6,
    limb_counts: [3, 4, 4],
    limbs: Limbs::StayDown,
    feels_limbs: true,
    limb_pieces: guard,
    is_open,
    attack: AttackKind::Sting,
    gift: None,
};

fn is_open(boss: &Boss, _: Threats) -> bool {
    boss.limbs_down[..INFO.limb_counts[boss.phase()]].iter().all(|&ticks| ticks > 0)
}

/// A guard flies out from the queen to its place on the ring.
fn guard(pose: &Pose, index: usize) -> Vec<(SpriteId, DVec2)> {
    let place = RING + RING_RADII * on_circle(2.0 * pose.laps + PLACES[index]);
    let sprite = if (pose.laps * WINGBEATS_PER_LAP).fract() < 0.5 { Bee0 } else { Bee1 };
    vec![(sprite, place * pose.limbs[index])]
}
