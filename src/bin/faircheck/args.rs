//! The command's arguments, and the options that they make.

use super::{Refusal, open};
use faircheck::scheme::Scheme;
use faircheck::{Lang, Options, Receipt, Time};
use serde_json::json;
use std::path::{Path, PathBuf};

/// Checks a provably fair game, or a whole history, against the commits that you kept.
#[derive(clap::Parser)]
#[command(version, after_help = "Exit code: 0 verified, 1 failed, 2 unproven, 3 unreadable, 4 mismatch.")]
pub struct Args {
    /// One game, or a history as JSON, JSON Lines, CSV or TSV. Several files are one history. - is standard input
    #[arg(default_value = "-")]
    pub files: Vec<PathBuf>,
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
    /// The casino of records that do not say, such as house, dice512 or rhr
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
    #[arg(long)]
    pub history: bool,
    /// Print the whole report as JSON
    #[arg(long)]
    pub json: bool,
}

/// As much of the page's export as the command needs.
#[derive(Default, serde::Deserialize)]
struct Export {
    version: u32,
    receipts: Vec<serde_json::Value>,
    #[serde(default)]
    reveals: Vec<Revealed>,
}

#[derive(serde::Deserialize)]
#[serde(rename_all = "camelCase")]
struct Revealed {
    server_seed: String,
}

impl Export {
    fn read(path: &Path) -> Result<Self, Refusal> {
        let text =
            open(path, &indicatif::ProgressBar::hidden()).and_then(std::io::read_to_string).map_err(Refusal::file)?;
        match serde_json::from_str::<Self>(text.trim_start_matches('\u{feff}')) {
            Ok(export) if export.version == 1 => Ok(export),
            Ok(_) => Err(Refusal::file("this export is from a newer Faircheck")),
            Err(error) => {
                Err(Refusal::file(format!("not a Faircheck export (line {}, column {})", error.line(), error.column())))
            }
        }
    }
}

impl Args {
    pub fn lang(&self) -> Lang {
        if self.lang == "ru" { Lang::Ru } else { Lang::En }
    }

    pub fn options(&self) -> Result<Options, Refusal> {
        let export = self.receipts.as_deref().map(|path| Export::read(path).map_err(|refusal| refusal.in_file(path)));
        let Export { receipts, reveals, .. } = export.transpose()?.unwrap_or_default();
        let seeds: Vec<_> = reveals.iter().map(|reveal| &reveal.server_seed).collect();
        let read = |json: serde_json::Value| {
            Options::from_json(&json.to_string()).map_err(|error| Refusal::of(&error, self.lang()))
        };
        let mut options = read(json!({
            "receipts": receipts, "rememberedSeeds": seeds, "serverSeeds": self.server_seed, "confirmed": self.confirmed,
            "clientSeed": self.client_seed, "seat": self.seat,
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
        follows: None,
        revealed_at: None,
    })
}
