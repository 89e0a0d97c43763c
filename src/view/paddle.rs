//! The paddle, its gun and the floor beneath it.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*, sprite::Anchor};

use super::{
    Layer,
    art::{self, Ink, PADDLES},
    motion::{self, Previous},
    shown_if,
};
use crate::{
    Frame,
    input::Steering,
    levels::CapsuleKind,
    rules::{
        Intent, LevelScoped, Round, RuleEvent, Steer, TICKS_PER_SECOND,
        court::{self, Court, FLOOR, PADDLE_HEIGHT, PADDLE_TOP},
        effects::Effects,
        paddle::Paddle,
    },
    settings::Settings,
};

/// The ends of the sprite, which keep their size when the paddle's width changes.
const CAP_WIDTH: f32 = 12.0;
const RECOIL: f64 = 3.0;
const RECOIL_RECOVERY: f64 = 24.0;

pub fn plugin(app: &mut App) {
    app.add_plugins(motion::track(|paddle: &Paddle| DVec2::new(paddle.x, PADDLE_TOP)))
        .add_observer(dress)
        .add_systems(Update, (draw_paddle, draw_gun, draw_floor).in_set(Frame::Draw));
}

#[derive(Component)]
struct Gun;

#[derive(Component)]
struct Floor;

/// Where the paddle is drawn, for all that is drawn on it.
#[derive(SystemParam)]
pub struct DrawnPaddle<'w, 's> {
    paddle: Single<'w, 's, (&'static Paddle, &'static Previous)>,
    time: Res<'w, Time<Fixed>>,
    steering: Res<'w, Steering>,
    intent: Res<'w, Intent>,
    round: Res<'w, Round>,
    pub court: Res<'w, Court>,
    pub effects: Res<'w, Effects>,
}

impl DrawnPaddle<'_, '_> {
    pub fn rules(&self) -> &Paddle {
        self.paddle.0
    }

    /// Keys are smoothed between ticks. A pointer is shown at once, even before a tick has used it.
    pub fn x(&self) -> f64 {
        let (paddle, previous) = *self.paddle;
        match (self.round.is_over(), self.intent.steer) {
            (true, _) => paddle.x,
            (_, Steer::Push(_)) => previous.toward(DVec2::new(paddle.x, PADDLE_TOP), &self.time).x,
            _ => paddle.destination(self.steering.pointer, &self.court, &self.effects),
        }
    }

    pub fn muzzle(&self) -> f64 {
        let mut drawn = *self.rules();
        drawn.x = self.x();
        drawn.muzzle()
    }

    /// From where the rules have the paddle to where it is drawn.
    pub fn shift(&self) -> DVec2 {
        DVec2::X * (self.x() - self.rules().x)
    }
}

fn dress(add: On<Add, Paddle>, settings: Res<Settings>, mut commands: Commands) {
    let (_, look) = PADDLES[settings.paddle % PADDLES.len()];
    let border = BorderRect::axes(CAP_WIDTH, 0.0);
    let image_mode = SpriteImageMode::Sliced(TextureSlicer { border, ..default() });
    let gun = (Gun, art::sprite("gun"), Anchor(Vec2::new(-0.1, -0.5)));
    commands.entity(add.entity).insert((
        Sprite { image_mode, ..art::sprite(look) },
        Anchor::TOP_CENTER,
        children![gun],
    ));
    let floor = Layer::Paddle.at(DVec2::new(court::SIZE.x / 2.0, FLOOR));
    commands.spawn((Floor, LevelScoped, art::sprite("floor"), Anchor::TOP_CENTER, floor));
}

fn draw_paddle(
    time: Res<Time>,
    drawn: DrawnPaddle,
    mut events: MessageReader<RuleEvent>,
    mut recoil: Local<f64>,
    paddle: Single<(&mut Sprite, &mut Transform), With<Paddle>>,
) {
    *recoil = (*recoil - RECOIL_RECOVERY * time.delta_secs_f64()).max(0.0);
    if events.read().filter(|event| matches!(event, RuleEvent::PaddleHit { .. })).count() > 0 {
        *recoil = RECOIL;
    }
    let (mut sprite, mut transform) = paddle.into_inner();
    *transform = Layer::Paddle.at(DVec2::new(drawn.x(), PADDLE_TOP + *recoil));
    sprite.custom_size = Some(DVec2::new(drawn.rules().width, PADDLE_HEIGHT).as_vec2());
    sprite.color = match &drawn.effects {
        effects if !drawn.rules().is_solid(effects) => Ink::White.faded(0.15),
        effects if effects.has(CapsuleKind::Freeze) => Ink::Cyan.color(),
        effects if effects.has(CapsuleKind::Darkness) => Ink::Grey.color(),
        effects if effects.has(CapsuleKind::Sticky) => Ink::Green.color(),
        _ => Ink::White.color(),
    };
}

fn draw_gun(paddle: DrawnPaddle, gun: Single<(&mut Visibility, &mut Transform), With<Gun>>) {
    let (mut visibility, mut transform) = gun.into_inner();
    let armed = paddle.effects.has(CapsuleKind::Gun) || paddle.round.stall.drills > 0;
    visibility.set_if_neq(shown_if(armed));
    if armed {
        transform.translation.x = (paddle.muzzle().round() - paddle.x().round()) as f32;
    }
}

/// The floor fades through its last second.
fn draw_floor(effects: Res<Effects>, mut floor: Single<&mut Sprite, With<Floor>>) {
    let seconds_left = effects.ticks_left(CapsuleKind::Floor) as f32 / TICKS_PER_SECOND as f32;
    // An upgrade's floor is always about to end, so the fade stops short.
    floor.color.set_alpha(if seconds_left > 0.0 { seconds_left.clamp(0.35, 1.0) } else { 0.0 });
}
