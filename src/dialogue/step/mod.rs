//! The one step: an action changes a dialogue, and its actor gets a reply.

mod answering;
mod facts;
mod together;
mod typing;

pub use facts::Fact;

use super::group::Ending;
use super::member::{Change, Member, Stage};
use super::situation::{Next, Situation};
use super::{Action, Dialogue, Field, Input, Reply, Shop, Time, Turn, View, draw};
use crate::engine::Seat;
use crate::language::Text;
use crate::typed::Reading;

/// What came of an action.
#[derive(Debug)]
pub struct Outcome {
    pub reply: Reply,
    /// The turn that the reply's controls belong to. A public card has none.
    pub turn: Option<Turn>,
    /// For the shop's statistics.
    pub facts: Vec<Fact>,
}

/// One member's action in progress.
pub(super) struct Visit<'a> {
    dialogue: &'a mut Dialogue,
    shop: &'a Shop,
    seat: Seat,
    now: Time,
    notes: Vec<Text>,
    /// Whether a lone shopper has begun anew.
    started: bool,
    /// What a typed line was read as.
    pub heard: Reading,
    /// Set when the host wants the result now.
    ending: Option<Ending>,
}

/// How to reply once the action is applied.
pub(super) enum Then {
    Show(View),
    /// Compare the product of this name with the best.
    WhyNot(String),
    HostOptions,
    Reply(Reply),
}

const MAIN: Then = Then::Show(View::Main);

impl Dialogue {
    pub fn step(&mut self, shop: &Shop, input: Input, now: Time) -> Outcome {
        let mut facts = if self.deadline().is_some_and(|due| due <= now) {
            self.review(shop, now)
        } else {
            Vec::new()
        };
        let (reply, seat) = match self.admit(shop, &input, now) {
            Ok(seat) => Visit::new(self, shop, seat, now).run(input, &mut facts),
            Err(refusal) => (Reply::notice(refusal), None),
        };
        let turn =
            seat.filter(|_| !matches!(reply, Reply::Public(_))).map(|seat| self.members[seat].turn);
        Outcome { reply, turn, facts }
    }

    /// Records the leader, and what a member is about to be shown.
    pub(super) fn advance(&mut self, situation: &Situation<'_>, seat: Seat) {
        self.leader = situation.leader_identity().or(self.leader);
        let stage = match situation.next(self, seat) {
            Next::Question(id) => {
                let name = situation.catalog.attributes()[id].name();
                if self.members[seat].asked() == Some(name) {
                    return;
                }
                Stage::Asked(name.into())
            }
            Next::Doubt => return,
            Next::DeadEnd => Stage::Stuck,
            Next::Pick(_) | Next::Wait => Stage::Done,
        };
        self.members[seat].stage = stage;
    }
}

impl<'a> Visit<'a> {
    pub fn new(dialogue: &'a mut Dialogue, shop: &'a Shop, seat: Seat, now: Time) -> Self {
        Self {
            dialogue,
            shop,
            seat,
            now,
            notes: Vec::new(),
            started: false,
            heard: Reading::default(),
            ending: None,
        }
    }

    /// Returns the reply, and the member's seat unless they have left it.
    fn run(mut self, input: Input, facts: &mut Vec<Fact>) -> (Reply, Option<Seat>) {
        let (user, from_public) =
            (input.user, input.turn.is_none() && self.dialogue.group.is_some());
        let before = self.dialogue.progress(self.seat);
        let then = if self.accepts(&input) { self.apply(input.action) } else { MAIN };

        let Self { dialogue, shop, now, mut notes, started, ending, .. } = self;
        if dialogue.group.is_none() && (started || before == Stage::New) {
            facts.push(Fact::Started);
        }
        let (situation, seat) = (Situation::of(dialogue, shop), dialogue.seat_of(user));
        if let Some(seat) = seat {
            dialogue.advance(&situation, seat);
            facts.extend(dialogue.facts_since(before, &situation, seat));
        }
        facts.extend(dialogue.conclude(&situation, ending, now));

        let Some(seat) = seat else { return (Reply::Card(draw::group::left(&situation)), None) };
        let viewer = draw::Viewer { dialogue, situation: &situation, seat };
        let mut card = match then {
            Then::Reply(reply) => return (reply, Some(seat)),
            Then::Show(view) => viewer.card(view),
            Then::WhyNot(name) => viewer.why_not(&name),
            Then::HostOptions => viewer.host_options(),
        };
        viewer.mention_trouble(&mut card);
        notes.append(&mut card.notes);
        card.notes = notes;
        (if from_public { Reply::Aside(card) } else { Reply::Card(card) }, Some(seat))
    }

    /// Whether the action may be applied. If not, a note says why.
    fn accepts(&mut self, input: &Input) -> bool {
        let version = self.shop.catalog.version();
        let is_replaced = self.member().version != version;
        if is_replaced {
            self.member_mut().version = version;
            self.member_mut().end_turn();
            self.note("The catalog has changed. I kept your answers and looked again.");
        }
        let is_stale = input.turn.is_some_and(|turn| turn != self.member().turn);
        let needs_open_group = !matches!(input.action, Action::Group(_) | Action::Show(_));
        if input.event.is_some_and(|event| !self.member_mut().witness(event)) {
            self.note("I had that already. Here is where we are.");
        } else if is_stale && !input.action.outlives_turn() {
            self.note(match is_replaced {
                true => "That choice was from the old one, so please choose again.",
                false => "That was from an earlier step, so nothing changed. Here is where we are.",
            });
        } else if needs_open_group && self.dialogue.group.is_some() && self.dialogue.is_finished() {
            self.note("The group has finished, so nothing changed. The host can reopen it.");
        } else {
            return true;
        }
        false
    }

    fn apply(&mut self, action: Action) -> Then {
        let is_alone = self.dialogue.group.is_none();
        match action {
            Action::Show(view) => return Then::Show(view),
            Action::Open(field) => return self.prompt(field),
            Action::Type(Field::Wishes, text) => return self.say(&text),
            Action::Type(Field::ProductName, name) => return Then::WhyNot(name),
            Action::Type(Field::GroupWishes, text) => return self.say_for_all(&text),
            Action::Enter(wishes) => return self.enter(wishes),
            Action::Group(action) => return self.act_in_group(action),
            Action::Answer(id, choice) => self.answer(id, choice),
            Action::Resolve(reading) => self.resolve(reading),
            Action::Back => self.back(),
            Action::StartOver => self.start_over(),
            Action::Enough => self.enough(),
            Action::Edit(id) => self.edit(id),
            Action::Remove(id) => self.remove(id),
            Action::SetMust(id, must) => self.set_must(id, must),
            Action::Admit(product) => self.concede(product),
            _ if !is_alone => {
                self.note("In a group, change your answers or veto the pick instead.")
            }
            Action::Cheaper => self.cheaper(),
            Action::Improve(id) => self.improve(id),
            Action::NotThisOne => self.reject(),
            Action::Choose(product) => self.choose(product),
            Action::Share => return self.share(),
        }
        MAIN
    }

    fn situation(&self) -> Situation<'a> {
        Situation::of(self.dialogue, self.shop)
    }

    fn member(&self) -> &Member {
        &self.dialogue.members[self.seat]
    }

    fn member_mut(&mut self) -> &mut Member {
        &mut self.dialogue.members[self.seat]
    }

    fn note(&mut self, note: impl Into<Text>) {
        self.notes.push(note.into());
    }

    /// Makes changes that one Back undoes together.
    fn change(&mut self, changes: impl IntoIterator<Item = Change>) {
        let changes: Vec<_> = changes.into_iter().collect();
        if !changes.is_empty() {
            let leader = self.dialogue.leader;
            self.member_mut().push(changes, leader);
        }
    }
}
