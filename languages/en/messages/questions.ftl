# Questions about an attribute whose topic is not known. `label` is its name within a sentence.
ask-budget = What is your budget?
ask-spend = About how much would you like to spend?
ask-least-amount = How much { $label } do you need, at least?
ask-most-amount = How much { $label } is fine, at most?
ask-least-step = Which { $label } do you need, at least?
ask-most-step = Which { $label } is fine, at most?
ask-count = How many { $label }?
ask-amount = What { $label } would suit you?
ask-yes-no = Would you like { $label }?
ask-name = Which { $label } would you like?
