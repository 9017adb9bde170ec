//! What the editor's buttons do.

use super::dialogs::{Form, Keyboard, Keypad, PlaytestDialog, QueueDialog, Targets};
use super::tools::{Kind, Tool};
use super::{Command, Editor, words};
use crate::progress::Mode;
use crate::rules::match3::Level;
use crate::screens::Context;
use crate::screens::dealing::Dealing;

impl Editor {
    pub(super) fn carry_out(&mut self, command: Command, cx: &mut Context) {
        if command != Command::Undo {
            self.draft().finish_stroke();
        }
        let desk = self.desk.clone();
        match command {
            Command::Undo => self.draft().undo(),
            Command::Redo => self.draft().redo(),
            Command::Mirror => self.turn_mirror(),
            // A tool left in hand from another drawer would paint unseen.
            Command::Drawer(drawer) if drawer != self.hand.drawer => self.take(drawer.tools()[0]),
            Command::Drawer(_) => {}
            Command::Take(tool) => self.take(tool),
            Command::FuseLength(moves) => {
                self.hand.fuse = moves;
                self.take(Tool::Kind(Kind::Fuse));
            }
            Command::NextProblem => {
                let count = self.bench().problems().len().max(1);
                self.problem = (self.problem + usize::from(self.hint.take().is_none())) % count;
            }
            Command::Change(change) => self.draft().change(change),
            Command::Step(number, up) => {
                let change = number.stepped(self.draft().plan(), up);
                change.into_iter().for_each(|change| self.draft().change(change));
            }
            Command::HeatMap => desk.borrow_mut().shows_heat ^= true,

            Command::Play | Command::Share | Command::Tune(_) => {
                self.playable(cx).into_iter().for_each(|level| self.use_level(level, command, cx));
            }

            Command::Settings(page) => cx.show(Form::new(desk, page)),
            Command::Playtest => cx.show(PlaytestDialog(desk)),
            Command::Enter(figure) => cx.show(Keypad::new(figure, self.bench().draft.plan(), self.hand.fuse)),
            Command::Write(text) => Keyboard::open(desk, text, cx),
            Command::ChooseGoal(index) => cx.show(Targets::new(desk, index)),
            Command::Queue(column) => cx.show(QueueDialog::new(desk, column)),

            _ => self.home.obey(command, &mut desk.borrow_mut().bench, cx),
        }
    }

    fn use_level(&mut self, level: Level, command: Command, cx: &mut Context) {
        match command {
            Command::Tune(difficulty) => self.desk.borrow_mut().bench.tune(difficulty),
            Command::Share => cx.share(self.bench().draft.file()),
            _ => self.dealing = Some(Dealing::new(level, Mode::Trial, cx)),
        }
    }

    /// Says what is wrong, if it is not.
    fn playable(&self, cx: &mut Context) -> Option<Level> {
        let bench = self.bench();
        if let Some(problem) = bench.problems().get(self.problem) {
            cx.refuse(words::MEND_FIRST.with(words::problem(problem, cx.language())));
        }
        bench.level().cloned()
    }

    pub(super) fn take(&mut self, tool: Tool) {
        self.hand.take(tool);
        self.hint = Some(words::tool(tool));
    }

    fn turn_mirror(&mut self) {
        let mirror = self.draft().mirror.next();
        (self.draft().mirror, self.hint) = (mirror, Some(words::mirror(mirror)));
    }
}
