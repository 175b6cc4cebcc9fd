# See ../../en/messages/discord.ftl.

link-title = Bei { $host } ansehen

answer-posted = Gepostet.
answer-refused = Discord wollte meine Antwort nicht anzeigen. Was du geändert hast, ist gespeichert. Bitte versuch es noch einmal.
box-too-late = Das hat zu lange gedauert, um ein Eingabefeld zu öffnen. Bitte drücke den Button noch einmal.
button-expired = Dieser Button ist abgelaufen. /shop macht dort weiter, wo du aufgehört hast.
forget-done = Erledigt. Ich habe überall deine Beratungen gelöscht und dich aus allen Gruppen genommen. Aus meinen Backups verschwinden sie, sobald diese ersetzt werden. Nachrichten, die schon in Discord stehen, kannst du selbst oder die Moderation löschen.
outbox-catalog-removed = Diese Gruppe wurde aufgelöst, und ihr Katalog wurde entfernt

chat-role-mentioned = Du hast meine Rolle erwähnt, und solche Nachrichten lässt Discord mich nicht lesen. Wähle in der Liste den Eintrag mit meinem Bild, oder nutze /shop.
chat-cannot-post = Du hast mich in einem Kanal erwähnt, in dem Discord mich nicht antworten lässt. /shop funktioniert dort. Für Erwähnungen kann mir ein Admin „Nachrichten senden“ erlauben.

throttle-user = Das war mir etwas zu schnell, deshalb habe ich es nicht angenommen. Bitte warte kurz und versuch es noch einmal.
throttle-server = Auf diesem Server ist gerade sehr viel los, deshalb habe ich das nicht angenommen. Bitte warte kurz und versuch es noch einmal.
throttle-uploads = Dieser Server hat in der letzten Stunde sehr viel hochgeladen. Bitte versuch es später noch einmal.

download-too-slow = Ich konnte die Datei nicht herunterladen: Es hat zu lange gedauert. Nichts wurde geändert.
download-broken = Ich konnte die Datei nicht herunterladen: Die Verbindung ist fehlgeschlagen. Nichts wurde geändert.
download-elsewhere = Ich konnte die Datei nicht herunterladen: Sie liegt nicht auf Discords Servern für Anhänge. Nichts wurde geändert.
download-refused = Ich konnte die Datei nicht herunterladen: Discord hat mit { $status } geantwortet. Nichts wurde geändert.
download-too-large = Ich konnte die Datei nicht herunterladen: Sie ist größer, als Discord angegeben hat. Nichts wurde geändert.
