//! The second pass: takes each pair's rows through the checks, and then judges those that fail.

use super::copies::{self, Fullness, Rival};
use super::intake::{Entry, Intake};
use super::pairs::{self, Pair};
use super::stash::{Row, Stash, Ticket};
use super::tally::{Tally, Trouble};
use super::{luck::Fortune, totals::Sums, witness::Matches};
use crate::input::{Record, Seeds};
use crate::rules::{Check, Hash, ProtocolKind, Working, index};
use crate::sorted;
use crate::verify::{Findings, Judgement, Known, SeedFindings, Witnesses};
use crate::words::{Failed, Fault, Key};
use crate::{Map, Result, Verdict};
use std::rc::Rc;

/// Far more sets of seeds than are ever played on in turns.
const SEEDS_AT_HAND: usize = 256;
/// Progress is told once in this many rows.
const PROGRESS_STEP: u64 = 1 << 15;

/// What a row is among those with its nonce.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Bet,
    /// A second, different bet. The ticket is the first's.
    Reuse(Ticket),
    Copy,
}

/// A row that fails a check or reuses a nonce. Its verdict waits for the witnesses.
struct Suspect {
    ticket: Ticket,
    part: Part,
    finest_places: Option<u32>,
    result_matched: bool,
    /// Whether its pair's other results bear it out.
    witnessed: bool,
}

pub(super) struct Audit {
    pub known: Known,
    pub seeds: Vec<Seeds>,
    pub stash: Stash,
    pub pairs: Vec<Pair>,
    pub tally: Tally,
    pub sums: Sums,
    pub fortune: Fortune,
    /// The commit and seed of each table's game that opened a commit which the player kept.
    pub opened_tables: Vec<(Hash, String)>,
    at_hand: Map<u32, Rc<Result<SeedFindings>>>,
    last_held: Option<(u32, Rc<Result<SeedFindings>>)>,
    suspects: Vec<Suspect>,
    matches: Matches,
    win_paid_exactly: bool,
    rows: u64,
    done: u64,
}

impl Audit {
    pub fn run(Intake { known, seeds, by_seeds, stash, tally, rows, .. }: Intake) -> Result<Self> {
        let mut pairs = pairs::gather(&seeds.all, by_seeds, &known)?;
        if known.has_given_up() {
            return Err(Fault::SeedsOutOfOrder.at(Key::ServerSeeds));
        }
        let mut audit = Self {
            known,
            seeds: seeds.all,
            stash,
            pairs: Vec::new(),
            tally,
            sums: Sums::default(),
            fortune: Fortune::default(),
            opened_tables: Vec::new(),
            at_hand: Map::default(),
            last_held: None,
            suspects: Vec::new(),
            matches: Matches::default(),
            win_paid_exactly: false,
            rows: rows.into(),
            done: 0,
        };
        for pair in &mut pairs {
            audit.check_pair(pair);
        }
        let mut suspects = std::mem::take(&mut audit.suspects);
        sorted::sort_by_key(&mut suspects, |suspect| suspect.ticket);
        for suspect in suspects {
            audit.judge(&suspect);
        }
        Ok(Self { pairs, ..audit })
    }

    fn check_pair(&mut self, pair: &Pair) {
        let first_suspect = self.suspects.len();
        let mut row = Row::blank();
        self.matches = Matches::default();
        for entries in pair.rows.entries.chunk_by(|a, b| a.number == b.number) {
            match entries {
                [only] => {
                    pair.load(only.ticket, &self.stash, &mut row);
                    self.count(only.ticket, &row, Part::Bet);
                }
                several => self.count_rivals(pair, several),
            }
        }
        let suspects = &mut self.suspects[first_suspect..];
        if !suspects.is_empty() {
            let borne_out = [false, true].map(|own_matched| self.matches.bear_out(own_matched));
            for suspect in suspects {
                suspect.witnessed = borne_out[usize::from(suspect.result_matched)];
            }
        }
    }

    /// Of different bets on one nonce, the soundest stands and the others fail.
    #[inline(never)]
    fn count_rivals(&mut self, pair: &Pair, entries: &[Entry]) {
        let mut rivals = Vec::new();
        for &Entry { ticket, .. } in entries {
            let row = pair.row(ticket, &self.stash);
            let held = self.held(row.seeds);
            match revealed(&check(&row.record, &held)) {
                Ok(found) => {
                    let hash = held.as_ref().as_ref().ok().and_then(|held| held.hash);
                    rivals.push(Rival { ticket, hash, fullness: Fullness::of(&row.record, found.is_some()) });
                }
                Err(error) => self.tally.unreadable(row.place, error),
            }
        }
        let bets = copies::into_bets(rivals, &self.stash);
        let Some(standing) = self.soundest(pair, &bets) else { return };
        for bet in &bets {
            let (fullest, mut row) = (bet.tickets[0], pair.row(bet.tickets[0], &self.stash));
            row.record.played_at = bet.played_at;
            // Any number of bets may ride on one crash game.
            let stands = fullest == standing || row.record.game.protocol.kind() == ProtocolKind::Chain;
            self.count(fullest, &row, if stands { Part::Bet } else { Part::Reuse(standing) });
            for &copy in &bet.tickets[1..] {
                self.count(copy, &pair.row(copy, &self.stash), Part::Copy);
            }
        }
    }

    fn soundest(&mut self, pair: &Pair, bets: &[copies::Copies]) -> Option<Ticket> {
        if let [only] = bets {
            return Some(only.tickets[0]);
        }
        let rank = |bet: &&copies::Copies| {
            let mut row = pair.row(bet.tickets[0], &self.stash);
            row.record.played_at = bet.played_at;
            let found = check(&row.record, &self.held(row.seeds)).ok();
            let fails = found.as_ref().is_some_and(Findings::fails);
            let proved = found.is_some_and(|found| Judgement::without_failure(&found) != Verdict::Unproven);
            // Between sound bets the place in the file changes no count, so there it may decide.
            (fails, !proved, bet.played_at, (!fails).then_some(bet.tickets[0]))
        };
        bets.iter().min_by_key(rank).map(|bet| bet.tickets[0])
    }

    #[inline(always)]
    fn held(&mut self, seeds: u32) -> Rc<Result<SeedFindings>> {
        match &self.last_held {
            Some((last, held)) if *last == seeds => Rc::clone(held),
            _ => self.take_in_hand(seeds),
        }
    }

    #[inline(never)]
    fn take_in_hand(&mut self, seeds: u32) -> Rc<Result<SeedFindings>> {
        if self.at_hand.len() > SEEDS_AT_HAND {
            self.at_hand.clear();
        }
        let open = || Rc::new(SeedFindings::new(&self.seeds[index(seeds)], &self.known));
        let held = self.at_hand.entry(seeds).or_insert_with(open);
        self.last_held = Some((seeds, Rc::clone(held)));
        Rc::clone(held)
    }

    fn count(&mut self, ticket: Ticket, row: &Row, part: Part) {
        let (record, held) = (&row.record, self.held(row.seeds));
        if self.done.is_multiple_of(PROGRESS_STEP) {
            self.known.options.tell_progress(self.done, self.rows);
        }
        self.done += 1;
        let checked = check(record, &held);
        let found = match revealed(&checked) {
            Ok(found) => found,
            Err(error) => return self.tally.unreadable(row.place, error),
        };
        if matches!(part, Part::Reuse(_)) || found.is_some_and(Findings::fails) {
            let result_matched = found.is_some_and(|found| found.result.passed());
            let finest_places = record.money.finest_places;
            self.suspects.push(Suspect { ticket, part, finest_places, result_matched, witnessed: false });
        } else if part == Part::Copy {
            self.tally.counts.duplicate += 1;
        } else {
            self.tally.sound(&checked);
        }
        if part == Part::Copy {
            return;
        }
        self.sums.add(record, found.map(|found| &found.payout));
        if let (Ok(held), Some(found)) = (&*held, found) {
            self.note(row, held, found);
        }
    }

    /// What one bet adds to the audit as a whole.
    fn note(&mut self, Row { record, .. }: &Row, held: &SeedFindings, found: &Findings) {
        self.tally.remark_on(record, held, found);
        self.fortune.add(record, found);
        if !matches!(found.result, Check::Skip(_)) {
            self.matches.add(found.result.passed(), record.chance());
        }
        let payout = &found.payout;
        if !self.win_paid_exactly && payout.check.passed() {
            self.win_paid_exactly =
                payout.paid.as_ref().is_some_and(|paid| !paid.is_zero()) && payout.paid != payout.staked;
        }
        if let (Some(_), Ok(pair), Some(hash)) = (&found.replay, &held.pair, held.hash)
            && held.kept.commit == Some(hash)
        {
            self.opened_tables.push((hash, pair.server().into()));
        }
    }

    fn judge(&mut self, suspect: &Suspect) {
        let mut row = self.stash.get(suspect.ticket);
        row.record.money.finest_places = suspect.finest_places;
        let held = self.held(row.seeds);
        let found = check(&row.record, &held).ok();
        let (record, seeds) = (&row.record, &self.seeds[index(row.seeds)]);
        let (judgement, other) = match (suspect.part, &*held, &found) {
            (Part::Reuse(first), ..) => {
                let first = self.stash.get(first);
                let reused = Failed::Reused { number: record.number, line: first.place.line };
                (Judgement::of_reuse(record, &reused, &self.known.options), Some(first))
            }
            (_, Ok(held), Some(found)) => {
                let listed = self.tally.lists_mismatches();
                let witnesses = Witnesses { results: suspect.witnessed, payouts: self.win_paid_exactly, listed };
                (Judgement::new((record, seeds), (held, found), &self.known, Some(witnesses)), None)
            }
            _ => unreachable!("only findings can fail"),
        };
        let clean = |row: &Row| {
            let seeds = &self.seeds[index(row.seeds)];
            let walked =
                held.as_ref().as_ref().ok().and_then(|held| held.placed).map(|placed| hex::encode(placed.hash));
            crate::report::clean_record(&row.record, seeds, walked.as_deref().or(self.known.server_seed(seeds)))
        };
        self.tally.trouble(Trouble { row: &row, judgement, other: other.as_ref(), clean: &clean });
    }
}

fn check(record: &Record, held: &Result<SeedFindings>) -> Result<Findings> {
    Findings::new(record, held.as_ref().map_err(Clone::clone)?, Working::default())
}

/// A row whose seed or hash is not known yet has no findings, but is not unreadable.
fn revealed(checked: &Result<Findings>) -> Result<Option<&Findings>> {
    match checked {
        Ok(found) => Ok(Some(found)),
        Err(error)
            if matches!(
                error.fault(),
                Fault::NotRevealed | Fault::SeedIsCommit | Fault::NoLaterHash | Fault::OtherSalt
            ) =>
        {
            Ok(None)
        }
        Err(error) => Err(error.clone()),
    }
}
