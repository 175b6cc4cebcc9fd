//! The backup file, which is the same for both stores:
//!
//! ```text
//! "surepick backup 1\n", then one gzip member of: Start, Record..., File..., End
//! ```
//!
//! A frame is two blocks, a postcard [`Label`] and a body, each after its length in four bytes,
//! little-endian. gzip's CRC-32 covers them all.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::time::SystemTime;

use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

use crate::store::contents::Item;
use crate::store::{Record, Revision, names};

const SIGNATURE: &[u8] = b"surepick backup ";
const VERSION: &[u8] = b"1\n";

/// What a backup holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub records: u64,
    pub files: u64,
    /// The moment whose records these are.
    pub taken: SystemTime,
}

impl Summary {
    fn count(&mut self, item: &Item) {
        match item {
            Item::Record(..) => self.records += 1,
            Item::File(..) => self.files += 1,
        }
    }
}

/// postcard numbers the variants in this order.
#[derive(Serialize, Deserialize)]
enum Label {
    Start { taken: SystemTime, revision: Revision },
    Record { key: String, revision: Revision },
    File { name: String },
    End { records: u64, files: u64 },
}

pub struct Encoder<W: Write> {
    output: BufWriter<GzEncoder<W>>,
    summary: Summary,
}

impl<W: Write> Encoder<W> {
    pub fn new(mut output: W, taken: SystemTime, revision: Revision) -> io::Result<Self> {
        output.write_all(&[SIGNATURE, VERSION].concat())?;
        // The bot is serving meanwhile, so time matters more than size.
        let output = BufWriter::new(GzEncoder::new(output, Compression::fast()));
        let mut encoder = Self { output, summary: Summary { records: 0, files: 0, taken } };
        encoder.frame(&Label::Start { taken, revision }, &[])?;
        Ok(encoder)
    }

    pub fn push(&mut self, item: Item) -> io::Result<()> {
        self.summary.count(&item);
        match item {
            Item::Record(key, Record { revision, value }) => {
                self.frame(&Label::Record { key, revision }, &value)
            }
            Item::File(name, bytes) => self.frame(&Label::File { name }, &bytes),
        }
    }

    pub fn finish(mut self) -> io::Result<(W, Summary)> {
        let Summary { records, files, .. } = self.summary;
        self.frame(&Label::End { records, files }, &[])?;
        Ok((self.output.into_inner()?.finish()?, self.summary))
    }

    fn frame(&mut self, label: &Label, body: &[u8]) -> io::Result<()> {
        for block in [&postcard::to_allocvec(label).map_err(io::Error::other)?, body] {
            let length = u32::try_from(block.len()).map_err(io::Error::other)?;
            self.output.write_all(&length.to_le_bytes())?;
            self.output.write_all(block)?;
        }
        Ok(())
    }
}

pub struct Decoder<R> {
    input: BufReader<GzDecoder<R>>,
    /// The revision of the snapshot.
    pub revision: Revision,
    /// What has been read so far.
    pub summary: Summary,
}

impl<R: BufRead> Decoder<R> {
    pub fn new(mut input: R) -> io::Result<Self> {
        expect(&mut input, SIGNATURE, "it does not start as one")?;
        expect(&mut input, VERSION, "its format needs a newer surepick")?;
        let mut input = BufReader::new(GzDecoder::new(input));
        let (Label::Start { taken, revision }, _) = frame(&mut input)? else {
            return Err(altered());
        };
        Ok(Self { input, revision, summary: Summary { records: 0, files: 0, taken } })
    }

    /// The next item, or `None` once the whole file has proved sound.
    pub fn next_item(&mut self) -> io::Result<Option<Item>> {
        let item = match frame(&mut self.input)? {
            (Label::Record { key, revision }, value)
                if names::check_key(&key).is_ok() && (1..=self.revision).contains(&revision) =>
            {
                Item::Record(key, Record { revision, value })
            }
            // The name becomes a path, so it is checked however sound the file looks.
            (Label::File { name }, bytes) if names::check_file_name(&name).is_ok() => {
                Item::File(name, bytes)
            }
            (Label::End { records, files }, _)
                if (records, files) == (self.summary.records, self.summary.files) =>
            {
                return self.expect_end().map(|()| None);
            }
            _ => return Err(altered()),
        };
        self.summary.count(&item);
        Ok(Some(item))
    }

    /// Reading past the last frame is what makes gzip compare its checksum.
    fn expect_end(&mut self) -> io::Result<()> {
        let ended = self.input.fill_buf()?.is_empty()
            && self.input.get_mut().get_mut().fill_buf()?.is_empty();
        if ended { Ok(()) } else { Err(altered()) }
    }
}

fn expect(input: &mut impl Read, expected: &[u8], otherwise: &str) -> io::Result<()> {
    let mut found = Vec::new();
    input.take(expected.len() as u64).read_to_end(&mut found)?;
    if found == expected { Ok(()) } else { Err(io::Error::other(otherwise)) }
}

fn frame(input: &mut impl Read) -> io::Result<(Label, Vec<u8>)> {
    let label = postcard::from_bytes(&block(input)?).map_err(|_| altered())?;
    Ok((label, block(input)?))
}

fn block(input: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut length = [0; 4];
    input.read_exact(&mut length)?;
    let length = u32::from_le_bytes(length) as usize;
    // A damaged length must not decide how much is allocated.
    let mut bytes = Vec::with_capacity(length.min(1 << 16));
    input.take(length as u64).read_to_end(&mut bytes)?;
    if bytes.len() == length { Ok(bytes) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
}

fn altered() -> io::Error {
    io::Error::other("it has been altered")
}
