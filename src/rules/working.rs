//! Records the steps of a calculation as it runs, or nothing at all.

use crate::words::Step;
use std::cell::RefCell;

/// Where steps go. The default is nowhere, and then none is even built.
#[derive(Clone, Copy, Default)]
pub(crate) struct Working<'a>(pub Option<&'a RefCell<Vec<Step>>>);

impl Working<'_> {
    #[inline]
    pub fn note(self, step: impl FnOnce() -> Step) {
        #[cold]
        fn keep(steps: &RefCell<Vec<Step>>, step: impl FnOnce() -> Step) {
            steps.borrow_mut().push(step());
        }
        if let Some(steps) = self.0 {
            keep(steps, step);
        }
    }
}
