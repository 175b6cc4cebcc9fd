# See ../../en/messages/questions.ftl.

ask-budget = Quel est ton budget ?
ask-spend = Combien veux-tu dépenser, à peu près ?
ask-least-amount = Côté { $label }, combien te faut-il au minimum ?
ask-most-amount = Côté { $label }, combien acceptes-tu au maximum ?
ask-least-step = Côté { $label }, que te faut-il au minimum ?
ask-most-step = Côté { $label }, qu'acceptes-tu au maximum ?
ask-count = Côté { $label }, combien en veux-tu ?
ask-amount = Côté { $label }, quelle valeur te conviendrait ?
ask-yes-no = { $label } : oui ou non ?
ask-name = Côté { $label }, que préfères-tu ?
ask-highest = Côté { $label }, quel maximum acceptes-tu ?
ask-lowest = Côté { $label }, quel minimum acceptes-tu ?
ask-preference = Une préférence pour « { $label } » ?
ask-whether = { $label } : oui ou non ?
ask-wanted-count = Côté { $label }, combien en veux-tu ?
ask-most-count = Côté { $label }, combien en acceptes-tu au maximum ?
ask-size = Côté { $label }, que te faut-il ?
ask-has = Le veux-tu avec { $label } ?
ask-is = Doit-il être { $label } ?
