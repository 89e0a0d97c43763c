//! Every upgrade and fusion does what its card says, and earns nothing unless bricks break.

use breakout::{
    autopilot::Simulation,
    levels::{BossKind, CapsuleKind, Effect, campaign},
    rules::{
        RuleEvent,
        court::{Intent, Run},
        pieces::{Ball, Force, blast::FUSE_TICKS},
        powers::{
            Effects, Family, Tallies,
            Upgrade::{self, *},
            Upgrades,
            skills::FULL_CHARGE,
        },
        ticks,
    },
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use rayon::prelude::*;

use crate::{
    count,
    support::{bench::*, *},
};

const CATCH: Do = Do::Catch(2.0);
const BREAK: Do = Do::Break('d');
const HITS: Get = Get::Struck(Force::Hit);
const BREAKS: Get = Get::Struck(Force::Break);
/// Long enough for a bolt to land and its fuse to burn.
const SETTLE_TICKS: u32 = ticks(0.35);

/// One claim of a card: this script yields this much more than it does without the upgrade.
struct Claim {
    script: Vec<Do>,
    amount: i64,
    what: Get,
}

/// The claims that doing something so many times yields an amount, and that one time fewer yields
/// nothing.
fn after(times: u32, deed: Do, amount: u32, what: Get) -> Vec<Claim> {
    let claim = |times: u32, amount: u32| Claim {
        script: vec![deed; times as usize],
        amount: amount.into(),
        what,
    };
    vec![claim(times, amount), claim(times - 1, 0)]
}

fn only(script: &[Do], amount: impl Into<i64>, what: Get) -> Vec<Claim> {
    vec![Claim { script: script.to_vec(), amount: amount.into(), what }]
}

fn all<const N: usize>(claims: [Vec<Claim>; N]) -> Vec<Claim> {
    claims.into_iter().flatten().collect()
}

/// Catches just inside and just outside the middle so many per cent of the paddle.
fn inside_and_outside(per_cent: u32) -> [Do; 2] {
    [-0.5, 0.5].map(|margin| Do::Catch(36.0 * f64::from(per_cent) / 100.0 + margin))
}

/// What a card with the number `n` claims. A new upgrade does not compile until it has an arm here.
fn claims(upgrade: Upgrade, n: u32) -> Vec<Claim> {
    use {Do::*, Get::*};
    match upgrade {
        Mitosis => {
            all([after(n, BREAK, 1, Balls), only(&[BREAK, BREAK, CATCH].repeat(4), 0, Balls)])
        }
        Twins => after(1, Serve, n, Balls),
        Encore => all([
            after(1, Take(CapsuleKind::Slow), 1, Balls),
            only(&[Take(CapsuleKind::Points200), Take(CapsuleKind::Weak)], 0, Balls),
        ]),
        Homing => after(n, BREAK, 1, Rising),
        Juggler => after(n, CATCH, 1, Balls),
        Hatchery => after(n, BREAK, 1, Balls),
        Prism => after(n, HitCeiling, 1, Balls),
        Hive => after(1, BeatFoe, n, Balls),
        Fanfare => after(1, UseSkill, n, Balls),
        Phoenix => after(n, LoseBall, 1, Balls),
        Flock => after(n, Second, 1, HITS),

        Conductor => after(3, BREAK, n, HITS),
        Kinship => all([after(4, BREAK, 3, BREAKS), only(&[Break('e'); 5], 0, BREAKS)]),
        Skylight => all([after(1, HitCeiling, n, HITS), only(&[HitSide], 0, HITS)]),
        Ricochet => all([after(1, HitSide, n, HITS), only(&[HitCeiling], 0, HITS)]),
        Thunder => after(5, Second, n, HITS),
        Tesla => after(1, CATCH, n, HITS),
        Surge => after(4, BREAK, n, HITS),
        Tempest => after(1, UseSkill, n, HITS),
        Rod => after(1, BeatFoe, n, HITS),
        Dynamo => all([after(1, HitSide, n, Charge), after(1, HitCeiling, n, Charge)]),
        Fork => all([after(1, Crack, n, HITS), only(&[BREAK], 0, HITS)]),

        Powder => after(n, BREAK, 1, Explosions),
        Acid => after(3, Second, n, HITS),
        Martyr => after(1, LoseBall, n, Explosions),
        SweetSpot => {
            let ([inside, outside], armed) = (inside_and_outside(n), Seconds(Effect::Explosive));
            all([only(&[inside], 1, armed), only(&[outside], 0, armed)])
        }
        Sapper => only(&[Begin], n, Bombs),
        Meteor => after(n, Second, 1, Explosions),
        Wildfire => after(1, Break('*'), n, HITS),
        Detonator => after(1, UseSkill, n, Explosions),
        Grenade => after(n, CATCH, 1, Explosions),
        Volatile => after(1, BeatFoe, n, Explosions),
        Crescendo => after(n, BREAK, 1, Seconds(Effect::Explosive)),

        Lance => {
            all([only(&[CATCH, Crack, Crack, Crack, Crack], n, Rising), only(&[Crack], 0, Rising)])
        }
        Salvo => after(1, CATCH, n, Shots),
        Turret => after(2, Second, n, Shots),
        Armoury => after(n, BREAK, 2, Seconds(Effect::Gun)),
        Shrapnel => after(2, BREAK, n, Shots),
        Broadside => after(1, UseSkill, n, Shots),
        Railgun => after(n, CATCH, 8, HITS),
        Sniper => after(n, Second, 2, BREAKS),
        Dumdum => after(1, ShootBrick, n, HITS),
        Flak => all([after(n, Second, 1, FoesStruck), after(n, Second, 3, HITS)]),
        Sidearm => all([
            after(1, Catch(30.0), n, Seconds(Effect::Gun)),
            only(&[CATCH], 0, Seconds(Effect::Gun)),
        ]),

        Tractor => after(1, Approach, 12 * n, Lean),
        Wings => all([after(1, CATCH, n, Width), only(&[CATCH; 40], 18, Width)]),
        Net => only(&[Fall; 5], n, Rising),
        Medic => after(n, BREAK, 1, Lives),
        Drawbridge => after(12, Second, n, Seconds(Effect::Floor)),
        Poise => {
            let [inside, outside] = inside_and_outside(60);
            all([only(&[inside], n, Charge), only(&[outside], 0, Charge)])
        }
        Bulwark => after(4, BREAK, n, Seconds(Effect::Floor)),
        Battlements => {
            all([only(&[Take(CapsuleKind::Floor), Second], n, Shots), only(&[Second], 0, Shots)])
        }
        Stature => all([after(1, UseSkill, n, Width), only(&[UseSkill; 6], 24, Width)]),
        Whiskers => {
            let [inside, outside] = [-0.5, 0.5].map(|margin| Miss(f64::from(n) + margin));
            all([only(&[inside], 1, Rising), only(&[outside], 0, Rising)])
        }

        Prospector => after(n, BREAK, 1, Capsules),
        Alchemy => after(1, DropBad, 1, Prizes),
        Memory => {
            let [inside, outside] = inside_and_outside(n);
            all([
                only(&[BREAK, BREAK, inside], 2, Combo),
                only(&[inside], 5, Charge),
                only(&[BREAK, BREAK, outside], 0, Combo),
            ])
        }
        Spree => all([after(6, BREAK, n, Points), after(6, BREAK, 1, Capsules)]),
        Bounty => all([after(1, BeatFoe, n, Points), after(1, BeatFoe, 1, Capsules)]),
        Jackpot => {
            all([Effect::GoldShower, Effect::Floor].map(|it| after(1, UseSkill, n, Seconds(it))))
        }
        Midas => all([
            after(n, Break('b'), 2000, CapsulePoints),
            only(&[BREAK; 4], 0, Capsules),
            after(1, Take(CapsuleKind::Points200), 2, BREAKS),
        ]),
        Glass => all([
            after(1, BREAK, 100, Points),
            after(1, Crack, 1, BREAKS),
            only(&[Serve], -6, Width),
        ]),
        Overdrive => all([after(1, BREAK, 900, Points), after(1, CATCH, 1, Seconds(Effect::Fast))]),
        Faust => all([
            only(&[Second], -1, Lives),
            all([Effect::GoldShower, Effect::Magnet, Effect::Explosive]
                .map(|it| only(&[Begin], 15, Seconds(it)))),
        ]),

        // The parked ball and the thrown one each strike.
        Plasma => all([after(3, BREAK, 1, Balls), after(3, BREAK, 2 * n, HITS)]),
        Hydra => all([after(1, Serve, n, Balls), after(3, LoseBall, 2, Balls)]),
        Cage => all([after(1, HitSide, n, BREAKS), after(1, HitCeiling, n, BREAKS)]),
        Cataclysm => after(n, Second, 3, Explosions),
        Avalanche => after(n, BREAK, 3, Explosions),
        Mortar => all([after(1, CATCH, 3, Shots), after(n, ShootBrick, 1, Explosions)]),
        Javelin => all([after(1, CATCH, n, BREAKS), only(&[CATCH, Crack, Crack], 1, Rising)]),
        Gatling => after(1, Second, n, Shots),
        Citadel => {
            all([only(&[Fall; 7], n, Rising), only(&[Take(CapsuleKind::Floor), Fall], 14, Shots)])
        }
        Albatross => all([
            after(1, CATCH, n, Width),
            only(&[CATCH; 40], 30, Width),
            after(1, Approach, 36, Lean),
            only(&[Begin], 1, IsOn(Effect::Magnet)),
        ]),
        Eldorado => all([after(n, BREAK, 1, Capsules), after(1, DropBad, 1, Prizes)]),
        Diamond => all([
            after(1, BREAK, n, Points),
            after(1, Crack, 1, BREAKS),
            only(&[BREAK, BREAK, Catch(35.0)], 2, Combo),
        ]),
    }
}

fn played(upgrades: &[Upgrade], script: &[Do]) -> Bench {
    let mut bench = Bench::new(upgrades);
    script.iter().for_each(|&deed| bench.perform(deed));
    bench.wait(SETTLE_TICKS);
    bench
}

fn has_shown(bench: &Bench, wanted: Upgrade) -> bool {
    let is_it =
        |event: &_| matches!(*event, RuleEvent::UpgradeFired { upgrade, .. } if upgrade == wanted);
    bench.events.iter().any(is_it)
}

#[test]
fn r17_each_card_is_true_with_each_number_of_stacks() {
    let faults_of = |&upgrade: &Upgrade| {
        let mut faults = Vec::new();
        for stacks in 1..=upgrade.max_stacks() {
            let n = upgrade.value(stacks);
            let card = english(upgrade.help(stacks)).replace(',', "");
            assert!(upgrade.max_stacks() == 1 || card.contains(&n.to_string()), "{card}");
            for Claim { script, amount, what } in claims(upgrade, n) {
                let with = played(&vec![upgrade; stacks as usize], &script).measure(what);
                let gain = with - played(&[], &script).measure(what);
                if gain != amount {
                    faults.push(format!(
                        "{upgrade:?} × {stacks}: {script:?} gave {gain} {what:?}, not {amount}"
                    ));
                }
            }
        }
        faults
    };
    let faults: Vec<String> = Upgrade::ALL.par_iter().flat_map_iter(faults_of).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_upgrade_shows_itself_and_is_credited_beside_every_other() {
    let faults_of = |&upgrade: &Upgrade| {
        let script = claims(upgrade, upgrade.value(1)).remove(0).script;
        let mut bench = Bench::new(&[]);
        bench.stops_bolts = true;
        let is_hidden_by = |&&other: &&Upgrade| {
            bench.restart(&[upgrade, other]);
            let have_fused = !bench.game.resource::<Upgrades>().has(upgrade);
            script.iter().for_each(|&deed| bench.perform(deed));
            bench.wait(FUSE_TICKS + 1);
            !(have_fused || has_shown(&bench, upgrade))
        };
        let others = Upgrade::ALL.iter().filter(|&&other| other != upgrade);
        let faults: Vec<_> = others.filter(is_hidden_by).map(|&other| (upgrade, other)).collect();

        let everything: Vec<Do> =
            claims(upgrade, upgrade.value(1)).into_iter().flat_map(|claim| claim.script).collect();
        let tally = played(&[upgrade], &everything).game.resource::<Tallies>().of(upgrade);
        assert!(tally.credit > 0, "{upgrade:?}");
        faults
    };
    let faults: Vec<_> = Upgrade::ALL.par_iter().flat_map_iter(faults_of).collect();
    // While FAUST's bomb ball lasts, no brick merely cracks.
    assert_eq!(faults, [(Fork, Faust)]);
}

#[test]
fn r18_no_build_scores_or_gains_a_life_without_breaking_a_brick() {
    use Do::*;
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(18);
    let alone = Upgrade::ALL.iter().map(|&upgrade| vec![upgrade]);
    let mixed = (0..40).map(|_| Upgrade::ALL.sample(rng, 10).copied().collect());
    let rally = [
        CATCH,
        Catch(30.0),
        HitSide,
        HitCeiling,
        Fall,
        LoseBall,
        UseSkill,
        Serve,
        BeatFoe,
        Take(CapsuleKind::Slow),
        Second,
    ];
    alone.chain(mixed).collect::<Vec<_>>().into_par_iter().for_each(|build| {
        let mut bench = Bench::new(&build.repeat(3));
        bench.stops_bolts = true;
        // A combo is standing. After a few rallies the foe pays no more, and all gifts have fallen.
        [BREAK; 4].into_iter().chain(rally.repeat(7)).for_each(|deed| bench.perform(deed));
        let before = bench.score_and_lives();
        rally.repeat(15).into_iter().for_each(|deed| bench.perform(deed));
        assert_eq!(bench.score_and_lives(), before, "{build:?}");
    });
}

#[test]
fn there_are_64_upgrades_in_six_families_and_12_fusions_each_with_an_icon() {
    let (fusions, upgrades): (Vec<Upgrade>, Vec<Upgrade>) =
        Upgrade::ALL.iter().partition(|it| it.is_fusion());
    assert_eq!((upgrades.len(), fusions.len()), (64, 12));
    for family in Family::ALL {
        assert!(upgrades.iter().filter(|upgrade| upgrade.info().family == family).count() >= 10);
    }
    for upgrade in Upgrade::ALL {
        let sprite = upgrade.info().sprite;
        assert_eq!(sprite.size().to_array(), [20.0, 14.0], "{upgrade:?}");
        assert_eq!(Upgrade::ALL.iter().filter(|it| it.info().sprite == sprite).count(), 1);
    }
}

#[test]
fn two_parts_fuse_in_either_order_and_their_further_stacks_carry_over() {
    let held_after = |picks: &[Upgrade]| {
        let held = bench_stage(picks).upgrades;
        held.held().map(|upgrade| (upgrade, held.stacks(upgrade))).collect::<Vec<_>>()
    };
    for &fusion in Upgrade::ALL {
        let Some([first, second]) = fusion.info().parts else { continue };
        assert_eq!(held_after(&[first, second]), [(fusion, 1)]);
        assert_eq!(held_after(&[second, first]), [(fusion, 1)]);
    }
    assert_eq!(held_after(&[Conductor, Conductor, Net, Mitosis]), [(Net, 1), (Plasma, 2)]);
}

#[test]
fn an_icon_counts_down_to_the_next_firing_or_shows_what_is_left() {
    let shown = |upgrade: Upgrade, script: &[Do]| {
        upgrade.count_shown(1, played(&[upgrade], script).game.resource::<Tallies>().of(upgrade))
    };
    let every = Juggler.value(1);
    assert_eq!(shown(Juggler, &[CATCH; 3]), Some(every - 3));
    assert_eq!(shown(Juggler, &vec![CATCH; every as usize]), Some(every));
    assert_eq!([shown(Net, &[]), shown(Net, &[Do::Fall])], [Some(1), Some(0)]);
    assert_eq!(shown(Salvo, &[CATCH]), None);
}

#[test]
fn upgrades_add_no_ball_past_eight() {
    let mut start = bench_stage(&[Fanfare, Fanfare, Fanfare]);
    start.balls = (1000..1006).map(|serial| ball_at(serial, DRIFTER)).collect();
    start.paddles[0].meter.charge = FULL_CHARGE;
    let mut game = Simulation::new(start);
    game.tick(Intent { skill: true, ..Default::default() });
    assert_eq!(game.all::<Ball>().len(), 8);
}

#[test]
fn strikes_wound_a_boss_no_more_than_once_in_three_seconds() {
    let mut start = in_flight(&campaign::BOSS_LEVELS[BossKind::Mothership as usize], WIDE);
    for upgrade in [Thunder, Flock, Sniper, Flak, Meteor].repeat(3) {
        start.upgrades.take(upgrade);
    }
    let wounds = count!(Simulation::new(start).wait(ticks(30.0)), RuleEvent::BossWounded { .. });
    assert!((4..=8).contains(&wounds), "{wounds}");
}

#[test]
fn a_bolt_on_its_way_to_the_last_brick_wins_the_level_after_the_last_ball_is_lost() {
    let mut start = stage(&[(5, 5, 'c')], &[FALLING_OUT]);
    start.upgrades.take(Martyr);
    let events = Simulation::new(start).wait(SETTLE_TICKS);
    assert!(events.contains(&RuleEvent::LevelCleared) && !events.contains(&RuleEvent::LifeLost));
}

#[test]
fn more_time_does_not_stretch_what_an_upgrade_keeps_going() {
    for (upgrade, effect) in [(Lance, Effect::Energy), (Net, Effect::Floor)] {
        let bench = played(&[upgrade], &[CATCH, Do::Take(CapsuleKind::MoreTime)]);
        let effects = bench.game.resource::<Effects>();
        assert_eq!((effects.has(effect), effects.ticks_left(effect)), (true, 0), "{upgrade:?}");
    }
}

#[test]
fn the_net_is_not_spent_while_a_capsule_holds_the_floor() {
    let bench = played(&[Net], &[Do::Take(CapsuleKind::Floor), Do::Fall]);
    assert_eq!(bench.game.resource::<Tallies>().of(Net).count, 1);
}

#[test]
fn faust_takes_no_life_from_a_player_with_three() {
    let mut start = bench_stage(&[Faust]);
    start.run.lives = 3;
    let mut game = Simulation::new(start);
    game.wait(1);
    assert_eq!(game.resource::<Run>().lives, 3);
    assert!(!game.resource::<Effects>().has(Effect::GoldShower));
}

#[test]
fn upgrades_outlast_a_cancel_and_a_lost_life() {
    let mut start = stage(&[FAR_CORNER], &[FALLING_OUT]);
    start.upgrades.take(Salvo);
    let mut game = Simulation::new(start);
    assert!(game.catch(CapsuleKind::Cancel).contains(&RuleEvent::LifeLost));
    assert!(game.resource::<Upgrades>().has(Salvo));
}
