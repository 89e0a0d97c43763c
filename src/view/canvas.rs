//! The camera that draws everything, with one pixel to a court unit.

use bevy::{
    camera::{CameraMainTextureUsages, CameraOutputMode, RenderTarget},
    prelude::*,
    render::{render_resource::TextureUsages, view::Tonemapping},
};

use crate::app::{AppSystems, layout::Layout};

pub fn plugin(app: &mut App) {
    // The canvas is the camera's own texture: `backdrop` clears it and `present` reads it. An image
    // as the target would cost one more copy in each frame.
    let size = app.world().resource::<Layout>().canvas;
    app.world_mut().spawn((
        Camera2d,
        Camera {
            output_mode: CameraOutputMode::Skip,
            clear_color: ClearColorConfig::None,
            ..default()
        },
        RenderTarget::None { size },
        CameraMainTextureUsages::default().with(TextureUsages::COPY_DST),
        Msaa::Off,
        Tonemapping::None,
        IsDefaultUiCamera,
        UiPickingCamera,
    ));
    app.add_systems(
        Update,
        follow_layout.run_if(resource_changed::<Layout>).in_set(AppSystems::Draw),
    );
}

/// Resizes the canvas and scales the UI when the layout changes.
fn follow_layout(
    layout: Res<Layout>,
    camera: Single<(&mut RenderTarget, &mut Projection), With<Camera2d>>,
    mut ui_scale: ResMut<UiScale>,
) {
    let (mut target, mut projection) = camera.into_inner();
    *target = RenderTarget::None { size: layout.canvas };
    // Bevy measures such a target again only when the projection has changed.
    projection.set_changed();
    ui_scale.0 = layout.ui_scale();
}
