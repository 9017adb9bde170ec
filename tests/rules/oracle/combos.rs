//! What two swapped specials do.

use super::Oracle;
use super::flights::Flight;
use super::meadow::Sweep;
use super::waves::Wave;
use hedgerow::rules::match3::Piece::{Blaster, Bomb, Flyer, Fuse, Plain, Rainbow};
use hedgerow::rules::match3::{Blast, Cause, Cell, Content, Event, Piece};

impl Oracle<'_> {
    pub(super) fn open_with_combo(&mut self, wave: &mut Wave, from: Cell, target: Cell) {
        let both = [target, from];
        let [one, other] = both.map(|cell| self.grid.at(cell).piece().unwrap());
        self.hit_directly(wave, &both, Cause::Combo);
        let (situation, blast, cargoes) = match (one, other) {
            (Blaster(..), Blaster(..)) => ("blaster + blaster", Blast::Cross { reach: 0 }, vec![]),
            (Blaster(..), Bomb(_)) | (Bomb(_), Blaster(..)) => ("blaster + bomb", Blast::Cross { reach: 1 }, vec![]),
            (Bomb(_), Bomb(_)) => ("bomb + bomb", Blast::Diamond { reach: 4 }, vec![]),
            (Flyer(_), Flyer(_)) => ("flyer + flyer", Blast::Beside, vec![None; 3]),
            (Flyer(_), Blaster(_, axis)) | (Blaster(_, axis), Flyer(_)) => {
                ("flyer + blaster", Blast::Beside, vec![Some(Blast::Line(axis))])
            }
            (Flyer(_), Bomb(_)) | (Bomb(_), Flyer(_)) => {
                ("flyer + bomb", Blast::Beside, vec![Some(Blast::Diamond { reach: 2 })])
            }
            (Rainbow, Rainbow) => {
                wave.closed.extend(self.grid.cells_where(|square| square.free_piece() == Some(Rainbow)));
                ("rainbow + rainbow", Blast::EveryColor, vec![])
            }
            (Rainbow, partner) | (partner, Rainbow) => {
                let (situation, blast) = match partner {
                    Blaster(color, _) => ("rainbow + blaster", Blast::Volley(color)),
                    Bomb(color) => ("rainbow + bomb", Blast::Volley(color)),
                    Flyer(color) => ("rainbow + flyer", Blast::Volley(color)),
                    Fuse(color, _) => ("rainbow + fuse", Blast::Color(color)),
                    _ => ("rainbow + plain", Blast::Color(partner.color().unwrap())),
                };
                if partner.is_special() {
                    self.convert(wave, partner);
                }
                (situation, blast, vec![])
            }
            pair => unreachable!("{pair:?} is no combo"),
        };
        self.coverage.note(situation);
        // A rainbow's blast has no centre, so it is shown coming from the rainbow.
        let (center, partner) = if other == Rainbow && one != Rainbow { (from, target) } else { (target, from) };
        assert!(wave.told.contains(&Event::Combo { center, partner }));
        let flyers = [one, other].into_iter().filter(|piece| matches!(piece, Flyer(_)));
        let colors: Vec<_> = flyers.filter_map(Piece::color).collect();
        let flights = cargoes.into_iter().map(|cargo| Flight { from: both.to_vec(), colors: colors.clone(), cargo });
        wave.flights.extend(flights);
        let cells = self.blast(wave, blast, center);
        wave.sweeps.push(Sweep { by: "combo", from: both.to_vec(), over: [cells, both.to_vec()].concat() });
    }

    fn convert(&mut self, wave: &Wave, model: Piece) {
        let color = model.color().unwrap();
        let mut converted = Vec::new();
        for &event in &wave.told {
            if let Event::Converted { cell, piece } = event {
                assert_eq!(std::mem::discriminant(&piece), std::mem::discriminant(&model));
                assert_eq!(piece.color(), Some(color));
                converted.push((cell, piece));
            }
        }
        let expected = self.grid.cells_where(|square| square.free_piece() == Some(Plain(color)));
        assert_eq!(converted.iter().map(|&(cell, _)| cell).collect::<Vec<_>>(), expected);
        converted.into_iter().for_each(|(cell, piece)| self.grid.at_mut(cell).content = Content::Piece(piece));
    }
}
