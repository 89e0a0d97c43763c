//! The Furnace's jaw gives way only to a bomb ball. Catch the capsules that it drops.

use bevy::math::DVec2;

use super::{BossInfo, Limbs, Pose};
use crate::{
    app::SpriteId::{self, *},
    levels::CapsuleKind,
    rules::{extras::AttackKind, physics::wave},
};

/// Where each fist is at the middle of its stroke, from the trunk's centre. The last two guard
/// the jaw.
const FISTS: [DVec2; 4] = [
    DVec2::new(-82.0, 30.0),
    DVec2::new(82.0, 30.0),
    DVec2::new(-52.0, 72.0),
    DVec2::new(52.0, 72.0),
];
const STROKE: f64 = 22.0;

pub const INFO: BossInfo = BossInfo {
    trunk: [Furnace0, Furnace1, FurnaceAngry, FurnaceBeaten],
    weak_point: [FurnaceWeakShut, FurnaceWeakOpen],
    is_weak_on_top: false,
    depth: 48.0,
    range: 0.18,
    lap_seconds: [20.0, 16.0, 13.0],
    wounds_per_phase: 4,
    limb_counts: [2, 3, 4],
    limbs: Limbs::Unbreakable,
    feels_limbs: false,
    limb_pieces: fist,
    is_open: |_, threats| threats.has_bomb_ball,
    attack: AttackKind::Slag,
    gift: Some(CapsuleKind::Explosive),
};

/// The left fists go down as the right ones go up.
fn fist(pose: &Pose, index: usize) -> Vec<(SpriteId, DVec2)> {
    let stroke = wave(6.0 * pose.laps + 0.5 * index as f64) * STROKE;
    vec![(FurnaceLimb, (FISTS[index] + DVec2::Y * stroke) * pose.limbs[index])]
}
