//! Returns
