//! A value that two copies can agree on.

/// A value with a count of its changes. Of two copies, the greater stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Register<T> {
    pub changes: u32,
    pub value: T,
}

impl<T> Register<T> {
    pub fn new(value: T) -> Self {
        Self { changes: 0, value }
    }

    pub fn set(&mut self, value: T) {
        *self = Self { changes: self.changes.saturating_add(1), value };
    }
}
