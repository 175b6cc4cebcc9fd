//! The files of `languages/`, which are compiled into the binary.
//!
//! A mistake in one is a mistake in the program, so reading it panics. `tests/languages` reads
//! them all.

use std::sync::LazyLock;

use foldhash::HashMap;
use include_dir::{Dir, File, include_dir};
use serde::de::DeserializeOwned;

static LANGUAGES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/languages");

/// Every file by its path. The directory's own look-up compares a path with all the others.
static FILES: LazyLock<HashMap<&str, &File<'_>>> = LazyLock::new(|| {
    let (mut files, mut folders) = (HashMap::default(), vec![&LANGUAGES]);
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(folder.files().filter_map(|file| Some((file.path().to_str()?, file))));
    }
    files
});

/// The names of the folders, such as "en".
pub fn folders() -> impl Iterator<Item = &'static str> {
    LANGUAGES.dirs().filter_map(|folder| folder.path().to_str())
}

/// A TOML file, by its path within `languages/`.
pub fn read<T: DeserializeOwned>(path: &str) -> Option<T> {
    let source = FILES.get(path)?.contents_utf8()?;
    Some(toml::from_str(source).unwrap_or_else(|error| panic!("languages/{path}: {error}")))
}

/// The TOML file of this name from each folder that has one, with the folder's name.
pub fn read_each<T: DeserializeOwned>(name: &str) -> impl Iterator<Item = (&'static str, T)> {
    folders().filter_map(move |folder| Some((folder, read(&format!("{folder}/{name}"))?)))
}

/// The sources of a language's messages.
pub fn messages(folder: &str) -> impl Iterator<Item = &'static str> + use<> {
    let own = LANGUAGES.dirs().find(|own| own.path() == folder);
    let messages = own.and_then(|own| own.get_dir(format!("{folder}/messages")));
    messages.into_iter().flat_map(Dir::files).filter_map(|file| file.contents_utf8())
}
