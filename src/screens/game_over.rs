//! The run has ended.

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    Frame,
    audio::{Effect, Sound},
    input::{Action, Actions},
    levels::Course,
    rules::{Phase, Round, effects::Effects, score::Run},
    settings::Settings,
    state::Screen,
    storage::{self, RunId, Saves},
    view::art::Ink,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::GameOver), spawn.after(storage::save_run)).add_systems(
        PreUpdate,
        answer.in_set(Frame::AnswerActions).run_if(in_state(Screen::GameOver)),
    );
}

fn spawn(
    mut commands: Commands,
    (run, id, saves): (Res<Run>, Res<RunId>, Res<Saves>),
    (course, round, effects): (Res<Course>, Res<Round>, Res<Effects>),
    settings: Res<Settings>,
    mut sounds: MessageWriter<Sound>,
) {
    let verdict = match saves.scores(*course).place_of(*id) {
        _ if *course == Course::Trial => "Back to the editor.".to_owned(),
        Some(0) => "★ A new best score! ★".to_owned(),
        Some(place) => format!("★ Number {} in the top ten ★", place + 1),
        None if saves.scores(*course).qualifies(*id) => "★ In the assisted top ten ★".to_owned(),
        None => "Not in the top ten this time.".to_owned(),
    };
    let figures = children![
        figure("SCORE", thousands(run.score), Ink::Gold),
        figure("LEVEL", run.level.to_string(), Ink::White),
    ];
    let (title, ink, sound) = match round.phase {
        Phase::Finished => ("ALL CLEAR!", Ink::Gold, Effect::Victory),
        _ => ("GAME OVER", Ink::Coral, Effect::GameOver),
    };
    // With rewind on, the controls keep their bindings here, and Enter may be one of them.
    let go_on =
        Tool::of("GO ON", if settings.rewind { "{SERVE}" } else { "{OK}" }, Action::Confirm);
    let tools = match (course.is_gauntlet(), settings.rewind) {
        (true, _) => vec![super::gauntlet_summary::COPY, go_on],
        (false, true) => vec![go_on],
        (false, false) => Vec::new(),
    };
    let content = children![
        big_text(title, ink, 2.0),
        (column(4.0), figures),
        (
            Node { display: display_if(course.is_gauntlet()), ..column(4.0) },
            super::gauntlet_summary::summary(&run, &round, &effects)
        ),
        text(verdict, Ink::Cyan),
        (
            Node { display: display_if(tools.is_empty()), ..default() },
            hint("{OK} TO GO ON", "CLICK TO GO ON", "TAP TO GO ON")
        ),
        (Node { display: display_if(!tools.is_empty()), ..default() }, children![toolbar(&tools)]),
    ];
    (commands.spawn((dialog(Screen::GameOver, content), Cooldown::default())))
        .insert_if(ClickAnywhere, || tools.is_empty());
    sounds.write(sound.into());
}

fn answer(
    actions: Res<Actions>,
    (id, course): (Res<RunId>, Res<Course>),
    saves: Res<Saves>,
    mut screen: ResMut<NextState<Screen>>,
) {
    if actions.has(Action::Confirm) {
        let qualifies = saves.scores(*course).qualifies(*id);
        screen.set(if qualifies { Screen::EnterHighScore } else { Screen::Title });
    }
}
