//! The `faircheck` command: reads files, calls the library, prints its answer.

mod answer;
mod args;
mod export;
mod print;
mod progress;
mod refusal;
mod source;

use answer::{Answer, answer};
use args::Args;
use clap::Parser;
use faircheck::report::Status;
use faircheck::words::Line;
use faircheck::{Say, Verdict};
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

const SUCCESS: u8 = 0;
const FAILED: u8 = 1;
const UNPROVEN: u8 = 2;
const UNREADABLE: u8 = 3;
const MISMATCH: u8 = 4;

fn main() -> ExitCode {
    let args = match Args::try_parse() {
        Ok(args) => args,
        Err(usage) => {
            usage.print().ok();
            return ExitCode::from(if usage.use_stderr() { UNREADABLE } else { SUCCESS });
        }
    };
    let answer = answer(&args);
    let written = match &answer {
        Ok(answer) if args.json => write(as_json(answer)),
        Ok(answer) => write(as_text(answer, &args)),
        Err(refusal) if args.json => write([print::json(&serde_json::json!({ "error": refusal }))]),
        Err(refusal) => {
            complain(&refusal.message);
            Ok(())
        }
    };
    // A reader that has closed the pipe, as `head` does, still gets the verdict from the exit code.
    if let Some(error) = written.err().filter(|error| error.kind() != io::ErrorKind::BrokenPipe) {
        complain(&Line::NotWritten { cause: error.to_string() }.say(args.lang()));
        return ExitCode::from(UNREADABLE);
    }
    ExitCode::from(answer.as_ref().map_or(UNREADABLE, exit_code))
}

/// Output in pieces, so that a million rounds are never held at once.
type Output<'a> = Box<dyn Iterator<Item = String> + 'a>;

fn whole(text: String) -> Output<'static> {
    Box::new(std::iter::once(text))
}

fn as_text<'a>(answer: &'a Answer, args: &Args) -> Output<'a> {
    match answer {
        Answer::Game(report) => whole(report.text(args.lang())),
        Answer::History(report) => whole(print::history(report, &args.files(), args.lang())),
        Answer::Seed(reveal) => whole(print::reveal(reveal, args.lang())),
        Answer::Rounds(rounds) => Box::new(rounds.shown().map(|round| print::round(&round))),
        Answer::Earlier(games) => Box::new(games.iter().map(print::earlier_game)),
    }
}

fn as_json(answer: &Answer) -> Output<'_> {
    match answer {
        Answer::Game(report) => whole(print::json(report)),
        Answer::History(report) => whole(print::json(report)),
        Answer::Seed(reveal) => whole(print::json(reveal)),
        Answer::Rounds(rounds) => Box::new(rounds.shown().map(|round| print::json_line(&round))),
        Answer::Earlier(games) => Box::new(games.iter().map(print::json_line)),
    }
}

fn write(output: impl IntoIterator<Item = String>) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for piece in output {
        out.write_all(piece.as_bytes())?;
    }
    out.flush()
}

/// With standard error closed, the exit code still tells.
fn complain(message: &str) {
    writeln!(io::stderr(), "faircheck: {message}").ok();
}

fn exit_code(answer: &Answer) -> u8 {
    let of_verdict = |verdict| match verdict {
        Verdict::Verified(_) => SUCCESS,
        Verdict::Failed(_) => FAILED,
        Verdict::Unproven => UNPROVEN,
        Verdict::Mismatch => MISMATCH,
    };
    match answer {
        Answer::Game(report) => of_verdict(report.verdict),
        Answer::History(report) => of_verdict(report.verdict),
        Answer::Seed(reveal) => match reveal.status {
            Status::Pass => SUCCESS,
            Status::Skipped => UNPROVEN,
            // With no bet, nothing shows that the seed and the commit belong together.
            Status::Fail => MISMATCH,
        },
        Answer::Rounds(_) | Answer::Earlier(_) => SUCCESS,
    }
}
