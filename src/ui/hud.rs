//! The score, level and hearts, shown throughout a run.

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    app::{
        AppSystems, Palette, SpriteId,
        settings::Settings,
        state::{InRun, Pause},
    },
    input::Action,
    levels::Effect,
    rules::{
        court::{
            Round, Run,
            score::{MOST_LIVES, STARTING_LIVES},
        },
        powers::Effects,
    },
    view::art,
};

const HEIGHT: f32 = 20.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(InRun), spawn)
        .add_systems(OnEnter(Pause::Running), spawn_controls)
        .add_systems(
            Update,
            (write_figures, fill_hearts, mark_mute)
                .in_set(AppSystems::Draw)
                .run_if(in_state(InRun)),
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
        let (top, margin) = if fit.upright { (fit.below_court(2.0), 8) } else { (px(0), 44) };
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
                    (text("SCORE", Palette::Grey), wide_only()),
                    (Figure::Score, text("", Palette::White)),
                    (Figure::Combo, text("", Palette::Gold), wide_only()),
                ],
            ),
            (
                row(6.0),
                children![
                    (Figure::Level, text("", Palette::Silver)),
                    (MuteMark, art::image(SpriteId::IconMuted))
                ]
            ),
            (
                part(JustifyContent::End, 2.0),
                children_from(
                    (0..MOST_LIVES).map(|index| (Heart(index), art::image(SpriteId::Heart)))
                )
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
        node.top = if fit.upright { fit.below_court(HEIGHT + 2.0) } else { px(0) };
        node.height = px(if fit.touch { FINGER_SIZE } else { HEIGHT });
        node.padding.top = px(if fit.upright { 14 } else { 4 });
    });
    commands.spawn((
        corner,
        place,
        Shortcut(Action::Pause),
        DespawnOnExit(Pause::Running),
        children![art::image(SpriteId::IconPause)],
    ));

    let pad = Node {
        position_type: PositionType::Absolute,
        left: px(8),
        right: px(8),
        bottom: px(24),
        border: UiRect::all(px(1)),
        ..row(0.0)
    };
    commands.spawn((
        pad,
        Responsive(|node, fit| {
            node.top = fit.below_court(124.0);
            node.display = display_if(fit.upright && fit.touch);
        }),
        BackgroundColor(Palette::Night.into()),
        BorderColor::all(Palette::Indigo.color()),
        DespawnOnExit(Pause::Running),
        children![text("◀   DRAG HERE   ▶", Palette::Grey)],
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
            Figure::Score if effects.has(Effect::Darkness) => "???".to_owned(),
            Figure::Score => thousands(run.score),
            Figure::Combo if round.combo > 1 => format!("COMBO {}", round.combo),
            Figure::Combo => String::new(),
            Figure::Level => format!("LEVEL {}", run.level),
        }));
    }
}

fn fill_hearts(run: Res<Run>, mut hearts: Query<(&Heart, &mut ImageNode, &mut Node)>) {
    for (&Heart(index), image, node) in &mut hearts {
        let look = if index < run.lives { SpriteId::Heart } else { SpriteId::HeartEmpty };
        image.map_unchanged(|image| &mut image.rect).set_if_neq(Some(look.rect()));
        set_shown(node, index < run.lives.max(STARTING_LIVES));
    }
}

fn mark_mute(settings: Res<Settings>, mark: Single<&mut Node, With<MuteMark>>) {
    set_shown(mark.into_inner(), settings.muted);
}
