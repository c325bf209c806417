//! What `std` would bring into scope, for the library's modules, which do without it.

pub use alloc::borrow::ToOwned;
pub use alloc::string::String;
pub use alloc::vec::Vec;
pub use alloc::{format, vec};
