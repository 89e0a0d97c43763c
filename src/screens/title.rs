//! The title: the logo, what the game is, and the main menu.

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    Frame,
    levels::Course,
    runs::{self, Plan},
    settings::Settings,
    state::Screen,
    storage::Saves,
    view::art::{self, Ink},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), spawn.after(Saves::refresh)).add_systems(
        PreUpdate,
        answer.in_set(Frame::AnswerActions).run_if(in_state(Screen::Title)),
    );
}

#[derive(Component, Clone, Copy)]
enum Choice {
    Continue,
    Go(Screen),
    Quit,
}

fn spawn(mut commands: Commands, saves: Res<Saves>, settings: Res<Settings>) {
    let items = [
        saves.run().map(|_| ("CONTINUE", Choice::Continue)),
        Some(("START", Choice::Go(Screen::PaddleSelect))),
        Some(("HIGH SCORES", Choice::Go(Screen::HighScore))),
        Some(("PRACTICE", Choice::Go(Screen::Practice))),
        Some(("GAUNTLET", Choice::Go(Screen::Gauntlet))),
        Some(("LEVELS", Choice::Go(Screen::Levels))),
        Some(("SETTINGS", Choice::Go(Screen::Settings))),
        Some(("HELP", Choice::Go(Screen::Help))),
        cfg!(not(target_family = "wasm")).then_some(("QUIT", Choice::Quit)),
    ];
    let with_keys = if settings.keys.do_arrows_move() {
        "{LEFT}/{RIGHT}, ← → or the mouse move the paddle."
    } else {
        "{LEFT}/{RIGHT} or the mouse move the paddle."
    };
    let moving =
        [with_keys, with_keys, "Drag anywhere to move the paddle.", "The stick moves the paddle."];
    let choosing = [
        "↑ ↓ CHOOSE · {OK} SELECT · F11 FULL SCREEN",
        "CLICK TO CHOOSE · F11 FULL SCREEN",
        "TAP TO CHOOSE",
        "↑ ↓ CHOOSE · {OK} SELECT",
    ];
    let account = children![
        text("Break every brick. Keep the ball in play.", Ink::Silver),
        worded(moving, Ink::Grey),
        hint(
            "{SERVE} serves, {PAUSE} pauses, {MUTE} mutes.",
            "Click to serve, right-click to pause.",
            "Tap to serve."
        ),
    ];
    commands.spawn((
        page(Screen::Title),
        children![
            art::image("logo"),
            (column(2.0), account),
            menu(items.into_iter().flatten().collect()),
            worded(choosing, Ink::Grey),
        ],
    ));
}

fn answer(
    mut commands: Commands,
    chosen: Chosen<Choice>,
    mut saves: ResMut<Saves>,
    mut screen: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
) {
    match chosen.get() {
        Some(Choice::Go(next)) => {
            commands.insert_resource(Plan::default());
            commands.insert_resource(Course::Campaign);
            screen.set(next);
        }
        Some(Choice::Continue) => {
            // Another window may have played since the menu was made.
            saves.reread();
            commands.queue(runs::resume(saves.run().map(|run| run.course).unwrap_or_default()));
        }
        Some(Choice::Quit) => {
            exit.write(AppExit::Success);
        }
        None => {}
    }
}
