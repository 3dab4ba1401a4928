# A story with no levels: people, talk and choices. Change anything, then run:
#
#   kithway play .                    (plays it in a window; with --text, in the terminal)
#   kithway export . --web -o ../site (makes a web page of it, which any static host can serve)
#   kithway check .                   (proves that it can be finished, whatever a reader chooses)
#
# This file says who and what there is. All that is said is in content/, in Yarn: read opening.yarn first.

format: 2
id: story                 # names the readers' save folder
title: Lost Property
language: en              # of the text written here; "kithway translate . fr" starts a translation
hero: clerk               # the reader's character id
on_start: opening         # the title of the node that a new game begins with

characters:
  - {id: clerk, name: You}
  - {id: ines, name: Ines, description: The stationmaster. She has never been late for anything.}
  - {id: ada, name: Ada, description: A retired guard who still checks the clock against her own watch.}
  - {id: finch, name: Finch, description: A traveller in buttons. It has not been a good year for buttons.}
  - {id: bo, name: Bo, description: Eight years old and very wet.}

# Whole numbers that the story keeps. One with a name is shown to the reader. True and false need no entry here.
variables:
  - {id: pennies, name: Pennies, start: 2, max: 2}
  - {id: kindness, max: 3}

# An item with a category is a collectible. The reader sees its hint until it is found.
collections:
  - {id: marks, name: Marks on the umbrella}
items:
  - id: initials
    name: Two initials
    category: marks
    hint: Ada will only tell someone she likes.
    description: T. R., burnt into the handle with a hot nail.
  - id: mended_rib
    name: A mended rib
    category: marks
    hint: Finch says that he is good with his hands.
    description: Bound with button thread, forty neat turns.
  - id: crayon_sun
    name: A crayon sun
    category: marks
    hint: Bo is afraid of getting into trouble.
    description: On the inside, where only the one beneath can see it.

# A quest only watches the story: each step is done once its condition holds.
quests:
  - id: owner
    name: Whose umbrella?
    main: true
    steps:
      - {text: Hear all three claims, done: {done_events: [ada_claim, finch_claim, bo_claim]}}
      - {text: Have each of them prove it, done: {completed_collections: marks}}
      - {text: Tell Ines what you have decided, done: {done_events: verdict}, character: ines}

# The last words, for each <<ending>> in content/verdict.yarn.
endings:
  one_owner: {lines: [One of them went home dry., The end]}
  passed_on: {lines: [It has not been handed in since., The end]}

# To try a late scene without playing up to it: kithway play . --setup closing_time
# "kithway check" also tests that what is listed here is open, or locked, in that state.
setups:
  - id: closing_time
    given:
      done_events: [opening, ada_claim, finch_claim, bo_claim, ada_proof, finch_proof, bo_proof]
      items: [initials, mended_rib, crayon_sun]
      variables: {kindness: 2}
    open: verdict
    locked: advice
