translates: houses
name: Haus an Haus
description: Das klassische Rätsel. Eine Straße mit ihren Haustieren, Getränken und Hobbys.
words: { verb: wohnt, in: in, person: die Person, people: die Personen, place: das Haus, places: die Häuser }
axis:
  name: Haus
  is: ["wohnt [in Haus {item}]", "wohnt [im {ordinal}n Haus]"]
  isNot: ["wohnt nicht in Haus {item}", "wohnt nicht im {ordinal}n Haus"]
categories:
  Nationality:
    name: Name
    who: "{item}"
    mention: "{item}"
    items:
      Brazilian: { name: Anna, gender: f }
      Canadian: { name: Bernd, gender: m }
      Dane: { name: Cem, gender: m }
      Egyptian: { name: Doris, gender: f }
      German: { name: Elif, gender: f }
      Indian: { name: Falk, gender: m }
      Italian: { name: Greta, gender: f }
      Kenyan: { name: Holger, gender: m }
      Mexican: { name: Ilka, gender: f }
      Norwegian: { name: Jakob, gender: m }
      Spaniard: { name: Katja, gender: f }
      Swede: { name: Lorenz, gender: m }
  Colour:
    name: Farbe
    who: die Person im {item}en Haus
    is: wohnt [im {item}en Haus]
    isNot: wohnt nicht im {item}en Haus
    to: das {item}e Haus gehört
    notTo: das {item}e Haus gehört nicht
    mention: das {item}e Haus
    items:
      { blue: blau, brown: braun, green: grün, grey: grau, pink: pink, purple: violett, red: rot, white: weiß, yellow: gelb }
  Pet:
    name: Haustier
    who: die Person mit {item.dat}
    is: hat [{item.a.acc}]
    isNot: hat {item.kein.acc}
    to: "{item.the} gehört"
    notTo: "{item.the} gehört nicht"
    mention: "{item.the}"
    items:
      cat: die Katze
      dog: der Hund
      ferret: das Frettchen
      fish: der Fisch
      hamster: der Hamster
      horse: das Pferd
      parrot: der Papagei
      rabbit: das Kaninchen
      snail: die Schnecke
      tortoise: die Schildkröte
      zebra: das Zebra
  Drink:
    name: Getränk
    who: die Person, die {item} trinkt,
    is: trinkt [{item}]
    isNot: trinkt {item.kein.acc}
    mention: "{item.the}"
    items:
      cocoa: der Kakao
      coffee: der Kaffee
      cola: die Cola
      juice: der Saft
      lemonade: die Limonade
      milk: die Milch
      tea: der Tee
      water: das Wasser
  Instrument:
    name: Instrument
    who: die Person mit {item.dat}
    is: spielt [{item}]
    isNot: spielt nicht {item}
    to: "{item.the} gehört"
    notTo: "{item.the} gehört nicht"
    mention: "{item.the}"
    items:
      banjo: das Akkordeon
      cello: das Cello
      flute: die Flöte
      guitar: die Gitarre
      harp: die Harfe
      oboe: die Oboe
      piano: das Klavier
      trumpet: die Trompete
      ukulele: die Ukulele
      violin: die Geige
  Job:
    name: Arbeitsplatz
    who: die Person aus {item.dat}
    is: arbeitet [in {item.dat}]
    isNot: arbeitet nicht in {item.dat}
    mention: "{item.the}"
    items:
      architect: das Bauamt
      baker: die Bäckerei
      chemist: die Apotheke
      dentist: die Zahnarztpraxis
      engineer: die Werkstatt
      florist: der Blumenladen
      librarian: die Bücherei
      nurse: das Pflegeheim
      pilot: das Cockpit
      teacher: die Schule
  Flower:
    name: Blumen
    who: die Person mit {item.dat}
    is: züchtet [{item}]
    isNot: züchtet {item.kein.acc}
    to: "{item.the} gehören"
    notTo: "{item.the} gehören nicht"
    mention: "{item.the}"
    items:
      aster: die Astern
      bluebell: die Veilchen
      daffodil: die Narzissen
      lupin: die Lupinen
      marigold: die Dahlien
      orchid: die Orchideen
      rose: die Rosen
      sunflower: die Sonnenblumen
      tulip: die Tulpen
  Sport:
    name: Sport
    who: der {item}fan
    is: schwärmt [für {item}]
    isNot: schwärmt nicht für {item}
    mention: die Sportart {item}
    items:
      archery: Biathlon
      cricket: Eishockey
      football: Fußball
      golf: Golf
      hockey: Handball
      judo: Judo
      rowing: Radsport
      rugby: Rugby
      tennis: Tennis
sentences:
  before:
    - "{a} wohnt irgendwo links von {b.dat}."
    - "{b} wohnt irgendwo rechts von {a.dat}."
    - "{a} wohnt weiter links als {b}."
    - "{b} wohnt weiter rechts als {a}."
    - "{a} hat eine niedrigere Hausnummer als {b}."
  directly:
    - "{a} wohnt direkt links von {b.dat}."
    - "{b} wohnt direkt rechts von {a.dat}."
    - "{a} wohnt gleich links neben {b.dat}."
    - "{b} wohnt gleich rechts neben {a.dat}."
    - "{b} wohnt genau ein Haus weiter rechts als {a}."
  offset:
    - "{a} wohnt genau {gap} weiter links als {b}."
    - "{b} wohnt genau {gap} weiter rechts als {a}."
  nextTo:
    - "{a} wohnt direkt neben {b.dat}."
    - "{a} und {b} wohnen Tür an Tür."
    - "{a} und {b} wohnen direkt nebeneinander."
  end:
    - "{a} wohnt an einem der beiden Enden der Reihe."
    - "{a} wohnt entweder im ersten oder im letzten Haus."
  odd: ["{a} hat eine ungerade Hausnummer."]
  even: ["{a} hat eine gerade Hausnummer."]
stories:
  - retells: Who Keeps the Zebra?
    title: Wem gehört das Zebra?
    text: >-
      Ich habe es genau gesehen. Es war gestreift, es guckte über den Jägerzaun, und es hat ein Einschreiben
      gefressen. Seit elf Jahren bringe ich diesen {count} Häusern die Post. Ich könnte Ihnen einiges über die Leute
      erzählen, aber beim Thema Haustiere werden alle einsilbig.
    question: Wem gehört das Zebra?
    answer: Das Zebra gehört {who.dat}, und das Einschreiben gilt als zugestellt.
    asides: [{ about: "Haustier: Zebra", text: "Im Postamt glaubt mir kein Mensch." }]
  - retells: Just a Glass, Thanks
    title: Danke, ich habe einen Hahn
    text: >-
      Frau Kowalski vom Getränkemarkt könnte alle {count} Häuser der Reihe beliefern, wäre da nicht jemand, dem
      Leitungswasser vollauf genügt. Nicht einmal Pfand fällt an! Seit Wochen horcht sie an der Kasse die Kundschaft aus.
    question: Wer trinkt Wasser?
    answer: Frau Kowalski gibt nicht auf und hat für {who.acc} Eiswürfel ins Sortiment genommen.
    asides: [{ about: "Getränk: Wasser", text: "Frau Kowalski seufzt." }]
  - retells: Mind the Strings
    title: Andere Saiten
    text: >-
      „Welches Haus?“ – „Der Zettel ist ab.“ – „Da stehen {count} Stück, Kalle.“ – „Seh ich.“ – „Und in jedem wird Musik
      gemacht.“ – „Hör ich.“ – „Dann find was raus. Ich trag diese Harfe nämlich durch genau einen Vorgarten.“
    question: In welches Haus gehört die Harfe?
    answer: Die Harfe kam in Haus {answer}, und Kalle empfahl zum Abschied die Mundharmonika.
  - retells: A Slow Getaway
    title: Auf der Flucht
    text: >-
      GEFUNDEN: eine Schildkröte, an der Fußgängerampel, unterwegs Richtung Innenstadt. Sie muss aus einem der {count}
      Häuser gegenüber stammen, denn sie ist erst seit Dienstag flüchtig. Abzuholen bei Frau Hurtig. Bitte Salat mitbringen.
    question: Wem gehört die Schildkröte?
    answer: Die Ausreißerin ist wieder bei {who.dat} und plant bereits den nächsten Sommer.
    asides: [{ about: "Haustier: Schildkröte", text: "Der Salat geht zur Neige." }]
  - retells: Ow!
    title: Auf den Zahn gefühlt
    text: >-
      Sonntagabend, kurz vor dem Krimi: Herr Stübner hat sich mit einem Karamellbonbon angelegt und verloren. In einem
      der {count} Häuser gegenüber wohnt jemand aus der Zahnarztpraxis. Mit dieser Backe möchte Herr Stübner sein Anliegen ungern
      an jeder Tür vortragen.
    question: An welchem Haus soll Herr Stübner klingeln?
    answer: Herr Stübner klingelte an Haus {answer}, sagte „Hmpf“ und wurde sofort verstanden.
  - retells: Seen from the Top Deck
    title: Auf Augenhöhe
    text: >-
      Sehr geehrte Damen und Herren, ich führe den Kran auf der Baustelle hinter Ihren {count} Häusern. Seit Montag
      schaut mir eine Sonnenblume in die Kabine. Ich habe den Landesrekord nachgeschlagen und rate dringend zum
      Nachmessen. Mit freundlichen Grüßen, Petra Nowak
    question: Wer soll den Brief bekommen?
    answer: Der Brief ging an {who.acc}, und gemessen wird am Samstag, mit dem Kran.
  - retells: Not in the Brochure
    title: Im Bebauungsplan nicht vorgesehen
    text: >-
      Die Gestaltungssatzung erlaubt zwölf Fassadenfarben, und Violett gehört nicht dazu. Oberinspektor Kranich ist
      deshalb zum Ortstermin vor den {count} Häusern erschienen. Nun steht er schon eine ganze Weile da und stellt mit
      Schrecken fest, dass es ihm gefällt.
    question: Wer wohnt im violetten Haus?
    answer: Herr Kranich sprach bei {who.dat} vor und beschlagnahmte den Rest der Farbe für seine Garage.
    asides: [{ about: "Farbe: violett", text: "Das kommt in die Akte." }]
  - retells: The Dane Takes a Lodger
    title: Zimmer frei
    text: >-
      „Helles Zimmer zur Untermiete, ruhige Lage, nur {count} Häuser, Bus vor der Tür. Das Sofa ist mit einem Tier zu
      teilen, das die älteren Rechte hat. Näheres bei Cem.“ Nadja wüsste vor der Unterschrift gern etwas mehr.
    question: Mit welchem Tier müsste Nadja das Sofa teilen?
    answer: Nadja nahm das Zimmer und hat sich mit {answer.dat} auf die linke Hälfte geeinigt.
  - retells: Howzat?
    title: Schieß doch!
    text: >-
      Um vier Uhr früh riss der Schrei „Nun schieß doch endlich!“ alle {count} Häuser aus dem Schlaf. Polizeimeisterin
      Roth hat die Straße abgesperrt, alle befragt und nichts gefunden. Erst jetzt fällt ihr ein, dass in Kanada gerade
      Eishockey gespielt wird.
    question: Wer schwärmt für Eishockey?
    answer: Frau Roth belehrte {who.acc} über die Nachtruhe und fragte dann, wie das Spiel ausgegangen sei.
  - retells: Blowing Someone Else’s Trumpet
    title: Von Tuten und Blasen
    text: >-
      Mein Sohn hat an der Haltestelle eine Trompete gefunden und wollte wissen, ob er einen Ton herausbekommt. Er
      bekommt. Es ist immer derselbe, und heute ist der dritte Tag. Das Ding gehört in eines der {count} Häuser am
      Mühlenweg. Bitte helfen Sie mir.
    question: Wem gehört die Trompete?
    answer: Zum Dank hat {who} dem Jungen einen zweiten Ton beigebracht.
    asides: [{ about: "Instrument: Trompete", text: "Da, schon wieder dieser Ton." }]
  - retells: Six Pints Too Many
    title: Milchmädchenrechnung
    text: >-
      Resi hat die Liefertour vom Hofladen übernommen, doch im Bestellbuch ihres Onkels steht vor allem Klatsch. Eines
      der {count} Häuser bekommt einen ganzen Kasten Milch, die anderen keinen Tropfen. Gestern hat Resi geraten. Es gab
      Beschwerden.
    question: Vor welches Haus gehört der Kasten?
    answer: Der Kasten gehört vor Haus {answer}, und das steht jetzt auf Resis Handrücken.
  - retells: Forty Years Overdue
    title: Leihfrist überschritten
    text: >-
      Herr Ackermann hat auf dem Dachboden „Winnetou II“ gefunden, entliehen vor vierzig Jahren. An den Schalter traut
      er sich nicht. Aber in einem der {count} Häuser am Park wohnt jemand aus der Bücherei. Dort will er das Buch nachts
      ablegen, mit Pralinen und ein paar Zeilen.
    question: An wen soll Herr Ackermann die Zeilen richten?
    answer: Am nächsten Morgen aß {who} die Pralinen und verlängerte um vier Wochen.
  - retells: No Tiptoeing Was Involved
    title: Durch die Blume
    text: >-
      Hallo, das mit Ihren Tulpen tut mir leid. Meine Seifenkiste hat noch keine Bremse. Ich bin ziemlich schnell durch
      alle {count} Vorgärten gekommen und konnte nicht sehen, welcher Ihrer war. Die Zwiebeln sind von meinem
      Taschengeld. Ihr Mats (9)
    question: Wer soll den Brief von Mats bekommen?
    answer: Die Entschuldigung ist angenommen, sofern {who} auch einmal fahren darf.
  - retells: In the Pink
    title: Und bitte!
    text: >-
      „Das ist es!“, ruft die Regisseurin. „Das pinke! Holt mir her, wer da wohnt.“ – „Keiner da“, sagt der Aufnahmeleiter,
      „in allen {count} Häusern nicht.“ – „Dann fragt herum! Um fünf ist das Licht weg!“
    question: Wer wohnt im pinken Haus?
    answer: Im fertigen Film ist {who} zwei Sekunden lang hinter der Gardine zu sehen.
  - retells: What Was That in the Drainpipe?
    title: Rohr frei
    text: >-
      Die {count} Häuser teilen sich ein Abflussrohr, und der Klempner sollte eine Verstopfung beseitigen. Soeben ist
      ihm die Verstopfung in den Ärmel geklettert. Er hat heute noch mehr Termine und nähme sie lieber ohne Frettchen wahr.
    question: Wem gehört das Frettchen?
    answer: Der Klempner brachte es {who.dat} zurück und berechnete für beide die Anfahrt.
    asides: [{ about: "Haustier: Frettchen", text: "Im Ärmel raschelt es." }]
  - retells: A Gap in the Album
    title: Die Lücke im Album
    text: >-
      Willi ist acht, und in seinem Briefmarkenalbum fehlt nur noch Neuseeland. In einem der {count} Häuser am Ende der
      Straße wohnt Holger, der jede Woche Post aus Wellington bekommt. Die Umschläge gibt er ins Altpapier. Willi darf
      gar nicht daran denken.
    question: An welchem Haus soll Willi fragen?
    answer: Willi klingelte an Haus {answer} und wankte mit einem vollen Schuhkarton heim.
  - retells: Anyone for Tickets?
    title: Vorteil Nachbarschaft
    text: >-
      Ich habe zwei Karten fürs Tennisfinale, und meine Schwester hat abgesagt. Ich nehme niemanden mit, der fragt, warum
      nach 30 die 40 kommt. In den {count} Häusern gegenüber soll es einen echten Fan geben. Ich habe mich ein wenig
      erkundigt, und zwar über alle.
    question: Wer darf mit zum Finale?
    answer: Die Karte ging an {who.acc}, und wir wussten es den ganzen Nachmittag besser als der Schiedsrichter.
  - retells: A Mug on the Wall
    title: Die Tasse auf der Mauer
    text: >-
      In der kältesten Nacht des Jahres hat jemand aus diesen {count} Häusern dem Mann von den Stadtwerken einen Kakao
      auf die Mauer gestellt. Die Laterne brennt wieder, die Tasse ist gespült, und nun möchte er sich bedanken.
    question: Wer trinkt Kakao?
    answer: Der Mann gab {who.dat} die Tasse zurück und hatte sie gleich wieder in der Hand, voll.
  - retells: Through the Double Glazing
    title: Dreifach verglast
    text: >-
      In allen {count} Häusern wird musiziert, aber nur in Haus {first} schon im Morgengrauen, wenn der Nachtportier
      heimgeht. Die Melodie erkennt er durch die Scheiben, das Instrument nie. Inzwischen bringt ihn das um den Schlaf.
    question: Welches Instrument ist es?
    answer: Es ist {answer.the}, und der Nachtportier schläft wieder bis mittags durch.
  - retells: Fasten Your Seat Belts
    title: Oma hebt ab
    text: >-
      Oma ist achtzig und noch nie geflogen, doch am Freitag geht es nach Mallorca. Sie steigt nur ein, wenn ihr jemand vom
      Fach erklärt, warum das Ding oben bleibt. Zum Glück wohnt in einem der {count} Häuser gegenüber jemand, der im
      Cockpit arbeitet.
    question: Wen sollten wir zu Oma einladen?
    answer: Nach einer Stunde mit {who.dat} besteht Oma auf einem Fensterplatz.
  - retells: Say It with Orchids
    title: Nur ein bisschen gießen
    text: >-
      Die Orchidee, die Manfred für seine Tochter hütet, hat sämtliche Blüten abgeworfen, und am Donnerstag ist der
      Urlaub um. Gutes Zureden hat nichts genützt. In den {count} Häusern nebenan haben alle einen grünen Daumen, und
      irgendwer züchtet Orchideen.
    question: Wen soll Manfred um Rat fragen?
    answer: Die Pflanze ruhe sich nur aus, meint {who}, und Manfred solle das auch tun.
  - retells: Fore!
    title: Wer im Glashaus sitzt
    text: >-
      An die {count} Haushalte im Wiesengrund: Das war der fünfte Golfball in unserem Gewächshaus. Dem Vernehmen nach
      begeistert sich bei Ihnen nur eine Person für diesen Sport. Die Bälle liegen im Büro bereit, die Rechnung auch.
      Gärtnerei Holle
    question: Wer schwärmt für Golf?
    answer: Zerknirscht zahlte {who} die Scheiben und schritt auf dem Heimweg stolz die Entfernung ab.
  - retells: Neighbours from All Over
    title: Tierisch gute Nachbarschaft
    text: Im Amselweg stehen {count} Häuser in einer Reihe. In jedem wohnt ein Mensch mit einem Haustier.
    question: Wer hat den Hamster?
    answer: Der Hamster gehört {who.dat}.
  - retells: The Painted Terrace
    title: Farbe bekennen
    text: >-
      Die {count} Reihenhäuser in der Hafenstraße glichen sich wie ein Ei dem anderen, bis jedes eine eigene Farbe bekam.
    question: Wer wohnt im grünen Haus?
    answer: Im grünen Haus wohnt {who}.
  - retells: Over the Garden Fence
    title: Plausch am Gartenzaun
    text: >-
      An warmen Abenden kommen die Leute aus den {count} Häusern im Ulmenweg mit ihren Getränken nach draußen und
      plaudern über die Zäune hinweg.
    question: Wer trinkt Limonade?
    answer: Die Limonade ist für {who.acc}.
  - retells: A Musical Street
    title: Hausmusik
    text: In der Kapellengasse beschwert sich niemand über Lärm, denn in allen {count} Häusern wird ein Instrument gespielt.
    question: Wer spielt Oboe?
    answer: Die Oboe gehört {who.dat}.
  - retells: The Morning Rush
    title: Morgens um halb acht
    text: >-
      Punkt halb acht gehen in der Bahnhofstraße {count} Haustüren auf, und {count} Leute machen sich auf den Weg zur Arbeit.
    question: Wer arbeitet im Pflegeheim?
    answer: Im Pflegeheim arbeitet {who}.
  - retells: Street in Bloom
    title: Unsere Straße blüht auf
    text: >-
      Die Stadt sucht den schönsten Vorgarten. Im Rebenweg machen alle {count} Häuser mit, jedes mit einer anderen
      Blumensorte.
    question: Wer züchtet Lupinen?
    answer: Die Lupinen blühen bei {who.dat}.
