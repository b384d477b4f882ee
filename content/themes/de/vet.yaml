translates: vet
name: In der Tierarztpraxis
description: Haustiere, ihre Menschen und ihre Termine.
headline: Der Nächste, bitte!
words: { verb: kam, is: war, are: waren, person: das Tier, people: die Tiere, which: Welches Tier, place: der Termin, places: die Termine }
axis:
  name: Uhrzeit
  who: das Tier mit dem Termin {item.at}
  is: war [{item.at}] dran
  isNot: war nicht {item.at} dran
  mention: der Termin {item.at}
  items:
    { "8:30": "8:30", "8:45": "8:45", "9:00": "9:00", "9:15": "9:15", "9:30": "9:30", "9:45": "9:45", "10:00": "10:00",
      "10:15": "10:15", "10:30": "10:30", "10:45": "10:45", "11:00": "11:00", "11:15": "11:15" }
categories:
  Pet:
    name: Name
    who: "{item}"
    items:
      Biscuit: Brezel
      Clover: Chili
      Domino: Domino
      Fidget: Flocke
      Gizmo: Gizmo
      Humbug: Hopsi
      Juniper: Jojo
      Marble: Murmel
      Noodle: Nudel
      Pickle: Pünktchen
      Scout: Socke
      Truffle: Trüffel
      Waffle: Wuschel
  Animal:
    name: Tierart
    who: "{item.the}"
    is: war [{item.the}]
    isNot: war nicht {item.the}
    mention: "{item.the}"
    items:
      cat: die Katze
      chinchilla: das Chinchilla
      dog: der Hund
      ferret: das Frettchen
      gerbil: der Degu
      guinea pig: das Meerschweinchen
      hamster: der Hamster
      mouse: die Maus
      rabbit: das Kaninchen
  Owner:
    name: Mensch
    who: das Tier von {item}
    is: gehört [{item}]
    isNot: gehört nicht {item}
    mention: "{item}"
    items:
      Aisha: { name: Aylin, gender: f }
      Callum: { name: Carsten, gender: m }
      Eva: { name: Eva, gender: f }
      Imran: { name: Ingo, gender: m }
      Kenji: { name: Kemal, gender: m }
      Lola: { name: Lotte, gender: f }
      Owen: { name: Olga, gender: f }
      Rani: { name: Renate, gender: f }
      Sven: { name: Sven, gender: m }
      Uma: { name: Ute, gender: f }
      Victor: { name: Viktor, gender: m }
      Yusuf: { name: Yusuf, gender: m }
  Trouble:
    name: Wehwehchen
    who: das Tier mit {item.dat}
    is: hatte [{item}]
    isNot: hatte {item.kein.acc}
    mention: "{item.the}"
    items:
      bee sting: { name: der Bienenstich, is: "hatte [einen Bienenstich]" }
      cough: der Husten
      earache: das Ohrenweh
      itch: der Juckreiz
      limp: { name: das Hinkebein, is: "hatte [ein Hinkebein]" }
      rash: der Ausschlag
      runny nose: der Schnupfen
      splinter: { name: der Splitter, is: "hatte [einen Splitter]" }
      toothache: das Zahnweh
  Blanket:
    name: Decke
    who: das Tier mit der {item}en Decke
    is: hatte [die {item}e Decke]
    isNot: hatte nicht die {item}e Decke
    to: die {item}e Decke gehört
    notTo: die {item}e Decke gehört nicht
    mention: die {item}e Decke
    items: { blue: blau, green: grün, grey: grau, orange: orangefarben, pink: pink, red: rot, tartan: kariert, yellow: gelb }
  Village:
    name: Dorf
    who: das Tier aus {item}
    is: kam [aus {item}]
    isNot: kam nicht aus {item}
    mention: "{item}"
    items:
      Ashby: Altdorf
      Dunmore: Dornbach
      Eastwick: Eschau
      Foxton: Fuchsberg
      Holt: Holzheim
      Kirby: Kirchfeld
      Linton: Lindenau
      Norley: Neuried
      Upton: Ulmtal
  Toy:
    name: Spielzeug
    who: das Tier mit {item.dat}
    is: spielte [mit {item.dat}]
    isNot: spielte nicht mit {item.dat}
    mention: "{item.the}"
    items:
      banana: die Stoffbanane
      carrot: die Filzmöhre
      dinosaur: der Dino
      duck: die Gummiente
      fish: der Plüschfisch
      octopus: der Oktopus
      robot: der Roboter
      rocket: die Rakete
  Hid in:
    name: Versteck
    who: das Tier in {item.dat}
    is: hockte [in {item.dat}]
    isNot: hockte nicht in {item.dat}
    mention: "{item.the}"
    items:
      basket: der Korb
      bin: die Mülltonne
      box: der Karton
      bucket: der Eimer
      cupboard: der Schrank
      drawer: die Schublade
      plant pot: der Blumentopf
      sink: das Waschbecken
  Travel:
    name: Anreise
    who: das Tier, das mit {item.dat} kam,
    is: kam [mit {item.dat}]
    isNot: kam nicht mit {item.dat}
    mention: "{item.the}"
    items:
      bicycle: das Fahrrad
      boat: das Boot
      bus: der Bus
      car: das Auto
      taxi: das Taxi
      tractor: der Traktor
      train: der Zug
      van: der Lieferwagen
sentences:
  before:
    - "{a} war früher dran als {b}."
    - "{b} hatte einen späteren Termin als {a}."
    - "{a} war irgendwann vor {b.dat} an der Reihe."
    - "{b} wurde später aufgerufen als {a}."
  between:
    - "{b} war irgendwann nach {a.dat} und irgendwann vor {c.dat} an der Reihe."
    - "{b} war später dran als {a}, aber früher als {c}."
  directly: &gap
    - "{a} war {gap} vor {b.dat} dran."
    - "{b} war {gap} nach {a.dat} an der Reihe."
    - "{a} wurde {gap} früher aufgerufen als {b}."
    - "{b} wurde {gap} später untersucht als {a}."
  offset: *gap
  nextTo: &apart
    - "{a} war genau {gap} vor oder nach {b.dat} dran."
    - "Die Termine für {a.acc} und für {b.acc} lagen {gap} auseinander."
  apart: *apart
  end:
    - "{a} hatte entweder den ersten oder den letzten Termin."
    - "{a} war entweder zuerst oder zuletzt dran."
stories:
  - retells: That Sinking Feeling
    title: Das Becken guckt zurück
    text: >-
      Also, ich habe {count} Termine auf dem Zettel, alle Tiere haben sich irgendwo verkrochen, ich will mir nur kurz die
      Hände waschen, und da GUCKT mich das Waschbecken an. Ich schreie. Es schreit. Den ganzen Tag erzähle ich das schon
      herum, und mir fällt der Name nicht ein.
    question: Welches Tier hockte im Waschbecken?
    answer: Es war {who}. Um ein Haar hätte es ein Vollbad gratis gegeben.
  - retells: No Sleep Without It
    title: Nicht ohne meinen Dino
    text: >-
      Im Wartezimmer liegt ein gründlich durchgekauter Dino. Eines der {count} Tiere von heute Morgen wird ohne ihn kein
      Auge zutun, und die Nachbarschaft dann auch nicht. Die Sprechstundenhilfe hat den Terminkalender aufgeschlagen und
      den Fahrradhelm schon auf.
    question: Welches Tier vermisst den Dino?
    answer: Zum Sandmännchen war der Dino wieder bei {who.dat}, und die ganze Straße schlief durch.
  - retells: Patient Number One
    title: Mama will es genau wissen
    text: >-
      „Dein erster Tag als richtige Tierärztin! Wie viele waren es denn?“ – „Ich hatte {count} Termine, Mama.“ – „Und wer
      war zuerst dran? Ich sticke den Namen auf ein Kissen.“ In der Leitung wurde es still. Frau Dr. Martens war viel zu
      aufgeregt gewesen, um sich das zu merken.
    question: Welches Tier war zuerst dran?
    answer: Auf dem Kissen steht „{who}“, umrankt von kleinen Fieberthermometern.
  - retells: To Bee or Not to Bee
    title: Bienenstich ohne Sahne
    text: >-
      Sehr geehrte Frau Doktor, wie ich höre, hatte eines Ihrer {count} Tiere von heute früh eine Meinungsverschiedenheit
      mit einer meiner Bienen. Der Name ist mir nicht bekannt. Bitte leiten Sie beiliegenden Honig weiter. Im Namen des
      Volkes: Imker Brummer
    question: Welches Tier hatte den Bienenstich?
    answer: "{who} hat die Entschuldigung angenommen, schnuppert aber an keiner Blume mehr."
  - retells: Light Paws
    title: Lange Pfoten
    text: >-
      Die Tierärztin hat heute Morgen {count} Tiere untersucht. Seitdem fehlen ihr ein Kugelschreiber, die Armbanduhr und
      der Deckel der Thermoskanne. Sie möchte wirklich niemanden verdächtigen. Sie wüsste nur gern, rein interessehalber,
      wie das Frettchen hieß.
    question: Wie hieß das Frettchen?
    answer: Bei {who.dat} fand sich außerdem ein Teelöffel, den noch niemand vermisst hatte.
    asides: [{ about: "Tierart: Frettchen", text: Beim Hinausgehen klimperte es leise. }]
  - retells: When Was Waffle?
    title: Zettel für Oma
    text: >-
      Liebe Oma, danke, dass Wuschel bei dir übernachten darf! Die Medizin gibt es genau zwölf Stunden nach dem Termin von
      heute früh. Es waren {count} Tiere da, und ich weiß nicht mehr, wann wir dran waren. Der Löffel liegt auf dem Tisch.
      Zieh lieber die Ofenhandschuhe an.
    question: Wann war Wuschel dran?
    answer: Wuschel war {answer.at} dran und genau zwölf Stunden später unauffindbar.
  - retells: Last but Not Least
    title: Das verschlafene Jubiläum
    text: >-
      Der letzte der {count} Termine heute Vormittag war der zehntausendste seit Gründung der Praxis. Geplant waren ein
      Tusch und ein Präsentkorb für das Jubeltier. Leider waren alle in Gedanken schon beim Mittagessen.
    question: Welches Tier war zuletzt dran?
    answer: Das Präsent wurde nachgeliefert, und {who} freute sich sehr über die Holzwolle.
  - retells: Sven’s Brave Face
    title: Tapferer Sven
    text: >-
      Die {count} Tiere waren heute alle sehr gefasst. Nur Sven brauchte einen Stuhl, ein Glas Wasser und ein Stück
      Traubenzucker. Seine Tapferkeitsurkunde ist schon ausgestellt, und die Helferin findet, dass sein Tier dann auch
      eine verdient hat.
    question: Welches Tier gehört Sven?
    answer: Die zweite Urkunde ging an {who.acc}, für vorbildliche Betreuung eines Angehörigen.
    verbs: { Mensch: { is: "begleitete [{item}]", isNot: "begleitete nicht {item}" } }
  - retells: A Very Good Actor
    title: Ganz großes Theater
    text: >-
      Von meinen {count} Fällen heute Morgen beschäftigt mich das Hinkebein am meisten. Beim Hereinkommen war es links,
      beim Hinausgehen rechts, und in der Nähe der Leckerlidose kam es zu einer Spontanheilung. Das möchte ich in der
      Akte vermerken.
    question: Welches Tier hatte das Hinkebein?
    answer: "In der Akte von {who.dat} steht jetzt: „Überweisung ans Stadttheater.“"
  - retells: Down the Rabbit Hole
    title: Simsalabim
    text: >-
      Ich, der Große Zampanini, gefeiert von Bottrop bis Bad Ischl, trete um sechs auf, und mein Zylinder ist leer! Doch
      die Geister raunen mir zu, dass heute {count} Tiere in der Praxis waren, darunter ein Kaninchen von großer
      Ausstrahlung. Man bringe mir seinen Namen!
    question: Wie hieß das Kaninchen?
    answer: "{who} bekam am Abend deutlich mehr Applaus als Zampanini."
  - retells: All Aboard the Ark
    title: Land unter
    text: >-
      Hochwasser hin oder her, Termin ist Termin: Alle {count} Tiere waren heute pünktlich in der Praxis, eines davon mit
      dem Boot. Die Freiwillige Feuerwehr möchte es für ihren Kalender fotografieren und hat schon einen sehr kleinen
      Südwester besorgt.
    question: Welches Tier kam mit dem Boot?
    answer: Das Märzblatt zeigt nächstes Jahr {who.acc}, mit Südwester.
  - retells: Early Doors
    title: Frau Doktor hat verschlafen
    text: >-
      Den ersten ihrer {count} Termine hat die Tierärztin heute in Plüschpantoffeln bestritten. Der Mensch zum Tier sagte
      kein Wort und betrachtete eisern das Zeckenplakat. So viel Takt ist eine Schachtel Pralinen wert.
    question: Wer brachte das erste Tier?
    answer: "{answer} nahm die Pralinen und fragte: „Welche Pantoffeln?“"
  - retells: The Whole Tooth
    title: Post für die Zahnfee
    text: >-
      Liebe Zahnfee, machst du auch Tiere? Meine Mama ist Tierärztin und sie hatte heute {count} Termine und einer war
      Zahnweh. Ich kriege noch raus, wie das Tier heißt, damit du das richtige Körbchen findest. Dein Jakob
    question: Welches Tier hatte Zahnweh?
    answer: Jakob schrieb „{who}“ darunter, und am Morgen lag ein Euro im Napf.
  - retells: Think Pink
    title: Halbgott in Rosa
    text: >-
      Aushang: Bei einem der {count} Termine heute Morgen ist eine pinke Decke liegen geblieben. Sie wurde versehentlich
      mit den weißen Kitteln gekocht und kann am Empfang abgeholt werden. Der Herr Doktor bittet, von Komplimenten
      abzusehen.
    question: Welches Tier hatte die pinke Decke?
    answer: "{who} bekam die Decke zurück und erkannte sie in Weiß nicht wieder."
  - retells: Lola Rings Up
    title: Funkloch
    text: >-
      „Hier ist Lotte, ich war heute früh bei Ihnen. War das zweimal täglich ein Tropfen oder einmal täglich zw…“ Dann
      ist die Verbindung weg. Es gab heute {count} Termine, und die Kartei ist nach den Namen der Tiere sortiert.
    question: Welches Tier gehört Lotte?
    answer: Es ist {who}, und die Tropfen gehören übrigens nicht ins Futter.
  - retells: And Finally
    title: Mit letzter Tinte
    text: >-
      Die Praktikantin hat bei allen {count} Terminen zugesehen und brav notiert, was den Tieren fehlte. Kurz vor dem
      letzten war der Füller leer. Sie ahnt schon, wonach die Chefin morgen fragen wird.
    question: Was fehlte dem letzten Tier?
    answer: Die Praktikantin trug „{answer}“ mit Bleistift nach, und natürlich fragte kein Mensch danach.
  - retells: Cough Up
    title: Wer hat hier gehustet?
    text: >-
      Die {count} Termine des Vormittags sind geschafft, Mensch und Tier sind fort, nur eine Flasche Hustensaft steht noch
      auf dem Tresen. Die Sprechstundenhilfe könnte sie auf dem Heimweg vorbeibringen.
    question: Wem gehört das Tier mit dem Husten?
    answer: "{answer} war sehr dankbar und gab dafür den versehentlich eingesteckten Praxisstempel zurück."
  - retells: Morning Surgery
    title: Montagssprechstunde
    text: >-
      Es war ein ganz normaler Montag in der Praxis am Ulmenweg. Der Tierarzt behandelte {count} Tiere, jedes von
      einer anderen Art, und wurde nur einmal gebissen.
    question: Wie hieß das Chinchilla?
    answer: Das Chinchilla hieß {who}.
  - retells: In the Waiting Room
    title: Und was hat Ihrer?
    text: >-
      Leute, die sich auf der Straße nicht einmal grüßen, kommen im Wartezimmer sofort ins Gespräch. Am Mittag wussten
      {count} Menschen alles über die Tiere der anderen.
    question: Welches Tier gehört Renate?
    answer: Renate war mit {who.dat} da.
  - retells: Nothing Serious
    title: Halb so schlimm
    text: >-
      Frau Dr. Yildiz hatte vor der Mittagspause {count} Tiere auf dem Tisch. Jedem fehlte eine Kleinigkeit, und alle
      durften gleich wieder nach Hause.
    question: Welches Tier hatte den Splitter?
    answer: "{who} ist den Splitter jetzt los."
  - retells: A Country Practice
    title: Die Landpraxis
    text: >-
      Die Praxis in Hinterwalden ist die einzige weit und breit. Heute Morgen kamen {count} Tiere, jedes aus einem anderen
      Dorf.
    question: Welches Tier kam aus Kirchfeld?
    answer: Aus Kirchfeld kam {who}.
  - retells: A Frosty Morning
    title: Hundekälte
    text: >-
      Am Dienstag war es so kalt, dass alle {count} Tiere dick eingepackt in die Praxis kamen, jedes in seiner eigenen
      Decke.
    question: Welches Tier hatte die gelbe Decke?
    answer: In der gelben Decke steckte {who}.
  - retells: Something to Chew On
    title: Für brave Patienten
    text: >-
      In der Praxis am Stadtpark dürfen brave Tiere an die Spielzeugkiste. Heute waren {count} da, und die Helferin hat
      das Wort „brav“ großzügig ausgelegt.
    question: Welches Tier spielte mit dem Oktopus?
    answer: Den Oktopus hatte sich {who} geschnappt.
  - retells: The Locum
    title: Die Urlaubsvertretung
    text: >-
      Für zwei Wochen führt ein junger Kollege die Praxis. Am ersten Morgen hatte er {count} Tiere vor sich und keine
      Ahnung, wo hier irgendetwas liegt.
    question: Welches Tier war zuerst dran?
    answer: Den Anfang machte {who}.
  - retells: Booster Day
    title: Nur ein kleiner Piks
    text: >-
      Letzte Woche gingen die Erinnerungskarten hinaus, und heute standen {count} Menschen mit Tier und Impfpass vor der
      Tür.
    question: Welches Tier war zuletzt dran?
    answer: Den letzten Piks bekam {who}.
  - retells: Saturday Clinic
    title: Samstags geöffnet
    text: >-
      Für alle, die unter der Woche nicht können, öffnet die Praxis auch am Samstagvormittag. Diesmal standen {count}
      Termine im Kalender.
    question: Wann war Gizmo dran?
    answer: Gizmo war {answer.at} dran.
