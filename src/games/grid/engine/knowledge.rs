//! All that the engine knows of a game before it searches.

use super::board::{Board, Tables};
use super::network::{self, Network};
use super::policy::{self, Policy};
use super::tuning::{TUNED, Tuning};

const NETWORK_BYTES: usize = network::ROWS * network::ROW;

/// The network's, then the policy's.
pub type Weights = [u8; NETWORK_BYTES + policy::WEIGHTS];

pub struct Knowledge {
    tables: Tables,
    pub network: Network,
    pub policy: Policy,
    pub tuning: Tuning,
}

impl Knowledge {
    pub fn new(line_length: usize, weights: &Weights) -> Self {
        let (network, policy) = weights.split_at(NETWORK_BYTES);
        Self {
            tables: Tables::new(line_length),
            network: Network::new(network),
            policy: Policy::new(policy),
            tuning: TUNED,
        }
    }

    /// With the weights that were learnt for lines of four, or else for lines of five.
    pub fn learnt(line_length: usize) -> Self {
        let weights = if line_length <= 4 { include_bytes!("four.bin") } else { include_bytes!("five.bin") };
        Self::new(line_length, weights)
    }

    pub fn empty_board(&self, columns: i32, rows: i32) -> Board<'_> {
        Board::new(&self.tables, columns, rows)
    }
}
