//! The image on which everything is drawn, and the camera that draws on it.

use bevy::{
    camera::RenderTarget,
    image::ImageSampler,
    prelude::*,
    render::{
        extract_resource::ExtractResource,
        render_resource::{Extent3d, TextureFormat},
    },
};

use super::art::Ink;
use crate::{Frame, layout::Layout};

pub fn plugin(app: &mut App) {
    let layout = *app.world().resource::<Layout>();
    let mut image = Image::new_target_texture(
        layout.canvas.x,
        layout.canvas.y,
        TextureFormat::Rgba8UnormSrgb,
        None,
    );
    image.sampler = ImageSampler::linear();
    let image = app.world_mut().resource_mut::<Assets<Image>>().add(image);
    app.world_mut().spawn((
        Camera2d,
        RenderTarget::from(image.clone()),
        Msaa::Off,
        IsDefaultUiCamera,
    ));

    app.insert_resource(ClearColor(Ink::Black.into()))
        .insert_resource(Canvas { image, picture: layout.picture })
        .add_systems(Update, follow_layout.run_if(resource_changed::<Layout>).in_set(Frame::Draw));
}

#[derive(Resource, Clone, ExtractResource)]
pub struct Canvas {
    pub image: Handle<Image>,
    /// Where it goes in the window.
    pub picture: Rect,
}

fn follow_layout(
    layout: Res<Layout>,
    mut canvas: ResMut<Canvas>,
    mut images: ResMut<Assets<Image>>,
    mut ui_scale: ResMut<UiScale>,
) {
    canvas.picture = layout.picture;
    ui_scale.0 = layout.ui_scale();
    if let Some(mut image) = images.get_mut(&canvas.image)
        && image.size() != layout.canvas
    {
        image.resize(Extent3d { width: layout.canvas.x, height: layout.canvas.y, ..default() });
    }
}
