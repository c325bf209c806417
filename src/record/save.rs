//! The text of a save, which is also the text of a backup.

use super::lineage::Lineage;
use super::lines::{Reader, Writer};
use super::long_matches::LongMatches;
use super::{Fault, LATEST, v1, v2};
use crate::play::Profile;

#[derive(Debug, PartialEq, Eq)]
pub struct Save {
    pub profile: Profile,
    pub lineage: Lineage,
    pub checksum: u32,
}

/// Of a save that holds all its matches, as a backup does.
pub fn read(text: &str) -> Result<Save, Fault> {
    read_beside(text, &LongMatches::default())
}

/// Of a save that may name some of `long`.
pub(super) fn read_beside(text: &str, long: &LongMatches) -> Result<Save, Fault> {
    // No version writes a no-break space, but mail and web pages put them in.
    let text = text.replace(['\u{a0}', '\u{202f}'], " ");
    let ((profile, lineage), checksum) = match Reader::open(&text)? {
        (1, reader) => reader.whole(v1::read_save)?,
        (2..=LATEST, reader) => reader.whole(|reader| v2::read_save(reader, long))?,
        _ => return Err(Fault::Newer),
    };
    Ok(Save { profile, lineage, checksum })
}

/// A profile's lines, without header, lineage or footer.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Body(Writer);

impl Body {
    pub fn of(profile: &Profile) -> Self {
        Self::beside(profile, &LongMatches::default())
    }

    /// Matches that are among `long` are only named.
    pub(super) fn beside(profile: &Profile, long: &LongMatches) -> Self {
        let mut out = Writer::default();
        v2::write_profile(profile, long, &mut out);
        Self(out)
    }

    /// The whole text, and its checksum.
    pub fn sealed(&self, lineage: &Lineage) -> (String, u32) {
        let mut out = Writer::default();
        v2::write_lineage(lineage, &mut out);
        out.sealed(&self.0)
    }
}
