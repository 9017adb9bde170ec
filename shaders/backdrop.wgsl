// Copies the backdrop's picture to a target of the same size, with no filtering and no blending.

@group(0) @binding(0) var picture: texture_2d<f32>;

// One triangle that covers the target.
@vertex
fn place(@builtin(vertex_index) index: u32) -> @builtin(position) vec4<f32> {
    return vec4(f32(index & 1u) * 4.0 - 1.0, f32(index >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment
fn shade(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    return textureLoad(picture, vec2<i32>(position.xy), 0);
}
