//! The Kraken has long arms, which hurt when they are cut off, and an eye that opens by turns.

use bevy::math::DVec2;

use super::{Boss, BossInfo, Limbs, Pose, Threats};
use crate::{
    app::SpriteId::{self, *},
    rules::{extras::AttackKind, physics::wave, ticks},
};

/// In each blink, its eye is open for this long.
const OPEN_TICKS: u32 = ticks(6.0);
const BLINK_TICKS: u32 = ticks(7.5);
/// Where each arm starts, from the trunk's centre.
const SHOULDERS: [DVec2; 4] = [
    DVec2::new(-46.0, 28.0),
    DVec2::new(46.0, 28.0),
    DVec2::new(-30.0, 30.0),
    DVec2::new(30.0, 30.0),
];
const SEGMENTS: u32 = 7;
const SEGMENT_LENGTH: f64 = 11.0;
/// How far each segment swings beyond the one above it.
const SWING: f64 = 6.0;

pub const INFO: BossInfo = BossInfo {
    trunk: [Kraken0, Kraken1, KrakenAngry, KrakenBeaten],
    weak_point: [KrakenWeakShut, KrakenWeakOpen],
    is_weak_on_top: false,
    depth: 46.0,
    range: 0.2,
    lap_seconds: [28.0, 22.0, 17.0],
    wounds_per_phase: 7,
    limb_counts: [2, 3, 4],
    limbs: Limbs::GrowBack(ticks(5.0)),
    feels_limbs: true,
    limb_pieces: arm,
    is_open,
    attack: AttackKind::Ink,
    gift: None,
};

fn is_open(boss: &Boss, _: Threats) -> bool {
    boss.fight_ticks % BLINK_TICKS < OPEN_TICKS
}

/// A chain of segments, with a wave that runs down it.
fn arm(pose: &Pose, index: usize) -> Vec<(SpriteId, DVec2)> {
    let segment = |number: u32| {
        let along = f64::from(number) * pose.limbs[index];
        let swing = wave(6.0 * pose.laps + 0.3 * index as f64 - 0.06 * along);
        let sprite = if number == SEGMENTS { KrakenTip } else { KrakenLimb };
        (sprite, SHOULDERS[index] + DVec2::new(swing * SWING, SEGMENT_LENGTH) * along)
    };
    (0..=SEGMENTS).rev().map(segment).collect()
}
