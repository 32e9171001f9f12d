//! The command's arguments, and the options that they make.

use crate::export::Export;
use crate::refusal::Refusal;
use crate::source::STANDARD_INPUT;
use faircheck::scheme::Scheme;
use faircheck::{Lang, Options, Receipt, Time};
use serde_json::json;
use std::ops::RangeInclusive;
use std::path::PathBuf;

/// Checks a provably fair game, or a whole history, against the commits that you kept.
#[derive(clap::Parser)]
#[command(version, after_help = "Exit code: 0 verified, 1 failed, 2 unproven, 3 unreadable, 4 mismatch.")]
pub struct Args {
    /// One game, a Faircheck link, or a history as JSON, JSON Lines, CSV or TSV. Several files are one history.
    /// - or none is standard input
    files: Vec<PathBuf>,
    /// The file that the page exports, with your saved commits and revealed seeds
    #[arg(long, value_name = "FILE")]
    receipts: Option<PathBuf>,
    /// A commit that you kept before playing. One alone is decisive; of several, each pair takes its own
    #[arg(long, value_name = "HASH")]
    commit: Vec<String>,
    /// A revealed server seed, for records that hold only its hash. Repeatable
    #[arg(long, value_name = "SEED")]
    server_seed: Vec<String>,
    /// The client seed that you sent
    #[arg(long, value_name = "SEED")]
    client_seed: Option<String>,
    /// Your RHR seat
    #[arg(long)]
    seat: Option<u8>,
    /// The casino of records that do not say, such as stake, house, dice512 or rhr
    #[arg(long)]
    scheme: Option<String>,
    /// The game of records that do not say, such as limbo
    #[arg(long)]
    game: Option<String>,
    /// You compared every value with the casino's screen, and the casino is the right one
    #[arg(long)]
    confirmed: bool,
    /// The language of messages
    #[arg(long, default_value = "en", value_parser = ["en", "ru"])]
    lang: String,
    /// Report on a history even if there is only one game
    #[arg(long, group = "task")]
    pub history: bool,
    /// Check only whether this revealed seed opens --commit, or a commit in --receipts
    #[arg(long, value_name = "SEED", group = "task", conflicts_with = "files")]
    pub reveal: Option<String>,
    /// The RHR game whose seed --reveal is given
    #[arg(long, value_name = "NUMBER", requires = "reveal")]
    game_no: Option<String>,
    /// List a pair's outcomes at these nonces. The pair is that of one bet, or --server-seed and --client-seed
    #[arg(long, value_name = "FIRST-LAST", value_parser = nonces, group = "task", conflicts_with = "commit")]
    pub rounds: Option<RangeInclusive<u64>>,
    /// List so many crash games before the one given
    #[arg(long, value_name = "COUNT", group = "task")]
    pub earlier: Option<u32>,
    /// Print the whole report as JSON, or a list as JSON Lines
    #[arg(long)]
    pub json: bool,
}

/// `1-100`, or one nonce alone.
fn nonces(text: &str) -> Result<RangeInclusive<u64>, String> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.parse(), last.parse()) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("expected the first nonce and the last, such as 1-100".into()),
    }
}

impl Args {
    pub fn lang(&self) -> Lang {
        if self.lang == "ru" { Lang::Ru } else { Lang::En }
    }

    pub fn files(&self) -> Vec<PathBuf> {
        if self.files.is_empty() { vec![STANDARD_INPUT.into()] } else { self.files.clone() }
    }

    /// A seed pair that is given by flags alone, as a record.
    pub fn pair(&self) -> Option<String> {
        match (&self.files[..], &self.server_seed[..], &self.client_seed) {
            ([], [server], Some(client)) => Some(json!({ "serverSeed": server, "clientSeed": client }).to_string()),
            _ => None,
        }
    }

    pub fn options(&self) -> Result<Options, Refusal> {
        let export = match &self.receipts {
            Some(path) => Export::read(path, self.lang()).map_err(|refusal| refusal.in_file(path))?,
            None => Export::default(),
        };
        let read = |json: serde_json::Value| {
            Options::from_json(&json.to_string()).map_err(|error| Refusal::of(&error, self.lang()))
        };
        let mut options = read(json!({
            "receipts": export.receipts(), "rememberedSeeds": export.seeds(), "serverSeeds": self.server_seed,
            "confirmed": self.confirmed, "clientSeed": self.client_seed, "seat": self.seat, "gameNo": self.game_no,
            "scheme": self.scheme, "game": self.game, "lang": self.lang,
        }))?;
        for commit in &self.commit {
            match (read(json!({ "commit": commit }))?.commit, self.commit.len()) {
                (commit, 1) => options.commit = commit,
                (commit, _) => options.receipts.extend(commit.into_iter().flat_map(undated)),
            }
        }
        Ok(options)
    }
}

/// A commit that the player vouches for, under whichever scheme it turns up in.
fn undated(commit: [u8; 32]) -> impl Iterator<Item = Receipt> {
    Scheme::ALL.iter().map(move |&scheme| Receipt {
        scheme,
        commit,
        saved_at: Time::ANY,
        game_no: None,
        seat: None,
        game: None,
        client_seed: None,
        last_nonce: None,
        fresh: false,
        had_bets: false,
        follows: None,
        revealed_at: None,
    })
}
