name: Space probes
description: Missions of the future, by year of launch.
words: { verb: was launched, is: was, are: were, person: probe, people: probes, which: Which probe, place: launch year, places: launch years, of: of }
stories:
  - It is the year 2200, and a museum is preparing a display on {count} famous space probes. The old mission files are badly damaged.
  - A solar storm has garbled the records of {count} long-ago space probes. Mission control has saved only these fragments.
  - A historian of the far future is writing about {count} pioneering space probes, and the sources are thin.
titles:
  patterns: ["{event} {base}"]
  words:
    event: [Lift-Off from, Countdown at, Signals to, The Archives of, All Systems Go at, Calling, Launch Day at, The Pioneers of, Far from,
      Radio Silence at, Stargazers of, The Long Way from, Mission Logs of, Clear Skies over]
    base: [Cape Aurora, Cape Meridian, Comet Point, Crater Base, Eclipse Island, Equator Station, Gantry Field, Halo Station, Meteor Flats,
      Nebula Base, Orbit City, Polaris Pad, Port Zenith, Quasar Range, Solstice Sands, Starfall Base]
axis:
  name: Year
  kind: time
  rule: The launch years run from {first} to {last}.
  who: the probe launched in {item}
  is: was launched in [{item}]
  isNot: was not launched in {item}
  mention: the {item} launch
  items: [2061, 2064, 2067, 2070, 2073, 2076, 2079, 2082, 2085, 2088, 2091]
categories:
  - name: Probe
    who: "{item}"
    items: [Arrow, Beacon, Courier, Drifter, Envoy, Falcon, Herald, Kestrel, Lodestar, Nomad, Rambler, Seeker, Wayfarer]
  - name: Target
    who: the {item} probe
    is: flew to [{item}]
    isNot: did not fly to {item}
    mention: the {item} probe
    items: [Ceres, Europa, Jupiter, Mars, Neptune, Pluto, Saturn, Titan, Uranus, Venus]
  - name: Director
    who: Dr {item}’s probe
    is: was directed by [Dr {item}]
    isNot: was not directed by Dr {item}
    mention: Dr {item}’s probe
    items: [Abara, Chen, Duarte, Gupta, Haddad, Ito, Larsen, Moreau, Okafor, Petrov]
  - name: Studied
    who: the probe that studied {item}
    is: studied [{item}]
    isNot: did not study {item}
    mention: the study of {item}
    items: [dust, gases, gravity, heat, ice, light, magnetism, radiation]
  - name: Equipment
    who: the probe with the {item}
    is: carried [the {item}]
    isNot: did not carry the {item}
    mention: the {item}
    items: [balloon, drill, glider, laser, microscope, radar, robot arm, telescope]
  - name: Built in
    who: the probe built in {item}
    is: was built in [{item}]
    isNot: was not built in {item}
    mention: the probe built in {item}
    items: [Brazil, Canada, France, Ghana, India, Japan, Kenya, Norway, Peru]
  - name: Badge
    who: the probe with the {item} badge
    is: had [the {item} badge]
    isNot: did not have the {item} badge
    mention: the {item} badge
    items: [bee, dove, fox, lion, oak, swan, whale, wolf]
  - name: Keepsake
    who: the probe with the {item} aboard
    is: had [{a item}] aboard
    isNot: did not have {a item} aboard
    mention: the {item}
    items: [acorn, coin, flute, fossil, map, painting, poem, seashell]
  - name: Fault
    who: the probe with the faulty {item}
    is: had [a faulty {item}]
    isNot: did not have a faulty {item}
    mention: the faulty {item}
    items: [antenna, battery, camera, clock, hinge, pump, thruster, valve]
