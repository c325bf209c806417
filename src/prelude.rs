//! What `std` would bring into scope. The crate does without `std`, whose start-up code and panic
//! messages would weigh on the download.

pub use alloc::borrow::ToOwned;
pub use alloc::boxed::Box;
pub use alloc::string::{String, ToString};
pub use alloc::vec::Vec;
pub use alloc::{format, vec};
