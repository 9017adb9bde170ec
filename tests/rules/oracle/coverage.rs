//! How often each situation came up, so that a test can show that it met what it set out to.

use std::collections::BTreeMap;

#[derive(Debug, Default)]
pub struct Coverage(BTreeMap<String, u32>);

impl Coverage {
    pub fn count(&self, situation: &str) -> u32 {
        self.0.get(situation).copied().unwrap_or(0)
    }

    #[track_caller]
    pub fn assert_met(&self, least: u32, situations: &[impl AsRef<str>]) {
        let rare: Vec<_> = situations.iter().map(AsRef::as_ref).filter(|name| self.count(name) < least).collect();
        assert!(rare.is_empty(), "met fewer than {least} times: {rare:?}\n{self:#?}");
    }

    pub(super) fn note(&mut self, situation: &str) {
        match self.0.get_mut(situation) {
            Some(count) => *count += 1,
            None => drop(self.0.insert(situation.to_owned(), 1)),
        }
    }
}
