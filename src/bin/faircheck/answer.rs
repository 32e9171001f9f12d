//! What the arguments ask for, from the library.

use crate::args::Args;
use crate::refusal::Refusal;
use crate::{progress, source};
use faircheck::report::{EarlierGame, Reveal};
use faircheck::words::{Fault, Line};
use faircheck::{History, HistoryReport, LONGEST_ROW, Options, Pasted, Report, Rounds, Say};
use faircheck::{earlier_games, read_paste, read_text, verify_game, verify_reveal};
use indicatif::ProgressBar;
use std::io::Read;
use std::path::Path;

/// A history is read this many bytes at a time.
const PIECE: usize = 1 << 16;

pub enum Answer {
    Game(Box<Report>),
    History(Box<HistoryReport>),
    Seed(Reveal),
    Rounds(Box<Rounds>),
    Earlier(Vec<EarlierGame>),
}

pub fn answer(args: &Args) -> Result<Answer, Refusal> {
    let bar = progress::reading(&args.files());
    let options = Options { progress: Some(progress::working(bar.clone())), ..args.options()? };
    let job = Job { args, options, bar };
    let answer = if let Some(seed) = &args.reveal {
        verify_reveal(seed, &job.options).map(Answer::Seed)
    } else if let Some(count) = args.earlier {
        earlier_games(&job.one_record()?, count, &job.options).map(Answer::Earlier)
    } else if let Some(nonces) = args.rounds.clone() {
        let pair = args.pair().map_or_else(|| job.one_record(), Ok)?;
        // Casinos give their games the same names, and a list has no check that would show a wrong guess.
        let options = Options { ask_scheme: true, ..job.options.clone() };
        Rounds::of_pair(&flattened(pair), nonces, &options).map(|rounds| Answer::Rounds(Box::new(rounds)))
    } else {
        return job.check();
    };
    answer.map_err(|error| job.refuse(&error))
}

/// The flat record of a bet that came as a link, a casino's window or its own answer.
fn flattened(text: String) -> String {
    match read_paste(&text) {
        Ok(Pasted::Link { record, .. }) => record,
        Ok(Pasted::Game { record }) => serde_json::json!(record).to_string(),
        _ => text,
    }
}

struct Job<'a> {
    args: &'a Args,
    options: Options,
    bar: ProgressBar,
}

impl Job<'_> {
    fn refuse(&self, error: &faircheck::Error) -> Refusal {
        Refusal::of(error, self.options.lang)
    }

    fn one_record(&self) -> Result<String, Refusal> {
        let [path] = &self.args.files()[..] else { return Err(Refusal::file(Line::OneInput.say(self.options.lang))) };
        let bytes = source::open(path, &self.bar).and_then(|mut input| source::start_of(&mut input));
        let bytes = bytes.map_err(|error| Refusal::file(error).in_file(path))?;
        read_text(&bytes).map(str::to_owned).map_err(|error| self.refuse(&error).in_file(path))
    }

    /// One file that holds one game gets the full report. Anything else is audited as one history.
    fn check(&self) -> Result<Answer, Refusal> {
        let files = self.args.files();
        let mut history = History::new(self.options.clone());
        for path in &files {
            if let Some(report) = self.read(path, &mut history).map_err(|refusal| refusal.in_file(path))? {
                return Ok(Answer::Game(Box::new(report)));
            }
        }
        match history.finish() {
            Ok(report) => Ok(Answer::History(Box::new(report))),
            // It speaks of the first row of all.
            Err(error) if matches!(error.fault(), Fault::NoReadableRow { .. }) => {
                Err(self.refuse(&error).in_file(&files[0]))
            }
            Err(error) => Err(self.refuse(&error)),
        }
    }

    /// Returns the report on a lone game, or else adds the file to the history.
    fn read(&self, path: &Path, history: &mut History) -> Result<Option<Report>, Refusal> {
        let mut input = source::open(path, &self.bar).map_err(Refusal::file)?;
        let mut piece = source::start_of(&mut input).map_err(Refusal::file)?;
        if piece.len() <= LONGEST_ROW && self.args.files().len() == 1 && !self.args.history {
            match read_text(&piece).and_then(|text| verify_game(text, &self.options)) {
                Ok(report) => return Ok(Some(report)),
                Err(error) if *error.fault() == Fault::SeveralRecords => {}
                Err(error) => return Err(self.refuse_game(&error, &piece)),
            }
        }
        let mut length = piece.len();
        while length > 0 {
            history.push(&piece[..length]).map_err(|error| self.refuse(&error))?;
            piece.truncate(PIECE);
            length = input.read(&mut piece).map_err(Refusal::file)?;
        }
        history.next_file().map_err(|error| self.refuse(&error))?;
        Ok(None)
    }

    /// A seed in a game's place is refused, so that exit code 0 never passes a bet that is not there.
    fn refuse_game(&self, error: &faircheck::Error, input: &[u8]) -> Refusal {
        let mut refusal = self.refuse(error);
        if let Ok(Pasted::Value { .. } | Pasted::Seeds { server_seed: Some(_), .. }) =
            read_text(input).and_then(read_paste)
        {
            refusal.message = format!("{} {}", refusal.message, Line::UseReveal.say(self.options.lang));
        }
        refusal
    }
}
