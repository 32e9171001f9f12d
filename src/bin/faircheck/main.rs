//! The `faircheck` command: reads files, calls the library, prints its report.

mod args;
mod print;

use args::Args;
use clap::Parser;
use encoding_rs_io::DecodeReaderBytesBuilder;
use faircheck::words::{Fault, Line};
use faircheck::{
    History, HistoryReport, LONGEST_ROW, Lang, Options, Progress, Report, Say, Verdict, read_text, verify_game,
};
use indicatif::{ProgressBar, ProgressStyle};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

const UNREADABLE: u8 = 3;

#[derive(serde::Serialize)]
#[serde(untagged)]
enum Checked {
    Game(Box<Report>),
    History(Box<HistoryReport>),
}

/// Why there is no verdict.
#[derive(serde::Serialize)]
struct Refusal {
    code: &'static str,
    field: String,
    message: String,
}

impl Refusal {
    fn of(error: &faircheck::Error, lang: Lang) -> Self {
        Self { code: error.code(), field: error.field().into(), message: error.say(lang) }
    }

    fn file(error: impl ToString) -> Self {
        Self { code: "File", field: "input".into(), message: error.to_string() }
    }

    fn in_file(self, path: &Path) -> Self {
        Self { message: format!("{}: {}", print::name(path), self.message), ..self }
    }
}

fn main() -> ExitCode {
    let args = match Args::try_parse() {
        Ok(args) => args,
        Err(usage) => {
            usage.print().ok();
            return ExitCode::from(if usage.use_stderr() { UNREADABLE } else { 0 });
        }
    };
    let checked = args.options().and_then(|options| check(&args, options));
    let text = match (&checked, args.json) {
        (Ok(checked), true) => print::json(checked),
        (Err(error), true) => print::json(&serde_json::json!({ "error": error })),
        (Ok(Checked::Game(report)), false) => report.text(args.lang()),
        (Ok(Checked::History(report)), false) => print::history(report, &args.files, args.lang()),
        (Err(error), false) => {
            complain(&error.message);
            String::new()
        }
    };
    // A reader that has closed the pipe, as `head` does, still gets the verdict from the exit code.
    let written = io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush());
    if let Some(error) = written.err().filter(|error| error.kind() != io::ErrorKind::BrokenPipe) {
        complain(&Line::NotWritten { cause: error.to_string() }.say(args.lang()));
        return ExitCode::from(UNREADABLE);
    }
    let verdict = checked.map(|checked| match checked {
        Checked::Game(report) => report.verdict,
        Checked::History(report) => report.verdict,
    });
    ExitCode::from(match verdict {
        Ok(Verdict::Verified(_)) => 0,
        Ok(Verdict::Failed(_)) => 1,
        Ok(Verdict::Mismatch) => 4,
        Ok(Verdict::Unproven) => 2,
        Err(_) => UNREADABLE,
    })
}

/// With standard error closed, the exit code still tells.
fn complain(message: &str) {
    writeln!(io::stderr(), "faircheck: {message}").ok();
}

/// A file or standard input. UTF-16 with its mark becomes UTF-8, and other bytes stay as they are.
fn open(path: &Path, progress: &ProgressBar) -> io::Result<impl Read + use<>> {
    let bytes: Box<dyn Read> = if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    Ok(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(progress.wrap_read(bytes)))
}

/// One file that holds one game gets the full report. Anything else is audited as one history.
fn check(args: &Args, options: Options) -> Result<Checked, Refusal> {
    let refuse = |error: faircheck::Error| Refusal::of(&error, args.lang());
    let progress = progress_bar(args);
    let options = Options { progress: Some(showing_work(progress.clone())), ..options };
    let mut history = History::new(options.clone());
    for path in &args.files {
        let mut read = || {
            let mut input = open(path, &progress).map_err(Refusal::file)?;
            let mut piece = Vec::new();
            input
                .by_ref()
                .take(LONGEST_ROW.try_into().unwrap_or(u64::MAX))
                .read_to_end(&mut piece)
                .map_err(Refusal::file)?;
            if piece.len() < LONGEST_ROW && args.files.len() == 1 && !args.history {
                match read_text(&piece).and_then(|text| verify_game(text, &options)) {
                    Err(error) if *error.fault() == Fault::SeveralRecords => {}
                    report => return report.map(Some).map_err(refuse),
                }
            }
            let mut length = piece.len();
            while length > 0 {
                history.push(&piece[..length]).map_err(refuse)?;
                piece.truncate(1 << 16);
                length = input.read(&mut piece).map_err(Refusal::file)?;
            }
            history.next_file().map(|()| None).map_err(refuse)
        };
        if let Some(report) = read().map_err(|refusal: Refusal| refusal.in_file(path))? {
            return Ok(Checked::Game(Box::new(report)));
        }
    }
    match history.finish() {
        Ok(report) => Ok(Checked::History(Box::new(report))),
        // It speaks of the first row of all.
        Err(error) if matches!(error.fault(), Fault::NoReadableRow { .. }) => {
            Err(refuse(error).in_file(&args.files[0]))
        }
        Err(error) => Err(refuse(error)),
    }
}

/// Once the files are read, the bar shows the checking of rows and any long walk down a hash chain.
fn showing_work(bar: ProgressBar) -> Progress {
    Progress(Arc::new(move |done, total| {
        bar.set_style(ProgressStyle::default_bar());
        bar.set_length(total);
        bar.set_position(done);
    }))
}

/// Draws on standard error, and only when that is a terminal.
fn progress_bar(args: &Args) -> ProgressBar {
    let sizes = args.files.iter().map(|path| path.metadata().ok().map(|file| file.len()));
    let (bar, template) = match sizes.sum::<Option<u64>>() {
        Some(total) => (ProgressBar::new(total), "{wide_bar} {bytes}/{total_bytes}"),
        None => (ProgressBar::no_length(), "{spinner} {bytes}"),
    };
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    bar.with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}
