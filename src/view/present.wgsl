// Sharp-bilinear scaling: each canvas pixel is a flat square, blended with its neighbour only
// across the one screen pixel on their border. Pixels stay even at any scale.

@group(0) @binding(0) var canvas: texture_2d<f32>;
@group(0) @binding(1) var smooth_sampler: sampler;

@fragment
fn fragment(@location(0) uv: vec2<f32>) -> @location(0) vec4<f32> {
    let size = vec2<f32>(textureDimensions(canvas));
    let point = uv * size;
    let border = round(point);
    let screen_pixel = min(fwidth(point), vec2(1.0));
    let sharp = border + clamp((point - border) / screen_pixel, vec2(-0.5), vec2(0.5));
    return vec4(textureSampleLevel(canvas, smooth_sampler, sharp / size, 0.0).rgb, 1.0);
}
