## Around a shopper's card

other-catalogs = Shop for something else
# The shopper's name follows.
reply-to-answer = Reply to type an answer,
expired-title = This dialogue has expired
expired-reason = I no longer have its answers, because it was idle for too long or was erased.
expired-start-again = Start again

## Why a shopper's request was refused

refusal-not-yours = This is somebody else's dialogue. Use /shop, or mention me, to start your own.
refusal-no-catalogs = There is no catalog here yet. A server's admin can add one with /catalog add.
refusal-no-such-catalog = I have no catalog called { $name }. There is { $names }.
refusal-catalog-removed = That catalog has been removed. /shop shows what there is now.
refusal-file-damaged = This catalog's file is damaged. An admin can upload it again with /catalog add.
refusal-group-place = Groups need a server's channel. Here, /shop finds a pick for you alone.
refusal-group-size = A group has 2 to { $most } people.
refusal-group-hours = A group lasts from 1 to { $most } hours.
refusal-group-expired = This group has expired. /together starts a new one.
refusal-channel-full = This channel has as many open groups as it can. Finish or cancel one first.
refusal-being-posted = It is being posted just now.

## The bot's own faults

failure-uncertain = I lost touch with my storage, so that may not have been saved. Please try again in a moment.
failure-storage = That was not saved, because my storage is not working. Your earlier answers are safe. Please try again in a moment.
failure-internal = Something went wrong on my side, and nothing was changed. Please try again.
