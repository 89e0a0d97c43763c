//! The Mothership has its dome on top. Send the ball round behind it, past its drones.

use bevy::math::DVec2;

use super::{BossInfo, Limbs, Pose};
use crate::{
    app::SpriteId::{self, *},
    rules::{extras::AttackKind, physics::on_circle, ticks},
};

const ORBIT_RADII: DVec2 = DVec2::new(98.0, 60.0);
/// Each drone's place on the orbit. Those of a later phase fill the gaps.
const PLACES: [f64; 6] = [0.0, 0.5, 0.17, 0.67, 0.33, 0.83];

pub const INFO: BossInfo = BossInfo {
    trunk: [Mothership0, Mothership1, MothershipAngry, MothershipBeaten],
    weak_point: [MothershipWeakShut, MothershipWeakOpen],
    is_weak_on_top: true,
    depth: 88.0,
    range: 0.16,
    lap_seconds: [18.0, 14.0, 11.0],
    wounds_per_phase: 5,
    limb_counts: [2, 4, 6],
    limbs: Limbs::GrowBack(ticks(8.0)),
    feels_limbs: false,
    limb_pieces: drone,
    is_open: |_, _| true,
    attack: AttackKind::Bolt,
    gift: None,
};

fn drone(pose: &Pose, index: usize) -> Vec<(SpriteId, DVec2)> {
    let place = ORBIT_RADII * on_circle(2.0 * pose.laps + PLACES[index]);
    vec![(MothershipLimb, place * pose.limbs[index])]
}
