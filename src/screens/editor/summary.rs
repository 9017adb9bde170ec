//! Draws the UI round the board: the toolbar, the level's limit and goals, and the status line.

use super::canvas::alarm_badge;
use super::dialogs::FormPage;
use super::layout::{KEY, Layout};
use super::messages::EditorMessage;
use super::screen::Editor;
use super::storage::{FileMessage, SaveButton};
use super::toolbox::round_button;
use super::{labels, playtest};
use crate::editing::{EditSession, Mirror, TextField, amount_asked};
use crate::engine::{Insets, Rect, TextStyle, Tint};
use crate::navigation::Nav;
use crate::resources::{Art, ClockTime, Grouped, Localize, Phrase, text};
use crate::rules::match3::{LevelSpec, Limit};
use crate::ui::{Message, Painter, column, cut_left, cut_right, cut_top, palette};
use crate::views::board::goal_icon;
use glam::{Vec2, vec2};
use std::f32::consts::FRAC_PI_2;

const ROUND: f32 = 140.0;
const ICON: f32 = 80.0;
const ICON_AT: Vec2 = vec2(0.0, -6.0);
const ALARM_TEXT: Tint = Tint::hex(0xc4122e);
/// The most goal icons that are shown. Further goals appear as a count.
const GOALS_SHOWN: usize = 4;

pub fn draw_toolbar(painter: &mut Painter, session: &EditSession, area: Rect, save_button: SaveButton) {
    let (draft, is_playable) = (&session.draft, session.problems().is_empty());
    let blue_if = |is_usable| if is_usable { Art::RoundBlue } else { Art::RoundGrey };
    let icon = |art| move |painter: &mut Painter| painter.art(art, ICON_AT, ICON);
    let mut bar = Toolbar { painter, area, count: if save_button == SaveButton::Hidden { 6 } else { 7 }, added: 0 };

    bar.add(Nav::Leave, text::BACK, Art::RoundBlue, icon(Art::IconBack));
    bar.add(EditorMessage::Undo, text::EDITOR_UNDO, blue_if(draft.can_undo()), icon(Art::IconUndo));
    bar.add(EditorMessage::Redo, text::EDITOR_REDO, blue_if(draft.can_redo()), |painter| {
        painter.add(painter.sprite(Art::IconUndo, ICON_AT, ICON).mirrored_if(true));
    });
    let disc = if draft.mirror == Mirror::Off { Art::RoundBlue } else { Art::RoundPink };
    bar.add(EditorMessage::Mirror, labels::mirror(draft.mirror), disc, |painter| mirror_icon(painter, draft.mirror));
    if save_button != SaveButton::Hidden {
        bar.add(EditorMessage::File(FileMessage::Save), text::EDITOR_ABOUT_SAVE, Art::RoundBlue, |painter| {
            painter.art(Art::EditSave, ICON_AT, ICON);
            if save_button == SaveButton::Due {
                painter.art(Art::Badge, vec2(46.0, -46.0), 44.0);
            }
        });
    }
    bar.add(EditorMessage::Share, text::EDITOR_ABOUT_SHARE, blue_if(is_playable), icon(Art::IconShare));
    let disc = if is_playable { Art::RoundTeal } else { Art::RoundGrey };
    bar.add(EditorMessage::Play, text::EDITOR_ABOUT_PLAY, disc, icon(Art::IconPlay));
}

/// Spaces `count` round buttons evenly. The last is the default button.
struct Toolbar<'p, 'a> {
    painter: &'p mut Painter<'a>,
    area: Rect,
    count: usize,
    added: usize,
}

impl Toolbar<'_, '_> {
    fn add(&mut self, message: impl Message, about: Phrase, disc: Art, icon: impl FnOnce(&mut Painter)) {
        let center = column(self.area.grown(-10.0), self.added, self.count).center() + vec2(0.0, 6.0);
        self.added += 1;
        let button = self.painter.button(message, about, Rect::around(center, Vec2::splat(KEY)), |painter| {
            painter.art(disc, Vec2::ZERO, ROUND);
            icon(painter);
        });
        button.tooltip(about).default_if(self.added == self.count);
    }
}

fn mirror_icon(painter: &mut Painter, mirror: Mirror) {
    let mut icon = |at, width, angle| painter.add(painter.sprite(Art::EditMirror, ICON_AT + at, width).turned(angle));
    match mirror {
        Mirror::Off | Mirror::LeftRight => icon(Vec2::ZERO, ICON, 0.0),
        Mirror::UpDown => icon(Vec2::ZERO, ICON, FRAC_PI_2),
        Mirror::Both => {
            [(-20.0, 0.0), (20.0, 2.0 * FRAC_PI_2)].into_iter().for_each(|(y, angle)| icon(vec2(0.0, y), 60.0, angle))
        }
    }
}

pub fn draw_summary(painter: &mut Painter, session: &EditSession, layout: &Layout) {
    let spec = session.draft.spec();
    let mut row = layout.summary.inset(Insets::new(0.0, 12.0, 0.0, 12.0));
    if layout.playtest.is_some() {
        painter.panel(Art::Panel, layout.summary);
        row = layout.summary.inset(Insets::new(26.0, 40.0, 56.0, 40.0));
        let mut heading = cut_top(&mut row, KEY);
        settings_button(painter, cut_right(&mut heading, KEY), Art::IconSettings);
        name_button(painter, spec, heading);
    } else {
        playtest::draw_chip(painter, session, cut_right(&mut row, 270.0));
        let button = cut_right(&mut row, KEY + 4.0);
        match layout.name {
            Some(area) => {
                name_button(painter, spec, area.inset(Insets::new(0.0, 12.0, 0.0, 12.0)));
                settings_button(painter, button, Art::IconSettings);
            }
            // The page that it opens begins with the name.
            None => settings_button(painter, button, Art::IconEdit),
        }
    }
    let area = Rect::around(row.center(), vec2(row.size().x, KEY));
    painter.button(EditorMessage::Settings(FormPage::Goals), text::GOALS, area, |painter| {
        let mut inside = Rect::around(Vec2::ZERO, area.size());
        let well = if layout.playtest.is_some() { Art::PanelWell } else { Art::Bubble };
        painter.panel(well, inside.inset(Insets::new(6.0, 0.0, 6.0, 70.0)));
        draw_limit(painter, spec.limit, cut_left(&mut inside, KEY).center());
        draw_goals(painter, session, inside.inset(Insets::new(0.0, 14.0, 0.0, 4.0)));
    });
}

fn settings_button(painter: &mut Painter, area: Rect, icon: Art) {
    round_button(painter, EditorMessage::Settings(FormPage::More), text::EDITOR_LEVEL, area.center(), icon, true)
        .tooltip(text::EDITOR_LEVEL);
}

/// The name in a box with a pencil, so that it looks like something to write in.
fn name_button(painter: &mut Painter, spec: &LevelSpec, area: Rect) {
    painter.button(EditorMessage::Write(TextField::Name), text::EDITOR_NAME, area, |painter| {
        let mut field = Rect::around(Vec2::ZERO, area.size() - vec2(8.0, 20.0));
        painter.panel(Art::Bubble, field);
        let pencil = cut_left(&mut field, 104.0).center() + vec2(10.0, 0.0);
        painter.art(Art::RoundBlue, pencil, 84.0);
        painter.art(Art::IconEdit, pencil - vec2(0.0, 3.0), 48.0);
        let room = field.inset(Insets::new(10.0, 24.0, 10.0, 8.0));
        match &spec.name {
            Some(name) => painter.paragraph(name, room, TextStyle::new(54.0, palette::TEXT)),
            None => painter.paragraph(text::EDITOR_NAME_IT, room, TextStyle::new(48.0, palette::SOFT_TEXT)),
        }
    });
}

fn draw_limit(painter: &mut Painter, limit: Limit, center: Vec2) {
    let style = TextStyle::new(66.0, Tint::WHITE).outlined(palette::ON_BLUE).within(100.0);
    painter.art(Art::RoundBlue, center + vec2(0.0, 3.0), 156.0);
    match limit {
        Limit::Moves(moves) => painter.text(moves, center + ICON_AT / 2.0, style),
        Limit::Seconds(seconds) => {
            painter.text(ClockTime(seconds), center + ICON_AT / 2.0, TextStyle { size: 50.0, ..style })
        }
    }
}

fn draw_goals(painter: &mut Painter, session: &EditSession, area: Rect) {
    let spec = session.draft.spec();
    let count = spec.goals.len();
    let (slots, shown) = if count > GOALS_SHOWN { (GOALS_SHOWN, GOALS_SHOWN - 1) } else { (count, count) };
    let style = TextStyle::new(40.0, palette::TEXT).within(area.size().x / slots as f32 - 8.0);
    for (index, goal) in spec.goals.iter().enumerate().take(shown) {
        let center = column(area, index, slots).center();
        painter.group(center - vec2(0.0, 20.0), 74.0, 1.0, |painter| goal_icon(painter, goal.target));
        painter.text(Grouped(amount_asked(spec, *goal)), center + vec2(0.0, 38.0), style);
        if session.problems().iter().any(|problem| problem.is_about_goal(index)) {
            alarm_badge(painter, center + vec2(36.0, -42.0), 46.0);
        }
    }
    if shown < count {
        painter.text(format_args!("+{}", count - shown), column(area, shown, slots).center(), style);
    }
}

/// Draws the status line: a hint, a problem, a remark on the level or what the tool does, whichever comes first.
pub fn draw_notice(painter: &mut Painter, editor: &Editor, area: Rect) {
    let session = editor.session();
    let problems = session.problems();
    let is_joining = !session.draft.joined_cells().is_empty();
    let hint = if is_joining { Some(labels::next_cell(editor.selection.tool)) } else { editor.hint };
    let size = vec2(area.size().x - 24.0, 112.0);
    let say = |painter: &mut Painter, text: &dyn Localize, ink, margins: Insets| {
        let bubble = Rect::around(Vec2::ZERO, size);
        painter.panel(Art::Bubble, bubble);
        painter.paragraph(text, bubble.inset(margins), TextStyle::new(38.0, ink));
    };
    let Some(problem) = problems.get(editor.problem).filter(|_| hint.is_none()) else {
        let usual = playtest::bot_task(&session)
            .or(editor.side_effect)
            .or((!session.unreachable_cells().is_empty()).then_some(text::EDITOR_UNFED))
            .or_else(|| session.idle_setting().map(labels::idle_setting))
            .unwrap_or_else(|| labels::tool(editor.selection.tool, &editor.selection));
        let margins = Insets::new(8.0, 28.0, 8.0, 28.0);
        return painter.at(area.center(), |painter| say(painter, &hint.unwrap_or(usual), palette::TEXT, margins));
    };
    let problem = labels::problem(problem, painter.options.language);
    painter.button(EditorMessage::NextProblem, problem, Rect::around(area.center(), vec2(size.x, KEY)), |painter| {
        let has_more = problems.len() > 1;
        say(painter, &problem, ALARM_TEXT, Insets::new(8.0, if has_more { 116.0 } else { 28.0 }, 8.0, 100.0));
        alarm_badge(painter, vec2(56.0 - size.x / 2.0, 0.0), 70.0);
        if has_more {
            let style = TextStyle::new(40.0, palette::SOFT_TEXT).within(90.0);
            painter.text(
                format_args!("{}/{}", editor.problem + 1, problems.len()),
                vec2(size.x / 2.0 - 66.0, 0.0),
                style,
            );
        }
    });
}
