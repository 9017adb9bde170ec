//! The selected tool, and the touch and keyboard input on the lawn.

use super::{LawnScreen, LawnTool};
use crate::engine::{Ease, Gesture, Key, Rect, Seconds, Span, Tint, Tween};
use crate::navigation::Context;
use crate::resources::{Art, Sound, text};
use crate::rules::lanes::{Action, Cell, MAX_CARDS, Refusal, Sun};
use crate::screens::lanes::{labels, species_art};
use crate::ui::{Painter, TooltipText, motion};
use glam::{Vec2, vec2};

/// A touch within this distance of a sun collects it, however small the lawn is drawn.
const MIN_SUN_TOUCH_RADIUS: f32 = 76.0;

pub struct ToolState {
    pub tool: Option<LawnTool>,
    /// The cell under the finger, or where the arrow keys have got to.
    pub aim: Option<Cell>,
    /// Where the finger is that is dragging a tool out of the tray.
    carried: Option<Vec2>,
    /// Whether the finger that is down has collected a sun, and so plants nothing.
    is_collecting: bool,
    /// Where that finger was last reported, so that the way between two reports can be swept too.
    finger: Vec2,
    /// When and where a finger last collected a sun.
    last_collected: Option<(Seconds, Vec2)>,
    /// The animation that lifts the selected tool: one for each card, and the last for the trowel.
    raised: [Tween; MAX_CARDS + 1],
    pub refused: Option<Refused>,
}

#[derive(Clone, Copy)]
pub struct Refused {
    pub why: Refusal,
    pub span: Span,
    cell: Cell,
}

impl Default for ToolState {
    fn default() -> Self {
        let raised = [Tween::resting(0.0); MAX_CARDS + 1];
        Self {
            tool: None,
            aim: None,
            carried: None,
            is_collecting: false,
            finger: Vec2::ZERO,
            last_collected: None,
            raised,
            refused: None,
        }
    }
}

impl ToolState {
    pub fn raised(&self, tool: LawnTool) -> Tween {
        self.raised[Self::slot(tool)]
    }

    pub fn hold(&mut self, tool: Option<LawnTool>, now: Seconds) {
        self.tool = tool;
        for (slot, raised) in self.raised.iter_mut().enumerate() {
            raised.animate_to(f32::from(tool.map(Self::slot) == Some(slot)), Span::new(now, motion::TOUCH), Ease::Out);
        }
    }

    /// Selects `tool`, or deselects it if it is already selected.
    pub fn take(&mut self, tool: LawnTool, now: Seconds) {
        self.hold(if self.tool == Some(tool) { None } else { Some(tool) }, now);
    }

    fn slot(tool: LawnTool) -> usize {
        if let LawnTool::Card(card) = tool { card } else { MAX_CARDS }
    }
}

impl LawnScreen {
    /// Positions are in UI units. Returns true while a tool is being dragged out of the tray.
    pub(super) fn handle_gesture(&mut self, origin: Vec2, gesture: Gesture, cx: &mut Context) -> bool {
        let tools = (0..self.session.level().plants().len()).map(LawnTool::Card).chain([LawnTool::Trowel]);
        let from_tray = tools.into_iter().find(|&tool| self.tool_area(tool).contains(origin));
        match (gesture, from_tray) {
            (Gesture::Press, None) => {
                // The second half of a double tap on a sun must not plant or dig where the sun was.
                let is_second_tap = self.tools.last_collected.is_some_and(|(time, place)| {
                    cx.now() - time < motion::DOUBLE_TAP && place.distance(origin) < 2.0 * MIN_SUN_TOUCH_RADIUS
                });
                self.tools.finger = origin;
                self.tools.is_collecting = self.collect_sun_at(origin, cx) || is_second_tap;
                self.aim_at(origin);
            }
            (Gesture::Drag(at), None) => {
                self.sweep_to(at, cx);
                self.aim_at(at);
            }
            (Gesture::Drag(at), Some(tool)) if self.tools.carried.is_some() || !self.tool_area(tool).contains(at) => {
                self.tools.hold(Some(tool), cx.now());
                self.tools.carried = Some(at);
                self.tools.aim = self.layout.cell_at(at);
            }
            (Gesture::Lift(at), _) => {
                if from_tray.is_none() {
                    self.sweep_to(at, cx);
                }
                if self.tools.is_collecting {
                    self.tools.last_collected = Some((cx.now(), at));
                }
                // A flick can end on the lawn with no drag reported on the way.
                if !self.tools.is_collecting
                    && let Some(cell) = self.layout.cell_at(at)
                {
                    self.tools.hold(from_tray.or(self.tools.tool), cx.now());
                    self.use_tool(cell, cx);
                }
                self.end_touch();
            }
            (Gesture::End, _) => self.end_touch(),
            _ => {}
        }
        self.tools.carried.is_some()
    }

    /// Returns false if the key is not used on the lawn.
    pub(super) fn handle_key(&mut self, key: Key, cx: &mut Context) -> bool {
        let level = self.session.level();
        match (key, self.tools.aim) {
            (Key::Letter(digit @ '1'..='9'), _) if (digit as usize - '1' as usize) < level.plants().len() => {
                self.tools.take(LawnTool::Card(digit as usize - '1' as usize), cx.now());
                cx.play(Sound::Button);
            }
            (Key::Letter('t' | 'T'), _) => {
                self.tools.take(LawnTool::Trowel, cx.now());
                cx.play(Sound::Button);
            }
            (Key::Letter(' '), _) => drop(self.act(Action::Collect(None), cx)),
            (Key::Arrow(step), Some(cell)) => {
                let next = self.layout.cell(cell).center() + step.as_vec2() * self.layout.cell_size;
                self.tools.aim = self.layout.cell_at(next).or(Some(cell));
            }
            (Key::Arrow(_), None) => self.tools.aim = Some(Cell::new(0, level.lanes() as i32 / 2)),
            (Key::Enter, Some(cell)) => self.use_tool(cell, cx),
            _ => return false,
        }
        true
    }

    /// The tooltip for a long press at `at`. Plants and pests have none while a tool is selected or suns are being
    /// collected.
    pub(super) fn tooltip(&self, at: Vec2) -> Option<(TooltipText, Rect)> {
        let level = self.session.level();
        let sun_counter = Rect::around(self.layout.sun_counter(), Vec2::splat(146.0));
        if sun_counter.contains(at) {
            return Some((TooltipText::from_iter([text::LANES_ABOUT_SUN]), sun_counter));
        }
        if self.tools.tool.is_some() || self.tools.is_collecting {
            return None;
        }
        let cell = self.layout.cell_at(at)?;
        let plant = self.session.game.plant_at(cell).map(|plant| level.plants()[plant.card].species());
        let mut pests = self.session.game.lanes()[cell.lane as usize].living();
        let is_touched = |lawn_pos| self.layout.point(lawn_pos).distance(at) < self.layout.unit_size() * 0.55;
        let pest = pests.find(|pest| is_touched(self.units().pest_position(cell.lane, pest)));
        let species = pest.map(|pest| level.pests()[pest.kind].species()).or(plant)?;
        Some((TooltipText::from_iter([labels::species(species).1]), self.layout.cell(cell)))
    }

    /// Highlights the targeted lane and cell, and flashes a cell where an action was just refused.
    pub(super) fn draw_aim(&self, painter: &mut Painter) {
        if let Some(Refused { cell, span, .. }) = self.tools.refused {
            let fading = 1.0 - Ease::In.at(painter.progress(span));
            painter.fill(Art::Solid, self.layout.cell(cell), Tint::hex(0xf2364a).faded(0.5 * fading));
        }
        let Some(cell) = self.tools.aim else { return };
        let (lane, length) = (cell.lane as f32, self.session.level().length() as f32);
        painter.fill(Art::Solid, self.layout.area(vec2(lane, 0.0), vec2(lane + 1.0, length)), Tint::WHITE.faded(0.14));
        painter.fill(Art::SelectionRing, self.layout.cell(cell), Tint::WHITE);
    }

    /// Draws a translucent preview of the selected tool, on the targeted cell or else under the finger.
    pub(super) fn draw_held(&self, painter: &mut Painter) {
        let art = match self.tools.tool {
            Some(LawnTool::Card(card)) => species_art::of(self.session.level().plants()[card].species()).usual,
            Some(LawnTool::Trowel) => Art::Trowel,
            None => return,
        };
        if let Some(at) = self.tools.aim.map(|cell| self.layout.cell(cell).center()).or(self.tools.carried) {
            painter.add(painter.sprite(art, at, self.layout.unit_size()).faded(0.7));
        }
    }

    fn aim_at(&mut self, at: Vec2) {
        let is_aiming = self.tools.tool.is_some() && !self.tools.is_collecting;
        self.tools.aim = if is_aiming { self.layout.cell_at(at) } else { None };
    }

    fn end_touch(&mut self) {
        self.tools.aim = None;
        self.tools.carried = None;
        self.tools.is_collecting = false;
    }

    /// Collects every sun between the finger's last place and `to`, unless the finger is aiming a tool.
    fn sweep_to(&mut self, to: Vec2, cx: &mut Context) {
        let from = std::mem::replace(&mut self.tools.finger, to);
        let steps = (from.distance(to) / (MIN_SUN_TOUCH_RADIUS / 4.0)).ceil().min(200.0);
        if self.tools.is_collecting || self.tools.tool.is_none() {
            for step in 1..=steps as u16 {
                while self.collect_sun_at(from.lerp(to, f32::from(step) / steps), cx) {
                    self.tools.is_collecting = true;
                }
            }
        }
    }

    /// Collects the nearest sun within reach of a finger, and says whether there was one.
    fn collect_sun_at(&mut self, at: Vec2, cx: &mut Context) -> bool {
        let units = self.units();
        let distance = |sun: &Sun| self.layout.point(units.sun_position(sun)).distance(at);
        let suns = self.session.game.suns().iter();
        let nearest = suns
            .filter(|sun| distance(sun) <= (units.sun_width(sun) / 2.0).max(MIN_SUN_TOUCH_RADIUS))
            .min_by(|one, other| distance(one).total_cmp(&distance(other)));
        let Some(number) = nearest.map(|sun| sun.number) else { return false };
        self.act(Action::Collect(Some(number)), cx).is_ok()
    }

    pub(super) fn use_tool(&mut self, cell: Cell, cx: &mut Context) {
        let action = match self.tools.tool {
            Some(LawnTool::Card(card)) => Action::Plant(self.session.level().plants()[card].id, cell),
            Some(LawnTool::Trowel) => Action::Dig(cell),
            None => return,
        };
        match self.act(action, cx) {
            Ok(()) => self.tools.hold(None, cx.now()),
            Err(why) => {
                self.tools.refused = Some(Refused { why, cell, span: Span::new(cx.now(), motion::REFUSAL) });
                if let Some(reason) = labels::refusal(why) {
                    cx.refuse(reason);
                }
            }
        }
    }
}
