translates: museum
name: Nach Feierabend im Museum
description: Fälle aus der Nachtschicht von Rita Kowalke, Wächterin im Museum.
headline: Wer war nachts noch im Haus?
words: { person: die Person, people: die Personen, is: war, are: waren, me: ich }
categories:
  Suspect:
    name: Verdächtige
    who: "{item}"
    mention: "{item}"
    traits:
      on the staff: { name: angestellt, is: war beim Museum angestellt }
      volunteer: { name: ehrenamtlich, is: arbeitete ehrenamtlich }
      in glasses: { name: mit Brille, is: trug eine Brille }
      sharp-eyed: { name: ohne Brille, is: trug keine Brille }
      in boots: { name: in Stiefeln, is: trug Stiefel }
      in sandals: { name: in Sandalen, is: trug Sandalen }
    items:
      Alma:
        name: Alma
        gender: f
        fullName: Dr. Alma Rosenthal
        card:
          - Liest neun tote Sprachen und nuschelt in einer lebenden.
          - Schreibt ihre Einkaufszettel in Keilschrift.
      Boris:
        name: Bodo
        gender: m
        fullName: Bodo Kaminski
        card:
          - Hat einen Käfer nach seiner Frau benannt. Es war lieb gemeint.
          - In seiner Brusttasche bewegt sich etwas.
      Cyrus:
        name: Cem
        gender: m
        fullName: Cem Aydin
        card:
          - Beschriftet alles, auch das Beschriftungsgerät.
          - Führt einen Ordner über seine Ordner.
      Freya:
        name: Frauke
        gender: f
        fullName: Frauke Lund
        card:
          - Steht beruflich vor einem Scherbenhaufen und ist selig.
          - Legt ihr Frühstücksei mit dem Pinsel frei.
      Idris:
        name: Idris
        gender: m
        fullName: Prof. Idris Bello
        card:
          - Hält alles nach der Bronzezeit für Klatsch und Tratsch.
          - Ist vom Rad noch nicht restlos überzeugt.
      Mei:
        name: Mei
        gender: f
        fullName: Dr. Mei Zhang
        card:
          - Schmeckt bei Fossilien den Jahrgang heraus.
          - Sagt „neulich“ und meint die Eiszeit.
      Quentin:
        name: Quirin
        gender: m
        fullName: Quirin Obermaier
        card:
          - Hat weniger eine Frage als eine Anmerkung.
          - Läuft bei Führungen mit und sagt „Nicht ganz“.
      Tess:
        name: Thea
        gender: f
        fullName: Thea Okoro
        card:
          - Hört drei Säle weit, wenn ein Kind etwas anfasst.
          - Murmelt noch im Schlaf „Bitte ohne Blitz“.
  Place:
    name: Ort
    who: die Person in {item.dat}
    is: war [in {item.dat}]
    isNot: war nicht in {item.dat}
    mention: "{item.the}"
    traits:
      old wing: { name: Altbau, is: war im Altbau }
      new wing: { name: Neubau, is: war im Neubau }
      upstairs: { name: oben, is: war im oberen Stock }
      downstairs: { name: unten, is: war im unteren Stock }
    items:
      armoury:
        name: die Rüstkammer
        card:
          - Abendgarderobe für Leute mit Feinden.
          - Früher waren alle eins fünfzig groß und schlecht gelaunt.
      café:
        name: das Café
        card:
          - Der Streuselkuchen ist kein Exponat. Noch nicht.
          - Der einzige Raum, den wirklich alle finden.
      dinosaur hall:
        name: die Saurierhalle
        card:
          - Die Bewohner haben schon länger nichts gegessen.
          - Das meiste ist Gips, aber das bleibt unter uns.
      gem gallery:
        name: der Edelsteinraum
        card:
          - Kies, der es zu etwas gebracht hat.
          - Nirgends gibt es mehr Nasenabdrücke.
      gift shop:
        name: der Museumsladen
        card:
          - Fünftausend Jahre Kultur, als Radiergummi.
          - Einen anderen Ausgang gibt es nicht.
      Greek room:
        name: der Antikensaal
        card:
          - Vierzig Helden teilen sich drei Nasen.
          - Keiner hat etwas an. Schulklassen bleiben auffallend lange.
      map room:
        name: das Kartenzimmer
        card:
          - Kaum jemand findet ohne Hilfe hin.
          - Einige Länder sind nur geraten.
      planetarium:
        name: das Planetarium
        card:
          - Das gesamte Weltall, jede halbe Stunde.
          - Pluto liegt jetzt in der Schublade.
  Object:
    name: Gegenstand
    who: die Person mit {item.dat}
    is: hatte [{item.acc}]
    isNot: hatte nicht {item.acc}
    mention: "{item.the}"
    traits:
      antique: { name: antik, is: hatte etwas Antikes }
      modern: { name: modern, is: hatte etwas Modernes }
      wooden: { name: aus Holz, is: hatte etwas aus Holz }
      metal: { name: aus Metall, is: hatte etwas aus Metall }
    items:
      abacus:
        name: der Abakus
        card:
          - Musste noch nie neu gestartet werden.
          - Macht bis heute die Buchhaltung des Hauses.
      boomerang:
        name: der Bumerang
        card:
          - Das Museum hat ihn schon dreimal weggeworfen.
          - Die einzige Leihgabe, die pünktlich zurückkommt.
      broom:
        name: der Besen
        card:
          - Hat mehr Geschichte zusammengetragen als jeder Professor.
          - Wurde schon zweimal für Kunst gehalten.
      ladder:
        name: die Leiter
        card:
          - Die einzige Aufstiegschance im ganzen Haus.
          - Zum Abstauben der Giraffe.
      magnet:
        name: der Magnet
        forms: { acc: den Magneten, dat: dem Magneten }
        card:
          - Wird schnell anhänglich.
          - Bitte von den Rittern fernhalten.
      scales:
        name: die Waage
        card:
          - Hört sich immer beide Seiten an.
          - Wog früher Seelen, heute Päckchen.
      torch:
        name: die Taschenlampe
        card:
          - Funktioniert tadellos, bis es dunkel wird.
          - Spricht gut auf Klopfen an.
      trident:
        name: der Dreizack
        card:
          - Zepter eines Meergotts oder Pommesgabel eines Riesen.
          - Dreimal so unhandlich wie ein Speer.
  Motive:
    name: Motiv
    who: die Person mit dem Motiv {item}
    is: wollte [{item}]
    isNot: wollte {item.kein.acc}
    mention: das Motiv {item}
    items:
      funding:
        name: das Fördergeld
        card:
          - Der Antrag ist dicker, als das Buch je wird.
          - Das Dach ist älter als die Sammlung.
      glory:
        name: der Ruhm
        card:
          - Am liebsten mit Messingschild.
          - Ein kleiner Seitenflügel würde schon genügen.
      a headline:
        name: die Schlagzeile
        is: wollte [eine Schlagzeile]
        card:
          - Einmal etwas Größeres als „Topf gefunden“.
          - Die letzte gab es 1922.
      a holiday:
        name: der Urlaub
        card:
          - Irgendwo ohne Sehenswürdigkeiten.
          - Hauptsache, das Hotel ist keine Ruine.
      mischief:
        name: der Spaß
        card:
          - Kein Mensch kann ewig flüstern.
          - Überall diese Schilder mit „Bitte nicht“.
      promotion:
        name: die Beförderung
        is: wollte [eine Beförderung]
        card:
          - Die letzte Planstelle wurde in der Kreidezeit frei.
          - Der nächste Schreibtisch hat ein Fenster.
      revenge:
        name: die Rache
        card:
          - Diese Fußnote hätte nicht sein müssen.
          - Es geht um einen geliehenen Tacker.
      a souvenir:
        name: das Andenken
        is: wollte [ein Andenken]
        card:
          - Eine Postkarte ist einfach nicht dasselbe.
          - Die haben doch so viel davon.
sentences:
  evidence:
    - Für Rita Kowalke stand fest, dass {a} {b.is.sub}.
    - Ein letzter Rundgang bewies, dass {a} {b.is.sub}.
    - Im Morgengrauen war erwiesen, dass {a} {b.is.sub}.
stories:
  - retells: A Bone to Pick
    title: Ein Knochenjob
    text: >-
      Draußen regnete es, und drinnen fehlte dem Tyrannosaurus eine Rippe. Nachtwächterin Rita Kowalke goss sich einen
      Kakao ein und studierte die {count} Namen im Wachbuch. Ein Geständnis konnte sie sich schließlich nicht aus den
      Rippen schneiden.
    culprit: der Langfinger
    question: Wer hat die Rippe gestohlen?
    answer: Mit {who.dat} wurde Kowalke schnell einig. Die Verhandlungen mit dem Dackel dauern an.
    sentences: { evidence: "Kowalke grub den Beweis aus, dass {a} {b.is.sub}." }
  - retells: Mummy’s Night Out
    title: Schief gewickelt
    text: >-
      „Direkt an meinem Putzeimer vorbei, Rita! Und ‚Mahlzeit‘ hat sie gesagt!“ – „Die Mumie.“ – „Ganz freundlich.“ –
      „Gisela, ich mache seit zwölf Jahren Nachtschicht mit dieser Mumie, und gegrüßt hat die noch nie. Wer ist sonst
      noch im Haus?“ Gisela kam auf {count} Leute.
    culprit: das Phantom
    question: Wer hat sich als Mumie verkleidet?
    answer: Rita zog an einem losen Ende, und nach vierzig Umdrehungen stand {who} vor ihr.
    sentences: { evidence: "Ein Fetzen Mullbinde bewies, dass {a} {b.is.sub}." }
  - retells: The Dishwasher Dynasty
    title: Ming, spülmaschinenfest
    text: >-
      Am Montag war die Vase sechshundert Jahre alt. Am Dienstag stand „spülmaschinenfest“ auf ihrem Boden. Ich habe
      nicht studiert, ich heiße Kowalke und habe Senkfüße. Aber ich merke, wenn man mir etwas unterjubelt, und ich
      wusste, welche {count} Leute Überstunden gemacht hatten.
    culprit: der Langfinger
    question: Wer hat die Vase vertauscht?
    answer: Am Mittwoch brachte {who} das gute Stück zurück, heil und mit Tulpen darin.
    sentences: { evidence: "Dann fand ich den Beweis, dass {a} {b.is.sub}." }
  - retells: Fresh from the Dodo
    title: Dodo aus Bodenhaltung
    text: >-
      PRESSEMITTEILUNG. Das Museum gibt voller Stolz bekannt, dass sein ausgestopfter Dodo ein Ei gelegt hat. (Frau
      Kowalke, bitte noch nicht verschicken! Sehe gerade den Stempel auf der Schale. Heute Abend waren nur {count}
      Leute im Haus. Klären Sie das, aber diskret. Der Direktor.)
    culprit: der Scherzkeks
    question: Wer hat dem Dodo das Ei untergeschoben?
    answer: Kowalke schickte {who.acc} zum Direktor und das Beweisstück in die Pfanne.
    sentences: { evidence: "Kowalke konnte nach oben melden, dass {a} {b.is.sub}." }
  - retells: Wrong Way Up
    title: Die Kunstwelt steht kopf
    text: >-
      Neun Tage lang hing das Meisterwerk verkehrt herum, und drei Kritiker weinten vor Ergriffenheit. Wächterin
      Kowalke merkte es nur, weil sie von der Signatur einen steifen Nacken bekam. An den Haken kamen genau {count}
      Leute heran.
    culprit: der Frechdachs
    question: Wer hat das Bild umgedreht?
    answer: Der Maler reiste an, schaute lange und drückte {who.dat} dann dankbar die Hand.
    sentences: { evidence: "Wie Kowalke es auch drehte: Es blieb dabei, dass {a} {b.is.sub}." }
  - retells: Moon Gone Missing
    title: Abnehmender Mond
    text: >-
      Andere geben Milliarden aus, um an ein Stück Mond zu kommen. Hier hatte jemand einfach gewartet, bis sich der
      Kurier den Schuh zuband. Rita Kowalke schloss alle Türen ab, zählte {count} Köpfe und machte sich auf die Suche
      nach einem kleinen grauen Stein.
    culprit: der Langfinger
    question: Wer hat das Mondgestein eingesteckt?
    answer: Bis zum Ausgang wäre es nur ein kleiner Schritt gewesen. Für {who.acc} war er zu groß.
    sentences: { evidence: "Eine Prise Mondstaub bewies, dass {a} {b.is.sub}." }
  - retells: Label Trouble
    title: Etikettenschwindel
    text: >-
      Liebes Museum, danke für den Wandertag. Am besten fand ich den römischen Eierwärmer und den Mann in dem Büro, wo
      „Riesenfaultier“ dransteht. Unsere Lehrerin sagt, jemand hat nachts vierhundert Schilder neu getippt. Die
      Wachfrau hat {count} Verdächtige, und ich durfte ihr Notizbuch halten. Ich habe alles abgeschrieben. Deine Nele,
      Klasse 3b.
    culprit: der Scherzkeks
    question: Wer hat die Schilder neu getippt?
    answer: Bis zum Morgen hatte {who} 399 Schilder berichtigt. Nur das „Riesenfaultier“ durfte hängen bleiben.
    sentences: { evidence: "Die Wachfrau weiß ganz, ganz sicher, dass {a} {b.is.sub}." }
  - retells: Caveman with a Bicycle
    title: Der Neandertaler und das Klapprad
    text: >-
      Die Felsplatte zeigte zwei Wisente, einen Jäger und ein Klapprad. Die Fachwelt sprach von einer Sensation. Rita
      Kowalke lehnte sich kurz an, hatte danach einen Wisent am Ärmel und fragte, wer abends länger geblieben war. Man
      nannte ihr {count} Namen.
    culprit: der Frechdachs
    question: Wer hat die Höhlenmalerei gefälscht?
    answer: Heute leitet {who} den Malkurs für Kinder, unter Aufsicht.
    sentences: { evidence: "Ein Abdruck in der frischen Farbe bewies, dass {a} {b.is.sub}." }
  - retells: Short Change for Caesar
    title: Was des Kaisers ist
    text: >-
      Inventur, Römerschatz. Goldmünzen (Soll): 1000. Goldmünzen (Ist): 999. Schokotaler: 1. Anwesende Personen:
      {count}. Schokotaler nach eingehender Prüfung: 0. Sachlich und rechnerisch richtig, gez. Kowalke, Nachtdienst.
    culprit: der Langfinger
    question: Wer hat die Goldmünze genommen?
    answer: Die Münze habe nicht einmal in den Einkaufswagen gepasst, gab {who} verbittert zu Protokoll.
    sentences: { evidence: "Die Nachprüfung ergab zweifelsfrei, dass {a} {b.is.sub}." }
  - retells: The Mammoth’s Haircut
    title: Waschen, schneiden, Mammut
    text: >-
      Dreißigtausend Jahre lang war es ungeschoren davongekommen, und jetzt sah es aus wie ein Pudel. Ich habe im
      Nachtdienst schon viel erlebt, aber noch nie Bommeln. „Rita“, sagte ich mir, „bleib sachlich.“ Ich hängte meine
      Jacke an einen Stoßzahn und ließ alle {count} Verdächtigen antreten.
    culprit: der Frechdachs
    question: Wer hat das Mammut geschoren?
    answer: „Bis zum Winter hat das Mammut alles wieder“, sagt {who} und strickt.
    sentences: { evidence: "Ich durchkämmte das Haus und wies nach, dass {a} {b.is.sub}." }
  - retells: Curses, Foiled
    title: Der Fluch der linken Socke
    text: >-
      „Wer dies liest, dem soll eine Socke fehlen“, stand auf der uralten Tafel. Die halbe Belegschaft meldete sich
      krank. Rita Kowalke glaubte nicht an Flüche, schon gar nicht an solche aus Salzteig, und bat {count} Leute zum
      Gespräch.
    culprit: der Scherzkeks
    question: Wer hat die Fluchtafel gebacken?
    answer: Kowalke nahm {who.dat} das Geständnis ab, ging heim und fand nur noch eine Socke.
    sentences: { evidence: "Ein Daumenabdruck im Teig bewies, dass {a} {b.is.sub}." }
  - retells: An Arm for Venus
    title: Arm dran
    text: >-
      Zweitausend Jahre war die Venus ohne Arme ausgekommen. Seit heute Nacht hatte sie zwei aus Gips, und mit einem
      zeigte sie dem Publikum einen Vogel. Rita Kowalke hatte {count} Verdächtige.
    culprit: der Frechdachs
    question: Wer hat der Venus Arme verpasst?
    answer: „Hände hoch!“, rief Kowalke, und {who} hob alle vier.
  - retells: Out of Time
    title: Nachtigall, ick hör dir trapsen
    text: >-
      Die mechanische Nachtigall singt zu jeder vollen Stunde, egal wo sie gerade ist. Um fünf nach zehn wurde sie
      gestohlen, und im Haus sind {count} Leute. Rita Kowalke könnte einfach bis elf warten, aber sie hat ihren Stolz.
    culprit: der Langfinger
    question: Wer hat die Nachtigall?
    answer: „Aus mir kriegen Sie keinen Piep heraus“, sagte {who}. Da schlug es elf, und der Mantel zwitscherte.
    sentences: { evidence: "Um eine Minute vor elf stand fest, dass {a} {b.is.sub}." }
  - retells: The Box by the Door
    title: Spendenaffäre im Museum
    text: >-
      In der Nacht zum Freitag sind die Spenden eines ganzen Jahres verschwunden. Wie aus Museumskreisen verlautet,
      befragt Wächterin Rita Kowalke (58) derzeit {count} Personen. Die Direktion ruft die Bevölkerung auf, Ruhe zu
      bewahren und weiter zu spenden.
    culprit: der Langfinger
    question: Wer hat die Spenden genommen?
    answer: "Bei {who.dat} wurde die gesamte Beute sichergestellt: vier Euro, neun Knöpfe und ein Pfandbon."
  - retells: Vikings Were Here
    title: Grüße aus Haithabu
    text: >-
      Drei Wochen, Frau Kowalke! Drei Wochen habe ich über diesen Runen gesessen! Ich habe meine Silberhochzeit
      verschoben! Ich habe nach Oslo geschrieben! Und wissen Sie, was da steht? „Wer das liest, ist doof“! In diesem
      Haus können {count} Leute schnitzen, und ich verlange eine Plünderung.
    culprit: der Scherzkeks
    question: Wer hat die Runen geritzt?
    answer: „Entschuldigung“ ist auch in Runen ein langes Wort, und {who} muss es hundertmal schnitzen.
    sentences: { evidence: "Die Späne bewiesen, dass {a} {b.is.sub}." }
  - retells: Voice of Authority
    title: Bitte folgen Sie der Stimme
    text: >-
      „Willkommen bei Ihrem Audioguide. Gehen Sie nach links. Nach links. Nach links. Hüpfen Sie. Betreten Sie nun den
      Putzschrank und schließen Sie die Tür.“ Um Mitternacht befreite Rita Kowalke sechzig Gäste. Dann bat sie {count}
      Leute zur Sprechprobe.
    culprit: der Frechdachs
    question: Wer hat den Audioguide neu besprochen?
    answer: Noch nie wurde eine Führung so gut bewertet. Kowalke sorgt dafür, dass {who} das nicht erfährt.
    sentences: { evidence: "Rückwärts abgespielt verriet die Aufnahme, dass {a} {b.is.sub}." }
  - retells: The Waxwork Winked
    title: Napoleon ist mal wieder weg
    text: >-
      Der Napoleon aus Wachs war fort, und auf einem Zettel stand „Bin in Paris“. Ich kannte seine Vorstrafen. Ich
      wusste aber auch, dass er keine Knie hat. Jemand hatte ihm geholfen, und im Haus waren nur {count} Leute. Das
      hier ist nicht Elba. Hier wacht Kowalke.
    culprit: der Langfinger
    question: Wer hat Napoleon entführt?
    answer: Ich fand Napoleon am Bahnhof, wo {who} gerade am Fahrkartenautomaten ein Waterloo erlebte.
    sentences: { evidence: "Ein Tropfen Wachs verriet mir, dass {a} {b.is.sub}." }
  - retells: Ship Out of Bottle
    title: Flasche leer
    text: >-
      Zu verkaufen: eine Buddel, leer. Enthielt bis gestern einen Viermaster, an dem ein Kapitän aus Husum zehn Jahre
      gebastelt hat. Enthält jetzt einen Zettel: „Sind ausgelaufen.“ Das Angebot erlischt, sobald unsere Frau Kowalke
      weiß, wer von den {count} Verdächtigen das Schiff hat.
    culprit: der Langfinger
    question: Wer hat das Buddelschiff gekapert?
    answer: Jetzt muss {who} das Schiff wieder in die Buddel kriegen. In zehn Jahren wissen wir mehr.
  - retells: False Alarm, True Story
    title: Hoch soll sie leben
    text: >-
      Wachbuch. 23:05 Uhr: Alarmanlage spielt „Zum Geburtstag viel Glück“. Hingerannt. Niemand da. 23:40 Uhr: dito.
      0:15 Uhr: dito. 1:30 Uhr: dito, hingegangen. Ich habe nicht Geburtstag. Habe die {count} Leute einbestellt, die
      wissen, wo der Sicherungskasten hängt. Kowalke.
    culprit: der Scherzkeks
    question: Wer hat an der Alarmanlage gebastelt?
    answer: Kowalke sagte kein Wort. Sie stellte das Ding auf fünf Uhr früh und gab es {who.dat} mit nach Hause.
    sentences: { evidence: "Die Verkabelung beweist, dass {a} {b.is.sub}." }
  - retells: The Long Cocoa
    title: Der lange Abschied vom Kakao
    text: >-
      In meiner Schicht sind schon Kronen verschwunden, und ich bin ruhig geblieben. Aber das hier war meine
      Thermoskanne. Sie war kariert, sie war voll, und sie war alles, was zwischen mir und vier Uhr morgens stand. Im
      Haus waren {count} Leute. Feierabend hatte jetzt niemand mehr.
    culprit: der Langfinger
    question: Wer hat Kowalkes Thermoskanne genommen?
    answer: Die Kanne war leer. Ich sah {who.acc} an, und der Kakaorand um den Mund sagte alles.
    sentences: { evidence: "Ein warmer brauner Ring bewies mir, dass {a} {b.is.sub}." }
  - retells: The Whale Has Moved
    title: Eine Frage der Walfreiheit
    text: >-
      Seit 1908 hängt der Blauwal mit dem Gesicht zur Tür. Als Rita Kowalke um zehn ihren Dienst antrat, schaute er zur
      Wand, als hätte er genug gesehen. Im Wachbuch standen {count} Namen.
    culprit: der Frechdachs
    question: Wer hat den Wal gewendet?
    answer: Auch ein Wal brauche mal einen Tapetenwechsel, fand {who}.
    sentences: { evidence: "Die Seilwinde verriet, dass {a} {b.is.sub}." }
  - retells: One Emperor Too Many
    title: Ein Kaiser zu viel
    text: >-
      An der Treppe stehen seit jeher zwölf Kaiser aus Marmor. Beim zweiten Rundgang zählte Kowalke dreizehn, beim
      dritten wieder zwölf. Danach fand sie an {count} Leuten Spuren von Babypuder.
    culprit: das Phantom
    question: Wer hat sich als Kaiser aufgestellt?
    answer: Ein Professor hatte {who.acc} bereits auf das zweite Jahrhundert datiert.
    sentences: { evidence: "Ein weißer Fußabdruck bewies, dass {a} {b.is.sub}." }
  - retells: A Bite Out of History
    title: Brot vom Vortag
    text: >-
      Das älteste Brot der Sammlung wurde in Pompeji gebacken, und bis gestern war es vollständig. Rita Kowalke
      betrachtete erst die Bissspuren und dann {count} Verdächtige.
    culprit: die schuldige Person
    question: Wer hat in das Römerbrot gebissen?
    answer: "{who} lobt die Kruste und hat morgen früh einen Termin beim Zahnarzt."
    sentences: { evidence: "Eine verlorene Plombe bewies, dass {a} {b.is.sub}." }
  - retells: The Pendulum Stops
    title: Und sie bewegt sich nicht
    text: >-
      Das große Pendel im Foyer beweist, dass sich die Erde dreht. Um Mitternacht hing es still, und der Direktor
      wollte wissen, welcher Behörde man so etwas meldet. Kowalke hatte {count} Verdächtige.
    culprit: die schuldige Person
    question: Wer hat das Pendel angehalten?
    answer: "{who} hatte nur ein bisschen schaukeln wollen."
    sentences: { evidence: "Ein Kratzer im Messing bewies, dass {a} {b.is.sub}." }
  - retells: Modern Art
    title: Ist das Kunst, oder kann das weg?
    text: >-
      Das neue Exponat ist ein Wischmopp im Eimer, und das Feuilleton nennt es „verstörend“. Gisela vom Putzdienst
      hätte es gern zurück. Jemand hat ein Schild und eine Kordel davorgestellt, und Kowalke hat {count} Namen.
    culprit: der Scherzkeks
    question: Wer hat den Wischmopp ausgestellt?
    answer: "{who} ist inzwischen zur documenta eingeladen."
    sentences: { evidence: "Ein Tippfehler auf dem Schild bewies, dass {a} {b.is.sub}." }
  - retells: The Harpsichord at Midnight
    title: Eine kleine Nachtmusik
    text: >-
      Auf Mozarts Cembalo darf niemand spielen. Umso mehr staunte Rita Kowalke, als es um Mitternacht den Flohwalzer
      von sich gab. Als sie ankam, drehte sich der Hocker noch, und sie hatte {count} Verdächtige.
    culprit: das Phantom
    question: Wer hat auf dem Cembalo gespielt?
    answer: "{who} ist überzeugt, dass Mozart mitgemacht hätte."
    sentences: { evidence: "Ein verlorenes Notenblatt bewies, dass {a} {b.is.sub}." }
