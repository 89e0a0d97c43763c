//! Serve: the ball waits on the paddle, and a card names the level and says how to launch.

use bevy::prelude::*;

use super::{life_lost::lives_left, rewind::rewind_hint};
use crate::{
    app::{
        AppSystems, Palette,
        state::{PlayState, Screen},
    },
    levels::{BossKind, ExtraKind},
    phrase,
    rules::{
        court::{Round, Run},
        powers::Upgrades,
    },
    runs::CurrentMode,
    ui::widgets::*,
    view::art,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Serve), spawn).add_systems(
        Update,
        hide_while_paused.in_set(AppSystems::Draw).run_if(in_state(Screen::Serve)),
    );
}

/// The page with the level's name and the hints.
#[derive(Component)]
struct Caption;

/// Only a lesson covers the court, where the line of aim sweeps from side to side.
fn spawn(
    mut commands: Commands,
    run: Res<Run>,
    round: Res<Round>,
    upgrades: Res<Upgrades>,
    mode: CurrentMode,
) {
    let mode = mode.get();
    // Over the ceiling, or under the paddle on the tall court.
    let place =
        Responsive(|node, fit| node.top = if fit.upright { fit.above_bottom(62.0) } else { px(0) });
    let card = Node {
        position_type: PositionType::Absolute,
        min_width: px(120),
        min_height: px(20),
        max_width: px(236),
        padding: UiRect::horizontal(px(6)),
        ..column(0.0)
    };
    // The level's name is for its first serve. Any other follows a lost life.
    let (news, color) = if round.ticks == 0 {
        (shorten(&round.level_name.to_uppercase(), 26), Palette::Gold)
    } else {
        lives_left(&run)
    };
    let caption = mode.caption(&run, &round);
    let caption = match round.boss {
        Some(_) => phrase!("serve-caption-boss", caption = caption),
        None => phrase!("serve-caption", caption = caption, level = run.level),
    };
    let lesson =
        round.boss.map(BossKind::extra).or_else(|| mode.lesson(&run)).filter(|_| round.ticks == 0);
    let words = children![text(caption, Palette::Cyan), text(news, color),];
    let hints = children![hint(mode.words().serve_hint), rewind_hint()];
    commands.spawn((
        Name::new("Serve caption"),
        Caption,
        Page,
        full_canvas(),
        DespawnOnExit(Screen::Serve),
        children![
            (card, place, BackgroundColor(Palette::Black.into()), words),
            lesson_card(lesson),
            prompt_line(&upgrades, hints)
        ],
    ));
}

/// Says how something new works, before the first serve. It stands between the bricks and the paddle.
fn lesson_card(kind: Option<ExtraKind>) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        max_width: px(320),
        padding: UiRect::axes(px(8), px(3)),
        ..row(8.0)
    };
    let place = Responsive(|node, fit| {
        node.top = fit.above_bottom(if fit.upright { 280.0 } else { 112.0 })
    });
    let content = kind.map(|kind| {
        let words = children![
            left_text(kind.name(), Palette::Gold),
            left_text(kind.help(), Palette::White)
        ];
        let picture = art::image(kind.info().sprite);
        (
            row(8.0),
            children![picture, (Node { align_items: AlignItems::Start, ..column(0.0) }, words)],
        )
    });
    let node = Node { display: display_if(kind.is_some()), ..node };
    (
        Name::new("Lesson"),
        node,
        place,
        BackgroundColor(Palette::Black.faded(0.8)),
        children_from(content),
    )
}

fn hide_while_paused(play: PlayState, caption: Single<&mut Node, With<Caption>>) {
    set_shown(caption.into_inner(), play.is_running());
}
