name: The pumpkin show
description: Giant pumpkins by weight, with their growers and their secrets.
words: { verb: weighed, is: was, are: were, person: pumpkin, people: pumpkins, which: Which pumpkin, place: weight, places: weights, of: of }
stories:
  - "{count} giant pumpkins were heaved onto the scales at the village show. Then a goat got into the judges’ tent and ate the results."
  - The autumn fair has weighed its {count} finest pumpkins, each with a name of its own. The announcer’s cards are in a dreadful muddle.
  - After a summer of watering and worry, {count} enormous pumpkins have had their day. Can you piece together the report?
titles:
  patterns: ["{event} {village}"]
  words:
    event: [The Giants of, Weigh-In at, Heavyweights of, Show Day at, Rosettes at, The Pride of, Tipping the Scales at, Autumn in, Whoppers of,
      Best in Show at, Heave-Ho at, The Harvest Fair at, Prize Day at, Big News from]
    village: [Barrow Dell, Chipping Gourd, Cider Cross, Great Snoozing, Haywain, Little Dibbing, Long Furrow, Marrow End, Much Mulching,
      Nether Wallow, Old Sheaf, Plough Hill, Rake Bottom, Scarecrow Common, Trowel Heath, Upper Tilth]
axis:
  name: Weight
  kind: amount
  who: the {item} pumpkin
  isNot: did not weigh {item}
  mention: the {item} pumpkin
  items: [40 kg, 45 kg, 50 kg, 55 kg, 60 kg, 65 kg, 70 kg, 75 kg, 80 kg, 85 kg]
categories:
  - name: Pumpkin
    who: "{item}"
    items: [Boulder, Chunk, Dumpling, Everest, Goliath, Hercules, Jumbo, Mammoth, Pudding, Samson, Titan, Walrus]
  - name: Grower
    who: "{item}’s pumpkin"
    is: was grown by [{item}]
    isNot: was not grown by {item}
    mention: "{item}’s pumpkin"
    items: [Anya, Farid, Ida, Kojo, Lena, Ned, Oona, Raj, Vic, Yuki]
  - name: Skin
    who: the {item} pumpkin
    is: was [{item}]
    isNot: was not {item}
    mention: the {item} pumpkin
    items: [blue, green, orange, red, speckled, striped, white, yellow]
  - name: Fed on
    who: the pumpkin fed on {item}
    is: was fed on [{item}]
    isNot: was not fed on {item}
    mention: the diet of {item}
    items: [coffee, compost, eggshells, manure, milk, nettles, seaweed, treacle]
  - name: Came by
    who: the pumpkin that came by {item}
    is: came by [{item}]
    isNot: did not come by {item}
    mention: the {item}
    items: [barge, cart, lorry, pram, sledge, taxi, tractor, van]
  - name: Became
    who: the pumpkin used for {item}
    is: was used for [{item}]
    isNot: was not used for {item}
    mention: the batch of {item}
    items: [bread, chutney, curry, jam, muffins, pies, risotto, soup]
