## The public card

group-context = { $catalog } together
title-group = Let's choose together
title-group-cancelled = This group was cancelled
title-group-finished = This group has finished
group-invitation = Join, and answer a few questions in private, in your own time.
group-rule = The pick is the one that suits everyone best and leaves nobody far behind. Anyone's must is a veto.
group-for-everyone = For everyone: { $wishes }
group-among = The choice is limited to { $products }.
group-gift = This is a shared gift: each of you says in private what you can chip in, and the budget is the sum.
group-its-pick = Its pick: { $product }
group-host = Host:
group-done = Done:
group-outstanding = Outstanding:
group-members = Members:
group-joined-of = { $joined } of { $seats } have joined.
group-joined-so-far = { $joined } joined so far. The host closes joining once everyone is in.
group-joining-closed = Joining is closed.
group-in-conflict = At present nothing passes everyone's musts. I am looking for a way out, in private.
# A time follows these two, such as "in 3 hours".
group-deadline = Unless it settles sooner, the best so far wins
group-deadline-short = The best so far wins

## Posts

title-reminder = The group is waiting for your answers
title-vetoed = { $stuck ->
    [yes] The pick was vetoed, and nothing else passes everyone's musts
   *[no] The pick was vetoed, and the next best depends on a few more answers
}
title-group-pick = { $settled ->
    [yes] The group's pick: { $product }
   *[no] The best pick so far: { $product }
}
title-no-pick = The group has finished without a pick
title-pick-gone = The group's pick is no longer to be had
group-pick-gone = The catalog has changed since. The host can reopen the group to get another.
group-nobody-answered = Nobody answered.
group-nothing-passes = Nothing passes everyone's musts and vetoes.
group-meets = { $every ->
    [yes] It passes everyone's musts and meets every wish.
   *[no] It passes everyone's musts.
}
group-unchecked = ⚠ The catalog cannot serve, or can no longer check, { $count } of the group's wishes and musts.
group-satisfaction = On average it gives you about { $mean }% of what you wished for, and the least satisfied of you about { $least }%.
group-why = It won because nothing else serves all of you better without leaving somebody further behind.
group-won-vote = { $cast ->
    [0] Nobody voted, so the best fit stands.
   *[other] It won the vote, with { $votes } of { $cast }.
}
group-gift-shares = “How it suits me” shows each of you your own share.
group-nearest-miss = The conflict is about { $labels }. The nearest miss is { $product }.
group-poor-match = That is a poor match, but nothing fits better.
group-unasked = I left { $count ->
    [one] 1 question
   *[other] { $count } questions
} unasked: no further preference could have changed it.
group-finished-early = The host finished early, so further answers might have changed it.
group-time-ran-out = Time ran out, so further answers might have changed it.

## Vetoes and votes

menu-veto = Veto it, and say why
veto-amount = { $high ->
    [yes] { $feature } is too much
   *[no] { $feature } is too little
}
veto-name = { $label }: anything but { $name }
box-veto = What is wrong with it?
box-veto-hint = too long
title-call-vote = Put these to a vote? Choose how long it lasts.
title-vote = Vote for one
title-voting = The group is voting
vote-private = Nobody sees how you vote. A tie goes to the better fit.
vote-yours = Your vote: { $letter }
vote-deadline = Unless everyone votes sooner, the vote ends

## A member's own cards

group-private = Only you see your answers.
group-asked-once = This holds for everyone, so I ask only you, and the group's card will show it.
title-gift-offer = How much can you chip in, at most?
gift-offer = chipping in up to { $amount }
gift-share = Your share: { $amount }. Only you see it.
title-request = Your group needs you
group-request = Nothing passes everyone's musts, and the smallest change that would help is yours. Press Continue on the group's card to see it. Nobody is told what I ask of you.
title-waiting = That is all I need from you for now
group-waiting = I will announce the pick in the channel. If another answer of yours comes to matter, the group's card will list you as outstanding.
title-left = You have left the group, and your answers are erased
title-cancelled = The group is cancelled
title-conflict = Nothing passes everyone's musts
conflict-yours = The smallest change that would help is to a must of yours: { $wish }. Could you give way?
conflict-asking = I am asking the member who could give way most easily. Check back in a while.
conflict-stuck = Nobody has been able to give way. Any of you can still change an answer.
why-ask-group = The products that could still win differ in { $label }, so your answer could tip the choice.
why-not-in-a-group = In a group I cannot say: it would tell you about the others' answers.

host-options = Host options
host-count = { $joined } joined, { $outstanding } outstanding.
host-hint = You can say once what holds for everyone, and nobody will be asked that.
host-close-joining = As the host, close joining once everyone is in.
box-group-products = Which products should the group choose among?
box-group-products-hint = Their names, with commas between
box-group-wishes = What holds for the whole group?

trouble-deleted = The group's card was deleted.
trouble-thread = The group's thread is archived or locked, so I cannot update it. Send a message there, or ask a moderator to unlock it.
trouble-permission = I may not post in this channel. Ask an admin to give me View Channel and Send Messages here.
trouble-refused = Discord refused my message to this channel. A moderation rule may have blocked it.
trouble-remedy = No answer is lost. “Post it again” shows the group where things stand.

## Buttons

button-join = Join
button-continue = Continue
button-leave = Leave the group
button-check-again = Check again
button-suits-me = How it suits me
button-veto = Veto
button-veto-typed = Another reason…
button-call-vote = Put it to a vote
button-vote = Vote
button-vote-for = Vote { $letter }
button-vote-minutes = { $count } minutes
button-vote-hours = { $count ->
    [one] 1 hour
   *[other] { $count } hours
}
button-end-vote = End the vote now
button-limit = Limit to products…
button-gift = { $gift ->
    [yes] Not a shared gift
   *[no] Make it a shared gift
}
button-no-offer = Nothing this time
button-reopen = Reopen
button-give-up = Drop this must
button-decline = I can't
button-repost = Post it again
button-set-for-everyone = Set for everyone…
button-clear-for-everyone = Clear that
button-close-joining = Close joining
button-open-joining = Open joining
button-my-answers = My answers
button-remind = Remind them
button-finish = { $early ->
    [yes] Finish without them
   *[no] Finish
}
button-cancel = Cancel the group

## What came of an action

note-could-mean = { $phrase } could mean { $readings }. Please say it again more fully.
note-clash = I left out “{ $wish }”, because “{ $common }” holds for everyone. The host can change that.
note-veto-reason = { $kept ->
    [yes] The next pick will keep to this: { $wish }.
   *[no] Nothing in the running would keep to this, so only the pick is vetoed: { $wish }.
}
note-voting = The group is voting, so nothing changed.
note-voted = Your vote is in.
note-vote-over = That vote is over.
note-nothing-to-vote-on = A vote needs a pick, and something else that passes everyone's musts.
note-not-in-a-group = In a group, change your answers or veto the pick instead.
note-group-finished-reopen = The group has finished, so nothing changed. The host can reopen it.
group-was-cancelled = This group was cancelled. /together starts a new one.
group-finished-without-you = This group has finished, and you were not in it. /together starts a new one.
group-closed = The host has closed joining. Ask them to open it for you.
group-full = Every seat in this group is taken. /together starts a new one.
group-join-first = You are not in this group. Press Join on its card first.
note-nothing-to-veto = That pick no longer stands, so there is nothing to veto.
group-host-only = Only the group's host can do that.
note-vetoed = Vetoed. Nobody is told by whom.
note-reopened = Reopened. Members can change their answers, and I will announce any new pick.
note-open-already = The group is open already.
note-group-finished = The group has finished, so nothing changed.
note-nobody-to-remind = There is nobody to remind.
note-reminded-lately = They were reminded only a short while ago. Give them a little longer.
note-reminding = I am reminding them.
