# See ../../en/messages/questions.ftl.

ask-budget = Qual è il tuo budget?
ask-spend = Quanto vorresti spendere, più o meno?
ask-least-amount = In fatto di { $label }, quanto ti serve come minimo?
ask-most-amount = In fatto di { $label }, quanto accetti al massimo?
ask-least-step = In fatto di { $label }, cosa ti serve come minimo?
ask-most-step = In fatto di { $label }, cosa accetti al massimo?
ask-count = Che numero di { $label }?
ask-amount = Che valore di { $label } ti andrebbe bene?
ask-yes-no = { $label }: sì o no?
ask-name = In fatto di { $label }, cosa preferisci?
ask-highest = Qual è il massimo che accetti per «{ $label }»?
ask-lowest = Qual è il minimo che accetti per «{ $label }»?
ask-preference = Hai preferenze su «{ $label }»?
ask-whether = { $label }: sì o no?
ask-wanted-count = Che numero di { $label } vorresti?
ask-most-count = Che numero di { $label } accetti al massimo?
ask-size = Che { $label } ti serve?
ask-has = Lo vuoi con { $label }?
ask-is = Deve essere { $label }?
