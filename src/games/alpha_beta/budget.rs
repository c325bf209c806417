//! When a search has to stop.

/// The nodes between two questions whether to stop.
const POLL: u64 = 1000;

pub struct Budget<'a> {
    /// The positions that have been looked at.
    pub nodes: u64,
    /// The search stops soon after so many nodes, or when `stop` says so.
    pub limit: u64,
    stop: Option<&'a mut dyn FnMut() -> bool>,
    next_poll: u64,
}

impl<'a> Budget<'a> {
    pub fn of(limit: u64) -> Self {
        Self { nodes: 0, limit, stop: None, next_poll: 0 }
    }

    pub fn until(stop: &'a mut dyn FnMut() -> bool) -> Self {
        Self { stop: Some(stop), ..Self::of(u64::MAX) }
    }

    pub fn is_spent(&mut self) -> bool {
        if self.nodes >= self.next_poll {
            self.next_poll = self.nodes + POLL;
            if self.stop.as_mut().is_some_and(|stop| stop()) {
                self.limit = 0;
            }
        }
        self.nodes >= self.limit
    }
}
