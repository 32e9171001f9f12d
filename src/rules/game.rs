//! How a game describes itself. Reading, checking and the page's forms all work from this description.

use super::chain::Chain;
use super::table::Replay;
use super::{
    Bet, Check, Kind, List, Multiplier, Odds, OddsBy, Role, SeedPair, Setting, Settlement, Trust, Working, in_order,
};
use crate::Result;
use crate::words::{Key, Notice, Skipped, Text, Word};

pub(crate) type PlayTable = fn(Result<[u8; 32]>, u64, &Bet, Working) -> Result<Replay>;

/// How seeds become an outcome.
#[derive(Clone, Copy)]
pub(crate) enum Protocol {
    /// From a server seed, a client seed and a nonce.
    Pair(fn(&SeedPair, u64, &Bet, Working) -> Result<List>),
    /// From a server seed, a game number and the seed of every seat. A refund needs no seed.
    Table(PlayTable),
    /// From a game's hash on one of these chains, oldest first.
    Chain(&'static [Chain]),
}

/// What a game is played from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum ProtocolKind {
    /// A server seed, a client seed and a nonce.
    Pair,
    /// A server seed, a game number and the seed of every seat.
    Table,
    /// A game's hash on a published chain.
    Chain,
}

impl Protocol {
    pub fn kind(self) -> ProtocolKind {
        match self {
            Self::Pair(_) => ProtocolKind::Pair,
            Self::Table(_) => ProtocolKind::Table,
            Self::Chain(_) => ProtocolKind::Chain,
        }
    }

    /// The key that numbers its games.
    pub fn number_key(self) -> Key {
        match self {
            Self::Pair(_) => Key::Nonce,
            Self::Table(_) | Self::Chain(_) => Key::GameNo,
        }
    }
}

/// The kind of picture that shows a round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Picture {
    /// A roll on a line, with the zones that win.
    Scale,
    /// A multiplier against its target.
    Multiplier,
    /// A square board with mines.
    Grid,
    /// A row of lanes with traps.
    Lanes,
    /// Numbers drawn against numbers picked.
    Balls,
    /// A ball's path to a bucket.
    Pegs,
    /// A roulette wheel.
    Wheel,
    /// Flips against calls.
    Coins,
    /// Hands of cards.
    Hands,
    /// Cards one after another, with a guess between them.
    Ladder,
    /// Seats around a table.
    Table,
    /// A wheel of prizes.
    Segments,
    /// Rows of tiles, some of them safe.
    Tower,
    /// Coloured gems.
    Gems,
    /// Steps taken against steps that were safe.
    Steps,
    /// One hand, and the cards that would replace it.
    Cards,
    /// A multiplier that rises until it crashes.
    Curve,
    /// Nothing, since the outcome is not known.
    None,
}

impl Picture {
    pub(crate) fn is_multiplier(self) -> bool {
        matches!(self, Self::Multiplier | Self::Curve)
    }
}

/// What a picture of the round needs beyond the settings and the outcome.
#[derive(Debug, Default, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Scene {
    /// Ranges of winning rolls in hundredths, each from its first roll up to but not including its end.
    pub zones: Vec<[u32; 2]>,
    /// The hands at a card table. The dealer's or Banker's comes last.
    pub hands: Vec<Hand>,
    /// The move that lost the round, counted from 0.
    pub fatal: Option<usize>,
    /// The multiplier of each bucket or segment in hundredths, where the game has a paytable of its own.
    pub prizes: Vec<u32>,
    /// The one of those that came up.
    pub prize: Option<u32>,
    /// The tiles in each row of a tower.
    pub width: Option<u32>,
}

/// A hand of cards.
#[derive(Debug, Clone, Default, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Hand {
    /// Positions in the outcome.
    pub cards: Vec<usize>,
    /// The hand's value in that game.
    pub total: u32,
}

/// A game, known by its operator and its name together. `settle` and `odds` are called only on a bet that
/// [`Game::lacks`] nothing.
#[derive(Clone, Copy)]
pub(crate) struct Game {
    pub name: &'static Word,
    /// How its rules are known, and as of when.
    pub source: &'static Text,
    pub picture: Picture,
    pub protocol: Protocol,
    pub settings: &'static [Setting],
    /// The result as a screen shows it.
    pub result: Kind,
    /// The result as the game's outcome function returns it.
    pub outcome: Kind,
    pub multiplier: Multiplier,
    pub payout_trust: Trust,
    /// Fills in defaults and checks the settings against each other.
    pub complete: fn(&mut Bet) -> Result<()>,
    /// The `result` check.
    pub judge: fn(&Bet, &[u32]) -> Check,
    /// How likely a random round is to match the recorded result.
    pub chance: fn(&Game, &Bet) -> f64,
    pub settle: fn(&Bet, &[u32]) -> std::result::Result<Settlement, Skipped>,
    pub odds: fn(&Bet, &[u32]) -> Option<Odds>,
    pub odds_by: OddsBy,
    pub scene: fn(&Bet, &[u32]) -> Scene,
    pub notice: fn(&Bet) -> Option<Notice>,
}

impl Game {
    /// A game with no settings and no known payout, whose result must match in order.
    pub const fn new(
        name: &'static Word,
        source: &'static Text,
        picture: Picture,
        result: Kind,
        protocol: Protocol,
    ) -> Self {
        Self {
            name,
            source,
            picture,
            protocol,
            settings: &[],
            result,
            outcome: result,
            multiplier: Multiplier::Exact,
            payout_trust: Trust::Full,
            complete: |_| Ok(()),
            judge: in_order,
            chance: super::chance::by_kind,
            settle: |_, _| Err(Skipped::NoPayoutRule),
            odds: |_, _| None,
            odds_by: OddsBy::Play,
            scene: |_, _| Scene::default(),
            notice: |_| None,
        }
    }

    /// The first setting with this role that the bet does not give.
    #[inline(always)]
    pub fn lacks(&self, bet: &Bet, role: Role) -> Option<Key> {
        for setting in self.settings {
            if setting.role == role && !setting.is_in(bet) {
                return Some(setting.key);
            }
        }
        None
    }

    /// The outcome of a round, if this game is played on a pair by a known recipe, and the bet has what that needs.
    pub fn draw(&self, pair: &SeedPair, nonce: u64, bet: &Bet) -> Option<List> {
        let Protocol::Pair(draw) = self.protocol else { return None };
        draw(pair, nonce, bet, Working::default()).ok().filter(|drawn| !drawn.is_empty())
    }
}

/// Two games are the same only if they are one operator's one game.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Game {}

impl std::hash::Hash for Game {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}
