//! The tables of best scores.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    Frame,
    audio::{Effect, Sound},
    calendar,
    input::{Action, Actions},
    levels::Course,
    state::Screen,
    storage::{Entry, RunId, Saves, Scores},
    view::art::Ink,
};

const COLUMN_WIDTHS: [f32; 6] = [20.0, 48.0, 90.0, 12.0, 46.0, 40.0];

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::HighScore), spawn.after(Saves::refresh))
        .add_systems(PreUpdate, answer.in_set(Frame::AnswerActions));
}

#[derive(Component)]
struct Sheet(usize);

struct Table {
    course: Course,
    title: String,
    entries: Vec<Entry>,
}

/// The tables to leaf through. Those of the gauntlet and of each day go together, the latest day first.
fn tables(saves: &Saves, course: Course) -> Vec<Table> {
    let mut courses = BTreeSet::from([course]);
    if course.is_gauntlet() {
        let played = saves.records().tables.iter().filter(|(_, scores)| !scores.entries.is_empty());
        courses.extend(played.map(|(&course, _)| course).filter(|course| course.is_gauntlet()));
        courses.insert(Course::Gauntlet);
    }
    let first = courses.pop_first();
    first.into_iter().chain(courses.into_iter().rev()).flat_map(|it| tables_of(saves, it)).collect()
}

fn tables_of(saves: &Saves, course: Course) -> Vec<Table> {
    let scores = saves.scores(course);
    let title = match course {
        Course::Campaign | Course::Trial => "HIGH SCORES".to_owned(),
        Course::Set(_) => "THIS SET".to_owned(),
        Course::Gauntlet => "GAUNTLET".to_owned(),
        Course::Daily(day) => format!("DAILY {}", calendar::date(day)),
    };
    let (top_ten, assisted) = (scores.top_ten(), scores.assisted_ten());
    let some_do_not_fit = assisted.iter().any(|entry| !top_ten.contains(entry));
    let mut tables = vec![Table { course, title, entries: top_ten }];
    if some_do_not_fit {
        tables.push(Table { course, title: "ASSISTED".to_owned(), entries: assisted });
    }
    tables
}

fn spawn(mut commands: Commands, saves: Res<Saves>, latest: Res<RunId>, course: Res<Course>) {
    let tables = tables(&saves, *course);
    let is_asked_for = |table: &Table| table.course == *course;
    let has_latest =
        |table: &Table| is_asked_for(table) && table.entries.iter().any(|it| it.run == *latest);
    let number = tables.iter().position(has_latest).or(tables.iter().position(is_asked_for));
    (commands.spawn(sheet(&tables, number.unwrap_or(0), *latest)))
        .insert_if(ClickAnywhere, || tables.len() == 1);
}

fn sheet(tables: &[Table], number: usize, latest: RunId) -> impl Bundle + use<> {
    let Table { title, entries, .. } = &tables[number];
    let titles = line(["", "NAME", "SCORE", "", "LEVEL", ""], Ink::Grey);
    let places = (0..Scores::PLACES).map(|place| {
        let number = (place + 1).to_string();
        let Some(&Entry { run, name, score, level, assisted }) = entries.get(place) else {
            return line([&number, "---", "-", "", "-", ""], Ink::Grey);
        };
        let (new, ink) = if run == latest { ("NEW", Ink::Gold) } else { ("", Ink::White) };
        let mark = if assisted { "+" } else { "" };
        line([&number, &String::from(name), &thousands(score), mark, &level.to_string(), new], ink)
    });
    let lines: Vec<_> = std::iter::once(titles).chain(places).collect();
    let legend = Node { display: display_if(entries.iter().any(|it| it.assisted)), ..default() };
    let [keys, mouse, touch] = if tables.len() > 1 {
        ["← → OTHER TABLES · {BACK} BACK", "◀ ▶ OTHER TABLES", "◀ ▶ OTHER TABLES"]
    } else {
        ["{BACK} OR {OK} BACK", "CLICK TO GO BACK", "TAP TO GO BACK"]
    };
    (
        Sheet(number),
        page(Screen::HighScore),
        children![
            heading(title.clone()),
            (
                panel(),
                children![
                    (column(4.0), each(lines)),
                    (legend, text("+ played with assists", Ink::Grey))
                ]
            ),
            pager(number, tables.len()),
            hint(keys, mouse, touch),
        ],
    )
}

fn line(cells: [&str; 6], ink: Ink) -> impl Bundle + use<> {
    let cell = move |(words, width): (String, f32)| {
        (
            Node { width: px(width), justify_content: JustifyContent::End, ..default() },
            children![text(words, ink)],
        )
    };
    (Node::default(), each(cells.map(String::from).into_iter().zip(COLUMN_WIDTHS).map(cell)))
}

fn answer(
    mut commands: Commands,
    (actions, saves, latest, course): (Res<Actions>, Res<Saves>, Res<RunId>, Res<Course>),
    shown: Single<(Entity, &Sheet)>,
    mut screen: ResMut<NextState<Screen>>,
    mut sounds: MessageWriter<Sound>,
) {
    let (entity, &Sheet(number)) = *shown;
    if actions.has(Action::Back) || actions.has(Action::Confirm) {
        sounds.write(Effect::Back.into());
        screen.set(super::way_out_of(*course));
    } else if actions.sideways() != 0 {
        let tables = tables(&saves, *course);
        if tables.len() == 1 {
            return;
        }
        sounds.write(Effect::Paddle.into());
        commands.entity(entity).despawn();
        commands.spawn(sheet(&tables, wrap(number, actions.sideways(), tables.len()), *latest));
    }
}
