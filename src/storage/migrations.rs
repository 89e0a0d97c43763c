//! The steps from each released version of the format to the next. `tests/saves/` has samples of
//! every version.
//!
//! A step changes the stored JSON, and names none of the game's types, so it stays right however
//! they change later. It may be given damaged data. Then it stops, and decoding reports the damage.

use serde_json::{Map, Value, json};

/// One step. It runs on a document of any version below `to_version`.
pub struct Migration {
    pub to_version: u64,
    /// Returns `None` if the data does not have the shape that it expects.
    pub apply: fn(&mut Value) -> Option<()>,
}

pub const SCORES: &[Migration] = &[
    Migration { to_version: 2, apply: list_cleared_levels },
    Migration { to_version: 5, apply: add_empty_records },
    Migration { to_version: 7, apply: add_gauntlet_record },
];

pub const RUN: &[Migration] = &[
    Migration { to_version: 3, apply: rename_run_fields },
    Migration { to_version: 3, apply: add_wide_court },
    Migration { to_version: 3, apply: give_pieces_to_first_player },
    Migration { to_version: 3, apply: separate_upgrades },
    Migration { to_version: 4, apply: mark_as_played_wide },
    Migration { to_version: 5, apply: mark_lost_life },
    Migration { to_version: 6, apply: add_extras_and_meters },
    Migration { to_version: 7, apply: add_tier_and_draft },
    Migration { to_version: 7, apply: turn_counters_into_tallies },
];

pub const SETTINGS: &[Migration] = &[Migration { to_version: 6, apply: bind_skill }];

/// Version 1 kept no list of cleared levels. It took all before the furthest as cleared.
fn list_cleared_levels(scores: &mut Value) -> Option<()> {
    const MAX_LEVELS: usize = 15_000;
    for table in tables_of(scores)? {
        let furthest = table.get("furthest_level").and_then(Value::as_u64).unwrap_or(0);
        table.insert("cleared".into(), (1..furthest).take(MAX_LEVELS).collect());
    }
    Some(())
}

/// Until version 5 there were no medals.
fn add_empty_records(scores: &mut Value) -> Option<()> {
    for table in tables_of(scores)? {
        table.insert("records".into(), json!({}));
    }
    Some(())
}

/// Until version 7 the gauntlet kept only its scores.
fn add_gauntlet_record(scores: &mut Value) -> Option<()> {
    let record = json!({ "found": [], "tiers_won": 0, "history": [] });
    scores.as_object_mut()?.insert("gauntlet".into(), record);
    Some(())
}

/// Two fields get new names, and the stall moves out of the round.
fn rename_run_fields(run: &mut Value) -> Option<()> {
    let fields = run.as_object_mut()?;
    for (old, new) in [("course", "mode"), ("court", "snapshot")] {
        let value = fields.remove(old)?;
        fields.insert(new.into(), value);
    }
    let snapshot = snapshot_of(run)?;
    let stall = take_from_round(snapshot, "stall")?;
    snapshot.insert("stall".into(), stall);
    Some(())
}

/// Until version 3 there was only this court, so it was not stored.
fn add_wide_court(run: &mut Value) -> Option<()> {
    let court = json!({
        "size": [640, 360], "left": 40, "right": 600, "ceiling": 24, "cell_size": [40, 12],
        "paddle_top": 330, "floor": 352, "ball_radius": 4, "tap_speed": 180, "hold_speed": 560,
        "scoop_depth": 10, "paddle_steers": true,
    });
    snapshot_of(run)?.insert("court".into(), court);
    Some(())
}

/// Until version 3 there was one paddle, and the round held the time until its gun reloads.
fn give_pieces_to_first_player(run: &mut Value) -> Option<()> {
    let snapshot = snapshot_of(run)?;
    let mut paddle = snapshot.remove("paddle")?;
    let reload_ticks = take_from_round(snapshot, "reload_ticks")?;
    paddle.as_object_mut()?.insert("reload_ticks".into(), reload_ticks);
    snapshot.insert("paddles".into(), json!([paddle]));
    for list in ["paddles", "balls", "shots", "fuses"] {
        for piece in snapshot.get_mut(list)?.as_array_mut()? {
            piece.as_object_mut()?.insert("player".into(), json!(0));
        }
    }
    Some(())
}

/// Until version 3, one map held both the capsules' timers and the upgrades' stacks.
fn separate_upgrades(run: &mut Value) -> Option<()> {
    const TIMED: &str = "Sticky Floor Gun Energy Explosive Slow Magnet GoldShower \
        Fast Weak Freeze Darkness Chaos Ghost BadMagnet";
    let snapshot = snapshot_of(run)?;
    let Value::Object(both) = snapshot.remove("effects")? else { return None };
    let (timed, upgrades): (Map<String, Value>, Map<String, Value>) =
        both.into_iter().partition(|(name, _)| TIMED.split(' ').any(|timed| timed == name));
    let counters = take_from_round(snapshot, "charges")?;
    snapshot.insert("effects".into(), json!({ "timed": timed, "granted": [] }));
    snapshot.insert("upgrades".into(), upgrades.into());
    snapshot.insert("upgrade_counters".into(), counters);
    Some(())
}

/// Until version 4 every run was on the wide court.
fn mark_as_played_wide(run: &mut Value) -> Option<()> {
    let snapshot = snapshot_of(run)?;
    let court = snapshot.get_mut("court")?.as_object_mut()?;
    court.insert("pace".into(), json!(1));
    court.insert("paddle_trim".into(), json!(0));
    let shapes = json!({ "wide": true, "tall": false });
    snapshot.get_mut("run")?.as_object_mut()?.insert("shapes_played".into(), shapes);
    Some(())
}

/// Until version 5 a round did not note a lost life. One that is under way may have had one.
fn mark_lost_life(run: &mut Value) -> Option<()> {
    let round = snapshot_of(run)?.get_mut("round")?.as_object_mut()?;
    let is_under_way = round.get("ticks")?.as_u64()? > 0;
    round.insert("has_lost_life".into(), is_under_way.into());
    Some(())
}

/// Until version 6 no level had extras, and no paddle a skill. It gets one as the run goes on.
fn add_extras_and_meters(run: &mut Value) -> Option<()> {
    let snapshot = snapshot_of(run)?;
    let extras = json!({ "movers": [], "fixtures": [], "vines": [], "foes": [], "attacks": [], "boss": null });
    snapshot.insert("extras".into(), extras);
    let round = snapshot.get_mut("round")?.as_object_mut()?;
    round.insert("boss".into(), Value::Null);
    round.insert("has_extras".into(), false.into());
    for paddle in snapshot.get_mut("paddles")?.as_array_mut()? {
        let paddle = paddle.as_object_mut()?;
        paddle.insert("meter".into(), json!({ "skill": null, "charge": 0, "active_ticks": 0 }));
        paddle.insert("chipped_ticks".into(), json!(0));
    }
    Some(())
}

/// Until version 7 there were no tiers, challenges, routes or rerolls.
fn add_tier_and_draft(run: &mut Value) -> Option<()> {
    let snapshot = snapshot_of(run)?;
    snapshot.insert("draft".into(), json!({ "route": null, "rerolls": 0, "draws": 0 }));
    let run = snapshot.get_mut("run")?.as_object_mut()?;
    for field in ["tier", "head_start", "haste_points"] {
        run.insert(field.into(), json!(0));
    }
    run.insert("paddle_width".into(), json!(72));
    run.insert("points_per_life".into(), json!(50_000));
    run.insert("score_to_beat".into(), Value::Null);
    Some(())
}

/// Until version 7 each upgrade used its counter in its own way. NET's held the saves that were
/// used, and now holds those that are left. Three others need theirs no more.
fn turn_counters_into_tallies(run: &mut Value) -> Option<()> {
    let snapshot = snapshot_of(run)?;
    let Value::Object(mut counters) = snapshot.remove("upgrade_counters")? else { return None };
    counters.retain(|name, _| !["Wings", "Memory", "Overdrive"].contains(&name.as_str()));
    if let Some(stacks) = snapshot.get("upgrades")?.get("Net").and_then(Value::as_u64) {
        let used = counters.get("Net").and_then(Value::as_u64).unwrap_or(0);
        counters.insert("Net".into(), stacks.saturating_sub(used).into());
    }
    let tally = |(name, count): (String, Value)| (name, json!({ "count": count, "credit": 0 }));
    snapshot.insert("tallies".into(), Value::Object(counters.into_iter().map(tally).collect()));
    snapshot.insert("bolts".into(), json!([]));
    Some(())
}

/// Version 6 adds the skill's control. It gets the first key and the first button that the player
/// has not bound to something else.
fn bind_skill(settings: &mut Value) -> Option<()> {
    let keys = ["W", "E", "Q", "F", "G", "H", "J", "K", "L", "T", "U", "I", "O"]
        .map(|letter| json!({ "place": format!("Key{letter}"), "label": letter }));
    let buttons = ["X", "Y", "RB", "LB", "RT", "RS", "LS"].map(Value::from);
    let clashes = |bound: &Value, free: &Value| {
        bound == free
            || ["place", "label"]
                .iter()
                .any(|&part| bound[part].is_string() && bound[part] == free[part])
    };
    for (device, choices) in [("keys", &keys[..]), ("buttons", &buttons[..])] {
        let Some(bindings) = settings.get_mut(device).and_then(Value::as_object_mut) else {
            continue;
        };
        let free =
            choices.iter().find(|free| !bindings.values().any(|bound| clashes(bound, free)))?;
        bindings.insert("skill".into(), free.clone());
    }
    Some(())
}

fn tables_of(scores: &mut Value) -> Option<impl Iterator<Item = &mut Map<String, Value>>> {
    let tables = scores.get_mut("tables")?.as_object_mut()?;
    Some(tables.values_mut().filter_map(Value::as_object_mut))
}

fn snapshot_of(run: &mut Value) -> Option<&mut Map<String, Value>> {
    run.get_mut("snapshot")?.as_object_mut()
}

fn take_from_round(snapshot: &mut Map<String, Value>, field: &str) -> Option<Value> {
    snapshot.get_mut("round")?.as_object_mut()?.remove(field)
}
