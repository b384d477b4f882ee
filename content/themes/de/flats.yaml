translates: flats
name: Das Mietshaus
description: In jedem Stock wohnt jemand, mit Tür, Balkon und Hobby.
headline: Wer wohnt in welchem Stock?
words: { verb: wohnt, in: in, place: das Stockwerk, places: die Stockwerke }
axis:
  name: Stock
  who: die Person im {ordinal}n Stock
  is: wohnt [im {ordinal}n] Stock
  isNot: wohnt nicht im {ordinal}n Stock
categories:
  Resident:
    name: Name
    who: "{item}"
    mention: "{item}"
    items:
      Aziz: { name: Achim, gender: m }
      Bella: { name: Birgit, gender: f }
      Carlos: { name: Carlos, gender: m }
      Dina: { name: Dilek, gender: f }
      Emeka: { name: Erwin, gender: m }
      Freya: { name: Frieda, gender: f }
      Gita: { name: Gisela, gender: f }
      Hassan: { name: Hassan, gender: m }
      Ines: { name: Ines, gender: f }
      Jun: { name: Jürgen, gender: m }
      Kofi: { name: Konrad, gender: m }
      Lucia: { name: Luise, gender: f }
      Marek: { name: Marek, gender: m }
      Nadia: { name: Nora, gender: f }
  Door:
    name: Tür
    who: die Person mit der {item}en Tür
    is: hat [die {item}e Tür]
    isNot: hat nicht die {item}e Tür
    to: die {item}e Tür gehört
    notTo: die {item}e Tür gehört nicht
    mention: die {item}e Tür
    items:
      black: schwarz
      blue: blau
      cream: grau
      green: grün
      orange: türkis
      purple: violett
      red: rot
      white: weiß
      yellow: gelb
  Balcony:
    name: Balkon
    who: die Person mit {item.dat}
    is: hat [{item}] auf dem Balkon
    isNot: hat {item.kein.acc} auf dem Balkon
    to: "{item.the} gehör{item.t}"
    notTo: "{item.the} gehör{item.t} nicht"
    mention: "{item.the}"
    items:
      basil: das Basilikum
      chillies: { name: die Chilis, gender: pl }
      ferns: der Farn
      geraniums: die Geranien
      ivy: der Efeu
      lavender: der Lavendel
      mint: die Minze
      pansies: die Petunien
      tomatoes: die Tomaten
  Pet:
    name: Haustier
    who: die Person mit {item.dat}
    is: hat [{item.a.acc}]
    isNot: hat {item.kein.acc}
    to: "{item.the} gehört"
    notTo: "{item.the} gehört nicht"
    mention: "{item.the}"
    items:
      budgie: der Wellensittich
      canary: der Kanarienvogel
      gecko: der Gecko
      gerbil: die Rennmaus
      goldfish: der Goldfisch
      kitten: das Kätzchen
      poodle: der Pudel
      rat: die Ratte
      terrapin: die Schildkröte
  Hobby:
    name: Hobby
    is: entspannt [beim {item}]
    isNot: entspannt nicht beim {item}
    mention: das Hobby {item}
    items:
      astronomy: { name: das Sternegucken, who: "die Person, die Sterne guckt," }
      baking: { name: das Backen, who: "die Person, die backt," }
      chess: { name: das Schach, who: "die Person, die Schach spielt," }
      drawing: { name: das Zeichnen, who: "die Person, die zeichnet," }
      knitting: { name: das Stricken, who: "die Person, die strickt," }
      origami: { name: das Origami, who: "die Person, die Origami faltet," }
      pottery: { name: das Töpfern, who: "die Person, die töpfert," }
      sewing: { name: das Nähen, who: "die Person, die näht," }
      yoga: { name: das Yoga, who: "die Person, die Yoga macht," }
  Music:
    name: Musik
    who: der {item}fan
    is: hört [{item}]
    isNot: hört {item.kein.acc}
    mention: "{item.the}"
    items:
      disco: { name: die Schlager, gender: pl }
      folk: die Volksmusik
      gospel: der Gospel
      hip-hop: { name: der Hip-Hop, who: der Hip-Hop-Fan }
      jazz: der Jazz
      opera: die Opern
      reggae: der Blues
      rock: der Rock
      salsa: die Salsa
  Job:
    name: Arbeitsplatz
    who: die Person aus {item.dat}
    is: arbeitet [in {item.dat}]
    isNot: arbeitet nicht in {item.dat}
    mention: "{item.the}"
    items:
      barber: der Friseursalon
      chef: die Kantine
      electrician: der Elektroladen
      firefighter: die Feuerwache
      journalist: die Redaktion
      lawyer: die Kanzlei
      midwife: der Kreißsaal
      paramedic: die Apotheke
      translator: die Sprachschule
  Grumble:
    name: Ärgernis
    who: die Person, die über {item.acc} schimpft,
    is: schimpft [über {item.acc}]
    isNot: schimpft nicht über {item.acc}
    mention: der Ärger über {item.acc}
    items:
      décor: die Kehrwoche
      heating: die Heizung
      intercom: die Klingel
      lighting: das Flurlicht
      noise: der Lärm
      parking: der Parkplatz
      plumbing: der Abfluss
      rent: die Miete
  Delivery:
    name: Lieferung
    who: ["die Person mit {item.dat}", "die Person, die {item.acc} bestellt hat,"]
    is: hat [{item.acc}] bestellt
    isNot: hat {item.kein.acc} bestellt
    to: "{item.the} gehört"
    notTo: "{item.the} gehört nicht"
    mention: "{item.the}"
    items:
      armchair: der Sessel
      desk: der Schreibtisch
      fridge: der Kühlschrank
      kettle: der Wasserkocher
      lamp: die Lampe
      mattress: die Matratze
      rug: der Teppich
      sofa: das Sofa
      wardrobe: die Kommode
sentences:
  before:
    - "{a} wohnt irgendwo unter {b.dat}."
    - "{b} wohnt irgendwo über {a.dat}."
    - "{b} wohnt weiter oben als {a}."
    - "{a} wohnt weiter unten als {b}."
  directly:
    - "{a} wohnt direkt unter {b.dat}."
    - "{b} wohnt direkt über {a.dat}."
    - "{b} wohnt genau einen Stock höher als {a}."
    - "{a} wohnt genau einen Stock tiefer als {b}."
  offset:
    - "{a} wohnt genau {gap} unter {b.dat}."
    - "{b} wohnt genau {gap} über {a.dat}."
    - "{b} wohnt genau {gap} höher als {a}."
    - "{a} wohnt genau {gap} tiefer als {b}."
  apart:
    - "{a} wohnt genau {gap} über oder unter {b.dat}."
    - "{a} und {b} wohnen genau {gap} auseinander."
  nextTo:
    - "{a} wohnt direkt über oder direkt unter {b.dat}."
    - "{a} und {b} wohnen in benachbarten Stockwerken."
stories:
  - retells: To Me, to You
    title: Einmal anheben, bitte
    text: >-
      „Wie hoch?“ – „Sind {count} Stockwerke, in jedem eine Wohnung.“ – „Aufzug?“ – „Kaputt.“ – „Und wer kriegt das Sofa?“ – „Der
      Lieferschein ist nass geworden.“ – „Dann setz ich mich jetzt da drauf, Manni, bis du weißt, wie weit es rauf muss.“
    question: In welchen Stock muss das Sofa?
    answer: Bei Stockwerk {answer} war es geschafft, und die beiden saßen eine halbe Stunde Probe.
    asides: [{ about: "Lieferung: Sofa", text: "Manni reibt sich schon mal das Kreuz." }]
  - retells: Aria of Concern
    title: Die Arie im Steigrohr
    text: >-
      Jeden Morgen um sieben stirbt in meinen Wasserrohren ein Sopran. Ich bin hier der Hausmeister, {count} Stockwerke,
      {count} Parteien, und eine davon stellt die Oper immer kurz vor Schluss ab. Elfmal habe ich die arme Frau jetzt
      husten hören. Kommt sie durch oder nicht?
    question: Wer hört Opern?
    answer: Ich habe mir bei {who.dat} den letzten Akt geliehen und war danach zu erschüttert, um die Tonnen rauszustellen.
    asides: [{ about: "Musik: Opern", text: "Die Ungewissheit macht mich fertig." }]
  - retells: Something on the Ceiling
    title: Ablesung nicht möglich
    text: >-
      Wir wollten heute Ihre Zähler ablesen. Dies war nicht möglich. Grund: IM HAUSFLUR KLEBT EIN GECKO AN DER DECKE.
      Wir kommen wieder, sobald ihn jemand aus einem der {count} Stockwerke abgenommen hat. Sie finden uns im Auto.
    question: Wem gehört der Gecko?
    answer: Obwohl {who} den Gecko sofort holte, wurde der Verbrauch vom Gehweg aus geschätzt.
  - retells: Not Due Till Tuesday
    title: Termin war erst Dienstag
    text: >-
      Das Taxi hält vor dem Haus, und die Frau auf der Rückbank sagt nein, bis zur Klinik schafft sie es NICHT, und der
      Fahrer ist sicher, dass in einem der {count} Stockwerke jemand aus dem Kreißsaal wohnt, ganz sicher, wenn er doch
      bloß einen Namen hätte, den er ins Treppenhaus brüllen kann!
    question: Wer arbeitet im Kreißsaal?
    answer: Schon war {who} zur Stelle, und das Taxi fuhr mit einem Fahrgast mehr weiter.
    asides: [{ about: "Arbeitsplatz: Kreißsaal", text: "Es eilt übrigens." }]
  - retells: Windfalls
    title: Alles Gute kommt von oben
    text: >-
      An die Parteien aller {count} Stockwerke! Zweimal fiel mir diese Woche von einem Ihrer Balkone eine Tomate auf den
      Hut. Die zweite habe ich gegessen. Es war die beste seit meiner Kindheit, und ich ersuche um Saatgut.
      A. von Lobenstein, Oberstudienrat a. D.
    question: Wer hat Tomaten auf dem Balkon?
    answer: Herr von Lobenstein bekam von {who.dat} ein Tütchen Samen und ein Fleckenmittel.
  - retells: Your Move
    title: Sie sind am Zug
    text: >-
      Jeden Morgen wischt Frau Petrović alle {count} Stockwerke und macht dann einen Zug auf dem Schachbrett im Hausflur.
      Jede Nacht zieht jemand aus dem Haus dagegen. Nach fünf Monaten sieht sie ein Matt in zwei Zügen, und so etwas
      überbringt man persönlich.
    question: Wer spielt Schach?
    answer: Frau Petrović gab {who.dat} die Hand und erfuhr, dass die eigene Dame gefesselt war.
  - retells: The Plumber Leaves His Mark
    title: Ein bleibender Eindruck
    text: >-
      Der Schornsteinfeger war in allen {count} Stockwerken und hat sich unterwegs zum Verschnaufen an eine frisch
      gestrichene Tür gelehnt. Er ist jetzt hinten türkis. Wie die Tür aussieht, mag er sich kaum vorstellen.
    question: Wer hat die türkise Tür?
    answer: Der Schornsteinfeger beichtete es {who.dat}, doch der Abdruck bleibt, denn so etwas soll Glück bringen.
  - retells: Serenade
    title: Das Ständchen
    text: >-
      Rüdiger hat eine Gitarre, eine Rose und ein Lied, in dem sich neunmal etwas auf Luise reimt. Über ihm liegen
      {count} Stockwerke mit je einem Balkon. Beim letzten Haus hat er geraten, und seitdem schreibt ihm eine
      pensionierte Amtsrichterin.
    question: In welchem Stock wohnt Luise?
    answer: Rüdiger sang zu Stockwerk {answer} hinauf, und Luise kam herunter, um die Gitarre zu stimmen.
  - retells: Any Other Business
    title: Tagesordnungspunkt Verschiedenes
    text: >-
      Protokoll der Hausversammlung. Anwesend: alle {count} Parteien, jede mit einer Beschwerde. Zum Thema Parkplatz
      wurde fünfzig Minuten vorgetragen, mit Folien. Die vortragende Person wurde aus Notwehr mit der Sache betraut. Der
      Name fehlt, da die Schriftführung eingenickt war.
    question: Wer schimpft über den Parkplatz?
    answer: Zuständig ist nun {who}, übrigens ohne ein Auto zu besitzen.
    asides: [{ about: "Ärgernis: Parkplatz", text: "Weitere Folien liegen bereit." }]
  - retells: Selling Like Hot Cakes
    title: Wie warme Semmeln
    text: >-
      ZU VERKAUFEN: charmanter Altbau, {count} Stockwerke, voll vermietet. Stuck, Dielen, samstags Duft von
      Streuselkuchen im Treppenhaus. (Notiz der Maklerin: Besichtigung ist am Mittwoch. Herausfinden, wer da backt, und
      betteln.)
    question: In welchem Stock wird gebacken?
    answer: Die Maklerin hatte in Stockwerk {answer} Erfolg, und der Käufer sagte mit vollem Mund zu.
  - retells: Who’s a Pretty Boy?
    title: Tür schließt
    text: >-
      Montagebericht. Störung: Aufzug sagt „Tür schließt“, obwohl sie offen bleibt. In allen {count} Stockwerken geprüft.
      Lautsprecher getauscht. Lautsprecher erneut getauscht. Störung sagt jetzt auch „Gib Küsschen“. Hat im Haus jemand
      einen Wellensittich?
    question: Wem gehört der Wellensittich?
    answer: Der Monteur klingelte bei {who.dat}, und ein Stimmchen rief „Aufwärts!“.
  - retells: A Letter from Lisbon
    title: Post aus Lissabon
    text: >-
      Frau Gerlach vom Kiosk hat einen Brief auf Portugiesisch bekommen, oben ein Wappen, in der Mitte eine sehr große
      Zahl. Seitdem schläft sie nicht mehr. Sie bringt die Zeitung in alle {count} Stockwerke und ist sicher, dass dort
      jemand in der Sprachschule arbeitet.
    question: Wer arbeitet in der Sprachschule?
    answer: Schonend brachte {who} Frau Gerlach bei, dass es eine Telefonnummer ist.
  - retells: Good Vibrations
    title: Der Takt von oben
    text: >-
      Ich bin der Schuster im Erdgeschoss. Über mir liegen {count} Stockwerke, überall läuft Musik, aber ich hämmere zu
      der aus dem ersten. Nie habe ich so gut besohlt. Jetzt ziehe ich mit dem Laden um und habe keine Ahnung, wie das
      Zeug heißt.
    question: Welche Musik läuft im ersten Stock?
    answer: Im Plattenladen verlangte der Schuster {answer}, aber bitte so wie durch die Decke.
  - retells: Some Like It Hot
    title: Scharf beobachtet
    text: >-
      Der Fensterputzer arbeitet sich durch alle {count} Stockwerke und nascht auf jedem Balkon ein wenig, als Trinkgeld.
      Heute ist er an die Chilis geraten. Sobald er wieder sprechen kann, möchte er sich entschuldigen.
    question: Wer hat Chilis auf dem Balkon?
    answer: Wortlos reichte {who} einen Liter Milch aus dem Fenster.
  - retells: The Watcher at the Window
    title: Tilda und der Komet
    text: >-
      Am Donnerstag kommt ein Komet, und Tilda (9) hat nur eine Papprolle. Im Haus gegenüber wohnen {count} Leute, in
      jedem Stock jemand. Tildas Vater hat gehört, dass dort irgendwer Sterne guckt, und zwar mit einem richtigen Fernrohr.
    question: Wer guckt gern Sterne?
    answer: Tilda sah den Kometen bei {who.dat} und hat sich für das nächste Mal in achtzig Jahren angemeldet.
  - retells: All Those Stairs
    title: Treiben Sie Sport?
    text: >-
      Ob ich mich genug bewege, Frau Doktor? Ich bin Paketbote. In meinem Bezirk steht ein Haus mit {count} Stockwerken,
      der Aufzug ist seit Juni kaputt, und ganz oben kommt jeden Tag etwas an. Ich wüsste zu gern, wer mir das antut.
    question: Wer wohnt ganz oben?
    answer: Es ist {who}, und in den Paketen sind Pralinen, mit denen sich die Aufzugsfirma entschuldigt.
  - retells: Mr Bassey’s Dancing Shoes
    title: Eins, zwei, tipp
    text: >-
      Bei Herrn Basedow wippt der Fuß. Mit einundachtzig erkennt er einen Discofox noch durch zwei Fensterscheiben, und
      dieser kommt aus einem der {count} Stockwerke gegenüber. Da drüben hört jemand Schlager! Die Tanzschuhe hat er
      schon vom Schrank geholt.
    question: In welchem Stock wohnt der Schlagerfan?
    answer: Herr Basedow klingelte in Stockwerk {answer} und war erst um zwei wieder zu Hause.
  - retells: Is Anybody There?
    title: Bitte klingeln
    text: >-
      Nach zwei Jahren Schriftverkehr ist der Elektriker wegen der Klingel da. Das Haus hat {count} Stockwerke, und in
      jedem schimpft man über etwas anderes. Er würde ja gern läuten und fragen, wer geschrieben hat, aber da gibt es
      eine Schwierigkeit.
    question: Wer schimpft über die Klingel?
    answer: Die Klingel geht wieder, und {who} hat bereits einen Ordner zum Thema Fußmatte angelegt.
  - retells: Linden House
    title: Lindenhof 7
    text: >-
      Das Haus hat {count} Stockwerke mit je einer Wohnung. Alle arbeiten zu so verschiedenen Zeiten, dass man sich auf
      der Treppe kaum begegnet.
    question: Wer arbeitet in der Kantine?
    answer: In der Kantine arbeitet {who}.
  - retells: A View from the Street
    title: Urlaub auf Balkonien
    text: Einen Garten hat keine der {count} Wohnungen in der Parkallee, aber jede einen Balkon, und auf jedem wächst etwas.
    question: Wer hat Lavendel auf dem Balkon?
    answer: Der Lavendel wächst bei {who.dat}.
  - retells: Thin Ceilings
    title: Zimmerlautstärke
    text: >-
      Das Haus in der Schillerstraße ist hellhörig. In allen {count} Stockwerken kennt man den
      Musikgeschmack der anderen auswendig.
    question: Wer hört Blues?
    answer: Blues läuft bei {who.dat}.
  - retells: Small Pets Permitted
    title: Kleintiere erlaubt
    text: Die neue Vermieterin hat nichts gegen Haustiere. Schon nach einem Monat lebt in jedem der {count} Stockwerke eines.
    question: Wer hat die Rennmaus?
    answer: Die Rennmaus lebt bei {who.dat}.
  - retells: Moving-In Week
    title: Erstbezug
    text: >-
      Der Neubau ist fertig, und alle {count} Parteien sind am selben Wochenende eingezogen. Jede wartet noch auf eine
      Lieferung.
    question: Wer hat die Kommode bestellt?
    answer: Die Kommode ist für {who.acc}.
  - retells: A Choice of Colours
    title: Geschmackssache
    text: >-
      Als das Treppenhaus renoviert wurde, konnten sich die {count} Parteien nicht auf eine Farbe für die Türen einigen.
      Nun hat jeder Stock seine eigene.
    question: Wer hat die grüne Tür?
    answer: Hinter der grünen Tür wohnt {who}.
