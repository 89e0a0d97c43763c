//! Foes: their table, and what happens when one is hit. A beaten foe comes back after a while, and
//! no foe has to be beaten to win a level.

pub mod attacking;
pub mod moving;

use bevy::{math::DVec2, prelude::*};
use serde::{Deserialize, Serialize};

use super::{Body, Bounce, Solid};
use crate::{
    app::SpriteId::{self, *},
    levels::{CapsuleKind, Extra, FoeKind},
    rules::{
        RuleEvent, TickEvents,
        court::{Court, Dice, LevelScoped, Round, Run},
        physics::Block,
        powers::Capsule,
        ticks,
    },
};

/// A foe pays only for its first few defeats, so it cannot pay for ever.
const PAID_DEFEATS: u32 = 3;
/// What a gull drops.
const GIFTS: [CapsuleKind; 5] = [
    CapsuleKind::Wide,
    CapsuleKind::Gun,
    CapsuleKind::Explosive,
    CapsuleKind::Floor,
    CapsuleKind::Points1000,
];

/// One row of the table.
pub struct FoeInfo {
    pub hits: u8,
    pub points: u32,
    /// How long it stays away when it is beaten.
    away_ticks: u32,
    bounce: Bounce,
    gifts: &'static [CapsuleKind],
    /// Its two pictures. It is as large as they are.
    pub sprites: [SpriteId; 2],
}

impl FoeKind {
    #[rustfmt::skip]
    pub fn info(self) -> FoeInfo {
        let (hits, points, seconds, bounce, gifts, sprites): (_, _, _, _, &[CapsuleKind], _) = match self {
            Self::Gull   => (1, 300, 14.0, Bounce::Plain,      &GIFTS, [Gull0, Gull1]),
            Self::Bee    => (2, 500, 12.0, Bounce::Scatter,    &[],    [Bee0, Bee1]),
            Self::Piston => (3, 800, 14.0, Bounce::Kick(25.0), &[],    [Piston0, Piston1]),
            Self::Icicle => (1, 0,   6.0,  Bounce::Plain,      &[],    [Icicle0, Icicle1]),
            Self::Saucer => (2, 800, 12.0, Bounce::Plain,      &[],    [Saucer0, Saucer1]),
        };
        FoeInfo { hits, points, away_ticks: ticks(seconds), bounce, gifts, sprites }
    }
}

/// A foe, on the court or away.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[require(LevelScoped)]
pub struct Foe {
    pub serial: u32,
    pub kind: FoeKind,
    pub extra: Extra,
    /// Its centre, measured in cells.
    pub place: DVec2,
    pub faces_left: bool,
    /// It is away while this is 0.
    pub hits_left: u8,
    /// Ticks until it comes back.
    pub away_ticks: u32,
    /// Its own time, which stands still while it waits for a ball.
    pub ticks: u32,
    /// Ticks of flight since it came, or last attacked.
    calm_ticks: u32,
    defeats: u32,
}

impl Foe {
    pub fn new(serial: u32, kind: FoeKind, extra: Extra) -> Self {
        let foe = Self {
            serial,
            kind,
            extra,
            place: extra.from.centre(),
            faces_left: extra.direction() < 0.0,
            hits_left: kind.info().hits,
            away_ticks: 0,
            ticks: 0,
            calm_ticks: 0,
            defeats: 0,
        };
        Self { place: foe.place_on_route(), ..foe }
    }

    pub fn is_away(&self) -> bool {
        self.hits_left == 0
    }

    /// It stays between the walls and under the ceiling, although it may be larger than a cell.
    pub fn block(&self, court: &Court) -> Block {
        let size = self.kind.info().sprites[0].size().as_dvec2();
        let DVec2 { x, y } = court.in_units(self.place);
        Block::around(
            DVec2::new(court.keep_inside(x, size.x), y.max(court.ceiling + size.y / 2.0)),
            size,
        )
    }

    /// The rod from a piston's first cell to its head.
    pub fn rod(&self, court: &Court) -> Option<Block> {
        let head = self.block(court).centre();
        let base = head.with_y(court.centre_of(self.extra.from).y);
        let size = DVec2::new(PistonRod.size().x.into(), (head.y - base.y).abs());
        (self.kind == FoeKind::Piston).then_some(Block::around(head.midpoint(base), size))
    }

    pub(super) fn solids(&self, court: &Court) -> impl Iterator<Item = Solid> + use<> {
        let (body, bounce) = (Body::Foe(self.serial), self.kind.info().bounce);
        let blocks =
            if self.is_away() { [None, None] } else { [Some(self.block(court)), self.rod(court)] };
        blocks.into_iter().flatten().map(move |block| Solid { block, body, bounce })
    }

    fn go_away(&mut self) {
        self.hits_left = 0;
        self.away_ticks = self.kind.info().away_ticks;
        self.calm_ticks = 0;
    }
}

/// Takes a hit off each foe that was struck in this tick, and pays for those that are beaten.
pub fn take_hits(
    court: Res<Court>,
    mut foes: Query<&mut Foe>,
    mut run: ResMut<Run>,
    mut events: ResMut<TickEvents>,
) {
    for index in 0..events.len() {
        let RuleEvent::Struck { body: Body::Foe(serial), by, .. } = events[index] else { continue };
        let Some(mut foe) = foes.iter_mut().find(|foe| foe.serial == serial && !foe.is_away())
        else {
            continue;
        };
        let (kind, at) = (foe.kind, foe.block(&court).centre());
        if foe.hits_left > 1 {
            foe.hits_left -= 1;
            events.push(RuleEvent::FoeHurt { at });
            continue;
        }
        foe.go_away();
        foe.defeats = foe.defeats.saturating_add(1);
        let is_paid = by.is_earned() && foe.defeats <= PAID_DEFEATS;
        let points = if is_paid { kind.info().points } else { 0 };
        run.add_points(points);
        events.push(RuleEvent::FoeBeaten { kind, at, by, points });
    }
}

/// A foe that has gifts drops one each time that it pays.
pub fn drop_gifts(
    mut commands: Commands,
    events: Res<TickEvents>,
    mut round: ResMut<Round>,
    mut dice: ResMut<Dice>,
) {
    for event in events.iter() {
        if let RuleEvent::FoeBeaten { kind, at, points: 1.., .. } = *event
            && !kind.info().gifts.is_empty()
        {
            let kind = dice.pick(kind.info().gifts);
            commands.spawn(Capsule { serial: round.next_serial(), kind, position: at });
        }
    }
}
