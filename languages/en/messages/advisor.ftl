## Around a shopper's card

other-catalogs = Shop for something else
# The shopper's name follows.
reply-to-answer = Reply to type an answer,
storefront-discount = Discount code: { $code }
# A time follows, such as "2 hours ago".
storefront-prices = Prices and stock were checked
expired-title = This dialogue has expired
expired-reason = I no longer have its answers, because it was idle for too long or was erased.
expired-start-again = Start again

## Past picks

picks-title = Your picks here
picks-none = You have none yet. /shop finds one.
picks-item =
    { $watched ->
        [yes] • { $product } · { $state } · watching
       *[no] • { $product } · { $state }
    }
picks-gone = sold out or gone
picks-available = available
picks-repriced = now { $price }, was { $was }
picks-reopen = Reopen one with its answers
picks-watch = Watch one
picks-stop = Stop watching one

## Watching a pick

watch = Watch
watch-title = Watching { $product }
watch-promise = I will send you a direct message when its price falls, when it is back after selling out, or when a better match for your wishes appears. Your settings have to let me.
# A time follows, such as "in a month".
watch-ends = The watch ends by itself
watch-stop = Stop watching
watch-stopped = I no longer watch { $product } for you.
watch-stopped-already = I am not watching that for you.
watch-closed = I had news for you, but your direct messages were closed to me. Allow them in this server's privacy settings to get the next.
news-cheaper = { $product } is down to { $price }, from { $was }
news-back = { $product } is back
news-better = { $product } now suits your wishes better than { $pick }
news-price = It costs { $price }.
news-reason = You asked me to watch this pick. /picks, where you made it, reopens it with your answers.

## Why a shopper's request was refused

refusal-not-yours = This is somebody else's dialogue. Use /shop, or mention me, to start your own.
refusal-no-catalogs = There is no catalog here yet. A server's admin can add one with /catalog add.
refusal-no-such-catalog = I have no catalog called { $name }. There is { $names }.
refusal-catalog-removed = That catalog has been removed. /shop shows what there is now.
refusal-file-damaged = This catalog's file is damaged. An admin can upload it again with /catalog add.
refusal-pick-gone = I no longer have that pick. /picks lists those that I have.
refusal-too-many-watches = I can watch { $limit } picks for you. Stop watching one first, with /picks.
refusal-group-place = Groups need a server's channel. Here, /shop finds a pick for you alone.
refusal-group-size = A group has 2 to { $most } people.
refusal-group-hours = A group lasts from 1 to { $most } hours.
refusal-group-minutes = Give from { $least } to { $most } minutes, or else hours.
refusal-group-hours-or-minutes = Give hours or minutes, not both.
refusal-group-expired = This group has expired. /together starts a new one.
refusal-channel-full = This channel has as many open groups as it can. Finish or cancel one first.
refusal-being-posted = It is being posted just now.

## The bot's own faults

failure-uncertain = I lost touch with my storage, so that may not have been saved. Please try again in a moment.
failure-storage = That was not saved, because my storage is not working. Your earlier answers are safe. Please try again in a moment.
failure-internal = Something went wrong on my side, and nothing was changed. Please try again.
