# What each topic of languages/topics.toml is called within a sentence, and how it is asked about:
# with `.yes-no` where the answer is yes or no, and otherwise with `.question`.

## What anything has

topic-price = budget
    .question = What is your budget?
topic-price-band = price range
    .question = Which price range suits you?
topic-type = type
    .question = What are you looking for?
topic-brand = brand
    .question = Do you have a brand in mind?
topic-tags = tags
    .question = Which of these matter to you?
topic-size = size
    .question = Which size do you need?
topic-condition = condition
    .question = What condition should it be in?
topic-colour = colour
    .question = Which colour would you like?
topic-material = material
    .question = Which material do you prefer?
topic-gender = gender
    .question = Who is it for?
topic-activity = activity
    .question = What will you use it for?
topic-style = style
    .question = Which style do you like?
topic-features = features
    .question = Which features matter to you?
topic-version = version
    .question = Which version would you like?
topic-model = model
    .question = Do you have a model in mind?
topic-year = year
    .question = Which year would you like?
topic-delivery-time = delivery time
    .question = How soon do you need it?
topic-warranty = warranty
    .question = How long a warranty do you want?

## What others think of it

topic-stars = stars
    .question = How many stars should it have?
topic-rating = rating
    .question = How well rated should it be?
topic-rating-count = number of reviews
    .question = How many reviews should it have?
topic-rank = rank
    .question = How far down the ranking may it be?
topic-popularity = popularity
    .question = How popular should it be?

## Measures

topic-weight = weight
    .question = What is the most it should weigh?
topic-length = length
    .question = What length would you like?
topic-width = width
    .question = What width would you like?
topic-depth = depth
    .question = What depth would you like?
topic-height = height
    .question = What height would you like?
topic-thickness = thickness
    .question = What thickness would you like?
topic-volume = volume
    .question = What volume would you like?
topic-capacity = capacity
    .question = How much capacity do you need?
topic-load = load
    .question = How much should it carry?
topic-power = power
    .question = How much power do you need?
topic-noise = noise
    .question = How loud may it be?
topic-brightness = brightness
    .question = How bright should it be?
topic-waterproofing = waterproofing
    .question = How well should it resist water?
    .yes-no = Should it be waterproof?
topic-energy-class = energy class
    .question = What is the lowest energy class you would accept?
topic-consumption = consumption
    .question = What is the highest consumption you would accept?
topic-spin-speed = spin speed
    .question = How high a spin speed do you need?

## Games, books and gifts

topic-genre = genre
    .question = Which genre do you like?
topic-theme = theme
    .question = Which themes appeal to you?
topic-players = number of players
    .question = How many of you will play?
topic-play-time = play time
    .question = About how long should a game last?
topic-complexity = complexity
    .question = How demanding should it be?
topic-cooperative = cooperative play
    .yes-no = Would you like to play as one team against the game?
topic-least-age = age
    .question = How old is the youngest who will use it?
topic-carats = carat weight
    .question = How many carats would you like?
topic-cut = cut
    .question = Which cut would you like?
topic-clarity = clarity
    .question = How clear should it be?

## Computers, phones and screens

topic-processor = processor
    .question = Which processor would you like?
topic-processor-speed = processor speed
    .question = How fast a processor do you need?
topic-cores = number of cores
    .question = How many cores do you need?
topic-graphics = graphics
    .question = Which graphics would you like?
topic-graphics-memory = graphics memory
    .question = How much graphics memory do you need?
topic-memory = memory
    .question = How much memory do you need?
topic-storage = storage
    .question = How much storage do you need?
topic-operating-system = operating system
    .question = Which operating system do you want?
topic-screen-size = screen size
    .question = What size of screen would you like?
topic-resolution = resolution
    .question = Which resolution do you need?
topic-refresh-rate = refresh rate
    .question = How high a refresh rate do you need?
topic-response-time = response time
    .question = What is the slowest response time you would accept?
topic-touch = touch screen
    .yes-no = Would you like a touch screen?
topic-battery-life = battery life
    .question = How long should the battery last?
topic-battery-capacity = battery
    .question = How much battery do you need?
topic-camera = camera
    .question = How many megapixels do you need?
topic-front-camera = front camera
    .question = How many megapixels should the front camera have?
topic-network = network
    .question = Which network should it work on?
topic-5g = 5G
    .yes-no = Should it have 5G?
topic-data = data
    .question = How much data do you need?
topic-connection = connection
    .question = How should it connect?
topic-backlight = backlight
    .question = Which backlight would you like?

## Cars and bicycles

topic-body-style = body style
    .question = Which body style do you like?
topic-fuel = fuel
    .question = Which fuel should it run on?
topic-transmission = transmission
    .question = Which transmission do you prefer?
topic-drive = drive
    .question = Which wheels should it drive?
topic-mileage = mileage
    .question = What is the highest mileage you would accept?
topic-fuel-economy = fuel economy
    .question = What fuel economy do you need?
topic-range = range
    .question = How much range do you need?
topic-engine-size = engine size
    .question = What size of engine would you like?
topic-top-speed = top speed
    .question = How fast should it go?
topic-acceleration = acceleration
    .question = What is the slowest acceleration you would accept?
topic-seats = number of seats
    .question = How many seats do you need?
topic-doors = number of doors
    .question = How many doors would you like?
topic-boot-space = boot space
    .question = How much boot space do you need?
topic-gears = number of gears
    .question = How many gears do you need?
topic-frame-size = frame size
    .question = Which frame size do you need?
topic-wheel-size = wheel size
    .question = Which wheel size would you like?

## Places, homes and trips

topic-country = country
    .question = Which country do you prefer?
topic-region = region
    .question = Which region do you prefer?
topic-location = location
    .question = Where should it be?
topic-distance = distance
    .question = How far may it be?
topic-travel-time = travel time
    .question = How long a journey is fine?
topic-month = month
    .question = When would suit you?
topic-duration = duration
    .question = How long should it last?
topic-people = number of people
    .question = For how many people?
topic-accommodation = accommodation
    .question = Where would you like to stay?
topic-comfort = comfort
    .question = How comfortable should it be?
topic-meals = meals
    .question = Which meals should be included?
topic-transport = transport
    .question = How would you like to travel?
topic-bedrooms = number of bedrooms
    .question = How many bedrooms do you need?
topic-bathrooms = number of bathrooms
    .question = How many bathrooms do you need?
topic-rooms = number of rooms
    .question = How many rooms do you need?
topic-area = area
    .question = How much space do you need?

## Food, drink and care

topic-cuisine = cuisine
    .question = Which cuisine do you like?
topic-flavour = flavour
    .question = Which flavour do you like?
topic-ingredients = ingredients
    .question = Which ingredients would you like?
topic-skin-type = skin type
    .question = What is your skin type?
topic-calories = calories
    .question = How many calories at most?
topic-protein = protein
    .question = How much protein do you want?
topic-sugar = sugar content
    .question = How sweet should it be?
topic-alcohol = alcohol content
    .question = How strong should it be?
topic-grape = grape
    .question = Which grapes do you like?
topic-appellation = appellation
    .question = Which appellation do you prefer?
topic-packaging = packaging
    .question = How should it be packaged?
topic-closure = closure
    .question = Which closure do you prefer?
