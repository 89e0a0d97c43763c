//! The gauntlet's menu.

use bevy::prelude::*;

use super::{
    text_entry::{Question, ask},
    widgets::*,
};
use crate::{
    Frame,
    calendar::{self, Calendar},
    input::{Action, Actions},
    levels::Course,
    news::News,
    runs::{self, Plan},
    seeds,
    state::Screen,
    storage::{Saves, Scores},
    view::art::Ink,
};

const DAYS_SHOWN: usize = 3;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Gauntlet), spawn.after(Saves::refresh)).add_systems(
        PreUpdate,
        answer.in_set(Frame::AnswerActions).run_if(in_state(Screen::Gauntlet)),
    );
}

#[derive(Component, Clone, Copy)]
enum Choice {
    Continue(Course),
    NewRun,
    DailyRun,
    Seed,
    Scores,
    DailyScores,
}

fn spawn(mut commands: Commands, mut saves: ResMut<Saves>) {
    // A daily run that was begun before midnight can still be finished.
    let last_daily =
        saves.records().unfinished.iter().copied().find(|it| matches!(it, Course::Daily(_)));
    let mut unfinished = |label: &'static str, course: Course| {
        saves.run_of(course).map(|_| (label, Choice::Continue(course)))
    };
    let items = [
        unfinished("CONTINUE", Course::Gauntlet),
        last_daily.and_then(|course| unfinished("CONTINUE DAILY", course)),
        Some(("NEW RUN", Choice::NewRun)),
        Some(("DAILY RUN", Choice::DailyRun)),
        Some(("ENTER A SEED", Choice::Seed)),
        Some(("TOP TEN", Choice::Scores)),
        Some(("DAILY TOP TEN", Choice::DailyScores)),
    ];
    let best_of_day = |(course, scores): (&Course, &Scores)| {
        let (&Course::Daily(day), Some(best)) = (course, scores.top_ten().first().copied()) else {
            return None;
        };
        Some(figure(
            &calendar::date(day),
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
    calendar: Res<Calendar>,
    mut screen: ResMut<NextState<Screen>>,
) {
    match chosen.get() {
        Some(Choice::Continue(course)) => commands.queue(runs::resume(course)),
        Some(Choice::NewRun) => {
            commands.insert_resource(Plan::gauntlet(None));
            screen.set(Screen::PaddleSelect);
        }
        Some(Choice::DailyRun) => {
            commands.insert_resource(Plan::daily(&calendar));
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
        Some(Choice::Scores) => {
            commands.insert_resource(Course::Gauntlet);
            screen.set(Screen::HighScore);
        }
        Some(Choice::DailyScores) => {
            commands.insert_resource(Course::Daily(calendar.today()));
            screen.set(Screen::HighScore);
        }
        None if actions.has(Action::Back) => screen.set(Screen::Title),
        None => {}
    }
}

fn take_seed(world: &mut World, typed: String) {
    match seeds::parse(&typed) {
        Ok(seed) => {
            world.insert_resource(Plan::of_seed(seed, world.resource()));
            world.resource_mut::<NextState<Screen>>().set(Screen::PaddleSelect);
        }
        Err(error) => world.resource_mut::<News>().tell(error),
    }
}
