//! Housebets' eleven House Games. Each reads its outcome from a [`Stream`].
//!
//! ```
//! use faircheck::scheme::{SeedPair, house};
//!
//! let pair = SeedPair::new("d2b5b3f6b4a7d4e8c95c1a4f0e3b2a19c8d7e6f5a4b3c2d1e0f9a8b7c6d5e4f3", "housebets");
//! assert_eq!(house::roulette::pocket(&mut house::Stream::new(&pair, 1)), 35);
//! ```

pub mod baccarat;
pub mod blackjack;
pub mod cards;
pub mod coinflip;
pub mod dice;
pub mod hilo;
pub mod keno;
mod keno_paytables;
pub mod limbo;
pub mod mines;
pub mod plinko;
pub mod road;
pub mod roulette;
pub(crate) mod run;
mod stream;
#[cfg(test)]
mod tests;

pub use stream::Stream;

/// The most cards, flips or rows that one round may ask for.
pub const LONGEST: u32 = 10_000;

/// How many draws to show: as many as the record has, or else `usual`.
fn as_recorded(bet: &super::Bet, usual: u32) -> u32 {
    if bet.result.is_empty() { usual } else { super::length(&bet.result) }
}
