//! The records that an XLS workbook is made of, and the texts and numbers in them.

use encoding_rs::Encoding;

const CONTINUE: u16 = 0x003C;

/// Reads records from a place in the workbook's stream, up to the first that is cut off.
#[derive(Clone)]
pub struct Records<'a>(pub &'a [u8]);

/// What is left of a record. Every read gives `None` past its end.
pub struct Record<'a> {
    pub kind: u16,
    data: &'a [u8],
    /// The records after it, into which a long one runs on.
    following: Records<'a>,
}

impl<'a> Iterator for Records<'a> {
    type Item = Record<'a>;

    fn next(&mut self) -> Option<Record<'a>> {
        let (&[a, b, c, d], rest) = self.0.split_first_chunk()?;
        let data;
        (data, self.0) = rest.split_at_checked(u16::from_le_bytes([c, d]).into())?;
        Some(Record { kind: u16::from_le_bytes([a, b]), data, following: self.clone() })
    }
}

impl<'a> Record<'a> {
    pub fn rest(&self) -> &'a [u8] {
        self.data
    }

    pub fn bytes<const N: usize>(&mut self) -> Option<[u8; N]> {
        if self.data.is_empty() {
            self.run_on()?;
        }
        let bytes;
        (bytes, self.data) = self.data.split_first_chunk()?;
        Some(*bytes)
    }

    pub fn u8(&mut self) -> Option<u8> {
        self.bytes().map(u8::from_le_bytes)
    }

    pub fn u16(&mut self) -> Option<u16> {
        self.bytes().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Option<u32> {
        self.bytes().map(u32::from_le_bytes)
    }

    /// A number in 30 bits, with flags that say whether it is whole and whether it counts hundredths.
    pub fn packed_number(&mut self) -> Option<f64> {
        let bits = self.u32()?;
        let number = match bits & 2 {
            0 => f64::from_bits(u64::from(bits & !3) << 32),
            _ => f64::from(bits.cast_signed() >> 2),
        };
        Some(if bits & 1 == 0 { number } else { number / 100.0 })
    }

    /// A text of `length` characters. Before Excel 97, it is in a `legacy` encoding.
    pub fn text(&mut self, length: usize, legacy: Option<&'static Encoding>) -> Option<String> {
        if let Some(encoding) = legacy {
            return Some(encoding.decode_without_bom_handling(self.data.get(..length)?).0.into());
        }
        let mut flags = self.u8()?;
        let runs = if flags & 8 == 0 { 0 } else { self.u16()? };
        let phonetics = if flags & 4 == 0 { 0 } else { self.u32()? };
        let mut units = Vec::new();
        while units.len() < length {
            // Each further record says anew how wide its characters are.
            if self.data.is_empty() {
                flags = self.u8()?;
            }
            units.push(if flags & 1 == 0 { self.u8()?.into() } else { self.u16()? });
        }
        (0..4 * u64::from(runs) + u64::from(phonetics)).try_for_each(|_| self.u8().map(drop))?;
        Some(String::from_utf16_lossy(&units))
    }

    fn run_on(&mut self) -> Option<()> {
        self.data = self.following.next().filter(|next| next.kind == CONTINUE)?.data;
        Some(())
    }
}
