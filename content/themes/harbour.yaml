name: Boats in the harbour
description: A row of moored boats, with their skippers, cargoes and flags.
words: { verb: is moored, place: berth, places: berths, person: boat, people: boats, which: Which boat, who: which }
axis:
  name: Berth
  kind: row
  who: the boat in berth {item}
  is: is moored in [berth {item}]
  isNot: is not moored in berth {item}
  inner: { one: "{n} boat", other: "{n} boats" }
categories:
  - name: Boat
    named: true
    who: the {item}
    mention: the {item}
    items: [Albatross, Bluebell, Curlew, Dolphin, Endeavour, Firefly, Grace, Halcyon, Kittiwake, Marlin, Neptune, Osprey, Puffin]
  - name: Skipper
    who: "{item}’s boat"
    is: is skippered by [{item}]
    isNot: is not skippered by {item}
    mention: "{item}’s boat"
    items: [Anika, Bram, Cora, Diego, Erin, Finn, Hana, Ivo, Luca, Maya, Omar, Rosa]
  - name: Hull
    who: the {item} boat
    is: is painted [{item}]
    isNot: is not painted {item}
    mention: the {item} boat
    items: [black, blue, green, grey, orange, red, white, yellow]
  - name: Cargo
    who: the boat carrying {item}
    is: carries [{item}]
    isNot: does not carry {item}
    mention: the cargo of {item}
    items: [cheese, coal, grain, lemons, paper, rice, slate, timber, wool]
  - name: Home port
    who: the boat from {item}
    is: comes from [{item}]
    isNot: does not come from {item}
    mention: the boat from {item}
    items: [Bergen, Cork, Dover, Genoa, Hamburg, Lisbon, Oban, Riga, Tangier]
  - name: Flag
    who: the boat with the {item} flag
    is: flies [the {item} flag]
    isNot: does not fly the {item} flag
    mention: the {item} flag
    items: [crab, crown, dragon, moon, shell, star, sun, whale]
  - name: Repair
    who: the boat with the broken {item}
    is: has [a broken {item}]
    isNot: does not have a broken {item}
    mention: the boat with the broken {item}
    items: [compass, engine, hatch, mast, pump, radio, rudder, winch]
  - name: Mascot
    who: the boat with the {item} aboard
    is: has [{a item}] aboard
    isNot: does not have {a item} aboard
    mention: the {item}
    items: [cat, duck, ferret, goat, hen, parrot, spaniel, tortoise]
stories:
  - title: Pieces of Eight
    text: >-
      Someone in the harbour keeps shouting “Cast off!” in the harbour master’s own voice, and the ferry has left twice
      without its passengers. He has learnt that one of the visiting boats has a parrot aboard. He would like a word
      with it.
    about: "Mascot: parrot"
    question: Which boat has the parrot aboard?
    answer: The parrot lives on {who}, and tells him to mind his own business, in his own voice.
  - title: Say It with Lemons
    text: >-
      It is Pancake Day, and there is not a lemon to be had in the town. The cook at the Seamen’s Rest has heard that a
      whole cargo came in on last night’s tide. She is marching down the quay with a basket on each arm.
    about: "Cargo: lemons"
    question: Which boat carries lemons?
    answer: She boards {who}, and pays in pancakes.
  - title: A Lick of Paint
    text: >-
      The wall beside berth {first} is to be painted this morning, and the painter is known to be generous with the
      brush. The harbour office thinks that the boat moored there should be offered a tarpaulin. The clerk has one
      under his arm.
    about: "Berth: first"
    question: Which boat is moored in berth {first}?
    answer: The tarpaulin reaches {who} with only a few spots to spare.
  - title: Message in a Bottle
    text: >-
      A girl on the beach has found a bottle with a friendly letter inside, from a boy in Bergen. She has written back,
      but does not trust the tide to deliver. One of the {count} boats along the quay comes from there and could take
      it.
    about: "Home port: Bergen"
    question: Which boat comes from Bergen?
    answer: Her reply sails on {who}, still in the bottle, for the look of the thing.
  - title: Round in Circles
    text: >-
      The coastguard watched one boat come in last night by way of three complete circles and a figure of eight. He
      gave it nine out of ten. The shipwright has now arrived to mend the rudder, and asks where she should put her
      tools down.
    about: "Repair: rudder"
    question: Which boat has the broken rudder?
    answer: She is wanted on {who}, whose crew are still a little giddy.
  - title: A Parcel for the Puffin
    text: >-
      Fog has swallowed the harbour, and the postman cannot see the end of his own arm. He has a parcel for the Puffin.
      By counting the bollards he can find any berth he likes, but he does not care to guess.
    about: "Boat: Puffin"
    seeks: Berth
    question: In which berth is the Puffin moored?
    answer: He counts his way to berth {answer}, and hands over a new foghorn.
  - title: Pirates, Possibly
    text: >-
      Young Alfie has reported pirates to the police station, on the evidence of a flag with a dragon on it. The
      sergeant takes all reports seriously. She has put on her hat, and the two of them are going down to the quay to
      investigate.
    about: "Flag: dragon"
    question: Which boat flies the dragon flag?
    answer: It is {who}, whose crew surrender at once and hand over their biscuits.
  - title: Dawn Chorus
    text: >-
      The town band has been hired to play under Omar’s porthole at dawn, as a birthday surprise. There are {count}
      boats in the row, and all of them are asleep. The bandmaster feels strongly that he should get this right first
      time.
    about: "Skipper: Omar"
    question: Which boat is skippered by Omar?
    answer: The band strikes up beside {who}, and the whole harbour is surprised.
  - title: The Big Cheese
    text: >-
      Every mouse in the town was seen heading for the quay last night, some of them with luggage. The warehouse keeper
      has heard that a cargo of cheese is in. He has borrowed a terrier, and needs to know where to post it.
    about: "Cargo: cheese"
    seeks: Berth
    question: In which berth is the boat carrying cheese?
    answer: The terrier is posted at berth {answer}, and is soon bribed with a piece of rind.
  - title: Caught Red-Hulled
    text: >-
      There is a long streak of red paint on the end of the pier, and it was not there yesterday. Nobody has owned up.
      The pier master is strolling along the row of boats with his hands behind his back and a bill in one of them.
    about: "Hull: red"
    question: Which boat is painted red?
    answer: The bill goes to {who}, whose skipper says that the pier came out of nowhere.
  - title: The End of the Line
    text: >-
      A seal has taken to sleeping on the steps at berth {last}, and objects to being stepped over. The crew of the
      boat there have not been ashore since Tuesday. The baker has offered to throw them a loaf, if someone will tell
      him what name to shout.
    about: "Berth: last"
    question: Which boat is moored in berth {last}?
    answer: He hails {who} and throws, and the seal catches it beautifully.
  - title: Acting the Goat
    text: >-
      The harbour master’s geraniums have gone, and so has most of the tide table. A trail of small hoofprints leads
      from his office to the quay. He understands that one crew keeps a goat, and he needs to know when high water is.
    about: "Mascot: goat"
    question: Which boat has the goat aboard?
    answer: He finds the goat on {who}, just in time to rescue Thursday.
  - title: Which Way Is Up?
    text: >-
      One crew came ashore this morning, kissed the quay and asked the way to the Eiffel Tower. The lady in the tourist
      office broke it to them gently. She has since found a spare compass, and wants to send it down to their boat.
    about: "Repair: compass"
    question: Which boat has the broken compass?
    answer: The compass goes to {who}, whose crew have decided to stay for the week anyway.
  - title: Who Commands the Curlew?
    text: >-
      Last night the Curlew turned back in heavy seas to pick up a child’s teddy bear. The child’s mother has written
      to the Mayor, and the Mayor has found a medal. He is on the quay now, practising his speech with a gap in it.
    about: "Boat: Curlew"
    seeks: Skipper
    question: Who is the skipper of the Curlew?
    answer: The medal goes to {answer}, and the bear is drying out nicely.
  - title: A Yarn from the Sea
    text: >-
      The Harbour Knitting Circle is halfway through a scarf for the lighthouse, and has run out. More wool was
      promised by sea. Eleven ladies and a retired bosun are standing on the quay with their needles, looking from boat
      to boat.
    about: "Cargo: wool"
    question: Which boat carries wool?
    answer: The wool is aboard {who}, and the lighthouse will be warm by Christmas.
  - title: Homesick for Lisbon
    text: >-
      Senhor Matos has run the quayside barber’s shop for thirty years, and has not had a proper custard tart in all
      that time. This morning he distinctly smelt one. He has left a customer half shaved and gone to find the boat
      from Lisbon.
    about: "Home port: Lisbon"
    question: Which boat comes from Lisbon?
    answer: He is given two tarts aboard {who}, and takes one back for the customer.
  - title: Wish Upon a Star
    text: >-
      The school’s Christmas play opens tonight, and somebody has sat on the star. The head teacher remembers seeing a
      fine one on a flag in the harbour. She has sent three shepherds down to ask if they may borrow it.
    about: "Flag: star"
    question: Which boat flies the star flag?
    answer: The shepherds follow the star to {who}, and are back in time for the first carol.
  - title: Nearest the Chip Shop
    text: >-
      Berth {first} lies right under the fan of the chip shop, and the skipper moored there has had to smell frying all
      week. The owner feels that this has earned a free supper. She is wrapping it now, and wants to write a name on
      the bag.
    about: "Berth: first"
    seeks: Skipper
    question: Who is the skipper of the boat in berth {first}?
    answer: The supper goes to {answer}, who would really have liked a salad.
  - title: Still Life with Boat
    text: >-
      An artist has spent all week painting the yellow boat, and has just sold the picture for a handsome sum. The
      buyer asks what the boat is called. The artist, who does not do details, has put the name in as a squiggle.
    about: "Hull: yellow"
    question: Which boat is painted yellow?
    answer: It is {who}, and the buyer says that he can see that now.
  - title: Radio Silence
    text: >-
      The coastguard has been telling the same long joke over the air since Monday, and has at last reached the end.
      Every boat groaned but one, whose radio is broken. He has decided to walk round and tell it again in person.
    about: "Repair: radio"
    question: Which boat has the broken radio?
    answer: It is {who}, whose crew had been in no hurry to get it mended.
  - title: Hana’s Homecoming
    text: >-
      Hana has been at sea for a year, and the whole family has turned out with a banner twelve feet long. It is hard
      to carry in a wind. Grandpa, who has the front pole, would like to walk straight to the right berth and put it
      down.
    about: "Skipper: Hana"
    seeks: Berth
    question: In which berth is Hana’s boat?
    answer: They reach berth {answer} at some speed, with the banner acting as a sail.
  - title: Anything to Declare?
    text: >-
      The customs officer has worked her way along the quay and has only berth {last} left to do. It has come on to
      rain, and her tea is getting cold. If she could work out what that boat carries, she could fill in the form from
      here.
    about: "Berth: last"
    seeks: Cargo
    question: What does the boat in berth {last} carry?
    answer: She writes “{answer}”, and then, being honest, goes out in the rain to check.
