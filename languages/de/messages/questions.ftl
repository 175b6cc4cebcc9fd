# See ../../en/messages/questions.ftl.

ask-budget = Wie hoch ist dein Budget?
ask-spend = Wie viel möchtest du ungefähr ausgeben?
ask-least-amount = { $label }: Wie viel brauchst du mindestens?
ask-most-amount = { $label }: Wie viel darf es höchstens sein?
ask-least-step = { $label }: Was brauchst du mindestens?
ask-most-step = { $label }: Was darf es höchstens sein?
ask-count = { $label }: Wie viel soll es sein?
ask-amount = { $label }: Welcher Wert passt für dich?
ask-yes-no = { $label }: ja oder nein?
ask-name = { $label }: Was hättest du gern?
ask-highest = { $label }: Was darf es höchstens sein?
ask-lowest = { $label }: Was soll es mindestens sein?
ask-preference = { $label }: Hast du da einen Wunsch?
ask-whether = { $label }: ja oder nein?
ask-wanted-count = { $label }: Wie viele sollen es sein?
ask-most-count = { $label }: Wie viele dürfen es höchstens sein?
ask-size = { $label }: Was brauchst du?
ask-has = Soll es { $label } haben?
ask-is = { $label }: Soll es das sein?
