translates: beach-huts
name: Die Strandkörbe
description: Eine Reihe Strandkörbe am Meer, mit Proviant, Hüten und Fundstücken.
headline: Wer sitzt in welchem Korb?
words: { verb: sitzt, in: in, place: der Korb, places: die Körbe }
axis:
  name: Korb
  who: die Person in Korb {item}
  is: ["sitzt [in Korb {item}]", "sitzt [im {ordinal}n Korb]"]
  isNot: ["sitzt nicht in Korb {item}", "sitzt nicht im {ordinal}n Korb"]
categories:
  Name:
    name: Name
    who: "{item}"
    mention: "{item}"
    items:
      Asha: { name: Antje, gender: f }
      Bernie: { name: Bruno, gender: m }
      Carys: { name: Clara, gender: f }
      Dominic: { name: Dirk, gender: m }
      Effie: { name: Esra, gender: f }
      Frank: { name: Fiete, gender: m }
      Gloria: { name: Gesa, gender: f }
      Hari: { name: Hauke, gender: m }
      Isla: { name: Inge, gender: f }
      Jonah: { name: Jonas, gender: m }
      Lenny: { name: Levent, gender: m }
      Mina: { name: Merle, gender: f }
  Paint:
    name: Farbe
    who: die Person im {item}en Korb
    is: sitzt [im {item}en Korb]
    isNot: sitzt nicht im {item}en Korb
    to: der {item}e Korb gehört
    notTo: der {item}e Korb gehört nicht
    mention: der {item}e Korb
    items:
      { green: grün, lilac: violett, navy: blau, orange: braun, scarlet: rot, turquoise: türkis, white: weiß, yellow: gelb }
  Sign:
    name: Schild
    who: die Person mit dem Schild „{item}“
    is: hat [das Schild „{item}“]
    isNot: hat nicht das Schild „{item}“
    to: das Schild „{item}“ gehört
    notTo: das Schild „{item}“ gehört nicht
    mention: das Schild „{item}“
    items:
      Bolthole: Möwennest
      Dunrushin: Ruhepol
      Happy Days: Dünenglück
      Lazy Daze: Flaute
      Sandy Toes: Sandfloh
      Seas the Day: Watt ihr wollt
      Shore Thing: Meerblick
      Tide Over: Ebbe sei Dank
  Ice cream:
    name: Eis
    who: die Person mit {item.dat}
    is: isst [{item}]
    isNot: isst {item.kein.acc}
    mention: "{item.the}"
    items:
      banana: das Bananeneis
      chocolate: das Schokoeis
      coconut: das Kokoseis
      mango: das Mangoeis
      pistachio: das Pistazieneis
      raspberry: das Himbeereis
      toffee: das Karamelleis
      vanilla: das Vanilleeis
  Pastime:
    name: Hobby
    is: ist [zum {item}] hier
    isNot: ist nicht zum {item} hier
    mention: das Hobby {item}
    items:
      angler: { name: das Angeln, who: "die Person, die angelt," }
      birdwatcher: { name: das Vogelzählen, who: "die Person, die Vögel zählt," }
      kayaker: { name: das Paddeln, who: "die Person, die paddelt," }
      kite flyer: { name: das Kitesurfen, who: "die Person, die kitesurft," }
      rock-pooler: { name: das Wattwandern, who: "die Person, die im Watt wandert," }
      sketcher: { name: das Zeichnen, who: "die Person, die zeichnet," }
      snorkeller: { name: das Schnorcheln, who: "die Person, die schnorchelt," }
      sunbather: { name: das Faulenzen, who: "die Person, die faulenzt," }
      surfer: { name: das Segeln, who: "die Person, die segelt," }
  Beach find:
    name: Fundstück
    who: ["die Person mit {item.dat}", "die Person, die {item.acc} gefunden hat,"]
    is: hat [{item.acc}] gefunden
    isNot: hat {item.kein.acc} gefunden
    mention: "{item.the}"
    items:
      anchor: der Anker
      bottle: die Flaschenpost
      coin: die Münze
      compass: der Kompass
      fossil: das Fossil
      oar: das Ruder
      pearl: der Bernstein
      starfish: der Seestern
  Sandwich:
    name: Proviant
    who: die Person mit {item.dat}
    is: hat [{item.a.acc}] dabei
    isNot: hat {item.kein.acc} dabei
    to: "{item.the} gehört"
    notTo: "{item.the} gehört nicht"
    mention: "{item.the}"
    items:
      cheese: das Käsebrot
      crab: das Krabbenbrot
      cress: die Brezel
      cucumber: das Gurkenbrot
      egg: das Eibrötchen
      ham: das Schinkenbrot
      hummus: die Frikadelle
      sardine: das Matjesbrötchen
      tomato: das Tomatenbrot
  Inflatable:
    name: Gummitier
    who: die Person mit {item.dat}
    is: planscht [mit {item.dat}]
    isNot: planscht nicht mit {item.dat}
    to: "{item.the} gehört"
    notTo: "{item.the} gehört nicht"
    mention: "{item.the}"
    items:
      crocodile: das Krokodil
      dinosaur: der Dino
      dolphin: der Delfin
      doughnut: die Ente
      flamingo: der Flamingo
      lobster: der Hummer
      swan: der Schwan
      unicorn: das Einhorn
  Hat:
    name: Kopfbedeckung
    who: die Person mit {item.dat}
    is: trägt [{item.a.acc}]
    isNot: trägt {item.kein.acc}
    to: "{item.the} gehört"
    notTo: "{item.the} gehört nicht"
    mention: "{item.the}"
    items:
      baseball cap: die Schirmmütze
      beret: die Baskenmütze
      boater: der Tirolerhut
      bobble hat: die Pudelmütze
      panama: der Panamahut
      sombrero: der Sombrero
      sou’wester: der Südwester
      sun visor: die Badekappe
sentences:
  before:
    - "{a} sitzt irgendwo links von {b.dat}."
    - "{b} sitzt irgendwo rechts von {a.dat}."
    - "{a} hat eine niedrigere Korbnummer als {b}."
    - "{b} sitzt weiter rechts am Strand als {a}."
  directly:
    - "{a} sitzt direkt links von {b.dat}."
    - "{b} sitzt gleich rechts neben {a.dat}."
    - "{a} sitzt genau einen Korb weiter links als {b}."
    - "{b} hat den Korb direkt rechts von {a.dat}."
  between:
    - "{b} sitzt irgendwo rechts von {a.dat} und irgendwo links von {c.dat}."
    - "{b} sitzt weiter rechts als {a}, aber weiter links als {c}."
    - "{b} sitzt weiter links als {c}, aber weiter rechts als {a}."
  offset:
    - "{a} sitzt genau {gap} weiter links als {b}."
    - "{b} sitzt genau {gap} weiter rechts als {a}."
  nextTo:
    - "{a} sitzt direkt neben {b.dat}."
    - "{a} und {b} sitzen Korb an Korb."
    - "{a} und {b} haben benachbarte Körbe."
  end:
    - "{a} hat einen der beiden äußeren Körbe."
    - "{a} sitzt entweder ganz links oder ganz rechts."
  odd: ["{a} hat eine ungerade Korbnummer."]
  even: ["{a} hat eine gerade Korbnummer."]
stories:
  - retells: Flamingo Overboard
    title: Flamingo in Seenot
    text: >-
      Wachbuch der Strandaufsicht. 12:02 Uhr: Badegast treibt ab, auffallend rosa, langer Hals. 12:15 Uhr: Badegast
      ist aufblasbar. 12:40 Uhr: Flamingo geborgen, Zustand schlaff. Wachleiter geht die {count} Strandkörbe ab, um die
      Angehörigen zu verständigen.
    question: Wem gehört der Flamingo?
    answer: Der Flamingo wurde {who.dat} übergeben, samt einem Vortrag über ablandigen Wind.
    asides: [{ about: "Gummitier: Flamingo", text: "So steht es im Wachbuch." }]
  - retells: Older Than the Hills
    title: Siebzig Millionen Jahre
    text: >-
      „Ein Fossil? Mit Zähnen?“ – „Mit großen, Frau Professor.“ – „Und wo ist es jetzt?“ – „Bei einem der {count}
      Strandkörbe. Man klopft damit den Windschutz fest.“ – „Man tut WAS?“
    question: Wer hat das Fossil gefunden?
    answer: Das Fossil kommt ins Museum, und {who} erhält dafür einen sehr schönen Gummihammer.
    asides: [{ about: "Fundstück: Fossil", text: "Die Professorin ringt nach Luft." }]
  - retells: One Scoop Left
    title: Die letzte Kugel
    text: >-
      Nico, heute hast du den Wagen. Die Leute aus den {count} Strandkörben nehmen immer dasselbe, alle ihre eigene
      Sorte. Pistazie reicht noch für EINE Kugel. Du weißt, für wen. Verkaufst du sie anderweitig, erfahre ich das.
      Onkel Gino
    question: Wer nimmt immer Pistazieneis?
    answer: Nico verteidigte die Kugel bis zum Abend, und dann wollte {who} mal etwas anderes probieren.
  - retells: A Gull’s-Eye View
    title: Die Möwe hat Zeit
    text: >-
      Seit neun Uhr steht dieselbe Möwe auf dem Geländer und sieht zu, wie in {count} Strandkörben der Proviant
      ausgepackt wird. Korbvermieter Petersen kennt diesen Blick. Er bedeutet Matjes. Da sollte man wohl jemanden warnen.
    question: Wer hat das Matjesbrötchen dabei?
    answer: Während Petersen {who.acc} warnte, holte sich die Möwe seine Bockwurst.
    asides: [{ about: "Proviant: Matjesbrötchen", text: "Die Möwe rückt ein Stück näher." }]
  - retells: Hold On to Your Hat
    title: Gut behütet
    text: >-
      GEFUNDEN auf einem Deichschaf: ein Panamahut, angeweht aus Richtung der {count} Strandkörbe. Er steht ihm gut. Um
      baldige Abholung wird gebeten, das Schaf hat mit der Krempe angefangen.
    question: Wem gehört der Panamahut?
    answer: Der Hut ging zu gut zwei Dritteln an {who.acc} zurück.
    asides: [{ about: "Kopfbedeckung: Panamahut", text: "Das Schaf kaut weiter." }]
  - retells: Wish You Were Where?
    title: Aber bitte mit Sahne
    text: >-
      „Komm zum Kaffee, mein Strandkorb heißt Sandfloh“, stand auf der Karte. Tante Hedwig ist dreimal umgestiegen, und
      nun sind die Schilder aller {count} Körbe beim Lackieren. Sie trägt eine Friesentorte. Es sind dreißig Grad.
    question: Welcher Korb heißt „Sandfloh“?
    answer: Tante Hedwig und die Torte erreichten Korb {answer}, beide leicht aufgelöst.
  - retells: Ring Any Bells?
    title: Der Ring des Frischvermählten
    text: >-
      Vier Tage bin ich verheiratet, vier Tage, und mein Ring liegt unter der Seebrücke! Ich sehe ihn blinken! Um drei
      kommt meine Frau von der Massage. In einem der {count} Strandkörbe soll jemand einen Schnorchel haben. Wer? Schnell!
    question: Wer ist zum Schnorcheln hier?
    answer: Um zwei Minuten vor drei tauchte {who} mit dem Ring wieder auf.
  - retells: The Councillor Earns His Stripes
    title: Frisch gestrichen
    text: >-
      Sehr geehrte Kurverwaltung, beim Pressetermin vor Ihren {count} Strandkörben habe ich mich volksnah an einen
      davon gelehnt. Mein Sakko ist nun rot kariert. Angeblich hing dort ein Zettel. In meinem Amt kann man nicht alles
      lesen. Ich verlange den Namen! Dr. Brasse, Landrat
    question: Wem gehört der rote Korb?
    answer: Das Büro des Landrats entschuldigte sich vorsorglich bei {who.dat} und ersetzte die Farbe.
    asides: [{ about: "Farbe: rot", text: "Der Landrat behält sich Schritte vor." }]
  - retells: To Whom It May Concern
    title: Post aus Bornholm
    text: >-
      Vor dreißig Jahren warf ein Mädchen auf Bornholm eine Flaschenpost ins Meer. Letzte Woche kam die Antwort,
      unterschrieben nur mit „Gruß aus einem von {count} Strandkörben“. Nun hat die Absenderin von damals die Fähre
      genommen und möchte Guten Tag sagen.
    question: Wer hat die Flaschenpost gefunden?
    answer: Die Absenderin schüttelte {who.dat} die Hand und meinte, mit der gewöhnlichen Post gehe es auch kaum schneller.
  - retells: Frank’s Usual
    title: Für Fiete wie immer
    text: >-
      Fiete hat den Bootsanhänger der Segeljugend geflickt und will keinen Cent dafür. Also wurde für das größte
      Eis der Promenade zusammengelegt. Wie alle in den {count} Strandkörben isst Fiete nur eine einzige Sorte. Jetzt stehen
      die Kinder am Eiswagen, und keines hat gefragt, welche.
    question: Welches Eis isst Fiete?
    answer: Die Kinder kauften fünf Kugeln {answer}, und drei davon kamen an.
  - retells: Never Smile at a Crocodile
    title: Vorsicht, bissig
    text: >-
      „In einem von den Strandkörben wohnt ein Krokodil.“ – „Das ist aus Gummi, Anton.“ – „In welchem?“ – „Keine Ahnung. Es
      sind {count}, und die Leute sehen alle noch vollständig aus.“ – „Ich geh da erst vorbei, wenn du es weißt.“
    question: Zu welchem Korb gehört das Krokodil?
    answer: Die beiden fragten bei Korb {answer} nach, und jetzt will Anton dort nicht mehr weg.
  - retells: Rare Visitor
    title: Besuch auf Bahn neun
    text: >-
      Was hat einen krummen Schnabel, eine Frisur wie ein Fächer und auf dem Minigolfplatz nichts verloren? Der Pächter
      hat Bahn neun gesperrt und braucht ein Gutachten. In einem der {count} Strandkörbe soll jemand sitzen, der Vögel zählt.
    question: Wer ist zum Vogelzählen hier?
    answer: „Ein Wiedehopf“, hauchte {who} und machte mit zitternder Hand einen Strich.
  - retells: Picnic Swap
    title: Da ist der Wurm drin
    text: >-
      An der Haltestelle standen zwei gleiche Kühltaschen, und der Köderhändler griff nach der falschen. Er besitzt nun
      ein Eibrötchen. In einem der {count} Strandkörbe freut sich derweil jemand nichts ahnend auf ein Pfund Wattwürmer.
    question: Wem gehört das Eibrötchen?
    answer: Der Köderhändler erreichte {who.acc}, als der Reißverschluss schon halb offen war.
  - retells: Pun and Games
    title: Flacher als das Watt
    text: >-
      Liebe Gäste, als Kurdirektorin habe ich die Namen aller {count} Strandkörbe geprüft und dabei einiges
      durchgemacht. Aber nur bei „Watt ihr wollt“ musste ich mich in den Sand setzen. Wer das zu verantworten hat, möge
      vortreten und den Pokal abholen.
    question: Wem gehört der Korb „Watt ihr wollt“?
    answer: „Meer habe ich nie gewollt“, sagte {who} und musste den Pokal beinahe wieder abgeben.
  - retells: "Forecast: Changeable"
    title: Schietwetter in Sicht
    text: >-
      Keine Wolke am Himmel, und doch trägt in einem der {count} Strandkörbe jemand einen Südwester. Der Leiter der
      Kurkapelle ist lange genug an der Küste, um so etwas ernst zu nehmen. Bevor er die Noten verteilt, hätte er da
      eine Frage.
    question: Wer trägt den Südwester?
    answer: Der Kapellmeister hörte auf {who.acc}, zog in die Wandelhalle um und hatte zum ersten Mal ein volles Haus.
  - retells: A Pearl of Great Price
    title: Das Gold des Nordens
    text: >-
      Beim Bäcker war der Bernstein groß wie eine Pflaume, beim Friseur wie eine Faust. Als der Juwelier davon hörte,
      war es ein Kohlkopf. Der Mann hat seinen Laden zugesperrt und eilt mit einer Schubkarre zu den {count} Strandkörben.
    question: Bei welchem Korb soll der Juwelier fragen?
    answer: In Korb {answer} durfte der Juwelier den Fund bewundern, sobald er seine stärkste Lupe gefunden hatte.
  - retells: Strings Attached
    title: Auf Empfang
    text: >-
      Durchsage des Hafenmeisters: Um meine Antenne hat sich ein Kiteschirm gewickelt. Seitdem empfange ich
      nur noch eine dänische Taxizentrale. Wer daran hing, sitzt jetzt in einem der {count} Strandkörbe und holt das
      Ding bitte ab.
    question: Wer ist zum Kitesurfen hier?
    answer: Der Schirm ist wieder bei {who.dat}, und dem Hafenmeister fehlen die Dänen ein bisschen.
  - retells: True Blue
    title: Genau dieses Türkis
    text: >-
      Ich hab sie! Die Farbe fürs Bad! Türkis, Günther, aber das RICHTIGE Türkis. Einer der {count} Strandkörbe ist so
      gestrichen, und ich komme erst heim, wenn man mir verrät, was auf der Dose stand. Essen ist in der Truhe.
    question: Wem gehört der türkise Korb?
    answer: Leider hatte {who} die Farbe aus vier Resten zusammengerührt.
  - retells: Sealed Off
    title: Bitte nicht stören
    text: >-
      Hinter dem letzten der {count} Strandkörbe schläft ein junger Seehund. Er ist kerngesund, zahlt keine Kurtaxe und
      darf nicht geweckt werden. Die Frau von der Seehundstation muss wissen, wer dort sitzt.
    question: Wer hat den letzten Korb?
    answer: Drei Tage lang blätterte {who} die Zeitung nur ganz leise um.
  - retells: The Thousandth Cornet
    title: Die tausendste Waffel
    text: >-
      Ein Jahr lang Eis umsonst versprach der Kiosk für die tausendste Waffel der Saison. Beim Kassensturz merkt die
      Chefin: Das war gestern. Es war Karamell, und es ging an einen der {count} Strandkörbe, wo niemand je die Sorte wechselt.
    question: Wer nimmt immer Karamelleis?
    answer: "{who} hat gewonnen und fragt schon nach den Öffnungszeiten im Januar."
  - retells: Start of the Season
    title: Saisonbeginn
    text: >-
      Am ruhigen Ende der Bucht stehen {count} Strandkörbe. Zu Ostern werden sie aus dem Schuppen geholt, gelüftet und
      frisch gestrichen.
    question: Wer hat den gelben Korb?
    answer: Der gelbe Korb gehört {who.dat}.
  - retells: What’s in a Hut Name?
    title: Mehr als eine Nummer
    text: >-
      Die Kurverwaltung kennt die {count} Strandkörbe unter der Steilküste nur als Nummern. Die Stammgäste haben ihnen
      auch Namen gegeben und Schilder dafür gemalt.
    question: Wem gehört der Korb „Möwennest“?
    answer: Im „Möwennest“ sitzt {who}.
  - retells: Same Week Every Year
    title: Alle Jahre wieder im August
    text: >-
      Jeden Sommer mieten dieselben {count} Leute die Strandkörbe an der Mole. Sie frühstücken zusammen und gehen dann
      ihren Hobbys nach.
    question: Wer ist zum Angeln hier?
    answer: Zum Angeln ist {who} hier.
  - retells: After the Gale
    title: Nach dem Sturm
    text: >-
      Die ganze Nacht hat es gestürmt. Am Morgen suchen die Leute aus den {count} Strandkörben das Ufer ab, und niemand
      kommt mit leeren Händen zurück.
    question: Wer hat das Ruder gefunden?
    answer: Gefunden hat es {who}.
  - retells: Lunch on the Steps
    title: Seeluft macht hungrig
    text: Um eins werden in {count} Strandkörben die Tischchen ausgeklappt, und alle packen ihren Proviant aus.
    question: Wer hat das Krabbenbrot dabei?
    answer: Das Krabbenbrot gehört {who.dat}.
  - retells: A Calm Sea
    title: Spiegelglatte See
    text: >-
      Am Sonntag liegt das Meer so still da, dass alle hineinwollen. In jedem der {count} Strandkörbe wird ein großes
      Gummitier aufgepustet.
    question: Welches Gummitier gehört Gesa?
    answer: Gesa planscht mit {answer.dat}.
