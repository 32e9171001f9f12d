//! Tells seeds from hashes by hashing them, and keeps each value of a fairness window with its own pair.
//!
//! Afterwards the record's own keys hold the pair that a revealed seed belongs to, or with none, the active pair.

use super::fields::Fields;
use super::options::Options;
use super::seeds::given;
use super::shape::is_hash;
use crate::Result;
use crate::rules::{Hash, Working, seed_bytes};
use crate::scheme::Scheme;
use crate::syntax::Value;
use crate::words::{Fault, Key};

/// Every key that this step puts in its place.
pub(super) const UNSORTED: [Key; 11] = [
    Key::Server,
    Key::Client,
    Key::Seed,
    Key::OldServerSeed,
    Key::OldHash,
    Key::OldClientSeed,
    Key::OldNonce,
    Key::ActiveServerSeed,
    Key::ActiveHash,
    Key::ActiveClientSeed,
    Key::ActiveNonce,
];

struct Pair {
    hash: Key,
    client: Key,
    nonce: Key,
}

const PREVIOUS: Pair = Pair { hash: Key::OldHash, client: Key::OldClientSeed, nonce: Key::OldNonce };
const ACTIVE: Pair = Pair { hash: Key::ActiveHash, client: Key::ActiveClientSeed, nonce: Key::ActiveNonce };

const OWN_HASHES: [Key; 3] = [Key::ServerSeedHash, Key::Commit, Key::Hash];

/// Whether the fields tell of a round that was played, not only of seeds.
pub(super) fn is_played(fields: &Fields) -> bool {
    fields.has_any(&[Key::Result, Key::Seats, Key::Payout, Key::Profit])
}

/// Whether the seed opens the hash under any operator's recipe.
pub(super) fn opens(seed: &str, hash: Hash, game_no: Option<u64>) -> bool {
    let mut tried = Vec::new();
    for commit in Scheme::ALL.iter().map(|scheme| scheme.operator().commit) {
        let kind = std::mem::discriminant(&commit);
        if !tried.contains(&kind) && commit.of(seed, game_no, Working::default()) == Some(hash) {
            return true;
        }
        tried.push(kind);
    }
    false
}

pub(super) fn sort(fields: &mut Fields, is_bet: bool, options: &Options) -> Result<()> {
    for key in [Key::ServerSeed, Key::OldServerSeed, Key::ActiveServerSeed, Key::Server, Key::Seed] {
        if fields.only(key).is_some()
            && !matches!(given(fields, key), Ok(Some(_)))
            && !fields.only(key).is_some_and(Value::is_object)
        {
            fields.take(key);
        }
    }
    let mut sorter = Sorter { fields, is_bet, options };
    sorter.mend_swap();
    sorter.place_unsure();
    sorter.choose_pair()?;
    sorter.fields.fill(Key::Client, Key::ClientSeed);
    Ok(())
}

struct Sorter<'s, 'a> {
    fields: &'s mut Fields<'a>,
    is_bet: bool,
    options: &'s Options,
}

impl<'a> Sorter<'_, 'a> {
    fn opens(&self, seed: &str, hash: Hash, game_no: Option<u64>) -> bool {
        let game_no = self.fields.only(Key::GameNo).and_then(|number| number.serial().ok()).or(game_no);
        opens(seed, hash, game_no)
    }

    fn opens_value(&self, seed: Option<Value>, hash: Option<Value>) -> bool {
        match (seed.map(Value::text), hash.map(Value::hash)) {
            (Some(Ok(seed)), Some(Ok(hash))) => self.opens(&seed, hash, self.options.game_no),
            _ => false,
        }
    }

    fn opens_key(&self, seed: Key, hash: Key) -> bool {
        self.opens_value(self.fields.only(seed), self.fields.only(hash))
    }

    fn own_hash(&self) -> Key {
        OWN_HASHES.into_iter().find(|key| self.fields.has(*key)).unwrap_or(Key::ServerSeedHash)
    }

    /// A seed and its hash, each under the other's label.
    fn mend_swap(&mut self) {
        let hash = self.own_hash();
        if self.fields.typed && self.opens_key(hash, Key::ServerSeed) {
            let values = [self.fields.take(hash), self.fields.take(Key::ServerSeed)];
            for (key, value) in [Key::ServerSeed, hash].into_iter().zip(values.into_iter().flatten()) {
                self.fields.put(key, value);
            }
        }
    }

    /// Values with no label, or with one such as `server`, which does not say whether they are hashed.
    fn place_unsure(&mut self) {
        let labelled = [Key::Server, Key::Seed, Key::ActiveServerSeed].map(|key| self.fields.only(key));
        let loose = self.fields.loose.iter().map(|word| Value::quoted(word));
        let unsure: Vec<_> = labelled.into_iter().flatten().filter(|value| !value.is_object()).chain(loose).collect();
        let revealed = |fields: &Fields<'a>| fields.only(Key::ServerSeed).or(fields.only(Key::OldServerSeed));
        if !self.fields.has_any(&[Key::ServerSeed, Key::OldServerSeed]) {
            let hashes = [self.own_hash(), Key::OldHash, Key::ActiveHash].map(|key| self.fields.only(key));
            let hashes = || hashes.iter().flatten().chain(&unsure);
            let opens_one = |seed: &&Value| hashes().any(|hash| self.opens_value(Some(**seed), Some(*hash)));
            if let Some(seed) =
                unsure.iter().find(opens_one).or_else(|| unsure.iter().find(|seed| self.is_known_seed(**seed)))
            {
                self.fields.put(Key::ServerSeed, *seed);
            }
        }
        let seed = revealed(self.fields);
        let is_its_hash = |hash: &&Value| match seed {
            Some(_) => self.opens_value(seed, Some(**hash)),
            None => self.is_known_hash(**hash) && !self.fields.has_any(&[Key::ActiveHash, Key::OldHash]),
        };
        if let Some(hash) = unsure.iter().find(is_its_hash).filter(|_| !self.fields.has_any(&OWN_HASHES)) {
            self.fields.put(Key::ServerSeedHash, *hash);
        }
        // A bare "Seed" is the server's, unless it is one more key of a program's bet.
        let is_spare = |bare: &Value| self.fields.only(self.own_hash()).is_none_or(|hash| hash.raw != bare.raw);
        if (self.fields.typed || !self.is_bet)
            && seed.is_none()
            && self.fields.only(Key::Seed).filter(is_spare).is_some_and(|bare| is_hash(bare.unquoted()))
        {
            self.fields.fill(Key::Seed, Key::ServerSeed);
        }
        // A pair still in use shows only its hash, whatever the label says.
        let is_placed = |active: &Value| seed.is_some_and(|seed| seed.raw == active.raw);
        if let Some(active) = self.fields.only(Key::ActiveServerSeed).filter(|active| !is_placed(active))
            && active.text().is_ok_and(|text| is_hash(&text))
        {
            self.fields.fill(Key::ActiveServerSeed, Key::ActiveHash);
        }
    }

    /// Whether it opens a commit of the player's, or is a seed that they gave.
    fn is_known_seed(&self, seed: Value) -> bool {
        let Ok(seed) = seed.text() else { return false };
        let Options { commit, receipts, server_seeds, game_no, .. } = self.options;
        let saved = receipts.iter().map(|receipt| (receipt.commit, receipt.game_no));
        !self.is_kept(seed_bytes(&seed))
            && (server_seeds.iter().any(|given| *given == seed)
                || commit
                    .map(|commit| (commit, *game_no))
                    .into_iter()
                    .chain(saved)
                    .any(|(hash, number)| self.opens(&seed, hash, number)))
    }

    fn is_known_hash(&self, hash: Value) -> bool {
        let Ok(hash) = hash.hash() else { return false };
        self.is_kept(Some(hash))
            || self
                .options
                .server_seeds
                .iter()
                .chain(&self.options.remembered_seeds)
                .any(|seed| self.opens(seed, hash, None))
    }

    fn is_kept(&self, hash: Option<Hash>) -> bool {
        hash.is_some_and(|hash| {
            self.options.commit == Some(hash) || self.options.receipts.iter().any(|receipt| receipt.commit == hash)
        })
    }

    fn choose_pair(&mut self) -> Result<()> {
        let own_hash = self.own_hash();
        if self.fields.has(Key::OldServerSeed) && !self.opens_key(Key::ServerSeed, own_hash) {
            self.adopt_previous()?;
        } else if self.opens_key(Key::ServerSeed, Key::OldHash) || self.is_bet && self.is_only(Key::OldHash) {
            self.adopt(&PREVIOUS);
        } else if !self.fields.has(Key::ServerSeed) || self.opens_key(Key::ServerSeed, Key::ActiveHash) {
            self.adopt(&ACTIVE);
        } else if !self.fields.has(Key::ActiveHash) {
            self.fields.fill(Key::ActiveClientSeed, Key::ClientSeed);
            if self.is_bet {
                self.fields.fill(Key::ActiveNonce, Key::Nonce);
            }
        }
        if !self.is_bet && self.fields.has(Key::ActiveHash) {
            self.fields.fill(Key::Nonce, Key::ActiveNonce);
        }
        // Where the bets made are counted apart, a nonce can only be the bet's.
        if self.is_bet && self.fields.has(Key::BetsMade) {
            self.fields.fill(Key::ActiveNonce, Key::Nonce);
        }
        Ok(())
    }

    /// Whether the record has this hash, and no seed or hash of its own.
    fn is_only(&self, hash: Key) -> bool {
        self.fields.has(hash) && !self.fields.has_any(&OWN_HASHES) && !self.fields.has(Key::ServerSeed)
    }

    /// Beside a previous seed, a hash that it does not open is the active pair's.
    fn adopt_previous(&mut self) -> Result<()> {
        let own_hash = self.own_hash();
        let seed = self.fields.get(Key::OldServerSeed)?;
        if self.fields.only(Key::ServerSeed).is_some_and(|own| seed.is_some_and(|seed| seed.raw != own.raw)) {
            if self.is_bet {
                return Err(Fault::Conflict.at(Key::ServerSeed));
            }
            self.fields.fill(Key::ServerSeed, Key::ActiveHash);
        }
        self.fields.take(Key::ServerSeed);
        self.fields.fill(Key::OldServerSeed, Key::ServerSeed);
        if self.fields.only(own_hash).is_some() && !self.opens_key(Key::ServerSeed, own_hash) {
            self.fields.fill(own_hash, Key::ActiveHash);
            self.fields.take(own_hash);
            if !self.is_bet {
                self.fields.fill(Key::ClientSeed, Key::ActiveClientSeed);
            }
        }
        if self.fields.has(Key::OldClientSeed) {
            self.fields.fill(Key::ClientSeed, Key::ActiveClientSeed);
        }
        let is_active = self.opens_key(Key::ServerSeed, Key::ActiveHash);
        self.adopt(&PREVIOUS);
        if is_active {
            self.adopt(&ACTIVE);
        }
        Ok(())
    }

    /// Takes from a pair what the record lacks. Without a bet, the previous pair's nonce only counts its bets.
    fn adopt(&mut self, pair: &Pair) {
        if !self.fields.has_any(&OWN_HASHES) {
            self.fields.fill(pair.hash, Key::ServerSeedHash);
        }
        self.fields.fill(pair.client, Key::ClientSeed);
        if self.is_bet {
            self.fields.fill(pair.nonce, Key::Nonce);
        }
    }
}
