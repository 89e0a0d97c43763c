//! A fight with a boss, from its entrance to its death.

use bevy::{math::DVec2, prelude::*};
use itertools::Itertools;

use super::{Boss, Limbs, PHASES, PartKind, Pose, Stage, Threats};
use crate::{
    levels::Effect,
    rules::{
        RuleEvent, TICK_SECONDS, TickEvents,
        court::{Court, Round, Run},
        extras::{Attack, AttackKind, Body, Clearance, attacks::Attacker},
        pieces::DamageSource,
        powers::{Capsule, Effects},
        ticks,
    },
};

const ENTRANCE_SECONDS: f64 = 2.0;
const LIMB_GROWTH_SECONDS: f64 = 1.0;
const ROAR_TICKS: u32 = ticks(1.5);
const REEL_TICKS: u32 = ticks(1.0);
pub const DEATH_TICKS: u32 = ticks(2.5);
const AFTERMATH_TICKS: u32 = ticks(1.2);
/// For each phase: the time from one volley to the next, and the attacks in each.
const VOLLEYS: [(u32, u32); PHASES] = [(ticks(6.0), 1), (ticks(5.5), 2), (ticks(5.0), 3)];
const TICKS_BETWEEN_GIFTS: u32 = ticks(3.0);
const POINTS_FOR_A_WOUND: u32 = 500;
const POINTS_FOR_THE_LAST_WOUND: u32 = 5000;

impl Boss {
    fn begin(&mut self, stage: Stage) {
        self.stage = stage;
        self.stage_ticks = 0;
    }

    /// Its pose one tick later, if nothing is in its way.
    fn next_pose(&self) -> Pose {
        let (info, mut pose) = (self.kind.info(), self.pose);
        pose.arrival = (pose.arrival + TICK_SECONDS / ENTRANCE_SECONDS).min(1.0);
        if matches!(self.stage, Stage::Roaring | Stage::Fighting | Stage::Reeling) {
            pose.laps += TICK_SECONDS / info.lap_seconds[self.phase()];
            for index in
                (0..info.limb_counts[self.phase()]).filter(|&index| self.limbs_down[index] == 0)
            {
                pose.limbs[index] =
                    (pose.limbs[index] + TICK_SECONDS / LIMB_GROWTH_SECONDS).min(1.0);
            }
        }
        pose
    }

    /// Removes a limb that can be broken.
    fn lose_limb(&mut self, index: usize, at: DVec2, events: &mut TickEvents) {
        self.limbs_down[index] = match self.kind.info().limbs {
            Limbs::Unbreakable => return events.push(RuleEvent::BrickResisted { at }),
            Limbs::GrowBack(ticks) => ticks,
            Limbs::StayDown => u32::MAX,
        };
        self.pose.limbs[index] = 0.0;
        events.push(RuleEvent::LimbLost { at });
    }

    /// Takes a wound, which may end a phase or the fight. Returns the points for it.
    fn take_wound(&mut self, events: &mut TickEvents) -> u32 {
        let phase = self.phase();
        self.health -= 1;
        if self.health == 0 {
            self.begin(Stage::Dying);
            self.pose.limbs = default();
            return POINTS_FOR_THE_LAST_WOUND;
        }
        if self.phase() == phase {
            self.begin(Stage::Reeling);
        } else {
            self.begin_phase(events);
        }
        POINTS_FOR_A_WOUND
    }

    fn begin_phase(&mut self, events: &mut TickEvents) {
        self.begin(Stage::Roaring);
        self.fight_ticks = 0;
        self.limbs_down = default();
        events.push(RuleEvent::BossRoared);
    }
}

/// Moves the boss on by one tick, unless a ball is in its way.
pub fn advance(court: Res<Court>, clearance: Clearance, mut boss: Single<&mut Boss>) {
    let next = Boss { pose: boss.next_pose(), ..**boss };
    let blocks = |boss: &Boss| boss.parts(&court).iter().map(|part| part.block).collect_vec();
    if clearance.allows(&blocks(&boss), &blocks(&next)) {
        boss.pose = next.pose;
    }
    for ticks in &mut boss.limbs_down {
        *ticks = ticks.saturating_sub(1);
    }
}

/// Ends each stage when its time is up, and the boss after its last.
pub fn change_stage(
    mut commands: Commands,
    court: Res<Court>,
    boss: Single<(Entity, &mut Boss)>,
    mut events: ResMut<TickEvents>,
) {
    let (entity, mut boss) = boss.into_inner();
    boss.stage_ticks = boss.stage_ticks.saturating_add(1);
    match (boss.stage, boss.stage_ticks) {
        (Stage::Entering, _) if boss.pose.arrival == 1.0 => boss.begin_phase(&mut events),
        (Stage::Roaring, ROAR_TICKS..) | (Stage::Reeling, REEL_TICKS..) => {
            boss.begin(Stage::Fighting)
        }
        (Stage::Dying, DEATH_TICKS..) => {
            events.push(RuleEvent::BossShattered { kind: boss.kind, at: boss.centre(&court) });
            boss.begin(Stage::Gone);
        }
        (Stage::Gone, AFTERMATH_TICKS..) => commands.entity(entity).despawn(),
        _ => {}
    }
}

/// Opens or shuts the weak point. It is shut unless the boss is fighting.
pub fn open_or_shut(
    court: Res<Court>,
    effects: Res<Effects>,
    attacks: Query<&Attack>,
    mut boss: Single<&mut Boss>,
    mut events: ResMut<TickEvents>,
) {
    let (centre, info) = (boss.centre(&court), boss.kind.info());
    let is_overhead = |attack: &Attack| {
        attack.kind == AttackKind::Icicle
            && attack.position(&court).y < centre.y
            && attack.threatens(centre.x, info.trunk[0].size().x.into(), &court)
    };
    let threats = Threats {
        has_bomb_ball: effects.has(Effect::Explosive),
        is_icicle_overhead: attacks.iter().any(is_overhead),
    };
    let is_open = boss.stage == Stage::Fighting && (info.is_open)(&boss, threats);
    if is_open && !boss.is_open {
        events.push(RuleEvent::BossOpened);
    }
    boss.is_open = is_open;
}

/// Sends a volley at a steady rate. Each attack in it is aimed anew.
pub fn attack(court: Res<Court>, mut boss: Single<&mut Boss>, mut attacker: Attacker) {
    if !matches!(boss.stage, Stage::Fighting | Stage::Reeling) {
        return;
    }
    boss.fight_ticks = boss.fight_ticks.wrapping_add(1);
    let (period, count) = VOLLEYS[boss.phase()];
    if boss.fight_ticks % period == period / 2 {
        boss.attacks_due = count;
    }
    if boss.attacks_due > 0 && attacker.is_free() {
        boss.attacks_due -= 1;
        let info = boss.kind.info();
        let foot = boss.centre(&court) + DVec2::Y * f64::from(info.trunk[0].size().y) / 2.0;
        attacker.aim_at_paddle(info.attack, foot);
    }
}

/// A boss that has a gift drops one now and then, while it is shut and none is falling.
pub fn drop_gift(
    mut commands: Commands,
    court: Res<Court>,
    boss: Single<&Boss>,
    capsules: Query<&Capsule>,
    mut round: ResMut<Round>,
) {
    if let Some(kind) = boss.kind.info().gift
        && boss.stage == Stage::Fighting
        && !boss.is_open
        && round.ticks.is_multiple_of(TICKS_BETWEEN_GIFTS)
        && capsules.iter().all(|capsule| capsule.kind != kind)
    {
        commands.spawn(Capsule {
            serial: round.next_serial(),
            kind,
            position: boss.centre(&court),
        });
    }
}

/// Answers each hit of this tick. A drill, an icicle or an upgrade wounds wherever it hits.
pub fn take_hits(
    mut boss: Single<&mut Boss>,
    mut run: ResMut<Run>,
    mut events: ResMut<TickEvents>,
) {
    for index in 0..events.len() {
        let RuleEvent::Struck { body: Body::Boss(part), at, by } = events[index] else { continue };
        let pierces =
            matches!(by, DamageSource::Drill(_) | DamageSource::Icicle | DamageSource::Upgrade(_));
        let is_wounded = boss.stage == Stage::Fighting && (pierces || boss.is_hurt_at(part));
        match part {
            PartKind::Limb(limb) => boss.lose_limb(limb, at, &mut events),
            _ if !is_wounded => events.push(RuleEvent::BrickResisted { at }),
            _ => {}
        }
        if is_wounded {
            let mut points = boss.take_wound(&mut events);
            if !by.is_earned() {
                points = 0;
            }
            run.add_points(points);
            events.push(RuleEvent::BossWounded { at, by, points });
        }
    }
}

/// While a boss dies, nothing is left that could hurt the player.
pub fn keep_player_safe(
    mut commands: Commands,
    boss: Single<&Boss>,
    attacks: Query<Entity, With<Attack>>,
    mut effects: ResMut<Effects>,
) {
    if boss.is_beaten() {
        effects.keep_for(Effect::Floor, ticks(1.0));
        for entity in &attacks {
            commands.entity(entity).despawn();
        }
    }
}
