//! The tables of best scores.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::settings::ShowsSavedData;
use crate::{
    app::{AppSystems, GameMode, Palette, state::Screen},
    audio::{Sound, SoundEffect},
    input::{Action, Actions},
    runs::Modes,
    storage::{RunId, SavedScores, ScoreEntry, ScoreTable, reload_scores},
    ui::widgets::*,
};

/// The columns are the rank, the name, the score, the mark for assists, the level, and NEW.
const COLUMN_WIDTHS: [f32; 6] = [20.0, 48.0, 90.0, 12.0, 46.0, 40.0];

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::HighScore), (reload_scores, spawn).chain()).add_systems(
        PreUpdate,
        handle_input.in_set(AppSystems::HandleInput).run_if(in_state(Screen::HighScore)),
    );
}

/// The page on show, with the index of its table.
#[derive(Component)]
struct ScorePage(usize);

/// One page of scores.
struct Table {
    mode: GameMode,
    title: String,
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
                tables.push(Table { mode, title: "ASSISTED".to_owned(), entries: assisted });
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
    commands.spawn(score_page(&all, number.unwrap_or(0), *latest));
    if all.len() == 1 {
        commands.spawn((ClickAnywhere, DespawnOnExit(Screen::HighScore)));
    }
}

fn score_page(tables: &[Table], number: usize, latest: RunId) -> impl Bundle + use<> {
    let Table { title, entries, .. } = &tables[number];
    let mut rows = vec![table_row(["", "NAME", "SCORE", "", "LEVEL", ""], Palette::Grey)];
    for index in 0..ScoreTable::PLACES {
        let rank = (index + 1).to_string();
        let Some(&ScoreEntry { run, name, score, level, assisted }) = entries.get(index) else {
            rows.push(table_row([&rank, "---", "-", "", "-", ""], Palette::Grey));
            continue;
        };
        let color = if run == latest { Palette::Gold } else { Palette::White };
        let new = if run == latest { "NEW" } else { "" };
        let mark = if assisted { "+" } else { "" };
        rows.push(table_row(
            [&rank, &String::from(name), &thousands(score), mark, &level.to_string(), new],
            color,
        ));
    }
    let has_assisted = entries.iter().any(|entry| entry.assisted);
    let legend = Node { display: display_if(has_assisted), ..default() };
    let [keys, mouse, touch] = if tables.len() > 1 {
        ["← → OTHER TABLES · {BACK} BACK", "◀ ▶ OTHER TABLES", "◀ ▶ OTHER TABLES"]
    } else {
        ["{BACK} OR {OK} BACK", "CLICK TO GO BACK", "TAP TO GO BACK"]
    };
    (
        ScorePage(number),
        page(Screen::HighScore),
        ShowsSavedData,
        children![
            heading(title.clone()),
            (
                panel(),
                children![
                    (column(4.0), children_from(rows)),
                    (legend, text("+ played with assists", Palette::Grey))
                ]
            ),
            pager(number, tables.len()),
            hint(keys, mouse, touch),
        ],
    )
}

fn table_row(cells: [&str; 6], color: Palette) -> impl Bundle + use<> {
    let cell = move |(words, width): (String, f32)| {
        (
            Node { width: px(width), justify_content: JustifyContent::End, ..default() },
            children![text(words, color)],
        )
    };
    (
        Node::default(),
        children_from(cells.map(String::from).into_iter().zip(COLUMN_WIDTHS).map(cell)),
    )
}

fn handle_input(
    mut commands: Commands,
    actions: Res<Actions>,
    tables: Tables,
    latest: Res<RunId>,
    shown: Single<(Entity, &ScorePage)>,
    mut screen: ResMut<NextState<Screen>>,
    mut sounds: MessageWriter<Sound>,
) {
    if actions.has(Action::Back) || actions.has(Action::Confirm) {
        sounds.write(SoundEffect::Back.into());
        screen.set(tables.modes.get(&tables.mode).home());
    } else if actions.sideways() != 0 {
        let (entity, &ScorePage(number)) = *shown;
        let all = tables.all();
        let next = wrap_index(number, actions.sideways(), all.len());
        if next != number {
            sounds.write(SoundEffect::Paddle.into());
            commands.entity(entity).despawn();
            commands.spawn(score_page(&all, next, *latest));
        }
    }
}
