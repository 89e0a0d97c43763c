//! Draws each paddle with its gun, and the floor beneath them.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*, sprite::Anchor};

use super::{
    Layer,
    art::{self, PADDLES},
    motion::{self, PreviousPosition},
    shown_if,
};
use crate::{
    app::{AppSystems, Palette, SpriteId, settings::Settings, state::OnCourt},
    input::Steering,
    levels::Effect,
    rules::{
        RuleEvent, TICKS_PER_SECOND,
        court::{Court, Intent, Round, Stall, Steer},
        pieces::{Ball, Paddle, paddle},
        powers::{Effects, Skill},
    },
};

/// The ends of the sprite, which keep their size when the paddle's width changes.
const CAP_WIDTH: f32 = 12.0;
/// A catch pushes the paddle down this far, and it comes back at this many units a second.
const RECOIL: f64 = 3.0;
const RECOIL_RECOVERY: f64 = 24.0;
/// The floor fades during its last second, but not below this, so that it is seen while it works.
const FAINTEST_FLOOR: f32 = 0.35;

pub fn plugin(app: &mut App) {
    app.add_plugins(motion::track(|paddle: &Paddle| DVec2::new(paddle.x, 0.0)))
        .add_observer(add_sprites)
        .add_systems(OnEnter(OnCourt), spawn_floor)
        .add_systems(
            Update,
            (place_paddles.in_set(PlacePaddles), recoil, draw_paddles, draw_guns, draw_floor)
                .chain()
                .in_set(AppSystems::Draw),
        );
}

/// Works out where the paddles are drawn. A system that uses [`DrawnPaddles`] runs after this.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlacePaddles;

/// Where a paddle is drawn in this frame, which is not quite where the last tick left it.
#[derive(Component)]
struct DrawnAt {
    x: f64,
    recoil: f64,
}

/// The gun, which is a child of its paddle.
#[derive(Component)]
struct Gun;

#[derive(Component)]
struct Floor;

/// A system parameter for drawing things that are on a paddle.
#[derive(SystemParam)]
pub struct DrawnPaddles<'w, 's>(Query<'w, 's, (&'static Paddle, &'static DrawnAt)>);

impl DrawnPaddles<'_, '_> {
    /// Copies of the paddles, moved to where they are drawn.
    pub fn all(&self) -> impl Iterator<Item = Paddle> {
        self.0.iter().map(|(paddle, drawn)| moved(paddle, drawn))
    }

    /// Where to draw a held ball so that it stays on its paddle.
    pub fn position_of_held(&self, ball: &Ball) -> DVec2 {
        let holder = self.0.iter().find(|(paddle, _)| paddle.player == ball.player);
        let shift = holder.map_or(0.0, |(paddle, drawn)| drawn.x - paddle.x);
        ball.position + DVec2::X * shift
    }
}

fn moved(paddle: &Paddle, drawn: &DrawnAt) -> Paddle {
    let mut paddle = *paddle;
    paddle.x = drawn.x;
    paddle
}

/// Gives each new paddle a gun, and the look of its skill. One with no skill looks like the paddle
/// that the player chose last.
fn add_sprites(
    add: On<Add<Paddle>>,
    settings: Res<Settings>,
    paddles: Query<&Paddle>,
    mut commands: Commands,
) {
    let skill = paddles.get(add.entity).ok().and_then(|paddle| paddle.meter.skill);
    let (_, id) = PADDLES[skill.unwrap_or(Skill::of_paddle(settings.paddle)) as usize];
    let border = BorderRect::axes(CAP_WIDTH, 0.0);
    let image_mode = SpriteImageMode::Sliced(TextureSlicer { border, ..default() });
    commands.entity(add.entity).insert((
        Name::new("Paddle"),
        DrawnAt { x: 0.0, recoil: 0.0 },
        Sprite { image_mode, ..art::sprite(id) },
        Anchor::TOP_CENTER,
        // The gun is 5 pixels wide, so its exact centre would fall between two pixels.
        children![(Gun, art::sprite(SpriteId::Gun), Anchor(Vec2::new(-0.1, -0.5)))],
    ));
}

/// A paddle under a mouse or a finger is drawn where the next tick will put it, so it does not lag
/// behind the hand. Any other is drawn between its last two places.
fn place_paddles(
    time: Res<Time<Fixed>>,
    court: Res<Court>,
    effects: Res<Effects>,
    round: Res<Round>,
    steering: Res<Steering>,
    mut paddles: Query<(&Paddle, &Intent, &PreviousPosition, &mut DrawnAt)>,
) {
    for (paddle, intent, previous, mut drawn) in &mut paddles {
        let follows_pointer =
            paddle.player == Steering::PLAYER && !matches!(intent.steer, Steer::Push(_));
        drawn.x = if round.is_over() {
            paddle.x
        } else if follows_pointer {
            paddle.destination(steering.pointer, &court, &effects)
        } else {
            previous.interpolate(DVec2::new(paddle.x, 0.0), &time).x
        };
    }
}

fn recoil(
    time: Res<Time>,
    mut events: MessageReader<RuleEvent>,
    mut paddles: Query<(&Paddle, &mut DrawnAt)>,
) {
    for (_, mut drawn) in &mut paddles {
        drawn.recoil = (drawn.recoil - RECOIL_RECOVERY * time.delta_secs_f64()).max(0.0);
    }
    for event in events.read() {
        if let RuleEvent::PaddleHit { player, .. } = *event
            && let Some((_, mut drawn)) =
                paddles.iter_mut().find(|(paddle, _)| paddle.player == player)
        {
            drawn.recoil = RECOIL;
        }
    }
}

fn draw_paddles(
    court: Res<Court>,
    effects: Res<Effects>,
    mut paddles: Query<(&Paddle, &DrawnAt, &mut Sprite, &mut Transform)>,
) {
    for (paddle, drawn, mut sprite, mut transform) in &mut paddles {
        *transform = Layer::Paddle.at(DVec2::new(drawn.x, court.paddle_top + drawn.recoil));
        sprite.custom_size = Some(DVec2::new(paddle.width, paddle::HEIGHT).as_vec2());
        sprite.color = tint(paddle, &effects);
    }
}

fn tint(paddle: &Paddle, effects: &Effects) -> Color {
    if !paddle.is_solid(effects) {
        Palette::White.faded(0.15)
    } else if effects.has(Effect::Freeze) {
        Palette::Cyan.color()
    } else if paddle.is_chipped() {
        Palette::Coral.color()
    } else if effects.has(Effect::Darkness) {
        Palette::Grey.color()
    } else if effects.has(Effect::Sticky) {
        Palette::Green.color()
    } else {
        Palette::White.color()
    }
}

fn draw_guns(
    court: Res<Court>,
    effects: Res<Effects>,
    stall: Res<Stall>,
    paddles: Query<(&Paddle, &DrawnAt)>,
    mut guns: Query<(&ChildOf, &mut Visibility, &mut Transform), With<Gun>>,
) {
    let is_armed = effects.has(Effect::Gun) || stall.drills > 0;
    for (child_of, mut visibility, mut transform) in &mut guns {
        visibility.set_if_neq(shown_if(is_armed));
        if is_armed && let Ok((paddle, drawn)) = paddles.get(child_of.parent()) {
            let muzzle = moved(paddle, drawn).muzzle(&court);
            transform.translation.x = (muzzle.round() - drawn.x.round()) as f32;
        }
    }
}

fn spawn_floor(mut commands: Commands) {
    let sprite = art::sprite(SpriteId::Floor);
    commands.spawn((Name::new("Floor"), Floor, sprite, Anchor::TOP_CENTER, DespawnOnExit(OnCourt)));
}

fn draw_floor(
    court: Res<Court>,
    effects: Res<Effects>,
    mut floors: Query<(&mut Sprite, &mut Transform), With<Floor>>,
) {
    let seconds_left = effects.ticks_left(Effect::Floor) as f32 / TICKS_PER_SECOND as f32;
    let alpha =
        if effects.has(Effect::Floor) { seconds_left.clamp(FAINTEST_FLOOR, 1.0) } else { 0.0 };
    for (mut sprite, mut transform) in &mut floors {
        sprite.color.set_alpha(alpha);
        // A narrower court shows only a part of the sprite.
        let whole = SpriteId::Floor.rect();
        let size = whole.size().with_x(court.inner_width() as f32);
        sprite.rect = Some(Rect::from_corners(whole.min, whole.min + size));
        transform.set_if_neq(Layer::Paddle.at(DVec2::new(court.middle(), court.floor)));
    }
}
