//! One test binary, so that the crate is linked once. The tests that need a browser are in `tests/`.

mod agent_view;
mod contract;
mod support;
