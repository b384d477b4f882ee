name: The detective’s notebook
description: A gentle mystery. Witnesses, their rooms, their excuses and when they were questioned.
words: { verb: was questioned, is: was, are: were, person: witness, people: witnesses, place: interview, places: interviews, of: with }
stories:
  - There has been a scandal at a country hotel. The inspector questioned {count} witnesses, one at a time, and then spilt tea over the notebook.
  - A famous detective has interviewed {count} witnesses and gone to lunch, leaving you these jottings to turn into a report.
  - The case is closed, but the file is a disgrace. Before it can be put away, the statements of {count} witnesses must be sorted out.
titles:
  patterns: ["The {affair} of the {state} {thing}"]
  words:
    affair: [Case, Affair, Mystery]
    state: [Borrowed, Forged, Lost, Missing, Stolen, Vanishing]
    thing: [Brooch, Candlestick, Diamond, Goblet, Locket, Manuscript, Medal, Necklace, Portrait, Ruby, Statuette, Tiara]
axis:
  name: Time
  kind: time
  who: the {item} witness
  isNot: was not questioned at {item}
  mention: the {item} interview
  items: ["1:00", "1:30", "2:00", "2:30", "3:00", "3:30", "4:00", "4:30", "5:00", "5:30"]
categories:
  - name: Witness
    who: "{item}"
    items: [Ashworth, Bellamy, Castillo, Devlin, Esposito, Fairfax, Guha, Holloway, Ishida, Kowalski, Lambert, Mensah, Novak]
  - name: Occupation
    who: the {item}
    mention: the {item}
    items: [actor, banker, butler, chauffeur, chef, colonel, doctor, gardener, novelist, professor]
  - name: Room
    who: the witness who had been in the {item}
    is: had been in [the {item}]
    isNot: had not been in the {item}
    mention: the {item}
    items: [attic, ballroom, cellar, gallery, kitchen, library, lounge, pantry, study]
  - name: Heard
    who: the witness who heard the {item}
    is: heard [{a item}]
    isNot: did not hear {a item}
    mention: the {item}
    items: [bell, cough, crash, giggle, sneeze, splash, thud, whistle]
  - name: Item found
    who: the finder of the {item}
    is: found [the {item}]
    isNot: did not find the {item}
    mention: the {item}
    items: [button, feather, footprint, glove, key, note, ribbon, ticket]
  - name: Alibi
    who: the witness who had been {item}
    is: had been [{item}]
    isNot: had not been {item}
    mention: the {item} alibi
    items: [dozing, eating, knitting, painting, reading, sewing, singing, writing]
  - name: Coat
    who: the witness in the {item} coat
    is: wore [the {item} coat]
    isNot: did not wear the {item} coat
    mention: the {item} coat
    items: [black, brown, cream, green, grey, navy, scarlet, tweed]
  - name: Manner
    who: the {item} witness
    is: seemed [{item}]
    isNot: did not seem {item}
    mention: the {item} witness
    items: [bored, calm, chatty, grumpy, haughty, nervous, puzzled, shy]
  - name: Home town
    who: the witness from {item}
    is: came from [{item}]
    isNot: did not come from {item}
    mention: the witness from {item}
    items: [Bath, Cardiff, Derby, Exeter, Glasgow, Leeds, Oxford, York]
