//! The list of level sets.

use bevy::prelude::*;

use super::{
    editor,
    level_set::{self, OpenSet},
    text_entry::{Question, ask},
    widgets::*,
};
use crate::{
    Frame,
    input::{Action, Actions, Device},
    levels::Course,
    library::{Card, Library, Origin},
    news::News,
    outside::Request,
    state::Screen,
    view::art::Ink,
};

const SEARCH: Tool = Tool::new("SEARCH", "F", GamepadButton::North);
const NEW: Tool = Tool::new("NEW SET", "N", GamepadButton::West);
const PASTE: Tool = Tool::new("PASTE CODE", "V", GamepadButton::LeftTrigger);
const OPEN: Tool = Tool::new("OPEN FILE", "O", GamepadButton::RightTrigger);

pub fn plugin(app: &mut App) {
    app.init_resource::<Browsing>()
        .add_systems(OnEnter(Screen::Title), |mut browsing: ResMut<Browsing>| *browsing = default())
        .add_systems(
            PreUpdate,
            answer.in_set(Frame::AnswerActions).run_if(in_state(Screen::Levels)),
        )
        .add_systems(
            Update,
            (draw_list, draw_preview).chain().in_set(Frame::Draw).run_if(in_state(Screen::Levels)),
        );
}

/// It outlasts the screen, so that coming back from a set finds the list as it was.
#[derive(Resource, Default)]
struct Browsing {
    query: String,
    /// The highlighted set's place among all that match.
    place: usize,
}

#[derive(Component, PartialEq)]
struct List {
    cards: Vec<Card>,
    /// The place of the first of them, and how many match in all.
    first: usize,
    matches: usize,
    rows: usize,
    marks: Vec<String>,
}

#[derive(Component, Clone, Copy)]
struct Row(usize);

#[derive(Component)]
struct Showing(Option<Course>);

fn draw_list(
    mut commands: Commands,
    (browsing, device): (Res<Browsing>, Res<Device>),
    mut library: Library,
    shown: Option<Single<(Entity, &List)>>,
) {
    let (all, rows) =
        (library.search(&browsing.query), if *device == Device::Touch { 6 } else { 11 });
    let place = browsing.place.min(all.len().saturating_sub(1));
    let (first, matches) = (place - place % rows, all.len());
    let cards: Vec<Card> = all.into_iter().skip(first).take(rows).collect();
    let marks = cards.iter().map(|card| progress(card, &library)).collect();
    let list = List { cards, first, matches, rows, marks };
    if let Some(shown) = shown {
        if *shown.1 == list {
            return;
        }
        commands.entity(shown.0).despawn();
    }

    let item = |(index, (card, mark)): (usize, (&Card, &String))| {
        let mark =
            (Node { margin: UiRect::right(px(6)), ..default() }, text(mark.clone(), Ink::Cyan));
        (Row(index), wide_item(clip(&card.name, 24), mark))
    };
    let items = each(list.cards.iter().zip(&list.marks).enumerate().map(item).collect::<Vec<_>>());
    let beside = Responsive(|node, fit| node.display = display_if(!fit.touch && !fit.upright));
    let mut sets =
        commands.spawn(Node { align_items: AlignItems::Start, column_gap: px(10), ..default() });
    if matches == 0 {
        sets.with_child(text("No set, author or level matches.", Ink::Silver));
    } else {
        let height =
            Node { min_height: px(if *device == Device::Touch { 0 } else { 220 }), ..default() };
        sets.with_child((height, children![(wide_menu(place - first), items)])).with_child((
            Showing(None),
            Node { width: px(284), ..column(4.0) },
            beside,
        ));
    }
    let sets = sets.id();
    let title = if browsing.query.is_empty() {
        "LEVELS".to_owned()
    } else {
        format!("“{}”", clip(&browsing.query, 14))
    };
    let sheets = pager(first / rows, matches.div_ceil(rows));
    let root = commands.spawn((list, page(Screen::Levels), children![heading(title)])).id();
    commands.spawn((panel(), ChildOf(root))).add_child(sets);
    commands.spawn((
        row(4.0),
        ChildOf(root),
        children![toolbar(&[SEARCH, NEW, PASTE, OPEN]), sheets],
    ));
    commands
        .spawn((ChildOf(root), hint("↑ ↓ CHOOSE · ← → PAGE · {OK} OPEN · {BACK} BACK", "", "")));
}

/// How many levels have been cleared, with a star once all that have something to break are.
fn progress(card: &Card, library: &Library) -> String {
    let Some(summary) = library.summaries.get(&card.course) else { return String::new() };
    let (total, scores) = (summary.levels, library.saves.scores(card.course));
    match summary.playable.iter().filter(|number| scores.cleared.contains(number)).count() {
        _ if total == 0 => "BROKEN".to_owned(),
        cleared @ 1.. if cleared == summary.playable.len() => format!("★ {total}/{total}"),
        cleared => format!("{cleared}/{total}"),
    }
}

fn draw_preview(
    mut commands: Commands,
    mut library: Library,
    (list, menu): (Single<&List>, Single<&Menu>),
    pane: Single<(Entity, &mut Showing)>,
) {
    let ((entity, mut showing), card) = (pane.into_inner(), &list.cards[menu.highlighted]);
    if showing.0.replace(card.course) == Some(card.course) {
        return;
    }
    let level = library.summary(card.course).cover.clone();
    let origin = match card.origin {
        Origin::Campaign => "Five worlds, and then no end.",
        Origin::Own => "Made here.",
        Origin::Opened => "Opened from a file or a code.",
        Origin::Installed => "From an installed LBreakout.",
    };
    let best = library.saves.scores(card.course).top_ten().first().map(|entry| entry.score);
    commands.entity(entity).despawn_children().insert(children![
        small_preview(&level),
        text(clip(&level.name, 30), Ink::White),
        text(level_set::credit(&level.author), Ink::Cyan),
        text(origin, Ink::Grey),
        text(best.map(|best| format!("BEST {}", thousands(best))).unwrap_or_default(), Ink::Gold),
    ]);
}

fn answer(
    mut commands: Commands,
    (actions, chosen): (Res<Actions>, Chosen<Row>),
    (list, menu): (Single<&List>, Option<Single<&Menu>>),
    (mut browsing, mut library, mut news): (ResMut<Browsing>, Library, ResMut<News>),
    mut screen: ResMut<NextState<Screen>>,
    mut requests: MessageWriter<Request>,
) {
    let sheet =
        wrap(list.first / list.rows, actions.sideways(), list.matches.div_ceil(list.rows).max(1));
    browsing.place = sheet * list.rows + menu.map_or(0, |menu| menu.highlighted);
    if let Some(card) = chosen.get().map(|Row(index)| list.cards[index].clone()) {
        match library.load(card.course) {
            Err(error) if !card.origin.is_stored() => news.tell(error),
            loaded => {
                let reached = library.saves.scores(card.course).furthest_level as usize;
                let set = loaded.unwrap_or_default();
                news.0 = set.warning().map(|warning| format!("{}: {warning}", card.name));
                commands.insert_resource(OpenSet::new(card, set.levels, reached));
                screen.set(Screen::LevelSet);
            }
        }
    } else if actions.has(SEARCH.action) {
        let on_answer =
            |world: &mut World, query| world.insert_resource(Browsing { query, place: 0 });
        ask(
            Question {
                title: "SEARCH",
                text: browsing.query.clone(),
                from: Screen::Levels,
                on_answer,
            },
            &mut commands,
        );
    } else if actions.has(NEW.action) {
        editor::open_new("My levels".to_owned(), Vec::new(), 0, &mut commands);
    // A browser answers Ctrl+V itself.
    } else if actions.has(PASTE.action)
        || actions.has(Action::Command('V')) && cfg!(not(target_family = "wasm"))
    {
        requests.write(Request::Paste);
    } else if actions.has(OPEN.action) {
        requests.write(Request::PickFile);
    } else if actions.has(Action::Back) && browsing.query.is_empty() {
        screen.set(Screen::Title);
    } else if actions.has(Action::Back) {
        *browsing = default();
    }
}
