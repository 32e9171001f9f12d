//! What the player knew beforehand.

use super::{Fields, Time, Value, names, seats};
use crate::Result;
use crate::rules::{Hash, PairScope, Protocol};
use crate::scheme::Scheme;
use crate::words::{Fault, Key, Lang, terms};
use std::{fmt, sync::Arc};

/// What the player brings to a check. None of it is ever taken from the record.
#[derive(Debug, Clone, Default)]
pub struct Options {
    /// "I kept this before the game, for this game." A seed that does not open it fails.
    pub commit: Option<Hash>,
    /// "This is the seed I sent." Hex for RHR.
    pub client_seed: Option<String>,
    /// The player's RHR seat.
    pub seat: Option<u8>,
    /// The number of the RHR game whose seed [`crate::verify_reveal`] is given.
    pub game_no: Option<u64>,
    /// Everything that the player has saved. The engine picks.
    pub receipts: Vec<Receipt>,
    /// Revealed seeds, for records that hold only a hash. For crash bets that hold none, the hash of a later game.
    pub server_seeds: Vec<String>,
    /// More of those, remembered from before. A history does not report the ones that fit no row.
    pub remembered_seeds: Vec<String>,
    /// The commit in a link. It is only the sender's word, and neither verifies nor fails a game.
    pub sender_commit: Option<Hash>,
    /// The record came from a form, so that a failure may be a slip.
    pub typed: bool,
    /// "I compared every value with the casino's screen, and this is my casino."
    pub confirmed: bool,
    /// Refuse a walk down a hash chain that would go past the next checkpoint, so that it can be made elsewhere.
    pub quick: bool,
    /// Told how far long work has come.
    pub progress: Option<Progress>,
    /// The scheme of records that do not settle their own.
    pub scheme: Option<Scheme>,
    /// A record must name its scheme, or get it from a receipt or from `scheme`. Its game's name does not imply one.
    pub ask_scheme: bool,
    /// The game, such as `"limbo"`, of records that name none.
    pub game: Option<&'static str>,
    /// The language of every message.
    pub lang: Lang,
}

/// Called with how much is done, and how much there is at most.
#[derive(Clone)]
pub struct Progress(pub Arc<dyn Fn(u64, u64) + Send + Sync>);

impl fmt::Debug for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Progress")
    }
}

/// A commit that the player saved.
#[derive(Debug, Clone, PartialEq)]
pub struct Receipt {
    /// The scheme that it was saved under.
    pub scheme: Scheme,
    /// The operator's commit.
    pub commit: Hash,
    /// When it was saved.
    pub saved_at: Time,
    /// The RHR game that it is for.
    pub game_no: Option<u64>,
    /// The player's RHR seat.
    pub seat: Option<u8>,
    /// The game that it is for, such as `"limbo"`.
    pub game: Option<&'static str>,
    /// The player's client seed. Hex for RHR.
    pub client_seed: Option<String>,
    /// The last bet already played when it was saved.
    pub last_nonce: Option<u64>,
    /// The player's word that nothing had been played on the pair.
    pub fresh: bool,
    /// The player's word that something had been. Without `last_nonce`, only a bet's time can then put it later.
    pub had_bets: bool,
    /// The commit that this one was announced to succeed.
    pub follows: Option<Hash>,
    /// When the player first saw its seed revealed.
    pub revealed_at: Option<Time>,
}

impl Options {
    pub(crate) fn tell_progress(&self, done: u64, total: u64) {
        if let Some(Progress(tell)) = &self.progress {
            tell(done, total);
        }
    }

    /// Reads options in the form that the JavaScript API takes.
    pub fn from_json(json: &str) -> Result<Self> {
        let fields = Value::typed(json).object().map_err(|error| error.at(Key::Options))?;
        let receipts = |list: Value| list.objects(Receipt::read);
        let seeds = |list: Value| list.list(|seed| Ok(seed.text()?.into_owned()));
        Ok(Self {
            lang: if fields.read(Key::Lang, |lang| lang.word(terms::LANGUAGES))? == Some(1) {
                Lang::Ru
            } else {
                Lang::En
            },
            commit: fields.read(Key::Commit, |commit| commit.hash())?,
            client_seed: client_seed(&fields)?,
            seat: fields.read(Key::Seat, |seat| seat.byte())?,
            game_no: fields.read(Key::GameNo, |number| number.serial())?,
            receipts: fields.read(Key::Receipts, receipts)?.unwrap_or_default(),
            server_seeds: fields.read(Key::ServerSeeds, seeds)?.unwrap_or_default(),
            remembered_seeds: fields.read(Key::RememberedSeeds, seeds)?.unwrap_or_default(),
            sender_commit: fields.read(Key::SenderCommit, |commit| commit.hash())?,
            typed: flag(&fields, Key::Typed)?,
            confirmed: flag(&fields, Key::Confirmed)?,
            ask_scheme: flag(&fields, Key::AskScheme)?,
            quick: flag(&fields, Key::Quick)?,
            progress: None,
            scheme: fields.read(Key::Scheme, names::scheme)?,
            game: fields.read(Key::Game, names::game_id)?,
        })
    }
}

impl Receipt {
    pub(crate) fn read(fields: &Fields) -> Result<Self> {
        let scheme = fields.need(Key::Scheme, names::scheme)?;
        let operator = scheme.operator();
        let client_seed = match operator.games[0].protocol {
            Protocol::Table(_) => fields.read(Key::ClientSeed, |seed| Ok(hex::encode(seats::seat(0, seed)?.seed)))?,
            _ if operator.visible_client_seed => client_seed(fields)?.map(|seed| super::tidy(&seed).to_owned()),
            _ => client_seed(fields)?,
        };
        Ok(Self {
            scheme,
            commit: fields.need(Key::Commit, |commit| commit.hash())?,
            saved_at: fields.need(Key::SavedAt, |time| time.moment())?,
            game_no: fields.read(Key::GameNo, |number| number.serial())?,
            seat: fields.read(Key::Seat, |seat| seat.byte())?,
            game: fields.read(Key::Game, names::game_id)?.filter(|_| operator.pair_scope == PairScope::Game),
            client_seed: client_seed.filter(|seed| !seed.is_empty()),
            last_nonce: fields.read(Key::LastNonce, |nonce| nonce.serial())?,
            fresh: flag(fields, Key::Fresh)?,
            had_bets: flag(fields, Key::HadBets)?,
            follows: fields.read(Key::Follows, |commit| commit.hash())?,
            revealed_at: fields.read(Key::RevealedAt, |time| time.moment())?,
        })
    }
}

fn flag(fields: &Fields, key: Key) -> Result<bool> {
    Ok(fields.read(key, |flag| flag.yes())?.unwrap_or(false))
}

/// An empty box in a form is not a kept seed.
fn client_seed(fields: &Fields) -> Result<Option<String>> {
    let seed = fields.read(Key::ClientSeed, |seed| Ok(seed.verbatim()?.into_owned()))?;
    match seed {
        Some(seed) if seed.contains('\u{fffd}') => Err(Fault::Garbled.at(Key::ClientSeed)),
        seed => Ok(seed.filter(|seed| !seed.is_empty())),
    }
}
