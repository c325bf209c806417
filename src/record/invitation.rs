//! The link that invites to a live match. It is written as a link of version 2 is, and names no relay.

use super::{Fault, LATEST, link, v2, version_for};
use crate::games::Game;
use crate::named::Named;

/// The fields before the checksum.
const FIELDS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// Encrypts every message, and names the relay's topic.
    pub key: u128,
    /// The id of the host's browser in this match.
    pub host: u32,
    pub game: Game,
}

impl Invitation {
    pub fn write(&self) -> String {
        v2::sealed(&format!(
            "v{}.live.{}.{:x}.{}",
            version_for(self.game),
            self.written_key(),
            self.host,
            self.game.id()
        ))
    }

    /// As 32 hex digits.
    pub fn written_key(&self) -> String {
        format!("{:016x}{:016x}", (self.key >> 64) as u64, self.key as u64)
    }

    /// `None` if the fragment is no invitation at all.
    pub fn read(fragment: &str) -> Option<Result<Self, Fault>> {
        let text = v2::cleaned(&link::decoded(fragment).ok()?);
        (2..=LATEST).any(|version| text.starts_with(&format!("v{version}.live."))).then(|| {
            let &[_, _, key, host, game] = &v2::unsealed(&text, FIELDS)?[..] else {
                return Err(Fault::CutShort);
            };
            let (key, host) = (u128::from_str_radix(key, 16), u32::from_str_radix(host, 16));
            let game = Game::from_id(game).ok_or(Fault::Newer)?;
            Ok(Self { key: key.or(Err(Fault::Altered))?, host: host.or(Err(Fault::Altered))?, game })
        })
    }
}
