//! What has been gathered of a line so far.

use crate::typed::findings::Finding;
use crate::typed::line::{Line, Span};
use crate::typed::vocabulary::Reply;
use crate::typed::wishes::{Command, Reading};

pub struct Gathered<'l, 'a> {
    pub line: &'l Line<'a>,
    pub reading: Reading,
    pub findings: Vec<Finding>,
    pub unclear: Vec<Span>,
    pub replies: Vec<(Reply, Span)>,
    pub commands: Vec<(Command, Span)>,
}
