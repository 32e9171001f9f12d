//! The Rust library through its public API. One binary, so that it links once.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used)]

mod answers;
#[cfg(feature = "cli")]
mod command;
mod commits;
mod copies;
mod crash;
mod doubts;
mod histories;
mod history_files;
mod luck;
mod other_casinos;
mod payouts;
mod reading;
mod recipes;
mod reports;
mod rhr;
mod rounds;
mod stake;
mod support;
mod windows;
