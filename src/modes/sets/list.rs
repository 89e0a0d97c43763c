//! LEVELS: the list of all sets, one page at a time, with a picture of the highlighted one.

use bevy::prelude::*;

use super::details::OpenSet;
use crate::{
    app::{AppSystems, Notice, Palette, exchange::PlatformRequest, state::Screen},
    editor,
    input::{Action, Actions, Device},
    levels::{SetId, text::ParsedSet},
    library::{
        AcceptsPagePaste, Origin, SetInfo, SetReader, Summary, invalidate_summaries, summarise_more,
    },
    screens::text_entry::{TextRequest, ask_for_text},
    storage::{SavedScores, reload_scores, reload_sets},
    ui::widgets::*,
};

const SEARCH: Tool = Tool::for_letter("SEARCH", "F", GamepadButton::North);
const NEW: Tool = Tool::for_letter("NEW SET", "N", GamepadButton::West);
const PASTE: Tool = Tool::for_letter("PASTE CODE", "V", GamepadButton::LeftTrigger);
const OPEN: Tool = Tool::for_letter("OPEN FILE", "O", GamepadButton::RightTrigger);
const ROWS_ON_A_PAGE: usize = 11;
const ROWS_FOR_FINGERS: usize = 6;

pub fn plugin(app: &mut App) {
    let has_rows = || any_with_component::<Row>;
    app.init_resource::<ListPosition>()
        .add_systems(OnEnter(Screen::Title), forget_position)
        .add_systems(
            OnEnter(Screen::Levels),
            (reload_scores, reload_sets, invalidate_summaries, accept_page_paste).chain(),
        )
        .add_systems(
            PreUpdate,
            ((follow_highlight, open_chosen_set).run_if(has_rows()), handle_input)
                .chain()
                .in_set(AppSystems::HandleInput)
                .run_if(in_state(Screen::Levels)),
        )
        .add_systems(
            Update,
            (summarise_more, respawn_if_changed, draw_preview.run_if(has_rows()))
                .chain()
                .in_set(AppSystems::Draw)
                .run_if(in_state(Screen::Levels)),
        );
}

/// What the player has searched for and highlighted. It outlasts the screen, so coming back from
/// a set finds the list as it was.
#[derive(Resource, Default)]
struct ListPosition {
    query: String,
    /// The highlighted set's index among all that match the query.
    index: usize,
}

/// What the page on screen shows. When this would change, the page is spawned again.
#[derive(Component, PartialEq)]
struct ListPage {
    sets: Vec<SetInfo>,
    /// For each set, how many of its levels are cleared.
    progress: Vec<String>,
    /// This page's number from 0, the number of pages, and the most sets on one.
    number: usize,
    page_count: usize,
    rows: usize,
}

/// A set's item in the menu, with its index on the page.
#[derive(Component, Clone, Copy)]
struct Row(usize);

/// The node beside the list, and the set that it shows.
#[derive(Component)]
struct PreviewPane(Option<SetId>);

/// The marker has an entity of its own, because the page is spawned later in the frame.
fn accept_page_paste(mut commands: Commands) {
    commands.spawn((AcceptsPagePaste, DespawnOnExit(Screen::Levels)));
}

fn forget_position(mut position: ResMut<ListPosition>) {
    *position = default();
}

/// The page changes with the query, the device, and as sets are summarised in the background.
fn respawn_if_changed(
    mut commands: Commands,
    position: Res<ListPosition>,
    device: Res<Device>,
    scores: Res<SavedScores>,
    mut reader: SetReader,
    shown: Option<Single<(Entity, &ListPage)>>,
) {
    let matches = reader.search(&position.query);
    let rows = if *device == Device::Touch { ROWS_FOR_FINGERS } else { ROWS_ON_A_PAGE };
    let index = position.index.min(matches.len().saturating_sub(1));
    let (number, page_count) = (index / rows, matches.len().div_ceil(rows));
    let sets: Vec<SetInfo> = matches.into_iter().skip(number * rows).take(rows).collect();
    let progress = sets.iter().map(|set| progress_of(set.id, &reader, &scores)).collect();
    let wanted = ListPage { sets, progress, number, page_count, rows };

    if let Some(shown) = shown {
        let (entity, list) = *shown;
        if *list == wanted {
            return;
        }
        commands.entity(entity).despawn();
    }
    spawn(&mut commands, wanted, &position.query, index % rows);
}

/// Text such as "3/8", with a star once every level that has something to break is cleared.
fn progress_of(id: SetId, reader: &SetReader, scores: &SavedScores) -> String {
    let Some(Summary { level_count, playable, .. }) = reader.known_summary(id) else {
        return String::new();
    };
    let table = scores.table(&id.game_mode());
    let cleared = playable.iter().filter(|number| table.cleared.contains(number)).count();
    if *level_count == 0 {
        "BROKEN".to_owned()
    } else if cleared > 0 && cleared == playable.len() {
        format!("★ {level_count}/{level_count}")
    } else {
        format!("{cleared}/{level_count}")
    }
}

fn spawn(commands: &mut Commands, list: ListPage, query: &str, highlighted: usize) {
    let title = if query.is_empty() {
        "LEVELS".to_owned()
    } else {
        format!("“{}”", shorten(query, 14))
    };
    let mut root = commands.spawn(page(Screen::Levels));
    root.with_children(|root| {
        root.spawn(heading(title));
        root.spawn(panel()).with_children(|panel| {
            let mut content = panel.spawn(Node {
                align_items: AlignItems::Start,
                column_gap: px(10),
                ..default()
            });
            if list.sets.is_empty() {
                content.with_child(text("No set, author or level matches.", Palette::Silver));
            } else {
                content.with_child(set_menu(&list, highlighted)).with_child(preview_pane());
            }
        });
        root.spawn((
            row(4.0),
            children![toolbar(&[SEARCH, NEW, PASTE, OPEN]), pager(list.number, list.page_count)],
        ));
        root.spawn(hint("↑ ↓ CHOOSE · ← → PAGE · {OK} OPEN · {BACK} BACK", "", ""));
    });
    root.insert(list);
}

fn set_menu(list: &ListPage, highlighted: usize) -> impl Bundle + use<> {
    let item = |index: usize| {
        let margin = Node { margin: UiRect::right(px(6)), ..default() };
        let progress = (margin, text(list.progress[index].clone(), Palette::Cyan));
        (Row(index), wide_item(shorten(&list.sets[index].name, 24), progress))
    };
    let items: Vec<_> = (0..list.sets.len()).map(item).collect();
    // A short page is as high as a full one, so the buttons stay under the mouse.
    let height = Responsive(|node, fit| node.min_height = px(if fit.touch { 0 } else { 220 }));
    (Node::default(), height, children![(wide_menu(highlighted), children_from(items))])
}

fn preview_pane() -> impl Bundle {
    let if_there_is_room =
        Responsive(|node, fit| node.display = display_if(!fit.touch && !fit.upright));
    (PreviewPane(None), Node { width: px(284), ..column(4.0) }, if_there_is_room)
}

fn draw_preview(
    mut commands: Commands,
    list: Single<&ListPage>,
    menu: Single<&Menu>,
    scores: Res<SavedScores>,
    mut reader: SetReader,
    pane: Single<(Entity, &mut PreviewPane)>,
) {
    let (entity, mut pane) = pane.into_inner();
    let set = &list.sets[menu.highlighted];
    if pane.0 == Some(set.id) {
        return;
    }
    pane.0 = Some(set.id);

    let level = &reader.summary(set.id).cover;
    let origin = match set.origin {
        Origin::Campaign => "Five worlds, and then no end.",
        Origin::Own => "Made here.",
        Origin::Opened => "Opened from a file or a code.",
        Origin::Installed => "From an installed LBreakout.",
    };
    let best = match scores.table(&set.id.game_mode()).top_ten().first() {
        Some(entry) => format!("BEST {}", thousands(entry.score)),
        None => String::new(),
    };
    commands.entity(entity).despawn_children().insert(children![
        small_preview(level),
        text(shorten(&level.name, 30), Palette::White),
        text(credit(&level.author), Palette::Cyan),
        text(origin, Palette::Grey),
        text(best, Palette::Gold),
    ]);
}

/// Remembers the highlighted set. Left and right move it to the same row of another page.
fn follow_highlight(
    actions: Res<Actions>,
    list: Single<&ListPage>,
    menu: Single<&Menu>,
    mut position: ResMut<ListPosition>,
) {
    let page_number = wrap_index(list.number, actions.sideways(), list.page_count);
    position.index = page_number * list.rows + menu.highlighted;
}

fn open_chosen_set(
    mut commands: Commands,
    chosen: Chosen<Row>,
    list: Single<&ListPage>,
    scores: Res<SavedScores>,
    mut reader: SetReader,
    mut notice: ResMut<Notice>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let Some(Row(index)) = chosen.get() else { return };
    let info = list.sets[index].clone();
    let set = match reader.load(info.id) {
        Ok(set) => set,
        // It opens with no levels, so that the player can delete it.
        Err(_) if info.origin.is_stored() => ParsedSet::default(),
        Err(error) => return notice.show(error),
    };
    notice.0 = set.warning().map(|warning| format!("{}: {warning}", info.name));
    let furthest_level = scores.table(&info.id.game_mode()).furthest_level;
    commands.insert_resource(OpenSet::new(info, set.levels, furthest_level as usize));
    screen.set(Screen::LevelSet);
}

/// Handles the tools under the list, and Back.
fn handle_input(
    mut commands: Commands,
    actions: Res<Actions>,
    chosen: Chosen<Row>,
    mut position: ResMut<ListPosition>,
    mut screen: ResMut<NextState<Screen>>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    if chosen.get().is_some() {
        return;
    }
    // A browser handles Ctrl+V itself.
    let is_paste_shortcut = actions.has(Action::Command('V')) && cfg!(not(target_family = "wasm"));
    if actions.has(SEARCH.action) {
        let request = TextRequest {
            title: "SEARCH",
            text: position.query.clone(),
            return_to: Screen::Levels,
            on_done: |world, query| world.insert_resource(ListPosition { query, index: 0 }),
        };
        ask_for_text(request, &mut commands);
    } else if actions.has(NEW.action) {
        editor::open_new("My levels".to_owned(), Vec::new(), 0, &mut commands);
    } else if actions.has(PASTE.action) || is_paste_shortcut {
        requests.write(PlatformRequest::Paste);
    } else if actions.has(OPEN.action) {
        requests.write(PlatformRequest::PickFile);
    } else if actions.has(Action::Back) && position.query.is_empty() {
        screen.set(Screen::Title);
    } else if actions.has(Action::Back) {
        // The first Back only clears the search.
        *position = default();
    }
}
