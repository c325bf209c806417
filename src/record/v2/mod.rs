//! The readers of versions 2 and 3. Later links have this layout too.

mod link;
mod matches;
mod save;

pub use link::{
    FIELDS as LINK_FIELDS, cleaned, name_field, read as read_link, read_name_field, sealed, unsealed,
    write as write_link,
};
pub use matches::read as read_match;
pub use save::read as read_save;
