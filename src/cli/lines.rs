//! Lines from a pipe, in bounded memory.

use std::io::{self, BufRead, Read};

/// The most of a line that is kept.
pub const MAX_BYTES: usize = 1 << 20;

/// The next line that is not blank, cut off at [`MAX_BYTES`].
pub fn next(input: &mut impl BufRead) -> io::Result<Option<String>> {
    loop {
        let mut line = Vec::new();
        if input.by_ref().take(MAX_BYTES as u64).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        if line.len() == MAX_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        if !line.trim_ascii().is_empty() {
            return Ok(Some(encoding_rs::UTF_8.decode(&line).0.into()));
        }
    }
}
