@group(0) @binding(0) var canvas: texture_2d<f32>;
@group(0) @binding(1) var smooth_sampler: sampler;

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
}

// One triangle that covers the picture.
@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Corner {
    let uv = vec2(f32(index >> 1u), f32(index & 1u)) * 2.0;
    return Corner(vec4(uv * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0), uv);
}

// Each canvas pixel is a flat square, blended with its neighbour only across the one screen pixel
// on their border. Pixels stay even at any scale.
@fragment
fn sharp_bilinear(corner: Corner) -> @location(0) vec4<f32> {
    let size = vec2<f32>(textureDimensions(canvas));
    let point = corner.uv * size;
    let border = round(point);
    let screen_pixel = min(fwidth(point), vec2(1.0));
    let sharp = border + clamp((point - border) / screen_pixel, vec2(-0.5), vec2(0.5));
    return vec4(textureSampleLevel(canvas, smooth_sampler, sharp / size, 0.0).rgb, 1.0);
}

// At a whole scale no screen pixel lies on a border, so one read gives what those four would.
@fragment
fn nearest(corner: Corner) -> @location(0) vec4<f32> {
    let point = corner.uv * vec2<f32>(textureDimensions(canvas));
    return vec4(textureLoad(canvas, vec2<i32>(point), 0).rgb, 1.0);
}
