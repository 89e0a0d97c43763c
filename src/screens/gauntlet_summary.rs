//! What Game Over adds for a gauntlet: its figures and upgrades, to see and to copy.

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    Frame,
    calendar::date,
    input::Actions,
    levels::Course,
    outside::Request,
    rules::{Phase, Round, effects::Effects, gauntlet, score::Run},
    state::Screen,
    view::art::Ink,
};

pub const COPY: Tool = Tool::new("COPY SUMMARY", "C", GamepadButton::North);

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        copy_summary.in_set(Frame::AnswerActions).run_if(in_state(Screen::GameOver)),
    );
}

pub fn summary(run: &Run, round: &Round, effects: &Effects) -> impl Bundle + use<> {
    let whole = run.after(round);
    children![
        figure("TIME", clock_time(whole.earlier_ticks), Ink::White),
        figure("BEST COMBO", whole.earlier_best_combo.to_string(), Ink::White),
        figure("SEED", run.seed.to_string(), Ink::White),
        super::upgrade::build(effects, false),
    ]
}

fn copy_summary(
    actions: Res<Actions>,
    (course, run, round, effects): (Res<Course>, Res<Run>, Res<Round>, Res<Effects>),
    mut requests: MessageWriter<Request>,
) {
    if !course.is_gauntlet() || !actions.has(COPY.action) {
        return;
    }
    let whole = run.after(&round);
    let build: Vec<String> =
        effects.upgrades().map(|it| super::upgrade::label(it, effects.stacks(it))).collect();
    let parts = [
        if let Course::Daily(day) = *course {
            format!("Breakout daily {}", date(day))
        } else {
            "Breakout gauntlet".to_owned()
        },
        format!("{} points{}", thousands(run.score), if run.assisted { " (assisted)" } else { "" }),
        format!(
            "{}/{} levels",
            run.level - u32::from(round.phase != Phase::Finished),
            gauntlet::LEVELS
        ),
        clock_time(whole.earlier_ticks),
        format!("best combo {}", whole.earlier_best_combo),
        if build.is_empty() { "no upgrades".to_owned() } else { build.join(", ") },
        format!("seed {}", run.seed),
    ];
    requests.write(Request::Boast { summary: parts.join(" · "), seed: run.seed });
}
