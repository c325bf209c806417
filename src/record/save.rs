//! The text of a save. Its journal and a backup have the same form.

use super::lines::{Reader, Writer};
use super::{Fault, LATEST, v1, v2, v4};
use crate::play::{MatchId, Profile, Round};
use crate::prelude::*;

/// An older save's rounds are numbered on from here, which puts them after those of the data that it had set aside.
const OLDER_START: u64 = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Save {
    pub profile: Profile,
    /// The match that an import puts on the board.
    pub present: Option<MatchId>,
    /// A backup and an older save have none.
    pub state: Option<SaveState>,
}

/// What the tabs of one browser have to agree on. Each time is an instant, or 0 for never.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SaveState {
    /// When something was last removed, by erasing or by taking an import back. Merging would bring it back, so
    /// the data of a later epoch replaces that of an earlier one.
    pub epoch: u64,
    pub erased: u64,
    /// Of the import that can be taken back.
    pub imported: u64,
    /// How many parts the archive has in this epoch.
    pub parts: u32,
    /// The player has been told that this browser clears its storage.
    pub warned: bool,
}

impl SaveState {
    /// For another state of the same epoch.
    pub fn merge(&mut self, other: Self) {
        (self.imported, self.parts) = (self.imported.max(other.imported), self.parts.max(other.parts));
        self.warned |= other.warned;
    }

    pub fn write(&self, out: &mut Writer) {
        out.line("state").word(&self.epoch).word(&self.erased).word(&self.imported).word(&self.parts);
        out.flag("warned", self.warned);
    }

    fn read(r: &mut Reader) -> Result<Self, Fault> {
        let (epoch, erased, imported) = (v4::read_instant(r)?, v4::read_instant(r)?, v4::read_instant(r)?);
        Ok(Self { epoch, erased, imported, parts: r.number()?, warned: r.flag("warned") })
    }
}

impl Save {
    pub fn write(&self) -> String {
        let mut out = Writer::default();
        if let Some(state) = &self.state {
            state.write(&mut out);
        }
        self.present.iter().for_each(|id| _ = out.line("present").word(&id.0));
        write_profile(&self.profile, &mut out);
        out.sealed()
    }
}

pub fn write_profile(profile: &Profile, out: &mut Writer) {
    v4::entries(profile).iter().for_each(|entry| out.append(entry));
    profile.rounds.all().for_each(|round| v4::write_round(round, out));
}

pub fn read_profile(r: &mut Reader) -> Result<Profile, Fault> {
    let mut profile = Profile::default();
    while v4::read_entry(r, &mut profile)? {}
    Ok(profile)
}

pub fn read(text: &str) -> Result<Save, Fault> {
    read_beside(text, &[])
}

/// A save of version 3 may name some of the `long` matches.
pub(super) fn read_beside(text: &str, long: &[(u32, Round)]) -> Result<Save, Fault> {
    match Reader::open(text)? {
        (..LATEST, _) => read_older(text, long, OLDER_START),
        (LATEST, reader) => reader.whole(|r| {
            let state = r.has("state").then(|| SaveState::read(r)).transpose()?;
            // A journal names its save only so that it changes with that.
            let _ = r.has("after") && r.word().is_ok();
            let present = r.has("present").then(|| r.number().map(MatchId)).transpose()?;
            Ok(Save { state, present, profile: read_profile(r)? })
        }),
        _ => Err(Fault::Newer),
    }
}

pub(super) fn read_older(text: &str, long: &[(u32, Round)], start: u64) -> Result<Save, Fault> {
    // No version writes a no-break space, but mail and web pages put them in.
    let text = text.replace(['\u{a0}', '\u{202f}'], " ");
    let older = match Reader::open(&text)? {
        (1, reader) => reader.whole(v1::read_save)?,
        (_, reader) => reader.whole(|reader| v2::read_save(reader, long))?,
    };
    Ok(older.upgraded(start))
}
