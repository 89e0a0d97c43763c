//! LEVELS: the list of all sets, a picture of the highlighted one, and the tools under them.

use bevy::prelude::*;

use super::{
    opening::check_code,
    rows::{ListPosition, remember_highlight, set_list},
};
use crate::{
    app::{
        AppSystems, Catalogue, Palette, Phrase,
        exchange::{Arrival, Inbox, PlatformRequest},
        state::Screen,
    },
    editor,
    input::{Action, Actions},
    levels::SetId,
    library::{AcceptsPagePaste, Origin, SetReader, invalidate_summaries},
    phrase,
    screens::text_entry::{TextRequest, ask_for_text},
    storage::{SavedScores, reload_scores, reload_sets},
    ui::{WidgetSystems, widgets::*},
};

const SEARCH: Tool = Tool::for_letter(phrase!("levels-search"), 'F', GamepadButton::North);
const NEW: Tool = Tool::for_letter(phrase!("levels-new"), 'N', GamepadButton::West);
const PASTE: Tool = Tool::for_letter(phrase!("levels-paste"), 'V', GamepadButton::LeftTrigger);
const OPEN: Tool = Tool::for_letter(phrase!("levels-open"), 'O', GamepadButton::RightTrigger);
const IN_BROWSER: bool = cfg!(target_family = "wasm");

pub fn plugin(app: &mut App) {
    let is_open = || in_state(Screen::Levels);
    app.add_systems(
        OnEnter(Screen::Levels),
        (reload_scores, reload_sets, invalidate_summaries, spawn).chain(),
    )
    .add_systems(PreUpdate, handle_input.in_set(AppSystems::HandleInput).run_if(is_open()))
    .add_systems(
        PostUpdate,
        draw_preview.in_set(WidgetSystems::Show).after(remember_highlight).run_if(is_open()),
    );
}

/// The node beside the list, and the set that it shows.
#[derive(Component)]
struct PreviewPane(Option<SetId>);

fn spawn(mut commands: Commands, position: Res<ListPosition>) {
    let title = if position.query.is_empty() {
        phrase!("title-levels")
    } else {
        phrase!("quoted", text = shorten(&position.query, 14))
    };
    let if_there_is_room =
        Responsive(|node, fit| node.display = display_if(!fit.touch && !fit.upright));
    let preview = (PreviewPane(None), Node { width: px(284), ..column(4.0) }, if_there_is_room);
    // The list has the same room however few sets there are, so that the buttons stay still.
    let room = Responsive(|node, fit| node.height = px(if fit.upright { 462 } else { 220 }));
    let halves = Node { column_gap: px(12), min_height: px(0), ..default() };
    commands.spawn((
        page(Screen::Levels),
        AcceptsPagePaste,
        children![
            heading(title),
            (panel(), children![(halves, room, children![set_list(), preview])]),
            toolbar(vec![SEARCH, NEW, PASTE, OPEN, Tool::BACK]),
            explanation_line(phrase!("levels-tools-hint"), Palette::Grey),
        ],
    ));
}

fn draw_preview(
    mut commands: Commands,
    position: Res<ListPosition>,
    scores: Res<SavedScores>,
    mut reader: SetReader,
    pane: Single<(Entity, &mut PreviewPane)>,
) {
    let (entity, mut pane) = pane.into_inner();
    let Some(set) = position.highlighted.as_ref().filter(|set| pane.0 != Some(set.id)) else {
        return;
    };
    pane.0 = Some(set.id);

    let level = &reader.summary(set.id).cover;
    let origin = match set.origin {
        Origin::Campaign => phrase!("levels-origin-campaign"),
        Origin::Own => phrase!("levels-origin-own"),
        Origin::Opened => phrase!("levels-origin-opened"),
        Origin::Installed => phrase!("levels-origin-installed"),
    };
    let best = match scores.table(&set.id.game_mode()).top_ten().first() {
        Some(entry) => phrase!("levels-best", score = entry.score),
        None => Phrase::EMPTY,
    };
    commands.entity(entity).despawn_children().insert(children![
        preview(level, 0.5),
        text(shorten(&level.name, 30), Palette::White),
        text(credit(&level.author), Palette::Cyan),
        text(origin, Palette::Grey),
        text(best, Palette::Gold),
    ]);
}

/// Handles the tools under the list.
fn handle_input(
    mut commands: Commands,
    actions: Res<Actions>,
    catalogue: Res<Catalogue>,
    mut position: ResMut<ListPosition>,
    mut screen: ResMut<NextState<Screen>>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    if actions.has(SEARCH.action) {
        let request = TextRequest::new(phrase!("levels-search"), Screen::Levels, search);
        ask_for_text(TextRequest { text: position.query.clone(), ..request }, &mut commands);
    } else if actions.has(NEW.action) {
        editor::open_new(catalogue.say(&phrase!("set-name-new")), Vec::new(), 0, &mut commands);
    } else if actions.has(PASTE.action) && IN_BROWSER {
        // A page may read the clipboard only as the player pastes.
        let request = TextRequest::new(phrase!("levels-paste-here"), Screen::Levels, open_code);
        ask_for_text(request, &mut commands);
    } else if actions.has(PASTE.action) || actions.has(Action::Command('V')) && !IN_BROWSER {
        requests.write(PlatformRequest::Paste);
    } else if actions.has(OPEN.action) {
        requests.write(PlatformRequest::PickFile);
    } else if actions.has(Action::Back) && position.query.is_empty() {
        screen.set(Screen::Title);
    } else if actions.has(Action::Back) {
        // The first Back only clears the search.
        *position = default();
        screen.set(Screen::Levels);
    }
}

fn search(world: &mut World, query: String) -> Result<(), Phrase> {
    world.insert_resource(ListPosition { query, highlighted: None });
    Ok(())
}

fn open_code(world: &mut World, code: String) -> Result<(), Phrase> {
    check_code(&code)?;
    world.insert_resource(Inbox(Some(Arrival::Code(code))));
    Ok(())
}
