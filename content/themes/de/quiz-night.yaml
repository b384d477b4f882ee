translates: quiz-night
name: Der Quizabend
description: Ratefüchse, ihre Punkte und ihre Ausgaben bei der Tombola.
headline: Wer holt den Pokal?
words: { verb: holte, is: war, are: waren, person: die Person, people: die Personen, place: die Punktzahl, places: die Punktzahlen }
axis:
  name: Punktzahl
  who: die Person mit {item}n
  is: holte [{item}]
  isNot: holte nicht {item}
  mention: das Ergebnis von {item}n
  items:
    { 35 points: 35 Punkte, 40 points: 40 Punkte, 45 points: 45 Punkte, 50 points: 50 Punkte, 55 points: 55 Punkte,
      60 points: 60 Punkte, 65 points: 65 Punkte, 70 points: 70 Punkte, 75 points: 75 Punkte }
categories:
  Contestant:
    name: Name
    who: "{item}"
    traits:
      woman: { name: Frau, is: war eine Frau }
      man: { name: Mann, is: war ein Mann }
    items:
      Arthur: { name: Achim, gender: m }
      Brenda: { name: Birgit, gender: f }
      Carlos: { name: Carlos, gender: m }
      Diana: { name: Diana, gender: f }
      Frank: { name: Frank, gender: m }
      Grace: { name: Gisela, gender: f }
      Kevin: { name: Klaus, gender: m }
      Maria: { name: Monika, gender: f }
      Omar: { name: Omar, gender: m }
      Priya: { name: Petra, gender: f }
      Thomas: { name: Thomas, gender: m }
      Wendy: { name: Waltraud, gender: f }
  Raffle:
    name: Lose
    words: { verb: zahlte, less: weniger, more: mehr, least: am wenigsten, most: am meisten, much: viel, place: der Betrag, places: die Beträge }
    who: die Person, die {item} für Lose ausgab,
    is: gab [{item}] für Lose aus
    isNot: gab nicht {item} für Lose aus
    mention: der Betrag von {item}
    sentences:
      before:
        - "{a} gab weniger für Lose aus als {b}."
        - "{b} gab mehr für Lose aus als {a}."
        - "{b} ließ mehr Geld bei der Tombola als {a}."
      between: ["{b} gab mehr für Lose aus als {a}, aber weniger als {c}."]
      directly: &sum
        - "{a} gab {gap} weniger für Lose aus als {b}."
        - "{b} gab {gap} mehr für Lose aus als {a}."
      offset: *sum
      nextTo: &sumApart ["{a} gab für Lose genau {gap} mehr oder weniger aus als {b}."]
      apart: *sumApart
      end: ["{a} gab für Lose entweder am meisten oder am wenigsten aus."]
      total: ["{a} und {b} gaben zusammen {total} für Lose aus.", "Zusammen kauften {a} und {b} Lose für {total}."]
      multiple: ["{a} gab {times} so viel für Lose aus wie {b}."]
    items: { £2: 2 €, £3: 3 €, £4: 4 €, £6: 6 €, £8: 8 €, £9: 9 €, £10: 10 €, £12: 12 €, £15: 15 € }
  Mascot:
    name: Maskottchen
    who: die Person mit {item.dat}
    is: hatte [{item.acc}] dabei
    isNot: hatte {item.kein.acc} dabei
    to: "{item.the} gehört"
    notTo: "{item.the} gehört nicht"
    mention: "{item.the}"
    traits:
      bird: { name: Vogel, is: hatte einen Vogel als Maskottchen }
      mammal: { name: Säugetier, is: hatte ein Säugetier als Maskottchen }
      pet: { name: Haustier, is: hatte ein Haustier als Maskottchen }
      wild animal: { name: Wildtier, is: hatte ein Wildtier als Maskottchen }
    items:
      budgie: der Wellensittich
      canary: der Kanarienvogel
      gorilla: der Gorilla
      hamster: der Hamster
      ostrich: der Strauß
      penguin: der Pinguin
      poodle: der Pudel
      walrus: das Walross
  Drink:
    name: Getränk
    who: die Person mit {item.dat}
    is: trank [{item}]
    isNot: trank {item.kein.acc}
    mention: "{item.the}"
    traits:
      hot: { name: heiß, is: trank etwas Heißes }
      cold: { name: kalt, is: trank etwas Kaltes }
      fruity: { name: fruchtig, is: trank etwas Fruchtiges }
      not fruity: { name: ohne Frucht, is: hatte ein Getränk ohne Frucht }
    items:
      apple juice: die Apfelschorle
      cocoa: der Kakao
      coffee: der Kaffee
      hot lemon: die heiße Zitrone
      iced water: das Eiswasser
      lime cordial: der Limettensaft
      orangeade: die Orangenlimo
      tea: der Schwarztee
  Subject:
    name: Thema
    who: die Person mit dem Thema {item}
    is: wählte [das Thema {item}]
    isNot: wählte nicht das Thema {item}
    mention: das Thema {item}
    items:
      astronomy: Astronomie
      cheese: Käse
      cricket: Fußball
      dinosaurs: Dinosaurier
      flags: Flaggen
      opera: Oper
      poetry: Lyrik
      railways: Eisenbahn
      volcanoes: Vulkane
  Table:
    name: Tisch
    who: die Person an {item.dat}
    is: saß [an {item.dat}]
    isNot: saß nicht an {item.dat}
    mention: der Tisch an {item.dat}
    items:
      clock: die Standuhr
      coat rack: die Garderobe
      dartboard: die Dartscheibe
      door: die Tür
      hatch: die Durchreiche
      piano: das Klavier
      radiator: die Heizung
      stage: die Bühne
      window: das Fenster
sentences:
  before:
    - "{a} holte weniger Punkte als {b}."
    - "{b} holte mehr Punkte als {a}."
    - "{b} schnitt besser ab als {a}."
    - "{a} hatte eine niedrigere Punktzahl als {b}."
  between:
    - "{b} schnitt besser ab als {a}, aber schlechter als {c}."
    - "{b} holte mehr Punkte als {a}, aber weniger als {c}."
  directly: &gap
    - "{a} lag am Ende {gap} hinter {b.dat}."
    - "{b} hatte {gap} Vorsprung vor {a.dat}."
    - "{b} holte {gap} mehr als {a}."
    - "{a} holte {gap} weniger als {b}."
  offset: *gap
  nextTo: &apart
    - "{a} und {b} lagen am Ende {gap} auseinander."
    - "Zwischen {a.dat} und {b.dat} lagen {gap}."
  apart: *apart
  end:
    - "{a} landete entweder auf dem ersten oder auf dem letzten Platz."
    - "{a} hatte entweder die meisten oder die wenigsten Punkte."
stories:
  - retells: Brain of Lower Wick
    title: Der klügste Kopf von Niederwiesen
    text: >-
      Der Quizmaster hat {count} Punktzahlen ausgerechnet, dem Thekenteam gedankt und allen einen guten Heimweg
      gewünscht. Nur wer gewonnen hat, hat er nicht gesagt. Der Pokal steht noch da, und der Hausmeister klappert mit
      den Schlüsseln.
    question: Wer hatte die meisten Punkte?
    answer: "{who} fand den Pokal am Morgen vor der Haustür, neben der Brötchentüte."
  - retells: The Wooden Spoon
    title: Die rote Laterne
    text: >-
      Jeden Winter baue ich die rote Laterne für den letzten Platz beim Dorfquiz. Diesmal ist sie aus Birnbaum, mit
      Butzenscheiben, und bei aller Bescheidenheit viel schöner als der Pokal. Ich habe alle {count} im Verdacht,
      absichtlich falsch geantwortet zu haben.
    question: Wer hatte die wenigsten Punkte?
    answer: Ich brachte {who.dat} die Laterne und erfuhr, dass drei Wochen Vorbereitung dahintersteckten.
  - retells: Strictly for the Roof
    title: Zweckgebunden
    text: >-
      Das Quiz ist vorbei, und was die {count} Ratefüchse für Lose ausgegeben haben, fließt ins undichte Dach des
      Gemeindehauses. Birgit verlangt, dass ihr Anteil genau über ihrem Stammplatz verbaut wird. Der Dachdecker steht auf
      der Leiter und braucht eine Zahl.
    question: Wie viel gab Birgit für Lose aus?
    answer: Birgits {answer} reichen für alles bis auf die linke Schulter.
  - retells: A Night at the Aria
    title: Nie sollst du mich befragen
    text: >-
      Alle {count} hatten ein Spezialthema, und beim Thema Oper sollte man die Arie nur NENNEN. Wir bekamen sie ganz! Mit
      Wiederholung! Vom Stuhl herab! Erst nach zwanzig Minuten konnten die Punkte verlesen werden, und jetzt ruft dauernd
      der Kirchenchor an.
    question: Wer hatte das Thema Oper?
    answer: Geprobt wird montags, und {who} möge sich bitte ganz nach hinten stellen.
    asides: [{ about: "Thema: Oper", text: Die Gläser klirren immer noch. }]
  - retells: Draught Answers
    title: Es zieht!
    text: >-
      GEFUNDEN in meiner Hecke, Kirchgasse 4: ein Quizbogen ohne Namen. Kam aus dem Saalfenster geflogen, dürfte also
      derjenigen der {count} Personen gehören, die dort saß. Habe mir erlaubt, Frage sechs zu berichtigen. Lempel,
      Oberstudienrat a. D.
    question: Wer saß am Fenster?
    answer: Ausgerechnet bei Frage sechs war sich {who} ganz sicher gewesen.
  - retells: Ring of Truth
    title: Ein dunkler Fleck
    text: >-
      Frau Albers hat {count} Quizbögen ausgewertet und die Punkte vergeben, doch eine Antwort lässt ihr keine Ruhe. Sie
      liegt unter einem braunen Tassenrand. Frau Albers hat daran geleckt: Es ist Kakao.
    question: Wer trank den Kakao?
    answer: Nach einem kurzen Blick ins Lexikon wusste {who} wieder genau, was dort gestanden hatte.
  - retells: Hard Cheese
    title: Alles Käse
    text: >-
      Seit achtzehn Jahren stelle ich die Fragen beim Dorfquiz, und ich räume hiermit ein, dass Edamer nicht aus dem
      Allgäu stammt. An den {count} Ergebnissen ändert das nichts. Wer aber das Thema Käse hatte und mir anonym neun
      Seiten Einspruch samt Kostprobe geschickt hat, möge sich melden. Die Kostprobe ist alle.
    question: Wer hatte das Thema Käse?
    answer: "{who} hat ein zweites Stück geschickt, mit Literaturverzeichnis."
  - retells: Lucky Charms
    title: Mit Siegergarantie
    text: >-
      „Damit gewinnt man jedes Quiz!“, steht seit heute im Schaufenster von Spielwaren Huber. Gestern Abend hatten alle
      {count} ein Maskottchen dabei, auf irgendeines muss es also zutreffen. Herr Huber muss nur noch herausfinden,
      welches neben der höchsten Punktzahl saß.
    question: Welches Maskottchen brachte den Sieg?
    answer: Es war {answer.the}, der einzige Artikel, den Herr Huber gerade aus dem Sortiment genommen hat.
  - retells: Gently Does It
    title: Den Seinen gibt’s der Herr im Schlaf
    text: >-
      Von den {count} Personen beim Quiz schlief die an der Heizung ab Runde fünf. Ein Schnarcher wurde als Länderkennzeichen
      der Schweiz anerkannt und mitgezählt. Der Pfarrer, der seit Jahren schlecht schläft, möchte diesen Stuhl haben.
    question: Wer saß an der Heizung?
    answer: "{who} gibt den Stuhl her, aber nur gegen die Kirchenbank hinter der Säule."
  - retells: Older Than the Questions
    title: Post von Milo
    text: >-
      Liebe Quizleute, ich heiße Milo und bin 7. Mama sagt, bei euch haben {count} Leute mitgemacht und jemand kennt sich
      mit Dinosauriern aus. Das glaube ich nicht. Hier sind vierzig RICHTIGE Fragen. Bitte weitergeben.
    question: Wer hatte das Thema Dinosaurier?
    answer: Milo gab {who.dat} elf von vierzig Punkten und ein Fleißsternchen.
  - retells: One Hundred and Eighty
    title: Nerven wie Drahtseile
    text: >-
      Uns hat ja keiner gesagt, dass Quiz ist, also haben wir trainiert wie immer. Da saßen {count} Leute, und die Person
      an der Dartscheibe hat den ganzen Abend nicht gezuckt. Nicht mal, als Kalle ohne Brille geworfen hat. So jemanden
      brauche ich in der Mannschaft.
    question: Wer saß an der Dartscheibe?
    answer: „Was denn für Pfeile?“, fragte {who}.
  - retells: Full of Fizz
    title: Mit Kohlensäure
    text: >-
      Die Spielleitung bittet alle {count} Mitwirkenden um Entschuldigung für die Schnellraterunde, in der sie elfmal
      einen Schluckauf für den Summer gehalten hat. Sie führt den Vorfall auf die Orangenlimo zurück und bittet die
      betreffende Person um ein Gespräch.
    question: Wer trank die Orangenlimo?
    answer: "{who} lag neun von elf Malen richtig und hat gleich einen Kasten bestellt."
  - retells: Running Late
    title: Der letzte Zug
    text: >-
      Um zehn standen alle {count} Ergebnisse fest, und nun streitet das Publikum auf der Straße, ob der letzte Zug schon weg
      ist oder noch Verspätung hat. Wissen müsste es die Person mit dem Thema Eisenbahn, die vorhin die Uhr des
      Quizmasters nachgestellt hat.
    question: Wer hatte das Thema Eisenbahn?
    answer: Man fand {who.acc} auf dem Parkplatz, den Autoschlüssel in der Hand.
  - retells: Gorilla Tactics
    title: Affentheater
    text: >-
      Betrifft: Kreisquizliga. Ihre {count} Ergebnisse haben wir dankend erhalten. Ferner liegt uns der Bogen eines
      Plüschgorillas vor, dem offenbar irrtümlich ein Bleistift ausgehändigt wurde. Er hat sich für die Bezirksrunde
      qualifiziert. Wir bitten um die Unterschrift einer erziehungsberechtigten Person.
    question: Wem gehört der Gorilla?
    answer: Der Gorilla tritt am Neunten an, und {who} darf ihn fahren.
  - retells: The Grand Final
    title: Das große Finale
    text: >-
      Nach einem Winter voller Vorrunden standen {count} Personen im Finale der Dorfmeisterschaft. Erst ging es um Allgemeinwissen,
      dann um ein Thema nach Wahl.
    question: Wer wählte das Thema Astronomie?
    answer: Nach den Sternen griff {who}.
  - retells: Tuesday at the Plough
    title: Dienstags im Ochsen
    text: >-
      Im „Goldenen Ochsen“ ist dienstags Kneipenquiz, und wer mitmacht, bekommt ein Freigetränk. Diese Woche ließen sich
      {count} Gäste davon überzeugen.
    question: Wer hat gewonnen?
    answer: Gewonnen hat {who}.
  - retells: For Luck
    title: Toi, toi, toi
    text: >-
      Beim Quiz im Fährhaus bringen nach altem Brauch alle ein Plüschtier mit. Gestern saßen {count} davon auf den
      Tischen, und keines hat vorgesagt.
    question: Wem gehört der Pinguin?
    answer: Der Pinguin gehört {who.dat}.
  - retells: No Conferring
    title: Abschreiben verboten
    text: >-
      Damit niemand spickt, verteilte der Quizmaster die {count} Personen im Finale über den ganzen Saal. Danach musste er
      brüllen.
    question: Wer saß am Klavier?
    answer: Am Klavier saß {who}.
  - retells: In Aid of the Hall
    title: Für den guten Zweck
    text: >-
      Der Erlös des Quizabends geht an die Jugendfeuerwehr. In der Pause kauften alle {count} Ratenden Lose, denn verkauft
      wurde am einzigen Ausgang.
    question: Wie viel gab Gisela für Lose aus?
    answer: Gisela kaufte Lose für {answer}.
  - retells: Staff Quiz
    title: Wegen Betriebsquiz geschlossen
    text: >-
      Am Donnerstag machte die Stadtbücherei früher zu. Alle {count} Beschäftigten hatten ein Thema gewählt, und niemand
      konnte behaupten, es habe an Lesestoff gefehlt.
    question: Wer landete auf dem letzten Platz?
    answer: Das Schlusslicht war {who}.
  - retells: Half-Time Refreshments
    title: Denken macht Durst
    text: >-
      Die Fragen beim Vereinsquiz hatten es dieses Jahr in sich. Zur Halbzeit brauchten alle {count} erst einmal etwas
      zu trinken.
    question: Wer trank den Kaffee?
    answer: Der Kaffee war für {who.acc}.
  - retells: On the Air
    title: Auf Sendung
    text: >-
      Das Lokalradio hat jetzt ein Sonntagsquiz. In der ersten Sendung rieten {count} Personen mit, und dem Vernehmen nach
      hörten sogar noch mehr zu.
    question: Wie viele Punkte holte Klaus?
    answer: Klaus holte {answer}.
  - retells: Champions’ Night
    title: Abend der Legenden
    text: >-
      Zum zehnten Geburtstag lud die Quizliga {count} Größen von früher ein. Sie kamen mit ihren alten Themen und ihren
      noch älteren Maskottchen.
    question: Welches Thema hatte Monika?
    answer: Monika hatte das Thema {answer}.
  - retells: A Full House
    title: Volles Haus
    text: >-
      Beim Quizabend platzte das Schützenhaus aus allen Nähten. Die {count} Ratenden holten sich etwas zu trinken und
      setzten sich, wo gerade noch Platz war.
    question: Wer saß an der Bühne?
    answer: An der Bühne saß {who}.
