//! The data that imports have replaced, kept so that it can be switched back to.

use super::BETWEEN_RECORDS;
use super::lineage::Lineage;
use super::save::{self, Body};
use crate::play::Profile;

const MAX_REPLACED: usize = 5;

pub struct ReplacedProfile {
    text: String,
    /// `None` if this release cannot read it.
    pub profile: Option<Profile>,
    /// It is only what a backup file held.
    pub from_file: bool,
}

/// Oldest first.
#[derive(Default)]
pub struct ReplacedProfiles(Vec<ReplacedProfile>);

impl ReplacedProfile {
    fn read(text: &str) -> Self {
        let save = save::read(text).ok();
        let from_file = save.as_ref().is_some_and(|save| save.lineage.imported);
        Self { text: text.to_owned(), profile: save.map(|save| save.profile), from_file }
    }
}

impl ReplacedProfiles {
    pub fn read(text: &str) -> Self {
        Self(text.split(BETWEEN_RECORDS).filter(|text| !text.is_empty()).map(ReplacedProfile::read).collect())
    }

    pub fn write(&self) -> String {
        self.0.iter().map(|entry| entry.text.as_str()).collect::<Vec<_>>().join(BETWEEN_RECORDS)
    }

    /// Those that can be switched to, latest first, each with the index that takes it.
    pub fn profiles(&self) -> impl Iterator<Item = (usize, &Profile)> {
        self.0.iter().enumerate().rev().filter_map(|(index, entry)| Some((index, entry.profile.as_ref()?)))
    }

    /// When there are too many, it drops the oldest that only a file held. If there is none it drops the second
    /// oldest, which spares the browser's first data.
    pub fn add(&mut self, profile: &Profile, from_file: bool) {
        let text = Body::of(profile).sealed(&Lineage { imported: from_file, ..Lineage::default() }).0;
        self.0.retain(|entry| entry.text != text);
        if self.0.len() >= MAX_REPLACED {
            self.0.remove(self.0.iter().position(|entry| entry.from_file).unwrap_or(1));
        }
        self.0.push(ReplacedProfile { text, profile: Some(profile.clone()), from_file });
    }

    /// Removes one, and returns it with whether it is only what a file held.
    pub fn take(&mut self, index: usize) -> Option<(Profile, bool)> {
        self.0.get(index)?.profile.as_ref()?;
        let entry = self.0.remove(index);
        Some((entry.profile?, entry.from_file))
    }
}
