# See ../../en/messages/formats.ftl.

report-sheets = Ho letto { $count ->
    [one] { $count } prodotto
   *[other] { $count } prodotti
} { $number ->
    [one] dal foglio
   *[other] dai fogli
} { $sheets } di una cartella di lavoro.
report-other-sheets = Non ho letto { $sheets }. Questi fogli hanno altre colonne, o ripetono gli stessi prodotti.
report-no-stock = Il file non dice cosa è disponibile, quindi potrei proporre prodotti esauriti. Esportalo con le quantità, o segna quei prodotti come esauriti.
report-no-status = Il file non dice quali prodotti sono disattivati. Filtra l'elenco per stato prima di esportarlo.
report-no-links = Il file non ha link, quindi i clienti non possono aprire la pagina di un prodotto.
report-lowest-price = Il file ha un solo prezzo per tutte le varianti di { $count ->
    [one] { $count } prodotto
   *[other] { $count } prodotti
}, quindi una più cara potrebbe sforare il budget.
report-before-tax = I prezzi di { $count ->
    [one] { $count } prodotto
   *[other] { $count } prodotti
} sono al netto delle imposte. Esportali con le imposte incluse, così i budget vengono rispettati.
report-instalments = Per { $count ->
    [one] { $count } prodotto
   *[other] { $count } prodotti
} in vendita a rate, il prezzo è la somma di tutte le rate.
report-too-many-details = Ci sono più dettagli di quanti ne stiano in una tabella. Il primo che non ho letto è { $column }.
left-out-repeat = un prodotto già presente nel file
left-out-other-table = parte di un'altra tabella, con altre colonne
left-out-price-rule = una regola per i prezzi di altre righe
left-out-insurance = un’assicurazione sulla spedizione
left-out-gift-card = un buono regalo
import-xml = l'XML non è leggibile alla riga { $line }: { $cause }
import-xml-cut = l'XML si interrompe prima della fine, come dopo un download troncato
import-no-records = l'XML non contiene un elenco di prodotti
import-archive = l'archivio non si può estrarre: { $cause }
import-no-sheet = la cartella di lavoro non ha tabelle in un foglio { $sheet }; ha { $sheets }
