//! Holds a revealed seed against its commits, and tells a slip that can be proved from a changed seed.

use super::{Kept, Known, Placed};
use crate::Result;
use crate::input::{Record, Seeds, tidy};
use crate::rules::table::Player;
use crate::rules::{Check, Commit, Hash, ProtocolKind, SeedPair, Working, seed_bytes, seed_hash};
use crate::words::{Failed, Fault, Key, Passed, Skipped};

/// All that can be said about a record's seeds, whatever bet was played on them.
pub(crate) struct SeedFindings {
    /// The commit that the revealed seed opens or, until it is revealed, the one that is given for it.
    pub hash: Option<Hash>,
    /// The seeds, or why the server's is not known yet.
    pub pair: Result<SeedPair>,
    pub kept: Kept,
    /// Where a crash game stands. Its `hash` is then the game's own, and its `pair` is that and the salt.
    pub placed: Option<Placed>,
    stated_hash: Option<Hash>,
    pub(super) stated_check: Check,
    pub(super) client_check: Check,
    /// It opens no commit and has not the usual shape, which is a slip unless it gives the recorded result.
    pub(super) misshapen: bool,
}

impl SeedFindings {
    pub fn new(seeds: &Seeds, known: &Known) -> Result<Self> {
        if seeds.protocol == ProtocolKind::Chain {
            return Placed::find(seeds, known).map(Self::on_chain);
        }
        let is_commit = |hash| seeds.stated_hash == Some(hash) || known.kept(seeds, Some(hash)).commit == Some(hash);
        let opened = known.server_seed(seeds).and_then(|seed| {
            seeds.scheme.operator().commit.settled(seed, is_commit).of(seed, seeds.game_no, Working::default())
        });
        Self::against(seeds, opened, known.kept(seeds, opened), known)
    }

    fn on_chain(placed: Placed) -> Self {
        Self {
            hash: Some(placed.hash),
            pair: Ok(SeedPair::new(hex::encode(placed.hash), placed.chain.salt)),
            kept: Kept::default(),
            placed: Some(placed),
            stated_hash: None,
            stated_check: Check::Skip(Skipped::ChainHasNoHash),
            client_check: Check::Skip(Skipped::ChainHasNoSeed),
            misshapen: false,
        }
    }

    /// The same for a seed that is taken to open `opened`.
    pub(super) fn against(seeds: &Seeds, opened: Option<Hash>, kept: Kept, known: &Known) -> Result<Self> {
        let hash = opened.or(seeds.stated_hash).or(known.options.commit);
        let mut found = Self {
            hash,
            pair: Err(if hash.is_some() { Fault::NotRevealed } else { Fault::Missing }.at(Key::ServerSeed)),
            stated_hash: seeds.stated_hash,
            stated_check: Check::Skip(Skipped::NotRevealed),
            client_check: kept.client_seed_check(&seeds.client),
            kept,
            placed: None,
            misshapen: false,
        };
        let Some(server) = known.server_seed(seeds) else { return Ok(found) };
        let is_commit = |hash: Hash| found.is_held_to(hash) || !known.receipts(seeds.scheme, hash).is_empty();
        if !opened.is_some_and(is_commit) {
            if seeds.stated_hash.is_some_and(|stated| seed_bytes(server) == Some(seed_hash(&hex::encode(stated)))) {
                return Err(Fault::SeedAndHashSwapped.at(Key::ServerSeed));
            }
            match slip(server, &seeds.client, is_commit) {
                Some(Fault::SeedIsCommit) => {
                    return Ok(Self {
                        hash: seed_bytes(server),
                        pair: Err(Fault::SeedIsCommit.at(Key::ServerSeed)),
                        ..found
                    });
                }
                Some(slip) => return Err(slip.at(Key::ServerSeed)),
                None => found.misshapen = found.has_hash() && !seeds.scheme.operator().seed_shape.fits(server),
            }
        }
        found.stated_check = match seeds.stated_hash {
            _ if hash.is_none() => Check::Skip(Skipped::NotRevealed),
            None => Check::Skip(Skipped::NoStatedHash),
            stated if stated == hash => Check::Pass(Passed::StatedHash),
            Some(_) => Failed::StatedHash.into(),
        };
        Ok(Self { pair: Ok(SeedPair::new(server, &*seeds.client)), ..found })
    }

    /// The `commit` check on one game that was played on these seeds.
    #[inline(always)]
    pub(super) fn commit_check(&self, record: &Record) -> Check {
        match (&self.placed, &self.pair, &self.hash) {
            (Some(Placed { step: Ok(_), chain, .. }), ..) => Check::Pass(Passed::Anchor { published: chain.published }),
            (Some(Placed { step: Err(why), .. }), ..) => Check::Skip(*why),
            (None, Ok(_), Some(opened)) => self.kept.commit_check(opened, record),
            _ => Check::Skip(Skipped::NotRevealed),
        }
    }

    /// Whether any hash at all, kept, stated or published, was given for the server seed.
    pub(super) fn has_hash(&self) -> bool {
        self.kept.commit.is_some() || self.stated_hash.is_some() || self.placed.is_some()
    }

    fn is_held_to(&self, hash: Hash) -> bool {
        self.kept.commit == Some(hash) || self.stated_hash == Some(hash)
    }

    /// At a table, any seat's seed may have changed places with the server's.
    pub(super) fn refuse_swapped_seat(&self, commit: Commit, game_no: u64, players: &[Player]) -> Result<()> {
        let opens = |player: &Player| {
            let hash = commit.of(&hex::encode(&player.seat.seed), Some(game_no), Working::default());
            hash.is_some_and(|hash| self.is_held_to(hash))
        };
        if !self.hash.is_some_and(|hash| self.is_held_to(hash)) && players.iter().any(opens) {
            return Err(Fault::SeedsSwapped.at(Key::ServerSeed));
        }
        Ok(())
    }
}

/// The slip that provably explains why a seed opens no commit, if one does.
pub(crate) fn slip(server: &str, client: &str, is_commit: impl Fn(Hash) -> bool) -> Option<Fault> {
    let opens = |seed: &str| is_commit(seed_hash(seed));
    if seed_bytes(server).is_some_and(&is_commit) {
        Some(Fault::SeedIsCommit)
    } else if opens(tidy(client)) {
        Some(Fault::SeedsSwapped)
    } else if !opens(server) && opens(&server.to_ascii_lowercase()) {
        Some(Fault::SeedInCapitals)
    } else {
        server.strip_prefix("0x").is_some_and(opens).then_some(Fault::SeedClipped)
    }
}
