//! The top ten.

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    Frame,
    audio::{Effect, Sound},
    input::{Action, Actions},
    state::Screen,
    storage::{Entry, RunId, Saves, Scores},
    view::art::Ink,
};

const COLUMN_WIDTHS: [f32; 5] = [20.0, 48.0, 96.0, 56.0, 40.0];

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::HighScore), spawn.after(Saves::refresh)).add_systems(
        PreUpdate,
        answer.in_set(Frame::AnswerActions).run_if(in_state(Screen::HighScore)),
    );
}

fn spawn(mut commands: Commands, saves: Res<Saves>, latest: Res<RunId>) {
    let entries = &saves.scores().entries;
    let titles = line(["", "NAME", "SCORE", "LEVEL", ""].map(String::from), Ink::Grey);
    let places = (0..Scores::PLACES).map(|place| {
        let number = (place + 1).to_string();
        let Some(&Entry { run, name, score, level }) = entries.get(place) else {
            return line([&number, "---", "-", "-", ""].map(String::from), Ink::Grey);
        };
        let (mark, ink) = if run == *latest { ("NEW", Ink::Gold) } else { ("", Ink::White) };
        line([number, name.into(), thousands(score), level.to_string(), mark.to_owned()], ink)
    });
    let table = (column(5.0), each(std::iter::once(titles).chain(places)));
    commands.spawn((
        page(Screen::HighScore),
        children![
            heading("HIGH SCORES"),
            (panel(), children![table]),
            (button("BACK"), Shortcut(Action::Back)),
            hint("ESC OR ENTER BACK", "CLICK TO GO BACK", "TAP TO GO BACK"),
        ],
    ));
}

fn line(cells: [String; 5], ink: Ink) -> impl Bundle {
    let cell = move |(words, width): (String, f32)| {
        (
            Node { width: px(width), justify_content: JustifyContent::End, ..default() },
            children![text(words, ink)],
        )
    };
    (Node::default(), each(cells.into_iter().zip(COLUMN_WIDTHS).map(cell)))
}

fn answer(
    actions: Res<Actions>,
    mut screen: ResMut<NextState<Screen>>,
    mut sounds: MessageWriter<Sound>,
) {
    if actions.has(Action::Back) || actions.has(Action::Confirm) {
        sounds.write(Effect::Back.into());
        screen.set(Screen::Title);
    }
}
