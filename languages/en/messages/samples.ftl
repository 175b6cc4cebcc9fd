# The wording of the built-in catalogs, which in English is that of cases/*.toml. `.words` are what
# a message may call the catalog by, with commas between them.

sample-laptops = Laptops
    .words = laptops
    .noun = laptops
    .origin = A model-written sample: the makes and prices are invented.
sample-laptops-graphics =
    .question = How strong should the graphics be? Integrated is plenty for all but games and 3D work.
sample-laptops-weight =
    .question = How heavy may it be?
sample-laptops-brand =
    .question = Do you have a favourite brand?

sample-diamonds = Diamonds
    .words = diamonds
    .noun = diamonds
    .origin = Real diamonds from the ggplot2 data set. The prices are historical.
sample-diamonds-carat =
    .question = How big a stone would you like?
sample-diamonds-cut =
    .question = How good should the cut be? A better cut sparkles more.
sample-diamonds-color =
    .question = How colourless should it be? D is icy white, and J has a faint warm tint.
sample-diamonds-clarity =
    .question = How clear should it be? From VS2 up, flaws rarely show without a loupe.
sample-diamonds-depth =
    .label = depth
    .question = How deep should it be for its width? About 61% is classic.
sample-diamonds-table =
    .label = table width
    .question = How wide should the flat top be? About 56% of the stone is classic.

sample-board-games = Board games
    .words = board games
    .noun = games
    .origin = A model-written sample of well-known games: check the box before you buy.
sample-board-games-age =
    .question = How old is the youngest player?
sample-board-games-style =
    .label = style of play
    .question = What kind of game do you enjoy?

sample-holidays = Holidays
    .words = holidays
    .noun = holidays
    .origin = A model-written sample: the places are real, the hotels and prices invented.
sample-holidays-price =
    .question = What is your budget per person, travel included?
sample-holidays-month =
    .question = When would you like to go?
sample-holidays-activities =
    .label = activities
    .question = What would you like to do there?
sample-holidays-group-size =
    .label = group size
    .question = How many of you are going?
sample-holidays-nights =
    .label = length of stay
    .question = How many nights would you like to stay?
sample-holidays-region =
    .question = Is there somewhere you would love to go?
sample-holidays-travel-time =
    .question = How long a journey is fine, one way from London?
