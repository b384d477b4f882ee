name: English (US)

# American English is the built-in English, reworded. Longer entries win, and plurals, capitals and "a" or "an" follow.
# An entry with a capital is matched only so, and one that maps to itself is kept.
dialect:
  spellings:
    - stems: [arb, ard, arm, behavi, cand, clam, col, demean, endeav, fav, ferv, flav, harb, hon, hum, lab, neighb,
        od, parl, ranc, rig, rum, savi, sav, splend, tum, val, vap, vig]
      endings: { our: or }
    - stems: [calib, cent, fib, lit, lust, meag, met, sab, spect, theat]
      endings: { re: er, red: ered }
    - stems: [agon, apolog, author, capital, categor, character, civil, colon, critic, custom, emphas, energ,
        familiar, fertil, final, fossil, galvan, general, harmon, hypnot, ideal, immun, italic, jeopard, legal,
        magnet, maxim, memor, mesmer, minim, mobil, modern, moistur, normal, optim, organ, pasteur, patron, penal,
        personal, popular, pressur, priorit, public, random, real, recogn, scandal, scrutin, social, special, stabil,
        standard, steril, subsid, summar, symbol, sympath, synchron, tantal, terror, theor, util, vandal, vapor,
        visual, vocal]
      endings: { ise: ize, ising: izing, isation: ization }
    - stems: [anal, paral, catal]
      endings: { yse: yze, ysing: yzing }
    - stems: [bevel, cancel, carol, channel, chisel, counsel, dial, duel, enamel, equal, fuel, funnel, gravel, grovel,
        initial, jewel, kennel, label, level, marshal, marvel, model, panel, parcel, pedal, pencil, quarrel, ravel,
        revel, rival, shovel, shrivel, signal, snorkel, spiral, squirrel, stencil, swivel, total, towel, travel,
        tunnel, yodel]
      endings: { led: ed, ling: ing, ler: er, lous: ous }
    - stems: [def, lic, "off", pret]
      endings: { ence: ense }
    - stems: [""]
      endings: { £: $, "”.": ".”", "”,": ",”" }

  words:
    { Mr: Mr., Mrs: Mrs., Ms: Ms., Dr: Dr., St: St., Mum: Mom, mum: mom, keep mum: keep mum, kept mum: kept mum,
      Gran: Grandma, gran: grandma, Grandad: Grandpa, grandad: grandpa, Father Christmas: Santa Claus,
      aeroplane: airplane, ageing: aging, aluminium: aluminum, amongst: among, anticlockwise: counterclockwise,
      artefact: artifact, backwards: backward, afterwards: afterward, towards: toward, forwards: forward,
      upwards: upward, downwards: downward, whilst: while, burnt: burned, catalogue: catalog, catalogued: cataloged,
      cheque: check, chequebook: checkbook, chequered: checkered, chilli: chili, chillies: chilies, cosy: cozy,
      cosier: cozier, cosiest: coziest, councillor: councilor, counsellor: counselor, doughnut: donut, draught: draft,
      draughty: drafty, draughts: checkers, dreamt: dreamed, enquire: inquire, enquired: inquired,
      enquiring: inquiring, enquiry: inquiry, enquiries: inquiries, enrol: enroll, fulfil: fulfill, furore: furor,
      gaol: jail, grey: gray, greyer: grayer, greying: graying, greyish: grayish, instalment: installment,
      jewellery: jewelry, judgement: judgment, kerb: curb, leant: leaned, learnt: learned, liquorice: licorice,
      lupin: lupine, manoeuvre: maneuver, maths: math, mould: mold, moulded: molded, mouldy: moldy, moult: molt,
      moustache: mustache, omelette: omelet, pedlar: peddler, plough: plow, ploughed: plowed, ploughing: plowing,
      snowplough: snowplow, practise: practice, practised: practiced, practising: practicing, programme: program,
      pyjamas: pajamas, sceptic: skeptic, sceptical: skeptical, sceptre: scepter, skilful: skillful, sombre: somber,
      smelt: smelled, leapt: leaped, prised: pried, home-made: homemade, second-hand: secondhand, smoulder: smolder,
      smouldering: smoldering, speciality: specialty, specialities: specialties, spelt: spelled, spilt: spilled,
      spoilt: spoiled, storey: story, storeys: stories, sulphur: sulfur, tonne: ton, tyre: tire, wilful: willful,
      woollen: woolen, yoghurt: yogurt, ochre: ocher, per cent: percent, south-west: southwest, south-east: southeast,
      north-west: northwest, north-east: northeast, home town: hometown, lamp post: lamppost, film-maker: filmmaker,
      film maker: filmmaker, half-time: halftime, figure of eight: figure eight, kg: lb,
      kilo: pound, kilogram: pound, km: miles, kilometre: mile, fourpence: four cents, pence: cents,
      ninepence: nine cents, sixpence: nickel, fiver: five-dollar bill, tenner: ten-dollar bill, banknote: bill,
      aerial: antenna, aerial photograph: aerial photograph, aerial view: aerial view, allotment: community garden,
      on the allotments: at the community gardens, anorak: parka, airing cupboard: linen closet, Atishoo: Achoo,
      cheque book: checkbook, clothes peg: clothespin, clubbed together: chipped in, coconut shy: coconut toss,
      flatmate: roommate, gramophone: phonograph, hairgrip: bobby pin, hatstand: hat rack, letterbox: mail slot,
      lifebelt: life ring, orangeade: orange soda, parish council: town council, parish magazine: church newsletter,
      pay rise: raise, racecourse: racetrack, roadworks: roadwork, salt cellar: salt shaker,
      shop-bought: store-bought, stallholder: vendor, teashop: tearoom, tent peg: tent stake, toyshop: toy store,
      train driver: engineer, valuer: appraiser, washing line: clothesline, wool shop: yarn shop,
      wrong turning: wrong turn, ball of wool: ball of yarn, skeleton in the cupboard: skeleton in the closet,
      drinks machine: vending machine, cross with: mad at, very cross: very angry, the seaside: the beach,
      has rung: has called, have rung: have called, wind is getting up: wind is picking up, aubergine: eggplant,
      banana skin: banana peel, barrow: wheelbarrow, beetroot: beet, bin: trash can, bin lorry: garbage truck,
      biro: pen, biscuit: cookie, Biscuit: Biscuit, bobble hat: pom-pom hat, boiler suit: jumpsuit,
      bookshop: bookstore, bowling green: bowling lawn, budgie: parakeet, camper van: camper,
      candyfloss: cotton candy, car park: parking lot, caretaker: custodian, chemist: pharmacist, chemist’s: pharmacy,
      chip shop: fish shack, cinema: movie theater, cloakroom: coatroom, coach driver: bus driver,
      coach party: tour bus, cockerel: rooster, conker: chestnut, constable: officer, Chief Constable: Police Chief,
      a constable: a police officer, cooker: stove, pressure cooker: pressure cooker, cool box: cooler,
      cool boxes: coolers, coriander: cilantro, corner shop: corner store, cough mixture: cough syrup,
      county show: county fair, courgette: zucchini, crazy golf: mini golf, crisps: potato chips,
      cycle race: bike race, deckchair: beach chair, dressing gown: bathrobe, dustbin: trash can,
      dustman: garbage collector, estate agent: real estate agent, fancy dress: costume, fancy-dress: costume,
      fire brigade: fire department, fire officer: fire marshal, football: soccer, football match: soccer game,
      a football: a soccer ball, footballer: soccer player, fortnight: couple of weeks, full stop: period,
      glitter ball: disco ball, greengrocer: grocer, groundsman: groundskeeper, handbag: purse,
      harbour master: harbormaster, head teacher: principal, headmaster: principal, headmistress: principal,
      High Street: Main Street, in the High Street: on Main Street, hire car: rental car, holidaymaker: vacationer,
      on holiday: on vacation, her holiday: her vacation, his holiday: his vacation, their holiday: their vacation,
      summer holiday: summer vacation, school holidays: school vacation, hooter: air horn, hosepipe: hose,
      ice lolly: ice pop, ice lollies: ice pops, in hospital: in the hospital, ironmonger’s: hardware store,
      jigsaw: jigsaw puzzle, jigsaw puzzle: jigsaw puzzle, jigsaw piece: puzzle piece, jumble sale: rummage sale,
      jumper: sweater, high jumper: high jumper, long jumper: long jumper, ski jumper: ski jumper,
      show jumper: show jumper, ladybird: ladybug, launderette: laundromat, left-luggage office: baggage room,
      letter box: mail slot, lollipop lady: crossing guard, lorry: truck, lorries: trucks,
      lost property: lost and found, marrow: zucchini, marrows: zucchini, mobile library: bookmobile,
      mobile phone: cell phone, money box: piggy bank, motorway: highway, nappy: diaper, nappies: diapers,
      newsagent: newsdealer, noticeboard: bulletin board, noughts and crosses: tic-tac-toe, oven gloves: oven mitts,
      paddling pool: wading pool, parcel: package, pavement: sidewalk, petrol: gasoline, plant pot: flowerpot,
      plimsoll: sneaker, postbox: mailbox, postcode: ZIP code, postman: mailman, postmen: mailmen,
      postwoman: mail carrier, by post: by mail, power cut: power outage, pram: baby carriage, pushchair: stroller,
      quad bike: four-wheeler, queue: line, queued: lined up, queuing: lining up, railway: railroad, rambler: hiker,
      Rambler: Rambler, removal man: mover, removal van: moving van, rosette: ribbon, rubbish: trash,
      rubbed out: erased, rucksack: backpack, saleroom: auction house, seafront: boardwalk,
      shopping trolley: shopping cart, short-sighted: nearsighted, signwriter: sign painter, skipping rope: jump rope,
      sledge: sled, sledger: sledder, solicitor: lawyer, spanner: wrench, spanners: wrenches, spotty: spotted,
      stripy: striped, stick of rock: stick of candy, sweets: candy, sweet shop: candy store, sweetshop: candy store,
      swimming costume: swimsuit, takeaway: takeout, tea break: coffee break, tea towel: dish towel,
      telephone box: phone booth, phone box: phone booth, telly: TV, timetable: schedule, tins of: cans of,
      torch: flashlight, torches: flashlights, torchlight: flashlight beam, traffic warden: parking officer,
      treacle: molasses, trousers: pants, tram: streetcar, tucking in: digging in, verger: sexton, vicar: pastor,
      vicarage: parsonage, village hall: town hall, village shop: general store, village show: town fair,
      waistcoat: vest, washing-up: dishes, wellingtons: rubber boots, wellies: rubber boots, windscreen: windshield,
      woolly hat: wool hat, zebra crossing: crosswalk, window cleaner: window washer, taxi firm: taxi company,
      at the weekend: on the weekend, trodden: stepped, round and round: around and around,
      "went round {who}": "went around {who}", Round came: Along came, fill in the form: fill out the form,
      filled in the form: filled out the form, ring up: call, rung up: called, rings up: calls, rang up: called,
      ring ahead: call ahead, ring a friend: phone a friend, in a fortnight: in two weeks,
      for a fortnight: for two weeks, take more exercise: get more exercise, the lot in: it all in,
      ate the lot: ate it all }

  senses:
    - after: [a, an, the, her, his, its, my, our, their, your, this, that, each, every, "no", one, whose, which, top,
        bottom, next, new, empty, upstairs, downstairs]
      before: [".", above, across, and, at, below, but, can, could, did, does, door, for, from, gets, had, has, in,
        is, must, next, number, of, "on", or, that, to, upstairs, downstairs, was, were, where, which, will, with,
        would]
      words: { flat: apartment }
    - { notAfter: [mud, salt], words: { flats: apartments, block of flats: apartment building } }
    - { after: [the, goods, service], words: { lift: elevator, till: register } }
    - notAfter: [".", something, a, an, the, one, each, every, this, that, which, first, second, third, last, next,
        final, another, her, his, their, milk, paper, dairy, quiz, large, big, small, little, neat, very, quite,
        perfectly, and, or, is, was, are, were, by, per]
      before: [a, an, her, his, it, its, most, my, somebody, the, their, them, your]
      words: { round: around }
    - after: [ask, asked, asks, came, come, comes, coming, go, goes, going, gone, went, hand, handed, look, looked,
        looks, pass, passed, right, sent, spin, spins, taken, changed, carried, turn, turned, turning, turns, walk,
        walked, walking, walks, way, it, itself, car, trolley, visitors, jar, someone]
      notBefore: [one, two, three, four, five, trip]
      words: { round: around }
    - { notBefore: [of, heavier, lighter, in], words: { pounds: dollars } }
    - { after: [a, each], notBefore: [of, heavier, lighter, in, cake], words: { pound: dollar } }
    - { notBefore: [a, an, any, "no", one, some, to, two], words: { has got: has gotten, had got: had gotten } }
    - { before: [a, an, the, her, his, its, their, everything],
        notAfter: [go, goes, going, went, move, moves, moved, hold, holds, held, pass, passed],
        words: { on to: onto } }

  phrases:
    { tick: checkmark, ticked: checkmarked, O ticks: O adds a checkmark, click ticks: click adds a checkmark,
      rubs out: erases, rub out: erase, rub it out: erase it, rub them out: erase them, at the back: in the back,
      brackets: parentheses, marked wrongly: marked incorrectly }

  themes:
    allotments: { The allotments: The community gardens, A Marrow Escape: The Zucchini That Got Away, Tenerife: Florida,
      damson: plum, dibber: dibble, rest of the tin: rest of the can, Seen from the 8.14: "Seen from the 8:14",
      the warden: the director, stayed for tea: stayed for coffee, further: farther }
    auction: { She rang: She called, a jolly good shot: a mighty good shot, a puncture: a flat tire,
      hamper: picnic basket, vase made: vase brought }
    beach-huts: { rock-pooler: tide-pooler, cress: watercress, his pasty: his hot dog, Cornet: Cone, cornet: cone,
      free ices: free ice cream, till roll: register tape, promenade: boardwalk, on the tin: on the can,
      Punch and Judy man: puppeteer, a round of egg: a stack of egg, the post is: the mail is, coastguard: Coast Guard,
      "coastguard’s aerial, and he is": "Coast Guard’s antenna, and the station is", Councillor: Councilman,
      Come for tea: Come for lunch, further: farther }
    bears: { Pass the Parcel: Pass the Present, The parcel: The present, park keeper: park ranger,
      The keeper: The ranger, A rider: A driver, The rider: The driver }
    cafe: { bill: check, builder: carpenter, A Ring in the Mixture: A Ring in the Batter, her tutor: her teacher,
      have a change: try something new, washing up: doing dishes }
    canal: { Bath: Albany, Birmingham: Buffalo, Chester: Fairport, Leeds: Lockport, Llangollen: Medina,
      London: Rochester, Oxford: Ithaca, Skipton: Syracuse, Stratford: Utica, Slowcoach: Slowpoke,
      narrowboat: canal boat, term begins: classes begin, of the Cut: of the Canal, weir: dam,
      Thumbing a Lift: Thumbing a Ride, further: farther }
    chalets: { second-class stamp: postage stamp, primulas: primroses, further: farther }
    cottages: { bramble: blackberry, damson: plum, plum: peach, parish clerk: town clerk, pony trap: pony cart,
      Sunday’s notices: Sunday’s announcements, Rain Stopped Play: Rain Delay, a draw: a tie,
      offer a lift: offer a ride, in the lane: on the lane, does my round: does my route, further: farther }
    crescent: { pudding: dessert, Victorian terrace: Victorian street in London, jelly: gelatin, the 7.42: "the 7:42",
      underground railway: underground railway, further: farther }
    detective: { Bath: Boston, Cardiff: Chicago, Derby: Denver, Exeter: Erie, Glasgow: Galveston, Leeds: Lansing,
      Oxford: Omaha, York: Yuma, pepper pot: pepper shaker, linen cupboard: linen closet,
      number of the van: van’s license plate, game was up: jig was up }
    donkeys: { Class Two have saved: The second graders have saved, Class Two adopt: The second graders adopt,
      his buttonhole: his boutonniere, male voice choir: men’s choir }
    flats: { block: building, the block opposite: the building across the street, bottom flat: bottom apartment,
      "To Me, to You": "Your End, My End", do the bins: take out the trash, the cleaner: the janitor,
      the loft: the attic, terrapin: turtle, the viewing: the showing, agent called at: agent stopped by,
      Grumble: Gripe, grumble: gripe, across the road: across the street }
    harbour: { It is Pancake Day: The pancake supper is tonight, quay: dock, coastguard: lookout,
      this right first time: this right the first time, timber: lumber }
    houses: { cricket: baseball, cricket match on in Australia: baseball game on in Japan, "Howzat?": He’s Out!,
      dairy round: milk route, The council: The town, Lodger: Boarder, sorting office: post office, further: farther,
      gardens in the row: yards in the row, Double Glazing: Storm Windows, double glazing: storm windows,
      night porter: night clerk, the porter: the clerk, close to shops: close to stores }
    market: { Sweet: Dessert, jelly: flan, two metres: six feet, a packet of: a pack of,
      cook’s leave: cook’s permission }
    nests: { about pudding: about dessert, the washing: the laundry }
    party: { skittles: bowling, snap: checkers, best bit: best part, Mrs Nosey: Mrs. Nosy,
      next door’s hens: the neighbor’s hens }
    probes: { badge: patch, is hired: is rented, fit before: install before }
    pumpkins: { 40 kg: 90 lb, 45 kg: 100 lb, 50 kg: 110 lb, 55 kg: 120 lb, 60 kg: 130 lb, 65 kg: 140 lb, 70 kg: 150 lb,
      75 kg: 160 lb, 80 kg: 170 lb, 85 kg: 180 lb, The pumpkin show: The pumpkin contest,
      Bonfire Night: the Halloween parade, Marrow End: Gourd Hollow, dock leaves: calamine lotion,
      The Tail of the Queue: The Back of the Line, put by: put aside, steward: superintendent }
    robots: { washing: laundry, trolley: cart, big match: big game, first goal: first pitch, The cleaner: The janitor }
    snails: { Ring Me: Call Me, "came {answer}": "came in {answer}", came first: came in first, Nan: Nana,
      A Lift Home: A Ride Home, Nippy: Zippy, Whizz: Whiz }
    studios: { mews: courtyard, flapjack: granola, cricket ball: baseball, cricket boot: baseball cleat,
      had a collection: taken up a collection, rings him: calls him, The tutor: The teacher, The rider: The driver,
      shire horse: draft horse, The yard: The entrance, in the yard: outside, further: farther }
    tower: { pong: stink, a peg: a clothespin, wool shop shuts: yarn shop closes,
      "bought {answer} wool": "bought {answer} yarn", the marking: the grading, blocked noses: stuffy noses }
    train: { carriage: car, guard: conductor, seaside: beach, driver: engineer, The engineer does: The mechanic does,
      The engineer found: The mechanic found, Driver’s Mate: Engineer’s Helper, Mind the Peel: Watch the Peel,
      a paddle: a swim, trolley lady: snack lady, trolley: cart, hamper: picnic basket, basket: duffel bag,
      on the line: on the track }
    express: { horsebox: horse car, luggage van: baggage car, mail van: mail car, saloon: lounge car,
      single fares: one-way fares, All change: Everybody off, The driver: The engineer }
    flea-market: { A Snip: A Steal, punt: raft }
    liner: { quay: dock, four shillings: four dollars, a draw: a tie, trolley: cart, porridge: oatmeal,
      to shut up: to fold up, second sitting: second seating }
    little-beds: { down the phone: through the phone }
    little-garden: { Pie for Tea: Pie for Supper, Puss: Kitty, little wood: little forest }
    little-magic: { needs tea: needs supper, a lift: a ride, pupils: students, will mend: will fix }
    little-pets: { pip: seed, The Last Bit: The Last Piece, One bit: One piece }
    little-picnic: { very smart: very fancy, the rug: the blanket }
    little-sea: { Post for the Anchor: Mail for the Anchor, shrimps: shrimp, very smart: very fancy,
      sea bed: sea floor }
    little-snow: { take the post: take the mail, Follow the Wool: Follow the Yarn, spade: shovel }
    little-trip: { case: suitcase, The Big Wheel: The Ferris Wheel }
    manor: { pinched: swiped, a rug: a blanket, holding the wool: holding the yarn }
    museum: { a holiday: a vacation, the lot: it all, cupboard: closet, flask: thermos, tartan: plaid,
      holiday seeker: vacation seeker }
    quiz-night: { quiz night: trivia night, cricket: baseball, lime cordial: limeade, iced water: ice water,
      hatch: kitchen, Hard Cheese: Tough Cheese }
    swim: { The sponsored swim: The charity swim, sponsored: charity, chips: fries, a chip: a fry, jelly: gelatin,
      jam pancake: pancake, further: farther,
      The council: The city, Early Bath: Early Dip, Oi: Hey, cannot be got: cannot be coaxed }
    taxis: { First Off the Rank: First in Line, on the boil: boiling, Control to: Dispatch to }
    theatre: { interval: intermission, the takings: the ticket sales, partings: bald spots,
      Dot Dries: Dot Draws a Blank, made it up with: made up with, all next day: all the next day }
    village-show: { The Much Puddling Show: The Much Puddling Fair, the show: the fair, whole show: whole fair,
      roundabout: carousel, At 2.15: "At 2:15", at 3.40: "at 3:40", within a stone: within ten pounds,
      infants’: kindergartners’, shop cake: store cake, to the shop: to the store, came fifth: came in fifth,
      Marrow Minded: A Zucchini Vanishes, I cautioned: I warned, weather office: weather bureau,
      an early tea: an early supper, early tea seeker: early supper seeker }
    vet: { surgery: clinic, tartan: plaid, cupboard: closet, flask: thermos, Early Doors: "Rise and Shine, Doctor",
      Lola Rings Up: Lola Calls, hamper: goody bag, Her tutor: Her professor, the tutor: the professor,
      drop it in: drop it off }
    # The settings of floor plans.
    campsite: { shop: store, washroom: bathhouse }
    castle: { hoopla: ring toss, jelly: gelatin }
    country-house: { bath: bathtub, cupboard: cabinet, lounge: living room }
    farm: { porridge: oatmeal, farm shop: farm store }
    hotel: { bath: bathtub, twin room: guest room, porter: bellhop }
    school: { break: recess, break time: recess, cupboard: cabinet, felt pen: marker, behind: after class }
    ship: { a tin of: a can of }
    ski-lodge: { boot room: mudroom }
