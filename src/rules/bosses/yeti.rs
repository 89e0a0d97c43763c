//! The Yeti shrugs off the ball. Knock the icicles of its level down on its head.

use super::{BossInfo, Limbs};
use crate::{app::SpriteId::*, rules::extras::AttackKind};

pub const INFO: BossInfo = BossInfo {
    trunk: [Yeti0, Yeti1, YetiAngry, YetiBeaten],
    weak_point: [YetiWeakShut, YetiWeakOpen],
    is_weak_on_top: true,
    depth: 122.0,
    range: 0.25,
    lap_seconds: [26.0, 20.0, 15.0],
    wounds_per_phase: 6,
    limb_counts: [0, 0, 0],
    limbs: Limbs::Unbreakable,
    feels_limbs: false,
    limb_pieces: |_, _| Vec::new(),
    is_open: |_, threats| threats.is_icicle_overhead,
    attack: AttackKind::Snow,
    gift: None,
};
