//! Before a serve: the level's name, and how to launch the ball.

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    Frame, calendar,
    levels::{Course, campaign},
    rules::{Round, score::Run},
    state::{Running, Screen},
    view::art::Ink,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Serve), spawn)
        .add_systems(Update, give_way_to_the_pause_menu.in_set(Frame::Draw));
}

#[derive(Component)]
struct Caption;

fn spawn(mut commands: Commands, run: Res<Run>, round: Res<Round>, course: Res<Course>) {
    let place = match (*course, run.level) {
        (Course::Campaign, ..=campaign::LAST_LEVEL) => {
            campaign::world_name(campaign::world_of(run.level)).to_owned()
        }
        (Course::Campaign, _) => "ENDLESS".to_owned(),
        (Course::Gauntlet, _) => format!("SEED {}", run.seed),
        (Course::Daily(day), _) => format!("DAILY {}", calendar::date(day)),
        (Course::Trial, _) => "TRYING IT OUT".to_owned(),
        (Course::Set(_), _) => super::level_set::credit(&round.level_author),
    };
    let name = clip(&round.level_name, 30).to_uppercase();
    let size = if name.chars().count() <= 18 { 2.0 } else { 1.0 };
    // In the clear space under the bricks, or under the court when the canvas is upright.
    let strip = Node { position_type: PositionType::Absolute, width: percent(100), ..row(0.0) };
    let height =
        Responsive(|node, fit| node.top = if fit.upright { below_court(62.0) } else { px(240) });
    let card = Node { padding: UiRect::axes(px(8), px(3)), ..column(1.0) };
    let with_mouse = match *course {
        Course::Trial => "CLICK TO SERVE · RIGHT-CLICK TO EDIT",
        _ => "CLICK TO SERVE · RIGHT-CLICK TO PAUSE",
    };
    let words = children![
        text(format!("{place} · LEVEL {}", run.level), Ink::Cyan),
        big_text(name, Ink::Gold, size),
        hint(
            "{MOVE} MOVE · {SERVE} SERVE · {PAUSE} PAUSE",
            with_mouse,
            "DRAG TO MOVE · TAP TO SERVE"
        ),
    ];
    let card = children![(card, BackgroundColor(Ink::Black.faded(0.94)), words)];
    commands.spawn((Caption, Page, strip, height, DespawnOnExit(Screen::Serve), card));
}

fn give_way_to_the_pause_menu(running: Running, caption: Single<&mut Node, With<Caption>>) {
    show(caption.into_inner(), running.game());
}
