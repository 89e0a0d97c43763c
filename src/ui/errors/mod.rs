//! The words for the errors of `levels/` and `storage/`. Each error converts to a `Phrase`.

mod levels;
mod storage;
