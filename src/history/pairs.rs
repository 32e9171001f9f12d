//! Gathers a history's rows into seed pairs.

use super::intake::Rows;
use super::stash::{Row, Stash, Ticket};
use crate::input::Seeds;
use crate::rules::{Hash, ProtocolKind, SeedShape};
use crate::scheme::Scheme;
use crate::verify::{Known, SeedFindings};
use crate::words::{Fault, Key};
use crate::{Map, Result, sorted};

/// A scheme, a server seed's hash and a client seed. All of one operator's numbered games count as one pair with no
/// hash: their numbers are shared by every table, so a hole among them is no gap.
pub(super) struct Pair {
    pub scheme: Scheme,
    pub hash: Option<Hash>,
    pub client_seed: String,
    pub server_seed: Option<String>,
    /// Whether the player kept a commit for it.
    pub kept: bool,
    /// Ascending by number.
    pub rows: Rows,
}

/// Gathers the rows into pairs, in the order that they first appear.
pub(super) fn gather(all_seeds: &[Seeds], by_seeds: Vec<Rows>, known: &Known) -> Result<Vec<Pair>> {
    let (mut pairs, mut places) = (Vec::<Pair>::new(), Map::default());
    known.search.offer(known.unused_seeds(all_seeds).into_iter());
    for (seeds, mut rows) in all_seeds.iter().zip(by_seeds) {
        // Finding its seed now spends the whole budget for that before any row is judged.
        known.server_seed(seeds);
        // A seed with a slip in it still shows which pair its rows fill, if they state the hash.
        let held = if seeds.protocol == ProtocolKind::Table { None } else { SeedFindings::new(seeds, known).ok() };
        let hash =
            held.as_ref().map_or(seeds.stated_hash, |held| held.hash).filter(|_| seeds.protocol == ProtocolKind::Pair);
        if let Some(number) = held.as_ref().and_then(|held| held.placed?.game_no()) {
            rows.entries.iter_mut().for_each(|entry| entry.number = number);
        }
        let place = *places.entry((seeds.scheme, hash, &seeds.client)).or_insert(pairs.len());
        if place == pairs.len() {
            let (scheme, client_seed) = (seeds.scheme, seeds.client.clone());
            pairs.push(Pair { scheme, hash, client_seed, server_seed: None, kept: false, rows: Rows::default() });
        }
        pairs[place].add(rows, held);
    }
    pairs.retain(|pair| !pair.rows.entries.is_empty());
    for pair in &mut pairs {
        pair.rows.entries.sort_unstable_by_key(|entry| (entry.number, entry.row));
        sorted::sort(&mut pair.rows.unreadable);
    }
    refuse_several(&pairs, all_seeds, known)?;
    Ok(pairs)
}

/// A decisive commit or client seed would fail every pair but its own.
fn refuse_several(pairs: &[Pair], all_seeds: &[Seeds], known: &Known) -> Result<()> {
    let options = &known.options;
    let Some(key) = options.commit.map(|_| Key::Commit).or(options.client_seed.as_ref().map(|_| Key::ClientSeed))
    else {
        return Ok(());
    };
    let at_tables = all_seeds.iter().filter(|seeds| seeds.protocol == ProtocolKind::Table);
    let mut numbers: Vec<_> = at_tables.filter_map(|seeds| seeds.game_no).collect();
    numbers.dedup();
    // Beside a commit, the rows of a seed that cannot be whole are unreadable, and fail nothing.
    let is_clipped = |pair: &Pair| {
        let shape = pair.scheme.operator().seed_shape;
        key == Key::Commit && shape == SeedShape::Hex && pair.server_seed.as_ref().is_some_and(|seed| !shape.fits(seed))
    };
    let count = pairs.iter().filter(|pair| pair.hash.is_some() && !is_clipped(pair)).count() + numbers.len();
    if count > 1 { Err(Fault::SeveralPairs.at(key)) } else { Ok(()) }
}

impl Pair {
    fn add(&mut self, mut rows: Rows, held: Option<SeedFindings>) {
        if self.rows.entries.is_empty() {
            std::mem::swap(&mut self.rows.entries, &mut rows.entries);
        }
        self.rows.entries.extend(rows.entries);
        self.rows.unreadable.extend(rows.unreadable);
        for (currency, places) in rows.places {
            let most = self.rows.places.entry(currency).or_default();
            *most = places.max(*most);
        }
        if let Some(held) = held.filter(|_| self.hash.is_some()) {
            self.kept |= held.kept.commit.is_some();
            self.server_seed = self.server_seed.take().or(held.pair.ok().map(|pair| pair.server().into()));
        }
    }

    /// One of its rows. A guessed precision is the finest that the pair shows for the currency.
    pub fn row(&self, ticket: Ticket, stash: &Stash) -> Row {
        let mut row = Row::blank();
        self.load(ticket, stash, &mut row);
        row
    }

    /// The same, in place of `row`.
    #[inline(always)]
    pub fn load(&self, ticket: Ticket, stash: &Stash, row: &mut Row) {
        stash.load(ticket, row);
        if self.hash.is_some() && !self.rows.places.is_empty() && row.record.guesses_decimals() {
            let finest = self.rows.places.get(&row.record.money.currency).copied();
            row.record.money.finest_places = finest.filter(|finest| *finest > row.record.decimals());
        }
    }

    /// The lowest and the highest nonce.
    pub fn span(&self) -> (u64, u64) {
        (self.rows.entries[0].number, self.rows.entries[self.rows.entries.len() - 1].number)
    }
}
