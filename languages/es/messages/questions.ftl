# See ../../en/messages/questions.ftl.

ask-budget = ¿Cuál es tu presupuesto?
ask-spend = ¿Cuánto quieres gastar, más o menos?
ask-least-amount = En cuanto a { $label }, ¿cuánto necesitas como mínimo?
ask-most-amount = En cuanto a { $label }, ¿cuánto aceptas como máximo?
ask-least-step = En cuanto a { $label }, ¿qué necesitas como mínimo?
ask-most-step = En cuanto a { $label }, ¿qué aceptas como máximo?
ask-count = ¿Qué número de { $label }?
ask-amount = ¿Qué valor de { $label } te iría bien?
ask-yes-no = ¿Quieres { $label }?
ask-name = ¿Qué { $label } prefieres?
ask-highest = ¿Cuál es el máximo que aceptas en { $label }?
ask-lowest = ¿Cuál es el mínimo que aceptas en { $label }?
ask-preference = ¿Alguna preferencia en cuanto a «{ $label }»?
ask-whether = { $label }: ¿sí o no?
ask-wanted-count = ¿Qué número de { $label } quieres?
ask-most-count = ¿Qué número de { $label } aceptas como máximo?
ask-size = ¿Qué { $label } necesitas?
ask-has = ¿Debe tener { $label }?
ask-is = ¿Debe ser { $label }?
