# See ../../en/messages/discord.ftl.

link-title = Guardalo su { $host }

answer-posted = Pubblicato.
answer-refused = Discord non ha voluto mostrare la mia risposta. Ciò che hai cambiato è salvato. Riprova, per favore.
box-too-late = È passato troppo tempo per aprire una casella di testo. Premi di nuovo il pulsante.
button-expired = Quel pulsante è scaduto. /shop riprende da dove avevi lasciato.
forget-done = Fatto. Ho cancellato ovunque le tue conversazioni, e non fai più parte di nessun gruppo. Spariranno dai miei backup man mano che questi vengono sostituiti. I messaggi già su Discord puoi eliminarli tu, o un moderatore.
outbox-catalog-removed = Questo gruppo è stato annullato, e il suo catalogo è stato rimosso

chat-role-mentioned = Hai menzionato il mio ruolo, e Discord non mi lascia leggere questi messaggi. Scegli dall'elenco la voce con la mia immagine, o usa /shop.
chat-cannot-post = Mi hai menzionato in un canale dove Discord non mi lascia rispondere. Lì funziona /shop. Per le menzioni, un admin può darmi il permesso «Inviare messaggi».

throttle-user = È un po' troppo veloce per me, quindi non l'ho registrato. Aspetta un attimo e riprova.
throttle-server = Questo server è molto occupato, quindi non l'ho registrato. Aspetta un attimo e riprova.
throttle-uploads = Questo server ha caricato moltissimo nell'ultima ora. Riprova più tardi, per favore.

download-too-slow = Non ho potuto scaricare il file: ci è voluto troppo tempo. Non è cambiato nulla.
download-broken = Non ho potuto scaricare il file: la connessione non è riuscita. Non è cambiato nulla.
download-elsewhere = Non ho potuto scaricare il file: non è sui server degli allegati di Discord. Non è cambiato nulla.
download-refused = Non ho potuto scaricare il file: Discord ha risposto { $status }. Non è cambiato nulla.
download-too-large = Non ho potuto scaricare il file: è più grande di quanto indicato da Discord. Non è cambiato nulla.
