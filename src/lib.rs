//! An independent, offline verifier of provably fair games.
//!
//! A game is verified only against a commit that the player kept beforehand, given in [`Options`].
//!
//! ```
//! use faircheck::{Options, Verdict, scheme::seed_hash, verify_game};
//!
//! let seed = "d2b5b3f6b4a7d4e8c95c1a4f0e3b2a19c8d7e6f5a4b3c2d1e0f9a8b7c6d5e4f3";
//! let record = format!("Game: Limbo\nServer seed: {seed}\nClient seed: housebets\nNonce: 1\nResult: 1.03");
//! assert_eq!(verify_game(&record, &Options::default())?.verdict, Verdict::Unproven);
//!
//! let kept = Options { commit: Some(seed_hash(seed)), ..Options::default() };
//! assert!(matches!(verify_game(&record, &kept)?.verdict, Verdict::Verified(_)));
//! # Ok::<(), faircheck::Error>(())
//! ```
//!
//! [`History`] audits many games, and [`scheme`] holds the bare recipes.

mod error;
pub mod history;
mod input;
mod money;
pub mod report;
pub mod rounds;
mod rules;
pub mod scheme;
mod sorted;
mod syntax;
mod verify;
#[cfg(target_arch = "wasm32")]
pub mod wasm;
pub mod words;

pub use error::{Error, Result};
pub use history::{History, HistoryReport, verify_history};
pub use input::{LONGEST_ROW, Options, Origin, Progress, Receipt, Time, read_text};
pub use money::Amount;
pub use report::{Pasted, Report, earlier_games, read_paste, verify_game, verify_reveal};
pub use rounds::Rounds;
pub use verify::{Evidence, Proof, Verdict};
pub use words::{Lang, Say};

type Map<K, V> = hashbrown::HashMap<K, V, rustc_hash::FxBuildHasher>;
