//! Holds a revealed seed against its commits, and tells a slip in copying from a changed seed.

use super::{Kept, Known};
use crate::Result;
use crate::input::{Record, Seeds, tidy};
use crate::rules::{Check, Hash, SeedPair, SeedShape, Working, seed_bytes, seed_hash};
use crate::words::{Failed, Fault, Key, Passed, Skipped};

/// All that can be said about a record's seeds, whatever bet was played on them.
pub(crate) struct SeedFindings {
    /// The commit that the revealed seed opens or, until it is revealed, the stated one.
    pub hash: Hash,
    /// The seeds, or why the server's is not known yet.
    pub pair: Result<SeedPair>,
    pub kept: Kept,
    /// A slip that the seed looks like, where there is no commit to test it on. It would explain a wrong result.
    pub(super) doubt: Option<Fault>,
    /// The commits that the seed is held against: the player's and the stated one.
    commits: [Option<Hash>; 2],
    pub(super) stated_check: Check,
    pub(super) client_check: Check,
}

impl SeedFindings {
    pub fn new(seeds: &Seeds, known: &Known) -> Result<Self> {
        let operator = seeds.scheme.operator();
        let sought = seeds.stated_hash.or(known.options.commit);
        let server = seeds.server.as_deref().or_else(|| known.seed_for(seeds, sought?));
        let opened = server.and_then(|server| operator.commit.of(server, seeds.game_no, Working::default()));
        let mut hash = opened.or(sought).ok_or_else(|| Fault::Missing.at(Key::ServerSeed))?;
        let kept = known.kept(seeds, hash);
        let commits = [kept.commit, seeds.stated_hash];
        let is_commit = |other: &Hash| commits.contains(&Some(*other)) || known.has_receipt(seeds.scheme, other);
        let slipped = server
            .filter(|_| !commits.contains(&opened))
            .and_then(|server| slip(server, &seeds.client, operator.seed_shape, commits != [None; 2], is_commit));
        let pair = match (server, slipped) {
            (None, _) => Err(Fault::NotRevealed.at(Key::ServerSeed)),
            (Some(server), None) => Ok(SeedPair::new(server, &*seeds.client)),
            (Some(server), Some(Fault::SeedIsCommit)) => {
                hash = seed_bytes(server).unwrap_or(hash);
                Err(Fault::SeedIsCommit.at(Key::ServerSeed))
            }
            (Some(_), Some(slip)) => return Err(slip.at(Key::ServerSeed)),
        };
        let clipped = commits == [None; 2] && server.is_some_and(|seed| !looks_whole(seed, operator.seed_shape));
        let stated_check = match seeds.stated_hash {
            None => Check::Skip(Skipped::NoStatedHash),
            Some(stated) if stated == hash => Check::Pass(Passed::StatedHash),
            Some(_) => Failed::StatedHash.into(),
        };
        let client_check = client_seed_check(kept.client_seed.as_deref(), &seeds.client);
        Ok(Self { hash, pair, kept, doubt: clipped.then_some(Fault::SeedClipped), commits, stated_check, client_check })
    }

    /// At a table, any seat's seed may have changed places with the server's.
    pub(super) fn refuse_swapped_seat(&self, record: &Record) -> Result<()> {
        let opens = |seed: &[u8]| {
            let commit =
                record.scheme.operator().commit.of(&hex::encode(seed), Some(record.number), Working::default());
            commit.is_some() && self.commits.contains(&commit)
        };
        if !self.commits.contains(&Some(self.hash)) && record.bet.players.iter().any(|player| opens(&player.seat.seed))
        {
            return Err(Fault::SeedsSwapped.at(Key::ServerSeed));
        }
        Ok(())
    }
}

/// The slip that explains why a seed opens no commit, if one does.
pub(crate) fn slip(
    server: &str,
    client: &str,
    shape: SeedShape,
    has_commit: bool,
    is_commit: impl Fn(&Hash) -> bool,
) -> Option<Fault> {
    let opens = |seed: &str| is_commit(&seed_hash(seed));
    if seed_bytes(server).is_some_and(|hash| is_commit(&hash)) {
        Some(Fault::SeedIsCommit)
    } else if opens(tidy(client)) {
        Some(Fault::SeedsSwapped)
    } else if opens(&server.to_ascii_lowercase()) {
        Some(Fault::SeedInCapitals)
    } else {
        let prefixed = server.strip_prefix("0x").is_some_and(opens);
        (has_commit && (!looks_whole(server, shape) || prefixed)).then_some(Fault::SeedClipped)
    }
}

fn looks_whole(server: &str, shape: SeedShape) -> bool {
    match shape {
        SeedShape::Hex => server.len() == 64 && server.bytes().all(|byte| byte.is_ascii_hexdigit()),
        SeedShape::UsuallyHex => !server.contains('…') && !server.contains("..."),
    }
}

/// An operator may trim the seed that it was sent, but never add to it: invisible additions could steer a roll.
fn client_seed_check(kept: Option<&str>, used: &str) -> Check {
    match kept {
        None => Check::Skip(Skipped::NoClientSeed),
        Some(kept) if kept == used || tidy(kept) == used => Check::Pass(Passed::ClientSeed),
        Some(_) => Failed::ClientSeed.into(),
    }
}
