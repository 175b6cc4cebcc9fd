//! The keys and file names that both stores accept.

use super::StoreError;

/// The longest key, in bytes.
pub const MAX_KEY_BYTES: usize = 1024;

/// The longest file name, in bytes.
const MAX_FILE_NAME_BYTES: usize = 200;

/// PostgreSQL's text cannot hold NUL, and sled's layout uses it as a separator.
pub(super) fn check_key(key: &str) -> Result<(), StoreError> {
    if key.len() > MAX_KEY_BYTES || key.contains('\0') {
        let rule = format!("a key has at most {MAX_KEY_BYTES} bytes, and no NUL");
        return Err(StoreError::Invalid(rule));
    }
    Ok(())
}

pub(super) fn check_file_name(name: &str) -> Result<(), StoreError> {
    let allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
    if !(1..=MAX_FILE_NAME_BYTES).contains(&name.len()) || !name.bytes().all(allowed) {
        let rule = format!("a file name is 1 to {MAX_FILE_NAME_BYTES} of a-z, 0-9 and -");
        return Err(StoreError::Invalid(rule));
    }
    Ok(())
}

/// The lowest key that a listing may return.
pub(super) fn first_key(prefix: &str, after: Option<&str>) -> Result<String, StoreError> {
    check_key(prefix)?;
    after.map(check_key).transpose()?;
    Ok(match after {
        // Keys hold no NUL, so none lies between `after` and this.
        Some(after) if after >= prefix => format!("{after}\u{1}"),
        _ => prefix.to_owned(),
    })
}
