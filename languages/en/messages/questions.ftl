# Questions that are not a topic's own. `label` is the attribute's name within a sentence.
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

# Here `label` is made from a header, and may be in any language and any part of speech.
ask-highest = What is the highest { $label } you would accept?
ask-lowest = What is the lowest { $label } you would accept?
ask-preference = Any preference on { $label }?
ask-whether = { $label }: yes or no?
# `label` is a plural.
ask-wanted-count = How many { $label } would you like?
ask-most-count = How many { $label } are fine, at most?
# `label` is a size, such as "ring size".
ask-size = Which { $label } do you need?
ask-has = Should it have { $label }?
ask-is = Should it be { $label }?
