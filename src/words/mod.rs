//! Everything that the page says, apart from any language.
//!
//! A function in [`say`] makes a [`Text`] from typed arguments. A catalog in `www/languages/` holds one whole
//! sentence for it, under the function's name, and [`Text::in_language`] puts the two together.

mod arguments;
pub mod say;
mod text;

pub use arguments::{Namer, Who};
pub use text::{DateStyle, Joint, Language, Text};
