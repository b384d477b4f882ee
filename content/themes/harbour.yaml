name: Boats in the harbour
description: A row of moored boats, with their skippers, cargoes and flags.
words: { verb: is moored, place: berth, places: berths, person: boat, people: boats, which: Which boat }
stories:
  - "{count} boats slipped into harbour in last night’s fog, and each took one berth in a row. The harbour master needs to write up the log."
  - A row of {count} berths runs along the quay, with one boat in each. The salt has got into the register, and little of it can be read.
  - The regatta has drawn {count} visiting boats, moored in a row of {count} berths. The commentator has only a few scribbled notes.
titles:
  patterns: ["{event} {port}"]
  words:
    event: [High Tide at, Fog over, Safe in, All Hands at, Dropping Anchor at, The Fleet at, A Fair Wind for, Landfall at, Gulls over,
      Slack Water at, Regatta Day at, The Lights of, Ropes and Knots at, A Squall off]
    port: [Barnacle Bay, Bosun’s Quay, Capstan Cove, Cockle Haven, Driftwood Dock, Herring Harbour, Kipper Quay, Lighthouse Point, Limpet Landing,
      Mermaid Wharf, Port Pilchard, Saltmarsh Creek, Shingle Sound, Smugglers’ Cove, Whelk Wharf, Winkle Haven]
axis:
  name: Berth
  kind: row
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
