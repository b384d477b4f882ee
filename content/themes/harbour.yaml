name: Boats in the harbour
description: A row of moored boats, with their skippers, cargoes and flags.
cover:
  motifs: [sailboat, anchor, fish, crab, ring-buoy, compass]
  colour: blue
  headline: Whose boat is whose?
words: { verb: is moored, place: berth, places: berths, person: boat, people: boats, which: Which boat, who: which }
axis:
  name: Berth
  kind: row
  who: the boat in berth {item}
  is: is in [berth {item}]
  isNot: is not in berth {item}
  inner: { one: "{n} boat", other: "{n} boats" }
categories:
  - name: Boat
    named: true
    who: the {item}
    mention: the {item}
    items: [Albatross, Bluebell, Curlew, Dolphin, Endeavour, Firefly, Grace, Halcyon, Kittiwake, Marlin, Neptune, Osprey, Puffin]
  - name: Skipper
    who: "{item}’s boat"
    is: belongs to [{item}]
    isNot: does not belong to {item}
    to: "{item} sails"
    notTo: "{item} does not sail"
    mention: "{item}’s boat"
    items: [Anika, Bram, Cora, Diego, Erin, Finn, Hana, Ivo, Luca, Maya, Omar, Rosa]
  - name: Hull
    who: the {item} boat
    is: is [{item}]
    isNot: is not {item}
    mention: the {item} boat
    items: [black, blue, green, grey, orange, red, white, yellow]
  - name: Cargo
    who: the boat carrying {item}
    is: carries [{item}]
    isNot: does not carry {item}
    mention: the {item}
    items: [cheese, coal, grain, lemons, paper, rice, slate, timber, wool]
  - name: Home port
    who: the boat from {item}
    is: is from [{item}]
    isNot: is not from {item}
    mention: the boat from {item}
    items: [Bergen, Cork, Dover, Genoa, Hamburg, Lisbon, Oban, Riga, Tangier]
  - name: Flag
    who: the boat flying the {item} flag
    is: flies [the {item} flag]
    isNot: does not fly the {item} flag
    mention: the {item} flag
    items: [crab, crown, dragon, moon, shell, star, sun, whale]
  - name: Repair
    who: the boat in need of {a item}
    is: needs [{a item}]
    isNot: does not need {a item}
    mention: the new {item}
    items: [compass, engine, hatch, mast, pump, radio, rudder, winch]
  - name: Mascot
    who: ["the boat with the {item}", "the {item}’s boat"]
    is: has [{a item}] aboard
    isNot: does not have {a item} aboard
    to: the {item} lives on
    notTo: the {item} does not live on
    mention: the {item}
    items: [cat, duck, ferret, goat, hen, parrot, spaniel, tortoise]
sentences:
  before:
    - "{a} is moored somewhere to the left of {b}."
    - "{b} lies somewhere to the right of {a}."
    - "{a} is tied up further left than {b}."
    - "{b} has a higher berth number than {a}."
  between:
    - "{b} lies somewhere to the right of {a} and somewhere to the left of {c}."
    - "{b} is moored further right than {a} but further left than {c}."
  directly:
    - "{a} is moored directly to the left of {b}."
    - "{b} lies immediately to the right of {a}."
    - "{a} is tied up just to the left of {b}."
    - "{b} has the next berth to the right of {a}."
  offset:
    - "{a} lies {gap} to the left of {b}."
    - "{b} is moored {gap} to the right of {a}."
    - "{a} is tied up to the left of {b}, with exactly {inner} between them."
  nextTo:
    - "{a} lies alongside {b}."
    - "{a} is moored next to {b}."
    - "{a} and {b} are tied up side by side."
  end:
    - "{a} lies at one end of the row."
    - "{a} has either the first berth or the last."
stories:
  - title: Pieces of Eight
    text: >-
      Someone keeps shouting “Cast off!” in the harbour master’s own voice, and the ferry has left twice without its
      passengers. There are {count} boats in the row of berths, each with a mascot. He has just learnt that one of the
      mascots is a parrot.
    about: "Mascot: parrot"
    question: Which boat has the parrot aboard?
    answer: The parrot lives on {who}, and tells him to mind his own business, in his own voice.
    asides: [{ about: "Mascot: parrot", text: where someone is laughing }]
  - title: Say It with Lemons
    text: >-
      It is Pancake Day, and not a lemon in the town! Sixty sailors to feed! The batter made! But {count} boats came
      in with cargo on last night’s tide, and the cook is marching along the berths with a basket on each arm.
    about: "Cargo: lemons"
    question: Which boat carries lemons?
    answer: She boards {who}, and pays in pancakes.
    asides: [{ about: "Cargo: lemons", text: which is about to be boarded }]
  - title: Message in a Bottle
    text: >-
      I found a bottle on the beach with a letter in it from a boy in Bergen. I have written back, but his took four
      years and I can’t wait that long. Dad says that one of the {count} boats berthed along the quay comes from
      there.
    about: "Home port: Bergen"
    question: Which boat comes from Bergen?
    answer: My reply sails on {who}, still in the bottle, for the look of the thing.
    asides: [{ about: "Home port: Bergen", text: which is my best hope }]
  - title: Round in Circles
    text: >-
      All {count} boats in the row of berths are waiting for repairs. One came in last night by way of three complete
      circles and a figure of eight, and the shipwright thinks that she had better start with that rudder.
    about: "Repair: rudder"
    question: Which boat needs a new rudder?
    answer: She is wanted on {who}, whose crew are still a little giddy.
    asides: [{ about: "Repair: rudder", text: which drew a round of applause }]
  - title: A Parcel for the Puffin
    text: >-
      Fog has swallowed the harbour, and all {count} boats with it. The postman has a parcel for the Puffin. He can
      find any berth in the row by counting the bollards, but he does not care to guess.
    about: "Boat: Puffin"
    seeks: Berth
    question: In which berth is the Puffin moored?
    answer: He counts his way to berth {answer}, and hands over a new foghorn.
    asides: [{ about: "Boat: Puffin", text: which is out there somewhere }]
  - title: Pirates, Possibly
    text: >-
      “Pirates,” said Alfie. “Where?” said the sergeant. “In the harbour. There’s {count} boats in a row and they’ve
      all got flags and one’s a DRAGON.” “Which berth?” “I ran away before I counted.” The sergeant put on her hat.
    about: "Flag: dragon"
    question: Which boat flies the dragon flag?
    answer: It is {who}, whose crew surrender at once and hand over their biscuits.
    asides: [{ about: "Flag: dragon", text: which Alfie is watching from behind a barrel }]
  - title: Dawn Chorus
    text: >-
      The town band has been hired to play under Omar’s porthole at dawn, as a birthday surprise. There are {count}
      boats berthed in a row, with a skipper asleep in each. The bandmaster feels strongly that he should get this
      right first time.
    about: "Skipper: Omar"
    question: Which boat is skippered by Omar?
    answer: The band strikes up beside {who}, and the whole harbour is surprised.
    asides: [{ about: "Skipper: Omar", text: where all is peaceful for now }]
  - title: The Big Cheese
    text: >-
      Every mouse in town was seen heading for the quay last night, some of them with luggage. Of the {count} cargo
      boats in the row, one is full of cheese. The warehouse keeper has borrowed a terrier and needs to know where to
      post it.
    about: "Cargo: cheese"
    seeks: Berth
    question: In which berth is the cheese carrier?
    answer: The terrier is posted at berth {answer}, and is soon bribed with a piece of rind.
    asides: [{ about: "Cargo: cheese", text: which can be smelled from the church }]
  - title: Caught Red-Hulled
    text: >-
      To the owners of the {count} boats berthed in my harbour. There is a streak of red paint on the end of my pier.
      It was not there yesterday. I shall be taking a stroll along the row at noon, and looking at hulls.
    about: "Hull: red"
    question: Which boat is painted red?
    answer: The bill goes to {who}, whose skipper says that the pier came out of nowhere.
    asides: [{ about: "Hull: red", text: which has a nasty scrape }]
  - title: Acting the Goat
    text: >-
      Harbour log. Wind light. Boats berthed, {count}, each with mascot. 0700, geraniums gone. 0715, doormat gone.
      0730, most of tide table gone. Small hoofprints lead to quay. Must find goat before it digests the rest of the
      week.
    about: "Mascot: goat"
    question: Which boat has the goat aboard?
    answer: The goat is found on {who}, just in time to rescue Thursday.
    asides: [{ about: "Mascot: goat", text: from which comes a sound of chewing }]
  - title: Which Way Is Up?
    text: >-
      One crew came ashore this morning, kissed the quay and asked the way to the Eiffel Tower. The tourist office
      broke it to them gently, and has found them a compass. But {count} boats are berthed in the row, and all of them
      need something.
    about: "Repair: compass"
    question: Which boat needs a new compass?
    answer: The compass goes to {who}, whose crew have decided to stay for the week anyway.
    asides: [{ about: "Repair: compass", text: whose crew think this is France }]
  - title: Who Commands the Curlew?
    text: >-
      “Ladies and gentlemen! In these berths lie {count} fine boats, with {count} fine skippers. But only the Curlew
      turned back, in heavy seas, for a child’s teddy bear. It is my privilege as Mayor to present this medal to, er.”
    about: "Boat: Curlew"
    seeks: Skipper
    question: Who is the skipper of the Curlew?
    answer: The medal goes to {answer}, and the bear is drying out nicely.
    asides: [{ about: "Boat: Curlew", text: which is the toast of the town }]
  - title: A Yarn from the Sea
    text: >-
      The Knitting Circle is halfway through a scarf for the lighthouse, and has run out of wool. More was promised by
      sea. Eleven ladies and a retired bosun are standing on the quay, looking along a row of {count} cargo boats.
    about: "Cargo: wool"
    question: Which boat carries wool?
    answer: The wool is aboard {who}, and the lighthouse will be warm by Christmas.
    asides: [{ about: "Cargo: wool", text: which is not a day too soon }]
  - title: Homesick for Lisbon
    text: >-
      Senhor Matos, the barber, has not tasted a proper custard tart in thirty years. This morning {count} boats from
      {count} ports are berthed in a row outside his shop, and he can smell one. He has left a customer half shaved.
    about: "Home port: Lisbon"
    question: Which boat comes from Lisbon?
    answer: He is given two tarts aboard {who}, and takes one back for the customer.
    asides: [{ about: "Home port: Lisbon", text: where something is in the oven }]
  - title: Wish Upon a Star
    text: >-
      The school’s Christmas play opens tonight, and somebody has sat on the star. There is a fine one on a flag in
      the harbour, where {count} boats lie berthed in a row. Three shepherds have been sent to ask if they may borrow
      it.
    about: "Flag: star"
    question: Which boat flies the star flag?
    answer: The shepherds follow the star to {who}, and are back in time for the first carol.
  - title: Still Life with Boat
    text: >-
      An artist has painted the row of {count} boats at their berths, and sold the picture. The buyer asks what the
      yellow one is called. The artist, who does not do details, has put the name in as a squiggle.
    about: "Hull: yellow"
    question: Which boat is painted yellow?
    answer: It is {who}, and the buyer says that he can see that now.
  - title: Radio Silence
    text: >-
      The coastguard has been telling the same joke over the air since Monday, and has at last reached the end. Of the
      {count} boats berthed in a row for repairs, all groaned but the one with no working radio. He is going to walk
      round and tell it again in person.
    about: "Repair: radio"
    question: Which boat needs a new radio?
    answer: It is {who}, whose crew had been in no hurry to get it mended.
    asides: [{ about: "Repair: radio", text: which has had a very restful week }]
  - title: Hana’s Homecoming
    text: >-
      A whole year at sea, and Hana is home! We have all come down with a banner twelve feet long. There are {count}
      boats in the row, each with its own skipper, and it is blowing a gale, and Grandpa has the front pole and says
      will somebody PLEASE tell him which berth.
    about: "Skipper: Hana"
    seeks: Berth
    question: In which berth is Hana’s boat?
    answer: We reach berth {answer} at some speed, with the banner acting as a sail.
    asides: [{ about: "Skipper: Hana", text: which we cannot wait to see }]
  - title: Sheltering from the Storm
    text: >-
      Bad weather has driven {count} boats into Port Ellery for the night. They are tied up side by side, and all come
      from different ports.
    about: "Home port: Genoa"
    question: Which boat is from Genoa?
    answer: The boat from Genoa is {who}.
  - title: Unloading Day
    text: >-
      There are {count} coasters along the quay this morning, each waiting for the crane to take off a different cargo.
    about: "Cargo: timber"
    question: Which boat carries timber?
    answer: The timber is aboard {who}.
  - title: Harbour Dues
    text: >-
      The harbour master walks along the berths every morning to collect his dues. Today he has {count} skippers to call
      on.
    about: "Skipper: Erin"
    question: Which boat does Erin sail?
    answer: Erin sails {who}.
  - title: Fresh Paint for the Regatta
    text: >-
      With the regatta a week away, the {count} boats in the inner harbour have all been repainted, each in a different
      colour.
    about: "Hull: blue"
    question: Which boat is blue?
    answer: The blue boat is {who}.
  - title: Work for the Boatyard
    text: >-
      It has been a hard winter. Each of the {count} boats berthed at Tolley’s yard needs something replaced before it
      can sail again.
    about: "Repair: mast"
    question: Which boat needs a mast?
    answer: The new mast is for {who}.
  - title: Ship’s Company
    text: >-
      Sailors like to have an animal aboard. There is one on each of the {count} boats now lying at the fish quay.
    about: "Mascot: tortoise"
    question: Which boat has the tortoise?
    answer: The tortoise lives on {who}.
  - title: Dressed Overall
    text: >-
      On Harbour Day every boat flies its owner’s flag. This year there are {count} of them in a row along the wall.
    about: "Flag: whale"
    question: Which boat flies the whale flag?
    answer: The whale flag is flown by {who}.
