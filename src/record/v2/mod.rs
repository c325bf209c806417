//! The readers and writers of version 2, which also serve version 3.

mod link;
mod matches;
mod results;
mod save;

pub use link::{
    FIELDS as LINK_FIELDS, cleaned, name_field, read as read_link, read_name_field, sealed, unsealed,
    write as write_link,
};
pub use matches::{read as read_match, read_name, write as write_match, write_name};
pub use save::{read as read_save, write_lineage, write_profile};

use crate::board::{Geometry, Mark};
use crate::play::Step;

const ENDINGS: [(&str, Step); 3] =
    [("xresigns", Step::Resign(Mark::X)), ("oresigns", Step::Resign(Mark::O)), ("draw", Step::AgreeDraw)];

fn word(step: &Step, geometry: Geometry) -> String {
    match step {
        Step::Move(mv) => geometry.write(*mv),
        _ => ENDINGS.iter().find(|ending| ending.1 == *step).map_or("", |ending| ending.0).to_owned(),
    }
}
