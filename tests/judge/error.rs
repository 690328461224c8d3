//! Gives an I/O error the name that std leaves out of it.

use std::fmt::Display;
use std::io;

/// For `map_err`: names the file or program that an error is about.
pub fn about(subject: impl Display) -> impl FnOnce(io::Error) -> io::Error {
    move |error| io::Error::other(format!("{subject}: {error}"))
}
