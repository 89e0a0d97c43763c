//! The gauntlet's menu.

use bevy::prelude::*;

use super::{
    text_entry::{Question, ask},
    widgets::*,
};
use crate::{
    Frame, calendar,
    input::{Action, Actions},
    levels::Course,
    news::News,
    runs::{self, Plan},
    state::Screen,
    storage::{Saves, Scores},
    view::art::Ink,
};

const DAYS_SHOWN: usize = 3;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Gauntlet), spawn).add_systems(
        PreUpdate,
        answer.in_set(Frame::AnswerActions).run_if(in_state(Screen::Gauntlet)),
    );
}

#[derive(Component, Clone, Copy)]
enum Choice {
    Continue(Course),
    Begin(Plan),
    Seed,
    Scores(Course),
}

fn spawn(mut commands: Commands, mut saves: ResMut<Saves>) {
    let today = calendar::today();
    let daily = Plan { course: Course::Daily(today), ..Plan::gauntlet(Some(today)) };
    // A daily run that was begun before midnight can still be finished.
    let last_daily =
        saves.records().unfinished.iter().copied().find(|it| matches!(it, Course::Daily(_)));
    let mut unfinished = |label: &'static str, course: Course| {
        saves.run_of(course).map(|_| (label, Choice::Continue(course)))
    };
    let items = [
        unfinished("CONTINUE", Course::Gauntlet),
        last_daily.and_then(|course| unfinished("CONTINUE DAILY", course)),
        Some(("NEW RUN", Choice::Begin(Plan::gauntlet(None)))),
        Some(("DAILY RUN", Choice::Begin(daily))),
        Some(("ENTER A SEED", Choice::Seed)),
        Some(("TOP TEN", Choice::Scores(Course::Gauntlet))),
    ];
    let best_of_day = |(course, scores): (&Course, &Scores)| {
        let (&Course::Daily(day), Some(best)) = (course, scores.top_ten().first().copied()) else {
            return None;
        };
        let label = if day == today { "TODAY'S BEST".to_owned() } else { calendar::date(day) };
        Some(figure(
            &label,
            thousands(best.score) + if best.assisted { "+" } else { "" },
            Ink::Gold,
        ))
    };
    let days: Vec<_> =
        saves.records().tables.iter().rev().filter_map(best_of_day).take(DAYS_SHOWN).collect();
    let account =
        ["Eight levels, and an upgrade after each.", "The daily run is the same for everyone."];
    let content = children![
        heading("GAUNTLET"),
        (column(2.0), each(account.map(|line| text(line, Ink::Silver)))),
        menu(items.into_iter().flatten().collect()),
        (column(2.0), each(days)),
        toolbar(&[Tool::of("BACK", "{BACK}", Action::Back)]),
    ];
    commands.spawn(dialog(Screen::Gauntlet, content));
}

fn answer(
    mut commands: Commands,
    (actions, chosen): (Res<Actions>, Chosen<Choice>),
    mut saves: ResMut<Saves>,
    mut screen: ResMut<NextState<Screen>>,
) {
    match chosen.get() {
        Some(Choice::Continue(course)) => {
            if let Some(run) = saves.run_of(course) {
                runs::resume(run.clone(), &mut commands);
            }
        }
        Some(Choice::Begin(plan)) => {
            commands.insert_resource(plan);
            screen.set(Screen::PaddleSelect);
        }
        Some(Choice::Seed) => {
            let question = Question {
                title: "SEED",
                text: String::new(),
                from: Screen::Gauntlet,
                on_answer: take_seed,
            };
            ask(question, &mut commands);
        }
        Some(Choice::Scores(course)) => {
            commands.insert_resource(course);
            screen.set(Screen::HighScore);
        }
        None if actions.has(Action::Back) => screen.set(Screen::Title),
        None => {}
    }
}

fn take_seed(world: &mut World, typed: String) {
    match Plan::from_seed(&typed) {
        Ok(plan) => {
            world.insert_resource(plan);
            world.resource_mut::<NextState<Screen>>().set(Screen::PaddleSelect);
        }
        Err(error) => world.resource_mut::<News>().tell(error),
    }
}
