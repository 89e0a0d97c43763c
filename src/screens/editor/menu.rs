//! The editor's menu: all that is done to a whole level or set.

use bevy::prelude::*;

use super::Editing;
use crate::{
    Frame,
    autopilot::{Outcome, play_level},
    input::{Action, Actions},
    levels::{Level, draft::MOST_LEVELS, share, text},
    news::News,
    outside::Request,
    rules::score::Run,
    runs::FixedSeed,
    screens::{
        text_entry::{Question, ask},
        widgets::*,
    },
    set_files::file_name_for,
    state::{EditorPage, Screen},
    view::art::Ink,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(EditorPage::Menu), spawn).add_systems(
        PreUpdate,
        answer.in_set(Frame::AnswerActions).run_if(in_state(EditorPage::Menu)),
    );
}

#[derive(Component, Clone, Copy)]
enum Choice {
    Add,
    Copy,
    Shift(isize),
    Delete,
    Name,
    Sign,
    NameSet,
    Autopilot,
    Share,
    Export,
    Leave,
}

fn spawn(mut commands: Commands, editing: Res<Editing>) {
    let items = menu(vec![
        ("ADD A LEVEL", Choice::Add),
        ("COPY LEVEL", Choice::Copy),
        ("MOVE EARLIER", Choice::Shift(-1)),
        ("MOVE LATER", Choice::Shift(1)),
        ("NAME LEVEL", Choice::Name),
        ("SIGN LEVEL", Choice::Sign),
        ("DELETE LEVEL", Choice::Delete),
        ("AUTOPILOT", Choice::Autopilot),
        ("SHARE LEVEL", Choice::Share),
        ("NAME THE SET", Choice::NameSet),
        ("EXPORT THE SET", Choice::Export),
        ("LEAVE", Choice::Leave),
    ]);
    let head = children![
        text(clip(&editing.set.name, 24), Ink::Gold),
        toolbar(&[Tool::of("BACK", "{BACK}", Action::Back)])
    ];
    commands.spawn(dialog(EditorPage::Menu, children![(row(10.0), head), items]));
}

fn answer(
    mut commands: Commands,
    (actions, chosen): (Res<Actions>, Chosen<Choice>),
    (mut editing, mut news, seed): (ResMut<Editing>, ResMut<News>, Res<FixedSeed>),
    (mut page, mut screen): (ResMut<NextState<EditorPage>>, ResMut<NextState<Screen>>),
    mut requests: MessageWriter<Request>,
) {
    if chosen.get().is_some() || actions.has(Action::Back) {
        page.set(EditorPage::Painting);
    }
    let Some(choice) = chosen.get() else { return };
    let Editing { draft, set, .. } = &mut *editing;
    let level = draft.level().clone();
    let mut question = |title, text, on_answer| {
        ask(Question { title, text, from: Screen::Editor, on_answer }, &mut commands)
    };
    match choice {
        Choice::Add | Choice::Copy if draft.levels().len() >= MOST_LEVELS => {
            news.tell(format!("A set holds {MOST_LEVELS} levels at most."));
        }
        Choice::Add => draft.insert(Level { author: level.author, ..default() }),
        Choice::Copy => draft.insert(level),
        Choice::Shift(step) => draft.shift(step),
        Choice::Delete => {
            draft.delete();
            news.tell("The level is deleted. UNDO brings it back.");
        }
        Choice::Name => question("THE LEVEL'S NAME", level.name, |world, name| {
            world.resource_mut::<Editing>().draft.level_mut().name = name;
        }),
        Choice::Sign => question("ITS AUTHOR", level.author, |world, author| {
            world.resource_mut::<Editing>().draft.level_mut().author = author;
        }),
        Choice::NameSet => question("THE SET'S NAME", set.name.clone(), |world, name| {
            if !name.is_empty() {
                world.resource_mut::<Editing>().set.name = name;
            }
        }),
        Choice::Autopilot | Choice::Share if level.is_empty() => {
            news.tell("Paint something to break first.")
        }
        Choice::Autopilot => news.tell(autopilot_report(&level, editing.trial_run(&seed))),
        Choice::Share => _ = requests.write(Request::Share(share::encode(&level))),
        Choice::Export => {
            let (file_name, text) = (file_name_for(&set.name), text::write_set(draft.levels()));
            requests.write(Request::Export { file_name, text });
        }
        Choice::Leave => screen.set(Screen::Levels),
    }
}

fn autopilot_report(level: &Level, run: Run) -> String {
    let report = play_level(level, run);
    let verb = if report.outcome == Outcome::Cleared { "cleared it in" } else { "gave up after" };
    let (time, stalls) = (clock_time(report.ticks), report.handouts);
    format!("The autopilot {verb} {time}. Balls lost: {}. Stalls: {stalls}.", report.balls_lost)
}
