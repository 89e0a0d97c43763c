//! A level is cleared, or the whole campaign is.

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    Frame,
    input::{Action, Actions},
    levels::{
        Course,
        campaign::{self, LAST_LEVEL},
    },
    rules::{Round, score::Run},
    runs,
    state::Screen,
    view::art::{self, Ink},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Victory), spawn).add_systems(
        PreUpdate,
        answer.in_set(Frame::AnswerActions).run_if(in_state(Screen::Victory)),
    );
}

const ENDING: [&str; 3] = [
    "From the harbour wall to the edge of orbit,",
    "not one brick is left standing.",
    "Beyond here, the levels never end.",
];

fn spawn(mut commands: Commands, run: Res<Run>, round: Res<Round>, course: Res<Course>) {
    let in_campaign = *course == Course::Campaign;
    let is_ending = in_campaign && run.level == LAST_LEVEL;
    let whole = run.after(&round);
    let (ticks, best_combo) = if is_ending {
        (whole.earlier_ticks, whole.earlier_best_combo)
    } else {
        (round.ticks, round.best_combo)
    };
    let figures = (
        column(4.0),
        children![
            figure("TIME", clock_time(ticks), Ink::White),
            figure("BEST COMBO", best_combo.to_string(), Ink::White),
            figure("BONUS", format!("+{}", thousands(round.bonus().into())), Ink::Green),
            figure("SCORE", thousands(run.score), Ink::Gold),
        ],
    );
    let mut screen = commands.spawn((Cooldown::default(), ClickAnywhere));
    if is_ending {
        screen.insert((
            page(Screen::Victory),
            children![
                art::image("logo"),
                heading("YOU BROKE OUT!"),
                (column(2.0), each(ENDING.map(|line| text(line, Ink::Silver)))),
                (panel(), children![figures]),
                text("Thank you for playing.", Ink::Pink),
                hint("{OK} FOR ENDLESS PLAY", "CLICK FOR ENDLESS PLAY", "TAP FOR ENDLESS PLAY"),
            ],
        ));
    } else {
        let world = campaign::world_of(run.level);
        let title = match campaign::world_of(whole.level) {
            next if in_campaign && next != world && run.level < LAST_LEVEL => {
                format!("{} CLEAR!", campaign::world_name(world))
            }
            _ => "LEVEL CLEAR!".to_owned(),
        };
        let next = hint("{OK} TO GO ON", "CLICK TO GO ON", "TAP TO GO ON");
        let name = text(clip(&round.level_name, 30), Ink::Cyan);
        screen.insert((
            page(Screen::Victory),
            children![(panel(), children![heading(title), name, figures, next])],
        ));
    }
}

fn answer(mut commands: Commands, actions: Res<Actions>) {
    if actions.has(Action::Confirm) {
        commands.queue(runs::advance);
    }
}
