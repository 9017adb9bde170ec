//! An artist's atlas, with what packers write besides its rectangles.

use crate::engine::assets::Frame;
use crate::engine::assets::atlas::{named_frames, pages, pair};
use crate::engine::assets::packer_frame::fraction;
use crate::json::{Node, ReadError};
use glam::{IVec2, UVec2, Vec2, vec2};

pub struct Sheet {
    pub pages: Vec<Page>,
    /// The atlases that it names as its other pages.
    pub links: Vec<String>,
}

pub struct Page {
    pub image: Option<String>,
    /// The size of picture that its frames are laid out for.
    pub size: Option<UVec2>,
    pub frames: Vec<NamedFrame>,
}

pub struct NamedFrame {
    pub name: String,
    pub frame: Frame,
    /// With polygon packing, the parts of the sheet that are its own. The rest of its rectangle may be a neighbour's.
    pub triangles: Vec<[Vec2; 3]>,
    /// For one of Aseprite's tags or slices, the index of the frame that it is taken from.
    pub parent: Option<usize>,
}

impl Sheet {
    /// `None` if the file is not meant as an atlas.
    pub fn read(file: Node) -> Result<Option<Self>, ReadError> {
        if file.get("frames").or(file.get("textures")).is_none() {
            return Ok(None);
        }
        let meta = file.get("meta").unwrap_or(file);
        let pages = pages(file)?.into_iter().map(|(page, image)| Page::read(page, image, meta));
        let links = meta.get("related_multi_packs").or(meta.get("relatedMultiPacks"));
        let links = links.map(|links| links.list(|link| link.text().map(str::to_owned))).transpose()?;
        Ok(Some(Self { pages: pages.collect::<Result<_, _>>()?, links: links.unwrap_or_default() }))
    }
}

impl Page {
    fn read(page: Node, image: Option<Node>, meta: Node) -> Result<Self, ReadError> {
        let nodes = named_frames(page).map_err(|error| error.followed_by(". Export the data as JSON (Hash)"))?;
        let mut frames = Vec::new();
        for (name, node) in nodes {
            let frame = without_inner_padding(Frame::read(node)?, node);
            frames.push(NamedFrame { name: name.to_owned(), frame, triangles: triangles(node)?, parent: None });
        }
        let mut parts = Vec::new();
        for (key, is_slice) in [("frameTags", false), ("slices", true)] {
            parts.extend(
                meta.optional(key, |list| list.list(|part| read_part(part, is_slice, &frames)))?.unwrap_or_default(),
            );
        }
        frames.extend(parts.into_iter().flatten());
        let size = page.get("size").or(meta.get("size")).map(|size| pair(size, "w", "h")).transpose()?;
        let image = image.map(Node::text).transpose()?.map(str::to_owned);
        Ok(Self { image, size: size.filter(|size| size.min_element() > 0), frames })
    }
}

/// Aseprite counts its Inner Padding in a frame's rectangle, but not in its other sizes.
fn without_inner_padding(frame: Frame, node: Node) -> Frame {
    // A failed `pair` would scan the whole file for its error's line.
    let length = |key| node.get("spriteSourceSize")?.get(key)?.source().parse::<f32>().ok();
    let Some(size) = length("w").zip(length("h")).map(|size| Vec2::from(size).round().as_uvec2()) else { return frame };
    let extra = frame.size.saturating_sub(size);
    if frame.rotated || extra.x == 0 || extra.x != extra.y || extra.x % 2 == 1 {
        return frame;
    }
    let source =
        if node.get("trimmed").is_some_and(|it| it.source() == "false") { size.as_ivec2() } else { frame.source };
    Frame { position: frame.position + extra / 2, size, source, ..frame }
}

fn triangles(node: Node) -> Result<Vec<[Vec2; 3]>, ReadError> {
    let Some((corners, triangles)) = node.get("verticesUV").zip(node.get("triangles")) else { return Ok(Vec::new()) };
    let corners = corners.list(|corner| match corner.list(|number| fraction(number, -8))?[..] {
        [x, y] => Ok(vec2(x, y)),
        _ => Err(corner.error("expected two numbers")),
    })?;
    let corner = |index: Node| {
        corners.get(index.integer(0..=usize::MAX)?).copied().ok_or_else(|| index.error("there is no such vertex"))
    };
    triangles.list(|triangle| triangle.list(corner)?.try_into().map_err(|_| triangle.error("expected three vertices")))
}

/// A tag is its first frame, and a slice is a rectangle of one. `None` if that frame was not exported.
fn read_part(part: Node, is_slice: bool, frames: &[NamedFrame]) -> Result<Option<NamedFrame>, ReadError> {
    let (place, key) = if is_slice { (part.require("keys")?.items()?.next(), "frame") } else { (Some(part), "from") };
    let Some(place) = place else { return Ok(None) };
    let parent = place.require(key)?.integer(0..=usize::MAX)?;
    let Some(mut frame) = frames.get(parent).map(|parent| parent.frame.clone()) else { return Ok(None) };
    if is_slice {
        let bounds = place.require("bounds")?;
        let coordinate = |key| fraction(bounds.require(key)?, i16::MIN.into());
        let (corner, size) = (vec2(coordinate("x")?, coordinate("y")?).as_ivec2(), pair(bounds, "w", "h")?.as_ivec2());
        // The part of the slice that trimming has left in the sheet.
        let near = corner.max(frame.offset);
        let kept = ((corner + size).min(frame.offset + frame.size.as_ivec2()) - near).max(IVec2::ZERO);
        let position = frame.position + (near - frame.offset).as_uvec2();
        frame = Frame { position, size: kept.as_uvec2(), offset: near - corner, source: size, ..frame };
    }
    let name = part.require("name")?.text()?.to_owned();
    Ok(Some(NamedFrame { name, frame, triangles: Vec::new(), parent: Some(parent) }))
}
