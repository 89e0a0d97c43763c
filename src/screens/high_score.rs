//! The tables of best scores.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::settings::ShowsSavedData;
use crate::{
    app::{AppSystems, GameMode, Palette, Phrase, state::Screen},
    audio::{Sound, SoundEffect},
    input::{Action, Actions},
    phrase,
    runs::Modes,
    storage::{RunId, SavedScores, ScoreEntry, ScoreTable, reload_scores},
    ui::widgets::*,
};

/// The columns are the rank, the name, the score, the mark for assists, the level, and NEW.
const COLUMNS: u16 = 6;

pub fn plugin(app: &mut App) {
    let is_open = || in_state(Screen::HighScore);
    app.add_systems(OnEnter(Screen::HighScore), (reload_scores, spawn).chain())
        .add_systems(PreUpdate, handle_input.in_set(AppSystems::HandleInput).run_if(is_open()))
        .add_systems(Update, draw_table.in_set(AppSystems::Draw).run_if(is_open()));
}

/// The node that holds the table on show.
#[derive(Component)]
struct TablePane;

/// One page of scores.
struct Table {
    mode: GameMode,
    title: Phrase,
    entries: Vec<ScoreEntry>,
}

/// A system parameter that finds the tables that this screen shows.
#[derive(SystemParam)]
struct Tables<'w> {
    mode: Res<'w, GameMode>,
    modes: Res<'w, Modes>,
    scores: Res<'w, SavedScores>,
}

impl Tables<'_> {
    fn all(&self) -> Vec<Table> {
        let mut tables = Vec::new();
        for mode in self.modes.get(&self.mode).score_tables(&self.mode, &self.scores) {
            let top_ten = self.scores.table(&mode).top_ten();
            let assisted = self.scores.table(&mode).assisted_ten();
            // Assisted runs get a page of their own only if some of them miss the top ten.
            let needs_own_page = assisted.iter().any(|entry| !top_ten.contains(entry));
            let title = self.modes.get(&mode).table_title();
            tables.push(Table { mode: mode.clone(), title, entries: top_ten });
            if needs_own_page {
                tables.push(Table { mode, title: phrase!("scores-assisted"), entries: assisted });
            }
        }
        tables
    }
}

/// Opens on the mode's page that has the latest run, or else on its first.
fn spawn(mut commands: Commands, tables: Tables, latest: Res<RunId>) {
    let all = tables.all();
    let is_own = |table: &Table| table.mode == *tables.mode;
    let has_latest =
        |table: &Table| is_own(table) && table.entries.iter().any(|entry| entry.run == *latest);
    let number = all.iter().position(has_latest).or(all.iter().position(is_own));
    let words = if all.len() > 1 { phrase!("scores-hint") } else { phrase!("scores-back-hint") };
    let mut screen = commands.spawn((
        page(Screen::HighScore),
        ShowsSavedData,
        children![
            (TablePane, Announced::default(), Node { min_height: px(0), ..column(6.0) }),
            pager(Pager { number: number.unwrap_or(0), count: all.len() }, PagerFocus::Back),
            hint(words),
        ],
    ));
    if all.len() == 1 {
        screen.insert(ClickAnywhere);
    }
}

fn draw_table(
    mut commands: Commands,
    tables: Tables,
    latest: Res<RunId>,
    pager: Single<&Pager, Changed<Pager>>,
    pane: Single<Entity, With<TablePane>>,
) {
    let Some(Table { title, entries, .. }) = tables.all().into_iter().nth(pager.number) else {
        return;
    };
    let blank = || Phrase::EMPTY;
    let names = [
        blank(),
        phrase!("scores-name"),
        phrase!("figure-score"),
        blank(),
        phrase!("figure-level"),
        blank(),
    ];
    let mut cells: Vec<(Phrase, Palette)> = names.map(|name| (name, Palette::Grey)).into();
    for index in 0..ScoreTable::PLACES {
        let (words, color) = table_row(index + 1, entries.get(index), *latest);
        cells.extend(words.map(|phrase| (phrase, color)));
    }
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::auto(COLUMNS),
        justify_items: JustifyItems::End,
        min_width: px(256),
        column_gap: px(6),
        row_gap: px(4),
        ..default()
    };
    let cells = children_from(cells.into_iter().map(|(phrase, color)| text(phrase, color)));
    let has_assisted = entries.iter().any(|entry| entry.assisted);
    let legend = Node { display: display_if(has_assisted), ..default() };
    commands.entity(*pane).despawn_children().insert(children![
        heading(title),
        (panel(), children![(grid, cells), (legend, hint(phrase!("scores-legend")))]),
    ]);
}

/// The latest run's row is gold, and says NEW.
fn table_row(
    rank: usize,
    entry: Option<&ScoreEntry>,
    latest: RunId,
) -> ([Phrase; COLUMNS as usize], Palette) {
    let Some(&ScoreEntry { run, name, score, level, assisted }) = entry else {
        let [name, score, mark, level, new] = ["---", "-", "", "-", ""].map(Phrase::verbatim);
        return ([rank.into(), name, score, mark, level, new], Palette::Grey);
    };
    let name = Phrase::Verbatim(name.into());
    let mark = Phrase::verbatim(if assisted { "+" } else { "" });
    let (new, color) = if run == latest {
        (phrase!("scores-new"), Palette::Gold)
    } else {
        (Phrase::EMPTY, Palette::White)
    };
    ([rank.into(), name, score.into(), mark, level.into(), new], color)
}

fn handle_input(
    actions: Res<Actions>,
    tables: Tables,
    mut screen: ResMut<NextState<Screen>>,
    mut sounds: MessageWriter<Sound>,
) {
    if actions.has(Action::Back) || actions.has(Action::Confirm) {
        sounds.write(SoundEffect::Back.into());
        screen.set(tables.modes.get(&tables.mode).home());
    }
}
