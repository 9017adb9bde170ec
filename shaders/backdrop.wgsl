// Copies bands of rows from the backdrop's picture to a target of the same width, with no filtering and no blending.

@group(0) @binding(0) var picture: texture_2d<f32>;

struct Fragment {
    @builtin(position) position: vec4<f32>,
    // How many rows further down the picture it is.
    @location(0) offset: f32,
}

// A band is its top and bottom, as shares of the target's height, and its offset.
@vertex
fn place(@builtin(vertex_index) index: u32, @location(0) band: vec3<f32>) -> Fragment {
    let down = select(band.x, band.y, index > 1u);
    return Fragment(vec4(f32(index & 1u) * 2.0 - 1.0, 1.0 - down * 2.0, 0.0, 1.0), band.z);
}

@fragment
fn shade(in: Fragment) -> @location(0) vec4<f32> {
    return textureLoad(picture, vec2<i32>(in.position.xy + vec2(0.0, in.offset)), 0);
}
