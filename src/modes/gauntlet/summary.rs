//! What a gauntlet adds to Game Over: its figures and upgrades, to see and to copy.

use bevy::prelude::*;

use super::{LEVELS, day_of, is_gauntlet};
use crate::{
    app::{AppSystems, GameMode, Palette, calendar, exchange::PlatformRequest, state::Screen},
    input::Actions,
    rules::{
        court::{Phase, Round, Run},
        powers::Upgrades,
    },
    screens::game_over::{GameOverDetails, SpawnGameOver},
    ui::widgets::*,
};

pub const COPY: Tool = Tool::for_letter("COPY SUMMARY", "C", GamepadButton::North);

pub fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Screen::GameOver),
        add_details.after(SpawnGameOver).run_if(is_gauntlet),
    )
    .add_systems(
        PreUpdate,
        copy_summary
            .in_set(AppSystems::HandleInput)
            .run_if(in_state(Screen::GameOver))
            .run_if(is_gauntlet),
    );
}

fn add_details(
    mut commands: Commands,
    run: Res<Run>,
    round: Res<Round>,
    upgrades: Res<Upgrades>,
    details: Single<Entity, With<GameOverDetails>>,
) {
    let whole = run.after(&round);
    let lines = children![
        labelled_value("TIME", clock_time(whole.earlier_ticks), Palette::White),
        labelled_value("BEST COMBO", whole.earlier_best_combo.to_string(), Palette::White),
        labelled_value("SEED", run.seed.to_string(), Palette::White),
        upgrade_names(&upgrades),
    ];
    commands.entity(*details).insert((column(4.0), lines));
}

fn copy_summary(
    actions: Res<Actions>,
    mode: Res<GameMode>,
    run: Res<Run>,
    round: Res<Round>,
    upgrades: Res<Upgrades>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    if !actions.has(COPY.action) {
        return;
    }
    let title = match day_of(&mode) {
        Some(day) => format!("Breakout daily {}", calendar::format_day(day)),
        None => "Breakout gauntlet".to_owned(),
    };
    let assisted = if run.assisted { " (assisted)" } else { "" };
    let levels_cleared = if round.phase == Phase::Finished { run.level } else { run.level - 1 };
    let whole = run.after(&round);
    let held: Vec<String> =
        upgrades.held().map(|upgrade| upgrade_label(upgrade, upgrades.stacks(upgrade))).collect();
    let parts = [
        title,
        format!("{} points{assisted}", thousands(run.score)),
        format!("{levels_cleared}/{LEVELS} levels"),
        clock_time(whole.earlier_ticks),
        format!("best combo {}", whole.earlier_best_combo),
        if held.is_empty() { "no upgrades".to_owned() } else { held.join(", ") },
        format!("seed {}", run.seed),
    ];
    requests.write(PlatformRequest::CopyRunSummary { summary: parts.join(" · "), seed: run.seed });
}
