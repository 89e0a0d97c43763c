//! The editor's menu: the commands that act on a whole level or set.

use std::collections::BTreeSet;

use bevy::{ecs::system::SystemParam, prelude::*};
use itertools::Itertools;

use super::{
    EditorPage,
    draft::{Draft, MAX_LEVELS},
    session::EditorSession,
};
use crate::{
    app::{
        AppSystems, Notice, Palette, Phrase, exchange::PlatformRequest, layout::Layout,
        state::Screen,
    },
    autopilot::{Autopilot, Outcome, Report, play_level},
    input::{Action, Actions},
    levels::{ExtraKind, Level, share, text},
    library::files::file_name_for,
    phrase,
    rules::court::{LevelStart, Run},
    runs::{FixedSeed, court_for},
    screens::text_entry::{TextRequest, ask_for_text},
    ui::widgets::*,
};

/// The longest name that LBreakoutHD, which reads the same level files, can show.
const MAX_LETTERS: usize = 30;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(EditorPage::Menu), spawn).add_systems(
        PreUpdate,
        handle_input.in_set(AppSystems::HandleInput).run_if(in_state(EditorPage::Menu)),
    );
}

/// An item of the menu.
#[derive(Component, Clone, Copy, PartialEq)]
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
    /// For LBreakoutHD, which knows no extras.
    ExportPlain,
    ExportWhole,
    Leave,
}

fn spawn(mut commands: Commands, session: Res<EditorSession>) {
    let mut items = vec![
        (phrase!("editor-add-level"), Choice::Add),
        (phrase!("editor-copy-level"), Choice::Copy),
        (phrase!("editor-move-earlier"), Choice::Move(-1)),
        (phrase!("editor-move-later"), Choice::Move(1)),
        (phrase!("editor-name-level"), Choice::NameLevel),
        (phrase!("editor-sign-level"), Choice::SetAuthor),
        (phrase!("editor-delete-level"), Choice::Delete),
        (phrase!("editor-autopilot"), Choice::Autopilot),
        (phrase!("editor-share-level"), Choice::Share),
        (phrase!("editor-name-set"), Choice::NameSet),
        (phrase!("editor-export-set"), Choice::ExportPlain),
    ];
    if session.draft.levels().any(|level| !level.extras.is_empty()) {
        items.push((phrase!("editor-export-whole"), Choice::ExportWhole));
    }
    items.push((phrase!("editor-leave"), Choice::Leave));
    // The menu has the focus, although BACK is above it.
    let item = |(name, choice): (Phrase, Choice)| {
        (
            menu_item(name),
            FocusFirst(choice == Choice::Add),
            choice,
            observe(choose),
            observe(close),
        )
    };
    let items = menu_of(items.into_iter().map(item).collect());
    let header =
        children![text(shorten(&session.set.name, 24), Palette::Gold), toolbar(vec![Tool::BACK])];
    commands.spawn(dialog(EditorPage::Menu, children![(row(10.0), header), items]));
}

fn close(_: On<Activate>, mut page: ResMut<NextState<EditorPage>>) {
    page.set(EditorPage::Painting);
}

fn handle_input(mut commands: Commands, actions: Res<Actions>) {
    if actions.has(Action::Leave) {
        commands.set_state(Screen::Levels);
    } else if actions.has(Action::Back) {
        commands.set_state(EditorPage::Painting);
    }
}

fn choose(
    activate: On<Activate>,
    mut commands: Commands,
    choices: Query<&Choice>,
    new_run: NewRun,
    mut session: ResMut<EditorSession>,
    mut notice: ResMut<Notice>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    let Ok(&choice) = choices.get(activate.entity) else { return };
    let level_number = session.level_number();
    let EditorSession { draft, set, .. } = &mut *session;
    let level = draft.level().clone();
    let mut ask = |title, text, on_done| {
        ask_for_text(
            TextRequest { text, ..TextRequest::new(title, Screen::Editor, on_done) },
            &mut commands,
        )
    };
    match choice {
        Choice::Add | Choice::Copy if draft.levels().len() >= MAX_LEVELS => {
            notice.show(phrase!("editor-set-is-full", most = MAX_LEVELS));
        }
        Choice::Add => draft.insert(Level { author: level.author, ..default() }),
        Choice::Copy => draft.insert(level),
        Choice::Move(step) => draft.shift(step),
        Choice::Delete => {
            draft.delete();
            notice.show(phrase!("editor-level-deleted"));
        }
        Choice::NameLevel => ask(phrase!("editor-ask-level-name"), level.name, |world, name| {
            world.resource_mut::<EditorSession>().draft.level_mut().name = check_name(name)?;
            Ok(())
        }),
        Choice::SetAuthor => ask(phrase!("editor-ask-author"), level.author, |world, author| {
            world.resource_mut::<EditorSession>().draft.level_mut().author = check_name(author)?;
            Ok(())
        }),
        Choice::NameSet => ask(phrase!("editor-ask-set-name"), set.name.clone(), |world, name| {
            if !name.is_empty() {
                world.resource_mut::<EditorSession>().set.name = check_name(name)?;
            }
            Ok(())
        }),
        Choice::Autopilot | Choice::Share if level.is_empty() => {
            notice.show(phrase!("editor-level-is-empty"));
        }
        Choice::Autopilot => notice.show(autopilot_report(&level, new_run.start_at(level_number))),
        Choice::Share => {
            requests.write(PlatformRequest::CopyLevelCode(share::encode(&level)));
        }
        Choice::ExportPlain | Choice::ExportWhole => {
            let (text, remark) = match choice {
                Choice::ExportPlain => (text::write_plain_set(draft.levels()), left_out_of(draft)),
                _ => (text::write_set(draft.levels()), None),
            };
            requests.write(PlatformRequest::Export {
                file_name: file_name_for(&set.name),
                text,
                remark,
            });
        }
        Choice::Leave => commands.set_state(Screen::Levels),
    }
}

/// Says which kinds of extra an export for LBreakoutHD leaves out, if any.
fn left_out_of(draft: &Draft) -> Option<Phrase> {
    let kinds: BTreeSet<ExtraKind> =
        draft.levels().flat_map(|level| &level.extras).map(|extra| extra.kind).collect();
    let words = kinds.iter().map(|kind| kind.info().symbol).join(", ");
    let levels = draft.levels().filter(|level| !level.extras.is_empty()).count();
    (levels > 0)
        .then(|| phrase!("editor-left-out", levels = levels, kinds = Phrase::Verbatim(words)))
}

fn check_name(name: String) -> Result<String, Phrase> {
    match name.chars().count() {
        0..=MAX_LETTERS => Ok(name),
        count => Err(phrase!("editor-name-too-long", most = MAX_LETTERS, count = count)),
    }
}

/// What decides how a trial would start: the seed, and the court that has the window's shape.
#[derive(SystemParam)]
struct NewRun<'w> {
    seed: Res<'w, FixedSeed>,
    layout: Res<'w, Layout>,
}

impl NewRun<'_> {
    fn start_at(&self, level: u32) -> LevelStart {
        let run = Run::new(self.seed.or_random(), level);
        LevelStart::new(run, court_for(&self.layout))
    }
}

/// Lets the autopilot play the level, and says how it went.
fn autopilot_report(level: &Level, start: LevelStart) -> Phrase {
    let Report { outcome, ticks, balls_lost, handouts, .. } =
        play_level(level, start, Autopilot::default());
    let time = clock_time(ticks);
    if outcome == Outcome::Cleared {
        phrase!("editor-autopilot-cleared", time = time, balls = balls_lost, stalls = handouts)
    } else {
        phrase!("editor-autopilot-gave-up", time = time, balls = balls_lost, stalls = handouts)
    }
}
