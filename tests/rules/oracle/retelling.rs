//! A screen knows only the events. So those of a step, applied with no knowledge of the rules to the board as it was,
//! must give the board, the points and the progress that the rules do.

use super::Oracle;
use super::grid::{Grid, beside};
use super::waves::{Hit, Hurt, Wave};
use hedgerow::rules::match3::{Cause, Change, Content, Damage, Event, Kind, Target};

/// How things stood before a step.
pub struct Checkpoint {
    grid: Grid,
    pub score: u64,
    achieved: usize,
}

impl Oracle<'_> {
    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint { grid: self.grid.clone(), score: self.score, achieved: self.achieved.len() }
    }

    /// The next events, for as long as they pass `test`.
    pub(super) fn take_events(&mut self, test: impl Fn(&Event) -> bool) -> Vec<Event> {
        let length = self.story.events.iter().take_while(|event| test(event)).count();
        self.story.events.drain(..length).collect()
    }

    pub(super) fn check_retelling(&self, before: &Checkpoint, told: &[Event]) {
        let mut retold = Retold { grid: before.grid.clone(), score: before.score, counted: Vec::new() };
        told.iter().for_each(|&event| retold.apply(event));
        self.grid.assert_same(&retold.grid, "what the events tell");
        assert_eq!(retold.score, self.score, "the points in {told:#?}");
        let mut achieved: Vec<Kind> = Vec::new();
        for &target in &self.achieved[before.achieved..] {
            if let Target::Element(kind) = target {
                achieved.push(kind);
            }
        }
        for kinds in [&mut achieved, &mut retold.counted] {
            kinds.sort_by_key(|&kind| kind as usize);
        }
        assert_eq!(retold.counted, achieved, "what counts towards goals in {told:#?}");
    }
}

/// The engine told of exactly the hits that the rules make, and of each straight after its blast or flight.
pub fn check_hits(wave: &mut Wave) {
    let (mut told, mut last_launch) = (Vec::new(), None);
    for &event in &wave.told {
        match event {
            Event::Fired { source, .. } => last_launch = Some(Cause::Blast { source }),
            Event::Flight { source, .. } => last_launch = Some(Cause::Flight { source }),
            Event::Hit { cell, cause, damage, points, .. } => {
                if matches!(cause, Cause::Blast { .. } | Cause::Flight { .. }) {
                    assert_eq!(Some(cause), last_launch, "the hit on {cell} is told out of turn");
                }
                let hurt = match damage {
                    Damage::Removed(piece) => Hurt::Piece(piece),
                    Damage::Element(change) => Hurt::Element(change.kind),
                };
                told.push(Hit { cell, cause, hurt, points });
            }
            _ => {}
        }
    }
    for hits in [&mut told, &mut wave.hits] {
        hits.sort_by_key(|hit| (hit.cell.row, hit.cell.column));
    }
    assert_eq!(told, wave.hits);
}

struct Retold {
    grid: Grid,
    score: u64,
    counted: Vec<Kind>,
}

impl Retold {
    fn apply(&mut self, event: Event) {
        match event {
            Event::Group { .. } | Event::Combo { .. } | Event::Fired { .. } | Event::Flight { .. } => {}
            Event::Converted { cell, piece } | Event::SpecialMade { cell, piece } => {
                self.grid.at_mut(cell).content = Content::Piece(piece);
            }
            Event::Hit { cell, damage: Damage::Removed(piece), points, .. } => {
                assert_eq!(self.grid.at(cell).piece(), Some(piece));
                self.grid.at_mut(cell).content = Content::Empty;
                self.score += points;
            }
            Event::Hit { damage: Damage::Element(change), points, .. } | Event::Changed { change, points, .. } => {
                self.change(change);
                self.score += points;
            }
            Event::Thrown { to, element, .. } => self.grid.at_mut(to).content = Content::Element(element),
            Event::Walked { from, to } => {
                assert!(self.grid.at(from).holds(Kind::Hedgehog) && self.grid.at(to).is_empty(), "{event:?}");
                assert!(beside(from).contains(&to), "{event:?}");
                self.grid.exchange(from, to);
            }
            Event::Left { cell, kind, points } => {
                assert!(self.grid.at(cell).holds(kind), "{event:?}");
                self.grid.at_mut(cell).content = Content::Empty;
                self.score += points;
                self.counted.push(kind);
            }
            _ => panic!("{event:?} does not belong in this step"),
        }
    }

    fn change(&mut self, Change { cell, kind, after, counts }: Change) {
        self.counted.extend(counts.then_some(kind));
        let square = self.grid.at_mut(cell);
        match (kind, after) {
            (Kind::Frost, _) => square.frost = after.map_or(0, |frost| frost.count),
            (Kind::Lock, _) => square.locks = after.map_or(0, |lock| lock.count),
            (Kind::Leaves | Kind::Mist, _) => square.cover = after,
            (Kind::Meadow, _) => square.is_meadow = after.is_some(),
            (Kind::Gnome, _) => {}
            _ => square.content = after.map_or(Content::Empty, Content::Element),
        }
    }
}
