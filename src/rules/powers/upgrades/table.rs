//! The table of upgrades and fusions. Their cards are in `assets/words/en.ftl`.

use serde::{Deserialize, Serialize};

use super::{
    Family, UpgradeInfo,
    actions::{Action::*, Aim::*},
    rule::{every, on},
    triggers::Trigger::*,
};
use crate::{
    app::SpriteId,
    levels::{
        CapsuleKind::{self, Life, Points2000, Points10000},
        Effect::*,
    },
    rules::pieces::Force::{self, Break, Hit},
};

/// As many targets as there are.
const ALL: u32 = u32::MAX;
/// One that is listed twice falls twice as often.
const GIFTS: &[CapsuleKind] = {
    use CapsuleKind::*;
    &[ExtraBall, ExtraBall, Wide, Wide, Floor, Floor, Gun, Explosive, Points2000, Life]
};

/// Declares the enum and its table together, so that no upgrade can lack its rules, art or words.
macro_rules! upgrades {
    ($(
        $variant:ident $(= $first:ident + $second:ident)?:
            $key:literal, $sprite:ident, $family:ident, $values:expr, |$value:pat_param| $rules:expr;
    )*) => {
        /// A kind of upgrade, or a fusion of two.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Upgrade {
            $($variant),*
        }

        impl Upgrade {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// This upgrade's row of the table.
            pub fn info(self) -> &'static UpgradeInfo {
                const TABLE: &[UpgradeInfo] = &[$(UpgradeInfo {
                    name_key: $key,
                    help_key: concat!($key, ".help"),
                    sprite: SpriteId::$sprite,
                    family: Family::$family,
                    parts: [$(Some([Upgrade::$first, Upgrade::$second]),)? None][0],
                    values: &$values,
                    rules: |$value| $rules.into(),
                }),*];
                &TABLE[self as usize]
            }
        }
    };
}

// A row has a key, a sprite, a family and a number for each stack. Then come its rules, in which
// `n` is that number. A seed's offers are drawn from this list, so a new row changes them.
upgrades! {
    // More balls.
    Mitosis: "upgrade-name-mitosis", UpgradeMitosis, Swarm, [4, 3],
        |n| [on(Combo(n), [Split])];
    Twins: "upgrade-name-twins", UpgradeTwins, Swarm, [2, 3],
        |n| [on(Serve, [AddBalls(n)])];
    Encore: "upgrade-name-encore", UpgradeEncore, Swarm, [1],
        |_| [on(PowerCapsule, [AddBalls(1)])];
    Homing: "upgrade-name-homing", UpgradeHoming, Swarm, [3, 2],
        |n| [every(n, BallBrick, [Seek])];
    Juggler: "upgrade-name-juggler", UpgradeJuggler, Swarm, [8, 6, 4],
        |n| [every(n, Catch, [AddBalls(1)])];
    Hatchery: "upgrade-name-hatchery", UpgradeHatchery, Swarm, [16, 11, 8],
        |n| [every(n, AnyBrick, [Split])];
    Prism: "upgrade-name-prism", UpgradePrism, Swarm, [3, 2],
        |n| [every(n, Ceiling, [Split])];
    Hive: "upgrade-name-hive", UpgradeHive, Swarm, [2, 3],
        |n| [on(FoeBeaten, [AddBalls(n)])];
    Fanfare: "upgrade-name-fanfare", UpgradeFanfare, Swarm, [2, 3, 4],
        |n| [on(SkillUsed, [AddBalls(n)])];
    Phoenix: "upgrade-name-phoenix", UpgradePhoenix, Swarm, [3, 2],
        |n| [every(n, BallLost, [AddBalls(1)])];
    Flock: "upgrade-name-flock", UpgradeFlock, Swarm, [3, 2],
        |n| [every(n, Second, [Strike(NearEachBall, 1, Hit)])];

    // Lightning: many light hits, anywhere on the court.
    Conductor: "upgrade-name-conductor", UpgradeConductor, Storm, [3, 5, 7],
        |n| [every(3, BallBrick, [Strike(Nearest, n, Hit)])];
    Kinship: "upgrade-name-kinship", UpgradeKinship, Storm, [1],
        |_| [every(4, BallBrick, [Strike(Kin, 3, Break)])];
    Skylight: "upgrade-name-skylight", UpgradeSkylight, Storm, [3, 6],
        |n| [on(Ceiling, [Strike(Nearest, n, Hit)])];
    Ricochet: "upgrade-name-ricochet", UpgradeRicochet, Storm, [2, 4],
        |n| [on(Side, [Strike(Nearest, n, Hit)])];
    Thunder: "upgrade-name-thunder", UpgradeThunder, Storm, [4, 6, 8],
        |n| [every(5, Second, [Strike(Random, n, Hit)])];
    Tesla: "upgrade-name-tesla", UpgradeTesla, Storm, [1, 3, 4],
        |n| [on(Catch, [Strike(Nearest, n, Hit)])];
    Surge: "upgrade-name-surge", UpgradeSurge, Storm, [6, 12],
        |n| [on(Combo(4), [Strike(Random, n, Hit)])];
    Tempest: "upgrade-name-tempest", UpgradeTempest, Storm, [18, 30],
        |n| [on(SkillUsed, [Strike(Random, n, Hit)])];
    Rod: "upgrade-name-rod", UpgradeRod, Storm, [8, 14],
        |n| [on(FoeHit, [Strike(Nearest, n, Hit)])];
    Dynamo: "upgrade-name-dynamo", UpgradeDynamo, Storm, [8, 14],
        |n| [on(CeilingOrSide, [Charge(n)])];
    Fork: "upgrade-name-fork", UpgradeFork, Storm, [2, 4],
        |n| [on(BallCrack, [Strike(Nearest, n, Hit)])];

    // Explosions: few hits, which break all around them.
    Powder: "upgrade-name-powder", UpgradePowder, Blast, [6, 4, 3],
        |n| [every(n, BallBrick, [Explode])];
    Acid: "upgrade-name-acid", UpgradeAcid, Blast, [6, 10],
        |n| [every(3, Second, [Strike(Cracked, n, Hit)])];
    Martyr: "upgrade-name-martyr", UpgradeMartyr, Blast, [5, 8],
        |n| [on(BallLost, [Strike(Lowest, n, Force::Explode)])];
    SweetSpot: "upgrade-name-sweet-spot", UpgradeSweetspot, Blast, [30, 60],
        |n| [on(CentredCatch(n), [Arm(Explosive, 1.0)])];
    Sapper: "upgrade-name-sapper", UpgradeSapper, Blast, [12, 18],
        |n| [on(LevelStart, [Mine(n)])];
    Meteor: "upgrade-name-meteor", UpgradeMeteor, Blast, [10, 7],
        |n| [every(n, Second, [Strike(Random, 1, Force::Explode)])];
    Wildfire: "upgrade-name-wildfire", UpgradeWildfire, Blast, [5, 8],
        |n| [on(Explosion, [Strike(Random, n, Hit)])];
    Detonator: "upgrade-name-detonator", UpgradeDetonator, Blast, [4, 6],
        |n| [on(SkillUsed, [Strike(Random, n, Force::Explode)])];
    Grenade: "upgrade-name-grenade", UpgradeGrenade, Blast, [5, 3],
        |n| [every(n, Catch, [Strike(Nearest, 1, Force::Explode)])];
    Volatile: "upgrade-name-volatile", UpgradeVolatile, Blast, [3, 5],
        |n| [on(FoeBeaten, [Strike(Nearest, n, Force::Explode)])];
    Crescendo: "upgrade-name-crescendo", UpgradeCrescendo, Blast, [4, 3],
        |n| [on(Combo(n), [Arm(Explosive, 1.0)])];

    // Shots, which go where the paddle aims them.
    Lance: "upgrade-name-lance", UpgradeLance, Arsenal, [1, 2, 3],
        |n| [on(Catch, [Refill(n)]), on(Pierce, [Spend]), on(Tick, [Hold(Energy)])];
    Salvo: "upgrade-name-salvo", UpgradeSalvo, Arsenal, [2, 3, 4],
        |n| [on(Catch, [Shoot(n)])];
    Turret: "upgrade-name-turret", UpgradeTurret, Arsenal, [2, 3, 4],
        |n| [every(2, Second, [Shoot(n)])];
    Armoury: "upgrade-name-armoury", UpgradeArmoury, Arsenal, [20, 12],
        |n| [every(n, AnyBrick, [Arm(Gun, 2.0)])];
    Shrapnel: "upgrade-name-shrapnel", UpgradeShrapnel, Arsenal, [2, 4],
        |n| [every(2, BallBrick, [Shrapnel(n)])];
    Broadside: "upgrade-name-broadside", UpgradeBroadside, Arsenal, [21, 35],
        |n| [on(SkillUsed, [Barrage(n)])];
    Railgun: "upgrade-name-railgun", UpgradeRailgun, Arsenal, [3, 2],
        |n| [every(n, Catch, [Strike(Column, ALL, Hit)])];
    Sniper: "upgrade-name-sniper", UpgradeSniper, Arsenal, [5, 4, 3],
        |n| [every(n, Second, [Strike(Toughest, 2, Break)])];
    Dumdum: "upgrade-name-dumdum", UpgradeDumdum, Arsenal, [1, 2],
        |n| [on(ShotHit, [Strike(Nearest, n, Hit)])];
    Flak: "upgrade-name-flak", UpgradeFlak, Arsenal, [5, 4],
        |n| [every(n, Second, [Strike(Foes, ALL, Hit), Strike(Lowest, 3, Hit)])];
    Sidearm: "upgrade-name-sidearm", UpgradeSidearm, Arsenal, [1, 2],
        |n| [on(EdgeCatch, [Arm(Gun, n.into())])];

    // Fewer lost balls.
    Tractor: "upgrade-name-tractor", UpgradeTractor, Guard, [3, 4],
        |n| [on(Approach, [Tug(n)])];
    Wings: "upgrade-name-wings", UpgradeWings, Guard, [3, 6],
        |n| [on(Catch, [Widen(n, 18)])];
    Net: "upgrade-name-net", UpgradeNet, Guard, [1, 2, 3],
        |n| [on(LevelStart, [Refill(n)]), on(OwnFloorBounce, [Spend]), on(Tick, [Hold(Floor)])];
    Medic: "upgrade-name-medic", UpgradeMedic, Guard, [100, 90],
        |n| [every(n, AnyBrick, [GainLife])];
    Drawbridge: "upgrade-name-drawbridge", UpgradeDrawbridge, Guard, [5, 6],
        |n| [every(12, Second, [Arm(Floor, n.into())])];
    Poise: "upgrade-name-poise", UpgradePoise, Guard, [12, 16],
        |n| [on(CentredCatch(60), [Charge(n)])];
    Bulwark: "upgrade-name-bulwark", UpgradeBulwark, Guard, [4, 5],
        |n| [on(Combo(4), [Arm(Floor, n.into())])];
    Battlements: "upgrade-name-battlements", UpgradeBattlements, Guard, [2, 3],
        |n| [on(FloorSecond, [Barrage(n)])];
    Stature: "upgrade-name-stature", UpgradeStature, Guard, [18, 24],
        |n| [on(SkillUsed, [Widen(n, 24)])];
    Whiskers: "upgrade-name-whiskers", UpgradeWhiskers, Guard, [6, 10],
        |n| [on(NearMiss(n), [BatBack])];

    // Points, which buy lives, and gifts. The last three have a price.
    Prospector: "upgrade-name-prospector", UpgradeProspector, Fortune, [16, 9, 6],
        |n| [every(n, AnyBrick, [Drop(GIFTS)])];
    Alchemy: "upgrade-name-alchemy", UpgradeAlchemy, Fortune, [1],
        |_| [on(Tick, [Transmute(&[Points10000, Life])])];
    Memory: "upgrade-name-memory", UpgradeMemory, Fortune, [60, 90],
        |n| [on(CentredCatch(n), [KeepCombo, Charge(5)])];
    Spree: "upgrade-name-spree", UpgradeSpree, Fortune, [3000, 12000],
        |n| [on(Combo(6), [Pay(n), Drop(GIFTS)])];
    Bounty: "upgrade-name-bounty", UpgradeBounty, Fortune, [4000, 15000],
        |n| [on(FoeBeaten, [Pay(n), Drop(GIFTS)])];
    Jackpot: "upgrade-name-jackpot", UpgradeJackpot, Fortune, [9, 16],
        |n| [on(SkillUsed, [Arm(GoldShower, n.into()), Arm(Floor, n.into())])];
    Midas: "upgrade-name-midas", UpgradeMidas, Fortune, [3, 2],
        |n| [
            every(n, ToughBrick, [Drop(&[Points2000])]),
            on(PointsCapsule, [Strike(Toughest, 2, Break)]),
        ];
    Glass: "upgrade-name-glass", UpgradeGlass, Fortune, [1],
        |_| [
            on(AnyBrick, [PayMore(100)]),
            on(BallCrack, [Strike(Cracked, 1, Break)]),
            on(Serve, [Narrow(6)]),
        ];
    Overdrive: "upgrade-name-overdrive", UpgradeOverdrive, Fortune, [1],
        |_| [on(BallBrick, [Pay(900)]), on(Catch, [Arm(Fast, 1.0)])];
    Faust: "upgrade-name-faust", UpgradeFaust, Fortune, [1],
        |_| [on(LevelStart, [SellLife(&[GoldShower, Explosive, Magnet], 15.0)])];

    // The fusions.
    Plasma = Mitosis + Conductor: "upgrade-name-plasma", UpgradePlasma, Swarm, [2, 3, 4],
        |n| [on(Combo(3), [Strike(NearEachBall, n, Hit), Split])];
    Hydra = Twins + Phoenix: "upgrade-name-hydra", UpgradeHydra, Swarm, [3, 4, 5],
        |n| [on(Serve, [AddBalls(n)]), every(3, BallLost, [AddBalls(2)])];
    Cage = Skylight + Ricochet: "upgrade-name-cage", UpgradeCage, Storm, [2, 3, 4],
        |n| [on(CeilingOrSide, [Strike(Nearest, n, Break)])];
    Cataclysm = Thunder + Meteor: "upgrade-name-cataclysm", UpgradeCataclysm, Storm, [11, 8, 6],
        |n| [every(n, Second, [Strike(Random, 3, Force::Explode)])];
    Avalanche = Powder + Kinship: "upgrade-name-avalanche", UpgradeAvalanche, Blast, [6, 5, 4],
        |n| [every(n, BallBrick, [Strike(Kin, 3, Force::Explode)])];
    Mortar = Salvo + Grenade: "upgrade-name-mortar", UpgradeMortar, Blast, [4, 3],
        |n| [every(n, ShotHit, [Explode]), on(Catch, [Shoot(3)])];
    Javelin = Lance + Railgun: "upgrade-name-javelin", UpgradeJavelin, Arsenal, [4, 6, 8],
        |n| [
            on(Catch, [Strike(Column, n, Break)]),
            on(Catch, [Refill(1)]),
            on(Pierce, [Spend]),
            on(Tick, [Hold(Energy)]),
        ];
    Gatling = Turret + Armoury: "upgrade-name-gatling", UpgradeGatling, Arsenal, [4, 5, 6],
        |n| [on(Second, [Shoot(n)])];
    Citadel = Net + Drawbridge: "upgrade-name-citadel", UpgradeCitadel, Guard, [2, 3, 4],
        |n| [
            on(LevelStart, [Refill(n)]),
            on(OwnFloorBounce, [Spend]),
            on(FloorBounce, [Barrage(14)]),
            on(Tick, [Hold(Floor)]),
        ];
    Albatross = Wings + Tractor: "upgrade-name-albatross", UpgradeAlbatross, Guard, [4, 5, 6],
        |n| [on(Catch, [Widen(n, 30)]), on(Approach, [Tug(3)]), on(Tick, [Grant(Magnet)])];
    Eldorado = Prospector + Alchemy: "upgrade-name-eldorado", UpgradeEldorado, Fortune, [8, 5, 4],
        |n| [every(n, AnyBrick, [Drop(GIFTS)]), on(Tick, [Transmute(&[Points10000, Life])])];
    Diamond = Glass + Memory: "upgrade-name-diamond", UpgradeDiamond, Fortune, [70, 170],
        |n| [
            on(AnyBrick, [PayMore(n)]),
            on(BallCrack, [Strike(Cracked, 1, Break)]),
            on(Catch, [KeepCombo]),
        ];
}
