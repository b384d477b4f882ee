translates: cafe
name: Mittags im Café
description: Gäste, ihre Bestellungen und ihre Rechnungen.
headline: Wer hat was bestellt?
words: { verb: zahlte, is: war, are: waren, person: der Gast, people: die Gäste, place: die Rechnung, places: die Rechnungen }
axis:
  name: Rechnung
  who: der Gast mit der Rechnung von {item}
  is: zahlte [{item}]
  isNot: zahlte nicht {item}
  mention: die Rechnung von {item}
  items: { £8: 14 €, £9: 15 €, £10: 16 €, £11: 17 €, £12: 18 €, £13: 19 €, £14: 20 €, £15: 21 €, £16: 22 €, £17: 23 € }
categories:
  Customer:
    name: Gast
    who: "{item}"
    items:
      Amara: { name: Amira, gender: f }
      Bruno: { name: Bruno, gender: m }
      Chloe: { name: Carla, gender: f }
      Dev: { name: Dirk, gender: m }
      Elena: { name: Elke, gender: f }
      Farid: { name: Farid, gender: m }
      Greta: { name: Greta, gender: f }
      Hugo: { name: Hugo, gender: m }
      Imani: { name: Ilona, gender: f }
      Jonah: { name: Jonas, gender: m }
      Keiko: { name: Katja, gender: f }
      Leo: { name: Leo, gender: m }
      Mina: { name: Meryem, gender: f }
      Noor: { name: Norbert, gender: m }
  Soup:
    name: Suppe
    who: der Gast mit {item.dat}
    is: ["aß [{item.acc}]", "löffelte [{item.acc}]"]
    isNot: aß {item.kein.acc}
    mention: "{item.the}"
    items:
      bean: die Bohnensuppe
      carrot: die Möhrensuppe
      leek: die Lauchsuppe
      lentil: die Linsensuppe
      mushroom: die Pilzsuppe
      noodle: die Nudelsuppe
      onion: die Zwiebelsuppe
      pea: die Erbsensuppe
      pumpkin: die Kürbissuppe
      tomato: die Tomatensuppe
  Sandwich:
    name: Imbiss
    who: der Gast mit {item.dat}
    is: bestellte [{item.acc}]
    isNot: bestellte {item.kein.acc}
    mention: "{item.the}"
    items:
      avocado: der Avocadotoast
      cheese: das Käsebrötchen
      chicken: der Hähnchenwrap
      cucumber: das Gurkensandwich
      egg: das Eibrötchen
      falafel: die Falafeltasche
      hummus: das Hummusbrot
      salmon: das Lachsbrötchen
      tuna: der Thunfischtoast
  Cake:
    name: Kuchen
    who: der Gast mit {item.dat}
    is: ["nahm [{item.acc}]", "wählte [{item.acc}]"]
    isNot: nahm {item.kein.acc}
    mention: "{item.the}"
    items:
      almond: der Mandelkuchen
      banana: der Bananenkuchen
      cherry: die Kirschtorte
      chocolate: die Schokotorte
      ginger: der Ingwerkuchen
      honey: der Honigkuchen
      lemon: die Zitronenrolle
      plum: der Pflaumenkuchen
      walnut: die Walnusstorte
  Drink:
    name: Getränk
    who: der Gast mit {item.dat}
    is: trank [{item}]
    isNot: trank {item.kein.acc}
    mention: "{item.the}"
    items:
      apple juice: die Apfelschorle
      cocoa: der Kakao
      coffee: der Kaffee
      cola: die Cola
      milk: die Milch
      mint tea: der Minztee
      orangeade: die Limonade
      water: das Wasser
  Seat:
    name: Platz
    who: der Gast an {item.dat}
    is: saß [an {item.dat}]
    isNot: saß nicht an {item.dat}
    mention: der Platz an {item.dat}
    items:
      bookcase: das Bücherregal
      counter: die Theke
      door: der Eingang
      fireplace: der Kamin
      kitchen: die Küchentür
      mirror: der Spiegel
      piano: das Klavier
      stairs: die Treppe
      window: das Fenster
  Job:
    name: Arbeitsplatz
    who: der Gast aus {item.dat}
    is: arbeitet [in {item.dat}]
    isNot: arbeitet nicht in {item.dat}
    mention: "{item.the}"
    items:
      actor: das Theater
      builder: die Baufirma
      doctor: die Arztpraxis
      editor: die Redaktion
      farmer: der Hofladen
      jeweller: der Schmuckladen
      optician: der Brillenladen
      plumber: die Klempnerei
      tailor: die Schneiderei
      vet: die Tierklinik
  Left behind:
    name: Fundsache
    who: der Gast, der {item.acc} vergaß,
    is: vergaß [{item.acc}]
    isNot: vergaß {item.kein.acc}
    to: "{item.the} gehört"
    notTo: "{item.the} gehört nicht"
    mention: "{item.the}"
    items:
      camera: die Kamera
      diary: das Tagebuch
      glove: der Handschuh
      hat: der Hut
      key: der Schlüssel
      map: der Stadtplan
      scarf: der Schal
      umbrella: der Schirm
      wallet: der Geldbeutel
sentences:
  before:
    - "{a} zahlte weniger als {b}."
    - "{b} zahlte mehr als {a}."
    - "{b} hatte eine höhere Rechnung als {a}."
    - "{a} gab weniger aus als {b}."
    - "{a} kam günstiger davon als {b}."
  directly: &gap
    - "{a} zahlte {gap} weniger als {b}."
    - "{b} zahlte {gap} mehr als {a}."
    - "{b} gab {gap} mehr aus als {a}."
    - "{a} gab {gap} weniger aus als {b}."
  offset: *gap
  nextTo: &apart
    - "{a} zahlte entweder {gap} mehr oder {gap} weniger als {b}."
    - "Die Rechnungen für {a.acc} und für {b.acc} lagen {gap} auseinander."
  apart: *apart
  end:
    - "{a} zahlte entweder am meisten oder am wenigsten."
    - "{a} hatte entweder die niedrigste oder die höchste Rechnung."
stories:
  - retells: Rain Before Three
    title: Da braut sich was zusammen
    text: >-
      Über dem Marktplatz wird es finster, und am Haken hängt noch ein Schirm. Frau Pohl hatte heute {count}
      Mittagsgäste, und alle haben etwas liegen lassen. Das meiste hat Zeit bis morgen. Der Schirm hat noch etwa
      vier Minuten.
    question: Wer hat den Schirm vergessen?
    answer: Frau Pohl holte {who.acc} an der Haltestelle ein und ging dann selbst im Regen zurück.
    asides: [{ about: "Fundsache: Schirm", text: Draußen donnert es schon. }]
  - retells: A Ring in the Mixture
    title: Kuchen mit Einlage
    text: >-
      DRINGEND! Wer heute Mittag bei uns Ingwerkuchen hatte, möge sich bitte melden. Unsere Konditorin vermisst seit dem
      Teigkneten ihren Ehering. Wir haben zwar alle {count} Rechnungen, aber Namen stehen nicht darauf. Bitte bewahren
      Sie Ruhe, und kauen Sie vorsichtig.
    question: Wer sollte sich schleunigst melden?
    answer: "{who} hatte den Ring längst gefunden und für eine Treueprämie gehalten."
  - retells: The Last of the Big Spenders
    title: Das geht aufs Haus
    text: >-
      Zehn Jahre habe ich mein Café jetzt, und zur Feier des Tages wollte ich die höchste Mittagsrechnung erstatten.
      Leider habe ich das laut gesagt. Vor allen {count} Gästen. Vor der Bestellung. So gründlich ist meine Karte noch
      nie gelesen worden.
    question: Wer bekommt das Geld zurück?
    answer: Ich habe Wort gehalten, und {who} hat alles ins Trinkgeldschwein gesteckt.
  - retells: Compliments to the Chef
    title: Ein Gruß in die Küche
    text: >-
      „Die beste Lauchsuppe meines Lebens“, steht auf der Serviette. Azubi Tobias, der heute zum ersten Mal an den Herd
      durfte, will sie rahmen lassen, aber nur mit Autogramm. Weil er die ganze Zeit rühren musste, hat er nichts als
      {count} Bons und das Gedächtnis der Kellnerin.
    question: Wer hatte die Lauchsuppe?
    answer: "{who} hat unterschrieben, und Tobias lässt sich seitdem mit „Maître“ anreden."
  - retells: Chopsticks with Lunch
    title: Flohwalzer zum Nachtisch
    text: >-
      Liebe Frau Pohl, als ich gestern bei Ihnen vorbeiging, hat jemand vom Tisch aus auf Ihrem Klavier geklimpert. Unser
      Gesangverein ist seit Ostern ohne Begleitung! Ich weiß, Sie hatten {count} Gäste und merken sich Beträge besser
      als Gesichter, aber versuchen Sie es. Hoffnungsvoll, Ihre Edith Krause
    question: Wer saß am Klavier?
    answer: "{who} kann nur den Flohwalzer. Der Verein probt ihn jetzt vierstimmig."
  - retells: Lunch with a Leak
    title: Wasser marsch!
    text: >-
      Wo eben noch die Spüle war, ist jetzt ein Springbrunnen, und die Kellnerin hält einen Kochtopf darüber. Unter den
      {count} Mittagsgästen war doch jemand aus der Klempnerei! Ganz sicher! Sie hat ja selbst kassiert! Wenn sie nur
      wüsste, welche Rechnung zu wem gehört.
    question: Wer arbeitet in der Klempnerei?
    answer: "{who} stoppte die Flut mit einem Teelöffel und berechnete die Anfahrt."
    asides: [{ about: "Arbeitsplatz: Klempnerei", text: Das Wasser steigt. }]
  - retells: Watching the Pennies
    title: Wer den Pfennig nicht ehrt
    text: >-
      Sparverein „Notgroschen“, Protokoll der Märzsitzung. Die {count} Mitglieder, die im Café gegessen haben, legen ihre
      Rechnungen vor. Für die niedrigste soll es die Ehrennadel geben. Der Kassenwart heizt sodann mit den Belegen den
      Ofen an, um Zeitungspapier zu sparen. Die Sitzung wird vertagt.
    question: Wem steht die Ehrennadel zu?
    answer: Die Ehrennadel geht an {who.acc}, selbstverständlich nur leihweise.
  - retells: Dear Diary
    title: Streng privat
    text: >-
      Dienstag. Nur {count} Mittagsgäste, alle haben gezahlt, alle haben etwas vergessen. Darunter ein Tagebuch. Ein Blick
      hinein, und ich wüsste, wem es gehört. Kommt nicht infrage. Habe es unter die Tortenhaube gelegt. Mittwoch. Die
      Tortenhaube ist aus Glas. Ich bin auch nur ein Mensch.
    question: Wem gehört das Tagebuch?
    answer: "{who} bekam es ungelesen zurück und wirkte fast ein wenig gekränkt."
  - retells: The Moustache
    title: Bitte recht freundlich
    text: >-
      Von unseren {count} Mittagsgästen ist gerade jemand mit einem prächtigen Kakaobart zur Tür hinaus. Ich habe mich
      nicht getraut, etwas zu sagen. Und jetzt fällt mir ein, dass beim Zahlen von einem Passfoto die Rede war.
    question: Wem muss ich nachlaufen?
    answer: Ich kam zu spät. Den Ausweis hat {who} jetzt zehn Jahre lang.
  - retells: Salt for Sugar
    title: Hat’s geschmeckt?
    text: >-
      Der Konditor ist verliebt und hat heute früh Salz und Zucker verwechselt. Von den {count} Mittagsgästen hat jemand
      ein ganzes Stück Zitronenrolle aufgegessen, gezahlt und „Danke, sehr gut“ gesagt. So viel Kinderstube muss belohnt
      werden.
    question: Wer hatte die Zitronenrolle?
    answer: "{who} bekam eine frische Rolle geschenkt und fand sie ein bisschen fad."
  - retells: Portrait of a Stranger
    title: Gast am Fenster, Kohle auf Papier
    text: >-
      Eine Kunststudentin hat von der Straße aus den Gast am Caféfenster gezeichnet, und nun soll das Blatt in die
      Jahresausstellung. Ohne Einwilligung geht das nicht. Der Kellner, der an dem Tag {count} Gäste hatte, erzählt ihr
      alles, was er noch weiß.
    question: Wer saß am Fenster?
    answer: "{who} ist einverstanden, sofern die Krümel wegradiert werden."
  - retells: Locked Out
    title: Draußen vor der Tür
    text: >-
      Herr Öztürk hatte mittags {count} Gäste. Sie zahlten, sie grüßten, und sie alle ließen etwas da, das er später beim
      Fegen fand. Auch ein Schlüssel ist dabei. Irgendwo in der Stadt klopft also gerade jemand zum dritten Mal
      sämtliche Taschen ab.
    question: Wer hat sich ausgesperrt?
    answer: Herr Öztürk traf {who.acc} auf halber Höhe des Regenrohrs an.
  - retells: A Stitch in Time
    title: Verflixt und zugenäht
    text: >-
      Der Trauzeuge hat sich nach seinem Schnürsenkel gebückt, und um drei wartet das Standesamt. Nun betritt er rückwärts
      das Café und bittet um eine Sicherheitsnadel. Die Wirtin weiß etwas Besseres: Von den {count} Gästen, die eben
      gezahlt haben, arbeitet jemand in der Schneiderei.
    question: Wer kann die Hose retten?
    answer: Dank {who.dat} konnte sich der Trauzeuge um zehn vor drei wieder von allen Seiten sehen lassen.
  - retells: Cat Burglar
    title: Alles für die Katz
    text: >-
      Kater Mokka putzt sich auffallend zufrieden den Bart. Die Wirtin beschleicht der Verdacht, dass das einzige
      Lachsbrötchen des Tages nur noch mit Butter am Tisch ankam. Alle {count} Gäste haben anstandslos gezahlt, aber
      jemand hat jetzt etwas gut.
    question: Wer hatte das Lachsbrötchen bestellt?
    answer: Es war {who}. Der Lachs sei angenehm mild gewesen.
    asides: [{ about: "Imbiss: Lachsbrötchen", text: Der Kater schweigt dazu. }]
  - retells: In the Soup
    title: Vorsicht, heiß!
    text: >-
      Der neue Kellner hatte an seinem ersten Tag {count} Gäste und brachte fast alle Suppen im Teller an den Tisch. Der
      Gast, der die Tomatensuppe auf der Hose nach Hause trug, hat trotzdem voll bezahlt. Die Chefin will jeden Cent
      zurückgeben.
    question: Wie viel muss die Chefin erstatten?
    answer: Die Chefin steckte {answer} in einen Umschlag und legte ein Stück Gallseife dazu.
  - retells: The Usual, Please
    title: Wie immer, bitte
    text: >-
      Seit sechs Jahren bestellt Norbert jeden Mittag denselben Imbiss. Morgen fängt ein neuer Koch an, und Norbert wird
      nur sagen: „Wie immer.“ Nachfragen verbietet dem Koch die Berufsehre. Lieber brütet er über den {count}
      Rechnungen von heute.
    question: Was isst Norbert immer?
    answer: "Punkt zwölf stand {answer.the} bereit, und Norbert sagte: „Heute mal was anderes.“"
  - retells: Is There a Doctor in the House?
    title: Hicks!
    text: >-
      Der Koch hat seit dem Frühstück Schluckauf. Man hat ihn erschreckt, auf den Kopf gestellt und rückwärts zählen
      lassen, drei Bleche Windbeutel sind bereits verloren. Da fällt der Kellnerin ein, dass von den {count} Gästen
      jemand in der Arztpraxis arbeitet.
    question: Wer arbeitet in der Arztpraxis?
    answer: "{who} nannte den nächsten freien Termin, und vor Schreck war der Koch geheilt."
  - retells: Read the Leaves
    title: Abwarten und Tee trinken
    text: >-
      Eine Reise! Geld! Ein großer Unbekannter! So eine Tasse hat Tante Zita in vierzig Jahren am Spülbecken nicht
      gesehen. Sonst liest sie zwar Kaffeesatz, aber das Schicksal spricht auch durch Minztee. Sie gibt keine Ruhe, bis
      sie alle {count} Rechnungen durchhat.
    question: Wem steht Großes bevor?
    answer: "{who} stieg noch am selben Tag in den falschen Bus und fand dort zwanzig Cent."
  - retells: Cherry on Top
    title: Marktforschung mit Sahne
    text: >-
      Das Café plant ein Sonntagsgedeck aus Kirschtorte und einem Getränk, doch über das Getränk ist die Belegschaft
      heillos zerstritten. Also sieht man die {count} Rechnungen von heute durch, sucht den einen Gast mit der Torte und
      macht es genauso.
    question: Was gibt es künftig zur Kirschtorte?
    answer: "Auf der Tafel steht jetzt: „Kirschtorte und {answer} – Sieger unserer großen Gästeumfrage“."
  - retells: Market Day Lunch
    title: Markttag
    text: >-
      Am Markttag ist im Ratscafé immer Betrieb. Um zwölf kamen {count} durchgefrorene Gäste herein und wärmten sich
      erst einmal mit einer Suppe auf.
    question: Wer hatte die Zwiebelsuppe?
    answer: Die Zwiebelsuppe war für {who.acc}.
  - retells: Going Halves
    title: Zusammen oder getrennt?
    text: >-
      Jeden Donnerstag gehen {count} Unverdrossene zur Wassergymnastik und machen den Erfolg anschließend mit Kuchen
      wieder zunichte. Gezahlt wird getrennt.
    question: Wer nahm die Walnusstorte?
    answer: Die Walnusstorte ging an {who.acc}.
  - retells: Table Service
    title: Ist hier noch frei?
    text: >-
      Im Café Linde war heute wenig los. Es kamen nur {count} Gäste, und die setzten sich nach Landessitte so weit
      auseinander wie möglich.
    question: Wer saß am Kamin?
    answer: Den Platz am Kamin hatte {who}.
  - retells: Working Lunch
    title: Mahlzeit!
    text: >-
      Das Café in der Bahnhofstraße lebt von den Mittagspausen der Nachbarschaft. Heute kamen um zwölf {count} Gäste,
      und um halb eins waren alle wieder bei der Arbeit.
    question: Wer arbeitet in der Redaktion?
    answer: In der Redaktion arbeitet {who}.
  - retells: After the Walk
    title: Draußen nur Kännchen
    text: >-
      Noch keine Tour des Wandervereins hat weiter als hundert Meter von einem Café geendet. Diesmal waren {count}
      Mitglieder dabei, und alle hatten sich ein Getränk und ein Stück Kuchen verdient.
    question: Wer trank den Kaffee?
    answer: Der Kaffee war für {who.acc}.
  - retells: Between Trains
    title: Zug fällt aus
    text: >-
      Als der Regionalexpress ausfiel, gingen {count} Reisende auf einen Imbiss ins Café gegenüber. Es wurde eilig
      serviert, was sich als unnötig erwies.
    question: Wer gab am wenigsten aus?
    answer: Die niedrigste Rechnung hatte {who}.
  - retells: Soup of the Day
    title: Tagessuppe
    text: >-
      In der „Schöpfkelle“ wird jeden Morgen frisch gekocht, und auf die Auswahl ist man stolz. Von den ersten {count}
      Gästen wollten heute keine zwei dieselbe Suppe.
    question: Welche Suppe hatte Elke?
    answer: Elke hatte {answer.acc}.
  - retells: Book Group
    title: Der Lesekreis
    text: >-
      Der Lesekreis trifft sich mittags im Café der Stadtbücherei. Mit dem Roman sind nicht alle {count} Mitglieder
      fertig geworden, mit dem Kuchen schon.
    question: Welchen Kuchen nahm Leo?
    answer: Leo nahm {answer.acc}.
  - retells: Opening Week
    title: Neueröffnung
    text: >-
      Am Montag haben Jan und Piotr ihr Café eröffnet. Die Rechnungen der ersten {count} Gäste heben sie auf, teils aus
      Rührung, teils fürs Finanzamt.
    question: Wie viel zahlte Meryem?
    answer: Meryem zahlte {answer}.
