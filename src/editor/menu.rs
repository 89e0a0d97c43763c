//! The editor's menu: the commands that act on a whole level or set.

use bevy::prelude::*;

use super::{EditorPage, draft::MAX_LEVELS, session::EditorSession};
use crate::{
    app::{AppSystems, Notice, Palette, exchange::PlatformRequest, state::Screen},
    autopilot::{Outcome, Report, play_level},
    input::{Action, Actions},
    levels::{Level, share, text},
    library::files::file_name_for,
    rules::court::{LevelStart, Run},
    runs::FixedSeed,
    screens::text_entry::{TextRequest, ask_for_text},
    ui::widgets::{Chosen, Tool, clock_time, dialog, menu, row, shorten, text, toolbar},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(EditorPage::Menu), spawn).add_systems(
        PreUpdate,
        (close, handle_input).in_set(AppSystems::HandleInput).run_if(in_state(EditorPage::Menu)),
    );
}

/// An item of the menu.
#[derive(Component, Clone, Copy)]
enum Choice {
    Add,
    Copy,
    /// Moves the level this many places later in the set.
    Move(isize),
    Delete,
    NameLevel,
    SetAuthor,
    NameSet,
    Autopilot,
    Share,
    Export,
    Leave,
}

fn spawn(mut commands: Commands, session: Res<EditorSession>) {
    let items = menu(vec![
        ("ADD A LEVEL", Choice::Add),
        ("COPY LEVEL", Choice::Copy),
        ("MOVE EARLIER", Choice::Move(-1)),
        ("MOVE LATER", Choice::Move(1)),
        ("NAME LEVEL", Choice::NameLevel),
        ("SIGN LEVEL", Choice::SetAuthor),
        ("DELETE LEVEL", Choice::Delete),
        ("AUTOPILOT", Choice::Autopilot),
        ("SHARE LEVEL", Choice::Share),
        ("NAME THE SET", Choice::NameSet),
        ("EXPORT THE SET", Choice::Export),
        ("LEAVE", Choice::Leave),
    ]);
    let header = children![
        text(shorten(&session.set.name, 24), Palette::Gold),
        toolbar(&[Tool::for_action("BACK", "{BACK}", Action::Back)])
    ];
    commands.spawn(dialog(EditorPage::Menu, children![(row(10.0), header), items]));
}

/// Any choice closes the menu, as Back does.
fn close(actions: Res<Actions>, chosen: Chosen<Choice>, mut page: ResMut<NextState<EditorPage>>) {
    if chosen.get().is_some() || actions.has(Action::Back) {
        page.set(EditorPage::Painting);
    }
}

fn handle_input(
    mut commands: Commands,
    chosen: Chosen<Choice>,
    seed: Res<FixedSeed>,
    mut session: ResMut<EditorSession>,
    mut notice: ResMut<Notice>,
    mut screen: ResMut<NextState<Screen>>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    let Some(choice) = chosen.get() else { return };
    let level_number = session.level_number();
    let EditorSession { draft, set, .. } = &mut *session;
    let level = draft.level().clone();
    let mut ask = |title, text, on_done| {
        ask_for_text(TextRequest { title, text, return_to: Screen::Editor, on_done }, &mut commands)
    };
    match choice {
        Choice::Add | Choice::Copy if draft.levels().len() >= MAX_LEVELS => {
            notice.show(format!("A set holds {MAX_LEVELS} levels at most."));
        }
        Choice::Add => draft.insert(Level { author: level.author, ..default() }),
        Choice::Copy => draft.insert(level),
        Choice::Move(step) => draft.shift(step),
        Choice::Delete => {
            draft.delete();
            notice.show("The level is deleted. UNDO brings it back.");
        }
        Choice::NameLevel => ask("THE LEVEL'S NAME", level.name, |world, name| {
            world.resource_mut::<EditorSession>().draft.level_mut().name = name;
        }),
        Choice::SetAuthor => ask("ITS AUTHOR", level.author, |world, author| {
            world.resource_mut::<EditorSession>().draft.level_mut().author = author;
        }),
        Choice::NameSet => ask("THE SET'S NAME", set.name.clone(), |world, name| {
            if !name.is_empty() {
                world.resource_mut::<EditorSession>().set.name = name;
            }
        }),
        Choice::Autopilot | Choice::Share if level.is_empty() => {
            notice.show("Paint something to break first.");
        }
        Choice::Autopilot => {
            notice.show(autopilot_report(&level, Run::new(seed.or_random(), level_number)))
        }
        Choice::Share => {
            requests.write(PlatformRequest::CopyLevelCode(share::encode(&level)));
        }
        Choice::Export => {
            let file_name = file_name_for(&set.name);
            requests.write(PlatformRequest::Export {
                file_name,
                text: text::write_set(draft.levels()),
            });
        }
        Choice::Leave => screen.set(Screen::Levels),
    }
}

/// Lets the autopilot play the level, and says how it went.
fn autopilot_report(level: &Level, run: Run) -> String {
    let Report { outcome, ticks, balls_lost, handouts, .. } =
        play_level(level, LevelStart::new(run));
    let verb = if outcome == Outcome::Cleared { "cleared it in" } else { "gave up after" };
    format!(
        "The autopilot {verb} {}. Balls lost: {balls_lost}. Stalls: {handouts}.",
        clock_time(ticks)
    )
}
