// Every sprite, nine-slice and letter goes through this one shader, so they are all one draw call.
// Colours are premultiplied and blended as sRGB values, which is how the SVG art was composed.
// Fill is what cheap GPUs lack, so a quad loses its clear corners, and a pixel gets few inputs and no mipmaps.

struct Target {
    pixels_to_clip: vec2<f32>,
    // Scales 16-bit texture coordinates to the 0..1 range.
    texel_scale: vec2<f32>,
}

@group(0) @binding(0) var<uniform> screen: Target;
@group(0) @binding(1) var pages: texture_2d_array<f32>;
@group(0) @binding(2) var smooth_sampler: sampler;

struct Quad {
    @location(0) origin: vec2<f32>,
    @location(1) edges: vec4<f32>,
    @location(2) texels: vec4<u32>,
    @location(3) tint: vec4<f32>,
    // How much of each side is cut off at the top left, top right, bottom left and bottom right corners.
    @location(4) cuts: vec4<f32>,
    // Page and whiteness; for a letter, page, the distance at its edge, and the quarter pixels across the whole range of
    // distances.
    @location(5) style: vec4<u32>,
}

// A pixel is a mix of its texel and a flat cover, which comes from the texel's alpha. For a letter the cover is the side
// of its edge; for a picture it makes a white silhouette.
// Only the first two numbers differ between corners. The rest are not marked `flat`, which Safari emulates slowly.
struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) uv_page_mix: vec4<f32>,
    @location(1) tint: vec4<f32>,
    @location(2) cover_scale_offset: vec2<f32>,
}

// A quad is a strip of eight vertices. Each is a corner, and a direction in which that corner's cut moves it.
@vertex
fn place(@builtin(vertex_index) index: u32, quad: Quad) -> Fragment {
    var vertices = array(
        vec4(0.0, 0.0, 1.0, 0.0), vec4(0.0, 0.0, 0.0, 1.0), vec4(1.0, 0.0, -1.0, 0.0), vec4(0.0, 1.0, 0.0, -1.0),
        vec4(1.0, 0.0, 0.0, 1.0), vec4(0.0, 1.0, 1.0, 0.0), vec4(1.0, 1.0, 0.0, -1.0), vec4(1.0, 1.0, -1.0, 0.0),
    );
    let vertex = vertices[index];
    let cuts = select(quad.cuts.xy, quad.cuts.zw, vertex.y > 0.5);
    let at = vertex.xy + vertex.zw * select(cuts.x, cuts.y, vertex.x > 0.5);
    let pixel = quad.origin + at.x * quad.edges.xy + at.y * quad.edges.zw;
    let texels = vec4<f32>(quad.texels);
    let style = vec3<f32>(quad.style.xyz) / vec3(1.0, 255.0, 4.0);
    let is_letter = quad.style.z > 0u;
    return Fragment(
        vec4(pixel * screen.pixels_to_clip + vec2(-1.0, 1.0), 0.0, 1.0),
        // The half keeps the page right when interpolation leaves it a little low.
        vec4(mix(texels.xy, texels.zw, at) * screen.texel_scale, style.x + 0.5, select(style.y, 1.0, is_letter)),
        quad.tint,
        select(vec2(1.0, 0.0), vec2(style.z, 0.5 - style.y * style.z), is_letter),
    );
}

fn color(in: Fragment) -> vec4<f32> {
    let texel = textureSampleLevel(pages, smooth_sampler, in.uv_page_mix.xy, i32(in.uv_page_mix.z), 0.0);
    let cover = saturate(texel.a * in.cover_scale_offset.x + in.cover_scale_offset.y);
    return in.tint * mix(texel, vec4(cover), in.uv_page_mix.w);
}

@fragment
fn shade(in: Fragment) -> @location(0) vec4<f32> {
    return color(in);
}

// For a target that encodes to sRGB by itself.
@fragment
fn shade_linear(in: Fragment) -> @location(0) vec4<f32> {
    let plain = color(in);
    let cover = max(plain.a, 0.004);
    return vec4(pow(saturate(plain.rgb / cover), vec3(2.2)) * cover, plain.a);
}
