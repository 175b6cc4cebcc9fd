## Asking

question-context = { $catalog } · question { $number }
welcome = I have { $products } to choose from, and will stop asking as soon as the best for you is clear.
welcome-typing = You can also type several wishes at once, such as “{ $examples }”.
so-far = So far: { $wishes }
wish-lost = ⚠ The catalog has changed, and I can no longer check this: { $wish }.
word-not-sold = ⚠ I have nothing like { $words } here.
word-beyond-musts = ⚠ Nothing that passes your musts matches { $words }.
word-nearest = The nearest that does is { $product }, which needs { $change }.
ahead = Ahead so far:
can-still-win = At most { $left } of { $all } can still win.
shortlist = Only these { $count } can still win:
you-said = You said: { $wish }
title-checklist = Do any of these matter to you?
title-doubt = Which did you mean?
title-answers = Which answer would you like to change?
answers-hint = You can also remove it, or make it a must.
answer-unasked = not asked
answer-drop = Choose this to drop it
answer-named = Only the products that you named
answer-from-need = { $wish } ({ $need })

choice-up-to = Up to { $value }
choice-at-most = At most { $value }
choice-from = { $value }+
choice-at-least = At least { $value }
menu-choose = { $several ->
    [yes] Choose one or more
   *[no] Choose one
}
menu-choose-page = { $several ->
    [yes] Choose one or more (page { $page } of { $pages })
   *[no] Choose one (page { $page } of { $pages })
}
menu-checklist = Tick what you care about
menu-needs = What is it for?
menu-shortlist = Or simply choose one
menu-answers = Choose an answer
menu-improve = Choose what to improve

box-wishes = What would you like?
box-product = Which product?
box-product-hint = Its name, or part of it

## Buttons

button-type = Type it…
button-no-preference = No preference
button-any-of-these = Any of these
button-none-of-these = None of these
button-enough = That's all I care about
button-take-leader = Take the leader
button-earlier-choices = Earlier choices
button-more-choices = More choices
button-why-ask = Why ask?
button-back = Back
button-change = Change an answer
button-start-over = Start over
button-go-on = Go on
button-make-wish = Make it a wish
button-make-must = Make it a must
button-remove = Remove this answer
button-cheaper = Cheaper
button-better-on = Better on…
button-spend-more = I can spend more
button-not-this-one = Not this one
button-compare = Compare
button-why-this = Why this one?
button-why-not = Why not…?
button-share = Share
button-take = Take { $letter }
button-take-it = Take it
button-add-to-cart = Add to cart

## The pick

title-pick = Your pick: { $product }
title-choice = Your choice: { $product }
title-nearest = Not what you asked for, but the nearest I have: { $product }
title-shared = A pick: { $product }
shared-by = Shared by
fit-budget = ✓ { $has } (your budget: { $wanted })
fit-met = ✓ { $has }
fit-near = ≈ { $has } (you wanted { $wanted })
fit-far = ✗ { $has } (you wanted { $wanted })
fit-word = { $wanted ->
    [yes] ✓ { $words }
   *[no] Its listing does not say that it has { $words }. If that matters for your health, check the label.
}
fit-word-missed = ✗ { $words } (no product has this with the rest)
fit-soft-missed = ? { $words }: its listing does not say
fit-soft = ✓ { $words }: its listing says { $said }
fit-rest = Also: { $features }
fit-poor = This is a poor match: the wishes that it misses outweigh those that it meets.
pick-settled = Settled: no further preference could change this.
pick-settled-early = { $answers ->
    [0] Settled from the start: no further preference could change this, so I did not ask about { $unasked }.
    [one] Settled after 1 answer: no further preference could change this, so I did not ask about { $unasked }.
   *[other] Settled after { $answers } answers: no further preference could change this, so I did not ask about { $unasked }.
}
pick-unsettled = Not yet settled: further answers could put another ahead. “Back” returns to the questions.
pick-only-one = { $rejected ->
    [yes] It is the only one that passes your musts and was not turned down.
   *[no] It is the only one that passes your musts.
}

why-merit = { $value ->
    [yes] The best value for you of { $products }: { $facts }.
   *[no] The best for you of { $products }: { $facts }.
}
why-merit-overall = { $value ->
    [yes] All in all, the best value for you of { $products }.
   *[no] All in all, the best for you of { $products }.
}
why-cheapest = The cheapest of the { $count } that fit your wishes equally well.
why-typical = { $count } products fit your wishes equally well, and the catalog does not say which is better. This one is nearest to the usual price.
why-upmarket = { $count } products fit your wishes equally well, and the catalog does not say which is better. This one has the most in common with the dearer products here.
why-no-merit = { $cheapest ->
    [yes] { $count } products fit your wishes equally well, and the catalog does not say which is better. This is the cheapest of them.
   *[no] { $count } products fit your wishes equally well, and the catalog does not say which is better.
}
fact-rated = rated { $rating }
fact-rated-by = rated { $rating } by { $count }
fact-ranked = ranked { $rank }
fact-year = from { $year }
fact-top = { $less ->
    [yes] the lowest { $label } ({ $value })
   *[no] top in { $label } ({ $value })
}
fact-beats = beats { $percent }% on { $label } ({ $value })

others-tied = It ties with:
others-tied-many = It ties with { $count } others, among them:
others-next = Next best:
other-differs = • { $product }: { $differences }
other-variant = • the same in { $options }
other-alike = • { $product }: alike in all that I know of
offer = { $leaning }: { $product }, { $differences }
offer-with-drawbacks = { $leaning }: { $product }, { $price }, but { $drawbacks }

## Second thoughts

title-improve = What should be better?
improve-compared = Compared with { $product }
improve-step = { $wish }, instead of { $now }
improve-nothing = Nothing that passes your musts does better on anything.
title-compare = Side by side
compare-product = { $letter }: { $product }
compare-value = { $wins ->
    [yes] { $letter } { $value } ★
   *[no] { $letter } { $value }
}
compare-same = The same in all: { $features }
compare-price = price
compare-key = ★ marks the winner of a line.

title-dead-end = Nothing passes all your musts
dead-end-smallest = The smallest change: { $way }.
dead-end-all-out = You have ruled out every product.
way-out = { $change } gives { $products }
concession-price = { $currency ->
    [yes] { $amount } more
   *[no] spending { $amount } more
}
concession-drop = dropping your must on { $label }
concession-allow = allowing { $label } { $wish }

## Explanations

usual-range = Usual here: { $values }.
usual-names = Commonest here: { $names }.
usual-name = { $name } ({ $count })
why-ask-must = I ask about { $label } first because it is a hard limit: I never pick anything that fails it.
why-ask-again = You chose to look at { $label } again.
why-ask-heaviest = { $leader } is ahead, but others that differ in { $label } could still pass it. Of the questions left, this one weighs most.
why-ask-settles = { $any ->
    [yes] If you have no preference about { $label }
   *[no] If { $wish } suits you
}, that settles it: { $leader } is your pick.
why-ask-example = { $any ->
    [yes] If you have no preference about { $label }
   *[no] If { $wish } suits you
}, { $leader } stays ahead and { $count ->
    [one] { $example } is out.
   *[other] another { $count } are out, { $example } among them.
}
why-ask-rules-out = { $any ->
    [yes] If you have no preference about { $label }
   *[no] If { $wish } suits you
}, { $leader } stays ahead and { $count ->
    [one] one more is out.
   *[other] another { $count } are out.
}
title-why = Why { $product }?
why-rule = { $rejected ->
    [yes] Nothing that passes your musts and was not turned down comes closer to your wishes, weighed by their importance.
   *[no] Nothing that passes your musts comes closer to your wishes, weighed by their importance.
}
why-rule-merit = Your wishes come first. Among products that fit them about equally, I go by { $signals }.
why-unasked = I gave each other product the answers about { $unasked } that would favour it most. Even then, none gets ahead.
why-not-which = Type “why not” and a product's name.
why-not-unknown = I found no product called { $name }.
why-not-can-win = It can still win.
the-leader = the one that is ahead
contrast = { $label } ({ $has } against { $against })
verdict-out = { $product } is ruled out by what you turned down or the words that you gave.
verdict-fails = { $product } fails a must: { $has }, where you said { $wanted }.
verdict-leads = { $settled ->
    [yes] { $product } is the pick.
   *[no] { $product } is ahead so far.
}
verdict-tied = { $product } suits you just as well as { $leader }.
verdict-close = { $product } suits your wishes too, but comes just behind { $leader }.
verdict-less-merit = { $product } suits your wishes too, but is behind { $leader } on { $worse }.
verdict-price = { $product } suits your wishes as well as { $leader }, but loses on price ({ $difference }).
verdict-tie-break = { $lowest ->
    [yes] { $product } suits your wishes as well as { $leader }, but among equals I take the lowest { $column }.
   *[no] { $product } suits your wishes as well as { $leader }, but among equals I take the highest { $column }.
}
verdict-loses = { $product } loses to { $leader } on { $worse }.
verdict-outweighed = { $product } loses to { $leader } on { $worse }, which outweighs its lead on { $better }.

## What came of an action

note-understood = Understood: { $wishes }
note-unclear = I did not understand { $phrases }.
note-mentions = { $mentions ->
    [yes] Its listing mentions { $words }.
   *[no] Its listing does not mention { $words }.
}
note-unanswerable = The catalog says nothing that helps me with { $phrases }.
note-unsure = I am not sure about { $phrase }.
note-you-can-type = You can type wishes such as “{ $examples }”.
note-typing-help = Choose an answer, or type one or several wishes, such as “{ $examples }”. Add “must” to make one a hard limit. You can also type “why”, “why not” and a product, “back”, “change”, “that's all” or “start over”.
note-too-long = That is more than I can read at once. Please keep to { $limit } characters.
note-taken = Enjoy it! Here it is once more.
note-welcome = You're welcome!
note-welcome-back = Welcome back. This is where you left off, or you can start over.
note-last-pick = Welcome back. This is your last pick, and “Start over” begins anew.
note-catalog-changed = The catalog has changed. I kept your answers and looked again.
note-repeated = I had that already. Here is where we are.
note-stale = That was from an earlier step, so nothing changed. Here is where we are.
note-stale-catalog = That choice was from the old one, so please choose again.
note-gone = The catalog no longer has that, so please choose again.
note-nothing-to-undo = There is nothing to go back to.
note-looking-for = Now looking for: { $wish }.
note-leaving-out = Leaving out { $product }.
note-no-prices = This catalog has no prices.
note-nothing-cheaper = Nothing that passes your musts is cheaper.
note-nothing-better = Nothing that passes your musts does better on that.
note-nothing-better-at-any-price = Spending more would get you nothing better here.
note-too-many-rejections = That is a lot of products turned down. Try changing an answer instead.
note-shared-already = You have shared this pick already.
dialogue-not-yours = This dialogue is somebody else's.
