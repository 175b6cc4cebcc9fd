//! A group's private cards, other than its questions.

use super::Viewer;
use super::group::{outstanding, result};
use crate::dialogue::group::{Phase, Seating};
use crate::dialogue::{
    Action, Card, Control, Field, GroupAction, HostAction, Style, Trouble, View, wording,
};

impl Viewer<'_> {
    pub(super) fn waiting(&self) -> Card {
        let mut card = self.blank("That is all I need from you for now");
        card.lines(self.so_far());
        card.gap();
        card.line("I will announce the pick in the channel. If another answer of yours comes to matter, the group's card will list you as outstanding.");
        if self.seat == 0
            && self.dialogue.group.as_ref().is_some_and(|group| group.seating == Seating::Open)
        {
            card.line("As the host, close joining once everyone is in.");
            let close = Control::new("Close joining", HostAction::CloseJoining).styled(Style::Main);
            card.buttons([close.only_if(self.dialogue.members.len() > 1)]);
        }
        self.waiting_controls(&mut card);
        card
    }

    pub(super) fn waiting_controls(&self, card: &mut Card) {
        card.buttons(self.revisions());
        card.buttons([
            Control::new("Check again", View::Main).into(),
            Control::new("Host options", HostAction::Options).only_if(self.seat == 0),
            Control::new("Leave the group", GroupAction::Leave).into(),
        ]);
    }

    /// How the group's pick meets the viewer's own wishes.
    pub(super) fn group_result(&self) -> Card {
        let (mut card, pick) = result(self.dialogue, self.situation);
        let reopen = Control::new("Reopen", HostAction::Reopen).only_if(self.seat == 0);
        match (self.phase(), pick) {
            (Some(Phase::Ended { announcement, .. }), Some(pick)) => {
                self.fit(&mut card, pick);
                card.buttons([
                    Control::new("Veto", GroupAction::Veto(announcement))
                        .styled(Style::Danger)
                        .into(),
                    reopen,
                ]);
            }
            (Some(Phase::Cancelled), _) => card = self.blank("The group is cancelled"),
            _ => card.buttons([reopen]),
        }
        card
    }

    pub fn host_options(&self) -> Card {
        let Some(group) = self.dialogue.group.as_ref().filter(|group| group.is_open()) else {
            return self.group_result();
        };
        let mut card = self.blank("Host options");
        let outstanding = outstanding(self.dialogue, self.situation);
        let (joined, waiting) = (self.dialogue.members.len(), outstanding.len());
        let awaits_others = outstanding.iter().any(|&user| user != self.member().user);
        card.line(format!("{joined} joined, {waiting} outstanding."));
        let wishes = wording::dotted(
            group.wishes.iter().map(|answer| wording::answer(self.catalog(), answer)),
        );
        card.line(match wishes.is_empty() {
            true => {
                "You can say once what holds for everyone, and nobody will be asked that.".into()
            }
            false => format!("For everyone: {wishes}"),
        });
        let has_room = joined < group.seats(joined);
        card.buttons([
            Control::new("Set for everyone…", Action::Open(Field::GroupWishes))
                .styled(Style::Main)
                .into(),
            Control::new("Clear that", HostAction::ClearWishes).only_if(!wishes.is_empty()),
            Control::new("Close joining", HostAction::CloseJoining).only_if(has_room && joined > 1),
            Control::new("Open joining", HostAction::OpenJoining)
                .only_if(!has_room && group.seating != Seating::Open),
            Control::new("My answers", View::Main).into(),
        ]);
        card.buttons([
            Control::new("Remind them", HostAction::Remind).only_if(awaits_others),
            Control::new(
                if awaits_others || has_room { "Finish without them" } else { "Finish" },
                HostAction::Finish,
            )
            .into(),
            Control::new("Cancel the group", HostAction::Cancel).styled(Style::Danger).into(),
        ]);
        card
    }

    /// Tells the viewer what to do if the group's channel does not show what it should.
    pub fn mention_trouble(&self, card: &mut Card) {
        let Some(trouble) = self.dialogue.trouble() else { return };
        let problem = match trouble {
            Trouble::CardDeleted => "The group's card was deleted.",
            Trouble::ThreadClosed => {
                "The group's thread is archived or locked, so I cannot update it. Send a message there, or ask a moderator to unlock it."
            }
            Trouble::Refused => {
                "Discord refused my message to this channel. A moderation rule may have blocked it."
            }
            Trouble::NoPermission => {
                "I may not post in this channel. Ask an admin to give me View Channel and Send Messages here."
            }
        };
        card.notes.push(
            format!(
                "{problem} No answer is lost. “Post it again” shows the group where things stand."
            )
            .into(),
        );
        card.rows.truncate(<Card>::MAX_ROWS - 1);
        card.buttons([Control::new("Post it again", GroupAction::Repost).styled(Style::Main)]);
    }

    fn phase(&self) -> Option<Phase> {
        self.dialogue.group.as_ref().map(|group| group.phase)
    }
}
