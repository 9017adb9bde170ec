//! Beats in which things change places or change kind: swaps, the wand, belts, moss, fuses and shuffles.

use super::Beat;
use crate::engine::{Ease, Span, Tint};
use crate::resources::{Art, Sound, text};
use crate::rules::match3::{Cell, CellSet, Content, Element, Event, LAST_WAVE, Piece};
use crate::screens::match3::banner::BannerText;
use crate::screens::match3::stage::actor::{ActorCommand, Movement, MovementPath};
use crate::screens::match3::stage::animation::Animation;
use crate::screens::match3::stage::cue::Cue;
use crate::screens::match3::stage::effect::EffectKind;
use crate::ui::{motion, palette};
use crate::views::board::{Look, belt_heading, center_of};

impl Beat<'_> {
    pub fn swap(&mut self, from: Cell, target: Cell) {
        self.swap_actors(from, target, Span::new(self.start, motion::SWAP));
        if self.stage.turn.by_glove {
            let drag = EffectKind::Drag { by: center_of(target) - center_of(from) };
            self.effect(Span::new(self.start, motion::SWAP * 3.0), center_of(from), drag);
        }
        self.sound(self.start, if self.stage.turn.by_glove { Sound::Glove } else { Sound::Swap });
    }

    pub fn bounce(&mut self, from: Cell, target: Cell) {
        self.swap(from, target);
        self.sound(self.end, Sound::Bounce);
        self.swap_actors(target, from, Span::new(self.end, motion::SWAP));
    }

    fn swap_actors(&mut self, from: Cell, target: Cell, span: Span) {
        let (mover, other) = (self.stage.grid[from], self.stage.grid[target]);
        self.move_actor(mover, Movement::glide(from, target, span, Ease::InOut, MovementPath::Lifted));
        self.move_actor(other, Movement::glide(target, from, span, Ease::InOut, MovementPath::Straight));
        (self.stage.grid[from], self.stage.grid[target]) = (other, mover);
    }

    pub fn use_wand(&mut self, cell: Cell, piece: Piece) {
        let touch = self.start + motion::TOOL_SWING;
        self.effect(
            Span::new(self.start, motion::TOOL_SWING * 2.0),
            center_of(cell),
            EffectKind::Swing(Art::BoosterWand),
        );
        self.transform(cell, touch, Content::Piece(piece), Animation::Change);
        self.emit_particles(touch, cell, Art::FxStar, 8, Tint::WHITE);
        self.sound(touch, Sound::Wand);
        self.extend_to(touch + motion::APPEAR);
    }

    pub fn run_belts(&mut self, running: CellSet) {
        let (span, before) = (Span::new(self.start, motion::BELT), self.stage.grid);
        for belt in self.level.spec().belts.iter().filter(|belt| running.contains(belt[0])) {
            for (index, &from) in belt.iter().enumerate() {
                let next = (index + 1) % belt.len();
                let warp = MovementPath::Warp { out: belt_heading(belt, index), into: belt_heading(belt, next) };
                let path = if from.steps_to(belt[next]) == 1 { MovementPath::Straight } else { warp };
                self.move_actor(before[from], Movement::glide(from, belt[next], span, Ease::InOut, path));
                self.stage.grid[belt[next]] = before[from];
            }
        }
        self.stage.running_belts = (running, span);
        self.sound(self.start, Sound::Belt);
    }

    pub fn spread(&mut self, from: Cell, to: Cell, element: Element) {
        let span = Span::new(self.start, motion::APPEAR * 1.6);
        self.remove_actor(to, self.start, Animation::Shrink, span.end - span.start);
        let moss = self.spawn_actor(to, Content::Element(element), self.start);
        self.move_actor(moss, Movement::glide(from, to, span, Ease::InOut, MovementPath::Straight));
        self.animate(from, self.start, Animation::Land, motion::APPEAR);
        self.emit_particles(span.end - 0.1, to, Look::of(element.kind).particle, 4, Tint::WHITE);
        self.sound(self.start, Sound::MossGrow);
        self.grow_goal(element.kind, span.end);
    }

    pub fn burn_fuses(&mut self, fuses: CellSet) {
        for cell in fuses {
            let Content::Piece(Piece::Fuse(color, moves)) = self.content(cell) else { continue };
            self.transform(
                cell,
                self.start,
                Content::Piece(Piece::Fuse(color, moves.saturating_sub(1))),
                Animation::Knock,
            );
            self.emit_particles(self.start, cell, Art::FxSparkle, 2, palette::GOLD);
            if moves <= 1 {
                self.burn_out(cell);
            }
        }
        self.sound(self.start, Sound::Fuse);
        self.extend_to(self.start + motion::CLEAR);
    }

    fn burn_out(&mut self, cell: Cell) {
        let bang = self.start + motion::FUSE_OUT;
        self.animate(cell, self.start, Animation::Charge, motion::FUSE_OUT * 1.3);
        self.burst(Span::new(bang, 0.4), cell, 3.0);
        self.emit_particles(bang, cell, Art::FxPuff, 12, Tint::hex(0x8a8a98));
        self.cue(bang, Cue::ScreenShake(0.1));
        self.sound(self.start, Sound::FuseOut);
        self.extend_to(bang + motion::ANNOUNCE);
    }

    /// Plans one shuffle, and returns the number of events used. A shuffle fills each cell once, so a repeated cell
    /// starts the next shuffle.
    pub fn shuffle(&mut self, events: &[Event]) -> usize {
        let cut_short = self.stage.turn.wave >= LAST_WAVE;
        self.announce(BannerText::News(if cut_short { text::ENDLESS_CASCADE } else { text::SHUFFLING }), Sound::Dialog);
        let span = Span::new(self.start + motion::ANNOUNCE, motion::SHUFFLE);
        let before = self.stage.grid;
        self.sound(span.start, Sound::Shuffle);
        let mut filled = CellSet::EMPTY;
        for &event in events {
            let Event::Shuffled { from, to, piece } = event else { break };
            if filled.contains(to) {
                break;
            }
            filled |= CellSet::of(to);
            self.stage.grid[to] = before[from];
            self.move_actor(before[from], Movement::glide(from, to, span, Ease::InOut, MovementPath::Curved));
            self.animate(to, span.start, Animation::Shuffle, motion::SHUFFLE);
            // A piece that the shuffle recolours changes halfway through, when its sprite is smallest.
            self.command_actor(
                before[from],
                span.start.midpoint(span.end),
                ActorCommand::SetContent(Content::Piece(piece)),
            );
        }
        filled.len() as usize
    }
}
