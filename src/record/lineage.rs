//! Where a save stands among those that all tabs have written.
//!
//! Two tabs can write at the same instant, and no lock prevents it. So each save names the saves that
//! it grew from, and a tab that finds its own last write missing there merges the two.

/// How many earlier saves a save remembers.
const ANCESTORS: usize = 8;

/// A backup has the default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lineage {
    /// When all data was last replaced, as by an import. Data of an earlier epoch never comes back by itself.
    pub epoch: u64,
    /// Counts the changes.
    pub revision: u32,
    /// The checksums of the saves that this one grew from, latest first.
    pub ancestors: Vec<u32>,
    /// No person has changed anything since a backup was imported.
    pub imported: bool,
}

/// What a tab does about a save that it did not write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reconciliation {
    Adopt,
    Overwrite,
    MergeIntoTheirs,
    MergeIntoOurs,
}

impl Lineage {
    /// `checksum` is that of the save which this tab last read or wrote, and `unsaved` says that it has
    /// changed something since.
    pub fn reconciliation(&self, theirs: &Self, checksum: Option<u32>, unsaved: bool) -> Reconciliation {
        let descends = checksum.is_none_or(|sum| theirs.ancestors.contains(&sum));
        // Further on than this, the ancestors cannot tell.
        let far_ahead = theirs.revision.saturating_sub(self.revision) as usize > ANCESTORS;
        if theirs.epoch < self.epoch {
            Reconciliation::Overwrite
        } else if theirs.epoch > self.epoch || !unsaved && (descends || far_ahead) {
            Reconciliation::Adopt
        } else if theirs.revision < self.revision {
            Reconciliation::MergeIntoOurs
        } else {
            Reconciliation::MergeIntoTheirs
        }
    }

    pub fn add_ancestor(&mut self, checksum: Option<u32>) {
        if let Some(sum) = checksum.filter(|sum| !self.ancestors.contains(sum)) {
            self.ancestors.insert(0, sum);
            self.ancestors.truncate(ANCESTORS);
        }
    }
}
