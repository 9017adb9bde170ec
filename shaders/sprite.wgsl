// Every sprite, nine-slice and letter goes through this one shader, so they are all one draw call.
// Colours are premultiplied and blended as sRGB values, which is how the SVG art was composed.
// Fill is what cheap GPUs lack, so a quad loses its clear corners, and a pixel gets few inputs and no mipmaps.

struct Target {
    pixels_to_clip: vec2<f32>,
    // Scales texels to the 0..1 range.
    texel_scale: vec2<f32>,
}

@group(0) @binding(0) var<uniform> screen: Target;
@group(0) @binding(1) var pages: texture_2d_array<f32>;
@group(0) @binding(2) var smooth_sampler: sampler;

struct Quad {
    // Its top left and bottom right before it turns, from the pivot.
    @location(0) corners: vec4<f32>,
    @location(1) pivot_angle: vec3<f32>,
    // The part of its image that it shows, out of `WHOLE_IMAGE`.
    @location(2) uv: vec4<u32>,
    @location(3) tint: vec4<f32>,
    // The last two are whiteness and 0; for a letter, the distance at its edge, and the quarter pixels across the whole
    // range of distances.
    @location(4) style: vec4<u32>,
    // The rest come from a second buffer, and say where its image is: x, y, width and height.
    @location(5) texels: vec4<u32>,
    // How much of the image's width and height is cut off at its left and right corners.
    @location(6) top_cuts: vec4<f32>,
    @location(7) bottom_cuts: vec4<f32>,
    @location(8) page: u32,
}

const WHOLE_IMAGE = 65535u;
const TURN = 6.283185307;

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
    let cuts = select(quad.top_cuts, quad.bottom_cuts, vertex.y > 0.5);
    let is_whole = all(quad.uv == vec4(0u, 0u, WHOLE_IMAGE, WHOLE_IMAGE));
    let at = vertex.xy + vertex.zw * select(cuts.xy, cuts.zw, vertex.x > 0.5) * f32(is_whole);
    // A GPU's sine is good only within half a turn, and need not be exact at 0.
    let angle = quad.pivot_angle.z - floor(quad.pivot_angle.z / TURN + 0.5) * TURN;
    let facing = select(vec2(cos(angle), sin(angle)), vec2(1.0, 0.0), angle == 0.0);
    let upright = mix(quad.corners.xy, quad.corners.zw, at);
    let pixel = quad.pivot_angle.xy + facing * upright.x + vec2(-facing.y, facing.x) * upright.y;
    let uv = vec4<f32>(quad.uv) / f32(WHOLE_IMAGE);
    let texel = vec2<f32>(quad.texels.xy) + mix(uv.xy, uv.zw, at) * vec2<f32>(quad.texels.zw);
    let style = vec2<f32>(quad.style.zw) / vec2(255.0, 4.0);
    let is_letter = quad.style.w > 0u;
    return Fragment(
        vec4(pixel * screen.pixels_to_clip + vec2(-1.0, 1.0), 0.0, 1.0),
        // The half keeps the page right when interpolation leaves it a little low.
        vec4(texel * screen.texel_scale, f32(quad.page) + 0.5, select(style.x, 1.0, is_letter)),
        quad.tint,
        select(vec2(1.0, 0.0), vec2(style.y, 0.5 - style.x * style.y), is_letter),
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
