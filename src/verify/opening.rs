//! Holds a pair's revealed seed against its commits, and tells a slip in copying from a changed seed.

use super::known::{Kept, Known, stated_hash_check};
use crate::Result;
use crate::input::{Options, Seeds, Value, tidy};
use crate::scheme::{Check, Hash, Scheme, SeedPair, seed_hash};
use crate::words::{Failed, Fault, Key, Passed, Skipped};

/// All that can be said about a seed pair, whatever bet was played on it.
pub(crate) struct Opening {
    /// The hash of the revealed seed or, until it is revealed, the stated one.
    pub hash: Hash,
    pub stated: Option<Hash>,
    pub client_seed: String,
    /// The seeds, or why the server's is not known yet.
    pub pair: Result<SeedPair>,
    pub kept: Kept,
    /// A slip that the seed looks like, where there is no commit to test it on. It would explain a wrong result.
    pub(super) doubt: Option<Fault>,
    pub(super) opens_kept: bool,
    pub(super) stated_check: Check,
    pub(super) client_check: Check,
}

impl Opening {
    pub fn new(seeds: &Seeds, scheme: Scheme, known: &Known, options: &Options) -> Result<Self> {
        let stated = seeds.stated_hash.as_deref().map(|text| Value::quoted(text).hash()).transpose();
        let stated = stated.map_err(|error| error.at(Key::ServerSeedHash))?;
        for (key, seed) in [(Key::ServerSeed, seeds.server.as_deref()), (Key::ClientSeed, Some(&seeds.client))] {
            if seed.is_some_and(|seed| seed.contains('\u{fffd}')) {
                return Err(Fault::Garbled.at(key));
            }
        }
        let sought = stated.or(options.commit);
        let server = seeds.server.as_deref().or_else(|| known.seed_of(sought.as_ref()?));
        let mut hash = server.map(seed_hash).or(sought).ok_or_else(|| Fault::Missing.at(Key::ServerSeed))?;
        let kept = known.kept(options, scheme, None, hash, stated);
        let commits = [kept.commit, stated];
        let is_commit = |other: &Hash| commits.contains(&Some(*other)) || known.has_receipt(scheme, other);
        let pair = match server.map(|server| (server, slip((server, hash), &seeds.client, scheme, commits, is_commit)))
        {
            Some((server, None)) => Ok(SeedPair::new(server, &*seeds.client)),
            Some((server, Some(Fault::SeedIsCommit))) => {
                hash = Value::quoted(server).hash()?;
                Err(Fault::SeedIsCommit.at(Key::ServerSeed))
            }
            Some((_, Some(slip))) => return Err(slip.at(Key::ServerSeed)),
            None => Err(Fault::NotRevealed.at(Key::ServerSeed)),
        };
        Ok(Self {
            doubt: server.filter(|seed| commits == [None; 2] && !looks_whole(seed, scheme)).map(|_| Fault::SeedClipped),
            opens_kept: kept.commit == Some(hash),
            stated_check: stated_hash_check(stated, hash),
            client_check: client_seed_check(kept.client_seed.as_deref(), &seeds.client),
            client_seed: seeds.client.to_string(),
            hash,
            stated,
            pair,
            kept,
        })
    }
}

/// The slip that explains why a seed, given with the commit that it does open, opens none of `commits`, if one does.
pub(super) fn slip(
    (server, opened): (&str, Hash),
    client: &str,
    scheme: Scheme,
    commits: [Option<Hash>; 2],
    is_commit: impl Fn(&Hash) -> bool,
) -> Option<Fault> {
    if commits.contains(&Some(opened)) {
        return None;
    }
    let as_hash = Value::quoted(server).hash().ok();
    if as_hash.as_ref().is_some_and(&is_commit) {
        return Some(Fault::SeedIsCommit);
    }

    if is_commit(&seed_hash(tidy(client))) {
        Some(Fault::SeedsSwapped)
    } else if is_commit(&seed_hash(&server.to_ascii_lowercase())) {
        Some(Fault::SeedInCapitals)
    } else {
        let unwrapped =
            || server.get(2..).filter(|_| as_hash.is_some()).is_some_and(|bare| is_commit(&seed_hash(bare)));
        (commits != [None; 2] && (!looks_whole(server, scheme) || unwrapped())).then_some(Fault::SeedClipped)
    }
}

fn looks_whole(server: &str, scheme: Scheme) -> bool {
    match scheme {
        Scheme::House => server.len() == 64 && server.bytes().all(|byte| byte.is_ascii_hexdigit()),
        _ => !server.contains('…') && !server.contains("..."),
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
