//! Which of many short documents hold a word.

use foldhash::HashMap;
use itertools::Itertools;

use super::dictionary::Dictionary;
use super::words::{fold_word, word_spans};

/// No word is longer, in bytes. What is, is an address or a code.
const LONGEST_WORD: usize = 40;

#[derive(Debug, Default)]
pub struct WordIndex {
    pub dictionary: Dictionary,
    /// By word: where its hits start. Then their number.
    starts: Vec<u32>,
    /// Each word's, in the order of the documents.
    hits: Vec<Hit>,
}

/// A document that holds a word, and whether it stands in the marked part, such as the title.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hit(u32);

/// The hits of words that count as one, such as the forms of a stem.
#[derive(Clone, Debug, Default)]
pub struct Term<'a>(Vec<&'a [Hit]>);

#[derive(Default)]
pub struct IndexBuilder {
    numbers: HashMap<Box<str>, u32>,
    /// By word: how many documents hold it, and one more than the last of them.
    uses: Vec<(u32, u32)>,
    /// The words of each document in turn, as hits with a word's number in place of a document's.
    words: Vec<Hit>,
    ends: Vec<u32>,
    folded: String,
}

impl Hit {
    fn new(document: u32, is_marked: bool) -> Self {
        Self(document << 1 | u32::from(is_marked))
    }

    pub fn document(self) -> u32 {
        self.0 >> 1
    }

    pub fn is_marked(self) -> bool {
        self.0 & 1 == 1
    }
}

impl WordIndex {
    /// The term that these words of the dictionary make.
    pub fn term(&self, words: impl IntoIterator<Item = u32>) -> Term<'_> {
        Term(words.into_iter().unique().map(|word| self.hits(word)).collect())
    }

    /// The hits of each word, in alphabetical order.
    pub fn words(&self) -> impl Iterator<Item = &[Hit]> {
        self.dictionary.numbers().map(|word| self.hits(word))
    }

    pub fn word_count(&self) -> usize {
        self.starts.len().saturating_sub(1)
    }

    pub fn bytes(&self) -> usize {
        self.dictionary.bytes() + size_of_val(&*self.starts) + size_of_val(&*self.hits)
    }

    fn hits(&self, word: u32) -> &[Hit] {
        let [start, end] = [word, word + 1].map(|word| self.starts[word as usize] as usize);
        &self.hits[start..end]
    }
}

impl<'a> Term<'a> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|hits| hits.len()).sum()
    }

    /// A document comes once for each form that it holds.
    pub fn hits(&self) -> impl Iterator<Item = Hit> + use<'a, '_> {
        self.0.iter().flat_map(|hits| hits.iter().copied())
    }

    /// Whether the term is marked in a document, if it is there.
    pub fn find(&self, document: u32) -> Option<bool> {
        let find = |hits: &&[Hit]| {
            let at = hits.binary_search_by_key(&document, |hit| hit.document()).ok()?;
            Some(hits[at].is_marked())
        };
        self.0.iter().filter_map(find).max()
    }

    /// The documents that hold every term, each marked if all are marked in it. No more than about
    /// `effort` documents are tried, evenly spaced.
    pub fn in_all(terms: &[Self], effort: usize) -> impl Iterator<Item = Hit> {
        let rarest = terms.iter().position_min_by_key(|term| term.len());
        let tried = rarest.into_iter().flat_map(move |at| {
            let stride = terms[at].len().div_ceil(effort).max(1);
            terms[at].0.iter().flat_map(move |hits| hits.iter().step_by(stride))
        });
        tried.filter_map(move |hit| {
            let mut others = terms.iter().enumerate().filter(|&(at, _)| Some(at) != rarest);
            let is_marked = others.try_fold(hit.is_marked(), |all, (_, term)| {
                Some(term.find(hit.document())? && all)
            })?;
            Some(Hit::new(hit.document(), is_marked))
        })
    }
}

impl IndexBuilder {
    /// Adds words to the open document. A word counts where it first stands.
    pub fn add(&mut self, text: &str, is_marked: bool) {
        let open = self.ends.len() as u32 + 1;
        for span in word_spans(text).filter(|span| span.len() <= LONGEST_WORD) {
            fold_word(&text[span], &mut self.folded);
            let number = self.numbers.get(&*self.folded).copied().unwrap_or_else(|| {
                self.numbers.insert(self.folded.as_str().into(), self.uses.len() as u32);
                self.uses.push((0, 0));
                self.uses.len() as u32 - 1
            });
            let (count, last) = &mut self.uses[number as usize];
            if *last != open {
                (*count, *last) = (*count + 1, open);
                self.words.push(Hit::new(number, is_marked));
            }
        }
    }

    pub fn word_count(&self) -> usize {
        self.uses.len()
    }

    /// Closes the open document, and tells how many distinct words it has.
    pub fn end_document(&mut self) -> usize {
        let start = self.ends.last().map_or(0, |&end| end as usize);
        self.ends.push(self.words.len() as u32);
        self.words.len() - start
    }

    pub fn finish(self) -> WordIndex {
        let sums =
            self.uses.iter().scan(0, |sum, (count, _)| Some(std::mem::replace(sum, *sum + count)));
        let starts = sums.chain([self.words.len() as u32]).collect_vec();
        let (mut next, mut hits) = (starts.clone(), vec![Hit::default(); self.words.len()]);
        for (document, (from, to)) in (0..).zip([0].into_iter().chain(self.ends).tuple_windows()) {
            for word in &self.words[from as usize..to as usize] {
                let at = &mut next[word.document() as usize];
                hits[*at as usize] = Hit::new(document, word.is_marked());
                *at += 1;
            }
        }
        let words = self.numbers.iter().map(|(word, &number)| (&**word, number));
        WordIndex { dictionary: Dictionary::new(words), starts, hits }
    }
}
