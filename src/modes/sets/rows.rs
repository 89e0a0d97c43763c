//! The rows of LEVELS: one for each set that matches the search.

use bevy::{input_focus::InputFocus, prelude::*};

use super::details::OpenSet;
use crate::{
    app::{AppSystems, Notice, Palette, Phrase, state::Screen},
    levels::{SetId, text::ParsedSet},
    library::{Origin, SetInfo, SetReader, Summary, about_file, summarise_more},
    phrase,
    storage::SavedScores,
    ui::{WidgetSystems, widgets::*},
};

/// Rows this near to the top of the view, or to the highlighted row, are given their text.
const ROWS_IN_REACH: usize = 32;

pub fn plugin(app: &mut App) {
    let is_open = || in_state(Screen::Levels);
    app.init_resource::<ListPosition>()
        .add_observer(open_set)
        .add_systems(OnEnter(Screen::Title), forget_position)
        .add_systems(
            Update,
            (summarise_more, respawn_rows, fill_rows, write_progress)
                .chain()
                .in_set(AppSystems::Draw)
                .run_if(is_open()),
        )
        .add_systems(PostUpdate, remember_highlight.in_set(WidgetSystems::Show).run_if(is_open()));
}

/// What the player has searched for and highlighted. It outlasts the screen, so coming back from
/// a set finds the list as it was.
#[derive(Resource, Default)]
pub struct ListPosition {
    pub query: String,
    pub highlighted: Option<SetInfo>,
}

/// The list, with the sets that it has rows for. That is `None` until it is first filled.
#[derive(Component)]
struct SetList(Option<Vec<SetInfo>>);

/// A set's button.
#[derive(Component)]
pub struct Row(SetInfo);

/// The text that says how many of a set's levels are cleared.
#[derive(Component)]
struct Progress;

pub fn set_list() -> impl Bundle {
    let gaps = Responsive(|node, fit| node.row_gap = px(if fit.touch { 2 } else { 0 }));
    list((SetList(None), LongList, gaps, Explanation(phrase!("levels-hint"))))
}

fn forget_position(mut position: ResMut<ListPosition>) {
    *position = default();
}

/// More sets can match a search as they are summarised in the background.
fn respawn_rows(
    mut commands: Commands,
    position: Res<ListPosition>,
    mut reader: SetReader,
    list: Single<(Entity, &mut SetList)>,
) {
    let (entity, mut list) = list.into_inner();
    let sets = reader.search(&position.query);
    if list.0.as_ref() == Some(&sets) {
        return;
    }
    commands.entity(entity).despawn_children();
    if sets.is_empty() {
        commands.spawn((
            paragraph(phrase!("levels-no-match")),
            Announced::default(),
            ChildOf(entity),
        ));
    }
    let highlighted = position.highlighted.as_ref().map(|set| set.id);
    for set in &sets {
        commands.spawn((
            Row(set.clone()),
            wide_button(),
            SpokenName(set.title()),
            SpokenValue(Phrase::EMPTY),
            FocusFirst(highlighted == Some(set.id)),
            ChildOf(entity),
        ));
    }
    list.0 = Some(sets);
}

/// A row is empty until it is about to be seen. Laying out the text of a thousand would stall.
fn fill_rows(
    mut commands: Commands,
    position: Res<ListPosition>,
    list: Single<(&ChildOf, &ComputedNode, &Children), With<SetList>>,
    areas: Query<&ScrollPosition>,
    empty_rows: Query<&Row, Without<Children>>,
) {
    let (child_of, node, rows) = *list;
    let scrolled = areas.get(child_of.parent()).map_or(0.0, |area| area.y);
    let height = (node.size().y * node.inverse_scale_factor).max(1.0);
    let top = (scrolled / height * rows.len() as f32) as usize;
    let is_highlighted = |row: Entity| {
        empty_rows.get(row).is_ok_and(|Row(set)| position.highlighted.as_ref() == Some(set))
    };
    let highlighted = rows.iter().position(is_highlighted).unwrap_or(top);
    for (index, row) in rows.iter().enumerate() {
        if index.abs_diff(top).min(index.abs_diff(highlighted)) <= ROWS_IN_REACH
            && let Ok(Row(set)) = empty_rows.get(row)
        {
            let name =
                if set.origin == Origin::Campaign { set.title() } else { shorten(&set.name, 22) };
            let progress = (Progress, text(Phrase::EMPTY, Palette::Cyan));
            commands.entity(row).insert(wide_button_parts(name, progress));
        }
    }
}

fn write_progress(
    reader: SetReader,
    scores: Res<SavedScores>,
    mut rows: Query<(&Row, &mut SpokenValue)>,
    mut texts: Query<(&ChildOf, &mut Localized), With<Progress>>,
) {
    for (child_of, mut text) in &mut texts {
        if let Ok((Row(set), mut value)) = rows.get_mut(child_of.parent())
            && let Some(summary) = reader.known_summary(set.id)
        {
            let progress = progress_of(set.id, summary, &scores);
            value.set_if_neq(SpokenValue(progress.clone()));
            text.set_if_neq(Localized(progress));
        }
    }
}

/// Text such as "3/8", with a star once every level that has something to break is cleared.
fn progress_of(id: SetId, summary: &Summary, scores: &SavedScores) -> Phrase {
    let Summary { level_count, playable, .. } = summary;
    let table = scores.table(&id.game_mode());
    let cleared = playable.iter().filter(|number| table.cleared.contains(number)).count();
    if *level_count == 0 {
        phrase!("levels-broken")
    } else if cleared > 0 && cleared == playable.len() {
        Phrase::Verbatim(format!("★ {level_count}/{level_count}"))
    } else {
        Phrase::Verbatim(format!("{cleared}/{level_count}"))
    }
}

pub fn remember_highlight(
    focus: Res<InputFocus>,
    rows: Query<&Row>,
    mut position: ResMut<ListPosition>,
) {
    if let Some(Row(set)) = rows.iter_many(focus.get()).matched().next() {
        position.highlighted = Some(set.clone());
    }
}

fn open_set(
    activate: On<Activate>,
    mut commands: Commands,
    rows: Query<&Row>,
    scores: Res<SavedScores>,
    mut reader: SetReader,
    mut notice: ResMut<Notice>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let Ok(Row(info)) = rows.get(activate.entity) else { return };
    let set = match reader.load(info.id) {
        Ok(set) => set,
        // It opens with no levels, so that the player can delete it.
        Err(_) if info.origin.is_stored() => ParsedSet::default(),
        Err(error) => return notice.show(error),
    };
    notice.0 = set.warning().map(|warning| about_file(&info.name, warning));
    let furthest_level = scores.table(&info.id.game_mode()).furthest_level;
    commands.insert_resource(OpenSet::new(info.clone(), set.levels, furthest_level as usize));
    screen.set(Screen::LevelSet);
}
