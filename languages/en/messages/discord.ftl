link-title = See it at { $host }

## Answers that are not a card

answer-posted = Posted.
answer-refused = Discord would not show my answer. Anything that you changed is saved. Please try again.
box-too-late = That took too long for a box to open. Please press the button again.
button-expired = That button has expired. /shop picks up where you left off.
forget-done = Done. I have erased your dialogues everywhere and taken you out of every group. They leave my backups as those are replaced. Messages already in Discord are yours or a moderator's to delete.
outbox-catalog-removed = This group was cancelled, and its catalog has been removed

## Mentions

chat-role-mentioned = You mentioned my role, and Discord does not let me read such a message. Pick the entry with my picture from the list, or use /shop.
chat-cannot-post = You mentioned me in a channel where Discord does not let me answer. /shop works there. For mentions, an admin can allow me to Send Messages.

## Limits

throttle-user = That is a little too fast for me, so I did not take it. Please wait a moment and try again.
throttle-server = This server is very busy, so I did not take that. Please wait a moment and try again.
throttle-uploads = This server has uploaded a great deal in the last hour. Please try again later.

## Fetching an attachment. `status` is HTTP's, such as "404 Not Found".

download-too-slow = I could not download the file: it took too long. Nothing was changed.
download-broken = I could not download the file: the connection failed. Nothing was changed.
download-elsewhere = I could not download the file: it is not on Discord's attachment hosts. Nothing was changed.
download-refused = I could not download the file: Discord answered { $status }. Nothing was changed.
download-too-large = I could not download the file: it is larger than Discord said. Nothing was changed.
