//! The score, level and hearts, shown throughout a run.

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    Frame,
    input::Action,
    levels::CapsuleKind,
    rules::{
        Round,
        effects::Effects,
        score::{MOST_LIVES, Run, STARTING_LIVES},
    },
    settings::Settings,
    state::{InRun, Pause},
    view::art::{self, Ink},
};

const HEIGHT: f32 = 20.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(InRun), spawn)
        .add_systems(OnEnter(Pause::Running), spawn_controls)
        .add_systems(
            Update,
            (write_figures, fill_hearts, mark_mute).in_set(Frame::Draw).run_if(in_state(InRun)),
        );
}

#[derive(Component)]
enum Figure {
    Score,
    Combo,
    Level,
}

#[derive(Component)]
struct Heart(u32);

#[derive(Component)]
struct MuteMark;

fn spawn(mut commands: Commands) {
    let bar = Node { position_type: PositionType::Absolute, height: px(HEIGHT), ..default() };
    let place = Responsive(|node, fit| {
        let (top, margin) = if fit.upright { (below_court(2.0), 8) } else { (px(0), 44) };
        (node.top, node.left, node.right) = (top, px(margin), px(margin));
    });
    let part = |justify_content: JustifyContent, gap: f32| Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        align_items: AlignItems::Center,
        justify_content,
        column_gap: px(gap),
        ..default()
    };
    let wide_only = || Responsive(|node, fit| node.display = display_if(!fit.upright));
    commands.spawn((
        bar,
        place,
        DespawnOnExit(InRun),
        children![
            (
                part(JustifyContent::Start, 8.0),
                children![
                    (text("SCORE", Ink::Grey), wide_only()),
                    (Figure::Score, text("", Ink::White)),
                    (Figure::Combo, text("", Ink::Gold), wide_only()),
                ],
            ),
            (
                row(6.0),
                children![
                    (Figure::Level, text("", Ink::Silver)),
                    (MuteMark, art::image("icon-muted"))
                ]
            ),
            (
                part(JustifyContent::End, 2.0),
                each((0..MOST_LIVES).map(|index| (Heart(index), art::image("heart"))))
            ),
        ],
    ));
}

/// The pause button, and on an upright phone the pad for the thumb. Any other click serves or fires.
fn spawn_controls(mut commands: Commands) {
    commands.spawn((ClickAnywhere, DespawnOnExit(Pause::Running)));
    let corner = Node {
        position_type: PositionType::Absolute,
        right: px(0),
        width: px(FINGER_SIZE),
        ..column(0.0)
    };
    let place = Responsive(|node, fit| {
        node.top = if fit.upright { below_court(HEIGHT + 2.0) } else { px(0) };
        node.height = px(if fit.touch { FINGER_SIZE } else { HEIGHT });
        node.padding.top = px(if fit.upright { 14 } else { 4 });
    });
    commands.spawn((
        corner,
        place,
        Shortcut(Action::Pause),
        DespawnOnExit(Pause::Running),
        children![art::image("icon-pause")],
    ));

    let pad = Node {
        position_type: PositionType::Absolute,
        top: below_court(124.0),
        left: px(8),
        right: px(8),
        bottom: px(24),
        border: UiRect::all(px(1)),
        ..row(0.0)
    };
    commands.spawn((
        pad,
        Responsive(|node, fit| node.display = display_if(fit.upright && fit.touch)),
        BackgroundColor(Ink::Night.into()),
        BorderColor::all(Ink::Indigo.color()),
        DespawnOnExit(Pause::Running),
        children![text("◀   DRAG HERE   ▶", Ink::Grey)],
    ));
}

fn write_figures(
    run: Res<Run>,
    round: Res<Round>,
    effects: Res<Effects>,
    mut figures: Query<(&Figure, &mut Text)>,
) {
    for (figure, mut text) in &mut figures {
        text.set_if_neq(Text(match figure {
            Figure::Score if effects.has(CapsuleKind::Darkness) => "???".to_owned(),
            Figure::Score => thousands(run.score),
            Figure::Combo if round.combo > 1 => format!("COMBO {}", round.combo),
            Figure::Combo => String::new(),
            Figure::Level => format!("LEVEL {}", run.level),
        }));
    }
}

fn fill_hearts(run: Res<Run>, mut hearts: Query<(&Heart, &mut ImageNode, &mut Node)>) {
    for (&Heart(index), image, node) in &mut hearts {
        let look = art::region(if index < run.lives { "heart" } else { "heart-empty" });
        image.map_unchanged(|image| &mut image.rect).set_if_neq(Some(look));
        show(node, index < run.lives.max(STARTING_LIVES));
    }
}

fn mark_mute(settings: Res<Settings>, mark: Single<&mut Node, With<MuteMark>>) {
    show(mark.into_inner(), settings.muted);
}
