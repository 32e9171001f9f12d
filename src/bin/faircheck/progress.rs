//! The progress bar. It draws on standard error, and only when that is a terminal.

use faircheck::Progress;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::path::PathBuf;
use std::sync::Arc;

/// A bar that counts the bytes read from these files.
pub fn reading(files: &[PathBuf]) -> ProgressBar {
    let sizes = files.iter().map(|path| path.metadata().ok().map(|file| file.len()));
    let (bar, template) = match sizes.sum::<Option<u64>>() {
        Some(total) => (ProgressBar::new(total), "{wide_bar} {bytes}/{total_bytes}"),
        None => (ProgressBar::no_length(), "{spinner} {bytes}"),
    };
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Once the files are read, the bar shows the checking of rows and any long walk down a hash chain.
pub fn working(bar: ProgressBar) -> Progress {
    Progress(Arc::new(move |done, total| {
        bar.set_style(ProgressStyle::default_bar());
        bar.set_length(total);
        bar.set_position(done);
    }))
}
