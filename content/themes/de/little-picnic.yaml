translates: little-picnic
name: Picknick im Wald
description: Für Leseanfänger. Was die Tiere im Wald essen und was sie finden.
headline: Wer isst was?
words: { person: das Tier, people: die Tiere }
categories:
  Friend:
    name: Tier
    who: "{item.the}"
    mention: "{item.the}"
    items: { Bear: der Bär, Deer: der Hirsch, Fox: der Fuchs, Hedgehog: der Igel, Owl: die Eule, Rabbit: der Hase }
  Food:
    name: Essen
    who: das Tier mit {item.dat}
    is: isst [{item.acc}]
    isNot: isst nicht {item.acc}
    mention: "{item.the}"
    traits:
      round: { name: rund, is: isst etwas Rundes }
      long: { name: lang, is: isst etwas Langes }
      fruit: { name: Obst, is: isst Obst }
      not fruit: { name: kein Obst, is: isst kein Obst }
    items: { apple: der Apfel, banana: die Banane, bread: das Brot, carrot: die Möhre, cherries: die Kirschen, cookie: der Keks }
  Guest:
    name: Gast
    who: das Tier bei {item.dat}
    is: sitzt [bei {item.dat}]
    isNot: sitzt nicht bei {item.dat}
    mention: "{item.the}"
    traits:
      wings: { name: mit Flügeln, is: hat einen Gast mit Flügeln }
      no wings: { name: ohne Flügel, is: hat einen Gast ohne Flügel }
      feelers: { name: mit Fühlern, is: hat einen Gast mit Fühlern }
      no feelers: { name: ohne Fühler, is: hat einen Gast ohne Fühler }
    items: { bee: die Biene, butterfly: der Falter, duck: die Ente, frog: der Frosch, snail: die Schnecke, worm: der Wurm }
  Find:
    name: Fund
    who: das Tier mit {item.dat}
    is: findet [{item.acc}]
    isNot: findet nicht {item.acc}
    mention: "{item.the}"
    items: { bell: die Glocke, boot: der Schuh, flower: die Blume, key: der Schlüssel, leaf: das Blatt, log: der Stamm }
stories:
  - retells: The Little Locked Door
    title: Die Tür ist zu
    text: Hilfe! Mein Schlüssel ist weg. Er liegt im Wald. Ich kann nicht in mein Haus! Bitte sucht mit. Euer Maulwurf
    question: Wer findet den Schlüssel?
    answer: Der Maulwurf sagt Danke und kocht Tee für {who.acc}.
  - retells: Crunch!
    title: Knack!
    text: Knick, knack, knurps! Da isst jemand eine Möhre. Das ist so laut! Nun sind alle Küken im Nest wach.
    question: Wer knabbert die Möhre?
    answer: Psst! Jetzt kaut {who} ganz, ganz leise.
    verbs: { Essen: { is: "knabbert [{item.acc}]", isNot: "knabbert nicht {item.acc}" } }
  - retells: A Pot of Honey
    title: Ein Topf voll Honig
    text: Summ, summ, summ! Ich bin die Biene. Ich habe Honig dabei. Wer bei mir sitzt, darf naschen.
    question: Wer sitzt bei der Biene?
    answer: Mmh! Nun klebt {who} von oben bis unten.
    asides: [{ about: Gast, text: Der Maulwurf winkt. }]
  - retells: Hop Along, Mole
    title: Auf einem Bein
    text: „Warum hüpfst du so, Maulwurf?“, fragen die {count} Tiere. „Mein Schuh ist weg!“ Da laufen alle los und suchen.
    question: Wer findet den Schuh?
    answer: Der Maulwurf muss nicht mehr hüpfen. Er drückt {who.acc} ganz fest.
  - retells: A Trail of Crumbs
    title: Danke für die Krümel
    text: Liebe Tiere, die Krümel vom Keks waren so lecker! Wir sind alle satt. Kommt bald wieder! Eure Ameisen
    question: Wer isst den Keks?
    answer: Hundert Ameisen winken {who.dat} zu.
    asides: [{ about: Essen, text: Die Ameisen schauen zu. }]
  - retells: Quack, Quack, Joke
    title: Quak, quak, Quatsch
    text: Die Ente erzählt einen Witz. Aber ganz leise! Nur ein Tier kann ihn hören. Der Maulwurf will auch lachen.
    question: Wer redet mit der Ente?
    answer: Der Maulwurf muss warten, denn {who} lacht immer noch.
    verbs: { Gast: { is: "redet [mit {item.dat}]", isNot: "redet nicht mit {item.dat}" } }
  - retells: Time for Lunch
    title: Essen ist fertig!
    text: „Kommt essen!“, ruft der Maulwurf. Aber er ist zu leise. Die {count} Tiere hören ihn nicht. Eine Glocke muss her!
    question: Wer findet die Glocke?
    answer: Bim, bam! Da läutet {who}, und alle kommen.
    asides: [{ about: Fund, text: Der Maulwurf schaut zu. }]
  - retells: Red Lips
    title: Ein roter Mund
    text: Ist das Farbe? Ist das Ketchup? Nein, das waren die Kirschen! Ein Tier hat einen ganz roten Mund.
    question: Wer nascht die Kirschen?
    answer: Da lacht {who} mit rotem Mund.
    verbs: { Essen: { is: "nascht [{item.acc}]", isNot: "nascht nicht {item.acc}" } }
  - retells: Hop in My Cup
    title: Platsch!
    text: Der Frosch hüpft in eine Tasse. Er denkt, das ist ein Teich. Aber die Tasse gehört dem Tier neben ihm!
    question: Wer sitzt beim Frosch?
    answer: Nun hat {who} eine neue Tasse. Und der Frosch hat ein Bad.
    asides: [{ about: Gast, text: Der Maulwurf holt Tee. }]
  - retells: A Green Umbrella
    title: Ein Schirm vom Baum
    text: Tropf, tropf, auf das Gras. Tropf, tropf, der Maulwurf wird nass. Die {count} Tiere suchen ein großes Blatt.
    question: Wer holt das Blatt?
    answer: Bei {who.dat} bleibt der Maulwurf schön trocken.
    verbs: { Fund: { is: "holt [{item.acc}]", isNot: "holt nicht {item.acc}" } }
  - retells: From Mole’s Own Tree
    title: Süß oder sauer?
    text: Der Maulwurf hat einen Baum. Daran hing nur ein Apfel. Den bringt er zum Picknick mit. Ob er wohl süß ist?
    question: Wer isst den Apfel?
    answer: „So süß war noch keiner!“, ruft {who}.
  - retells: Which End Is Which?
    title: Wo ist vorn?
    text: Der Wurm hat einen neuen Hut. Oje, der Hut sitzt auf dem Po! Das Tier neben ihm kann helfen.
    question: Wer sitzt beim Wurm?
    answer: Schwupp, {who} setzt dem Wurm den Hut auf den Kopf. Wie schick!
  - retells: Room to Sit
    title: Eine Bank für alle
    text: Das Gras ist nass. Da will niemand sitzen. Ein langer Stamm wäre gut! Darauf ist Platz für alle {count} Tiere.
    question: Wer findet den Stamm?
    answer: Alle sitzen trocken und klatschen für {who.acc}.
    asides: [{ about: Fund, text: Im Wald liegt so viel herum. }]
  - retells: Hello, Hello?
    title: Hallo, wer ist da?
    text: Ring, ring! Ein Tier hält sich die Banane ans Ohr. Sie ist jetzt ein Telefon. Der Maulwurf ruft gleich mal an.
    question: Wer isst die Banane?
    answer: „Tschüs, ich esse jetzt mein Telefon“, sagt {who}.
  - retells: A Tickle on the Nose
    title: Das kitzelt!
    text: Der Falter mag das Tier neben sich. Er flattert ihm mitten ins Gesicht. Oh, das kitzelt! Ha, ha, haaa …
    question: Wer sitzt beim Falter?
    answer: „Hatschi!“, macht {who}. Und der Falter macht einen Salto.
    asides: [{ about: Gast, text: So ein schöner Tag! }]
  - retells: For Mole’s Mum
    title: Für Mama Maulwurf
    text: Mama Maulwurf liegt im Bett. Sie hat Husten. Eine Blume macht sie sicher froh. Alle helfen suchen.
    question: Wer findet die Blume?
    answer: Da kommt {who} mit der Blume. Schon geht es Mama besser.
  - retells: As Long as a Bus
    title: So lang wie ein Bus
    text: Das Brot ist lang. Es passt nicht auf die Decke! Die Meisen wollen auch ein Stück. Aber wen sollen sie fragen?
    question: Wer isst das Brot?
    answer: Es ist genug da, und {who} gibt allen etwas ab.
  - retells: Just in Time
    title: Bin ich zu spät?
    text: Ich bin die Schnecke. Ich bin schon am Montag los. Nun ist Sonntag, und ich bin da! Ist noch ein Platz frei?
    question: Wer wartet auf die Schnecke?
    answer: „Du kommst genau richtig“, sagt {who}.
    verbs: { Gast: { is: "wartet [auf {item.acc}]", isNot: "wartet nicht auf {item.acc}" } }
  - retells: The Box Under the Oak
    title: Die alte Kiste
    text: Der Maulwurf gräbt eine Kiste aus. Was ist wohl darin? Die Kiste ist zu. Nur ein Schlüssel kann helfen.
    question: Wer findet den Schlüssel?
    answer: Klick! Da macht {who} die Kiste auf. Sie ist voller Nüsse!
  - retells: Half for You
    title: Halb und halb
    text: Der Maulwurf hat sein Essen vergessen. Sein Bauch knurrt. Er mag Kekse so gern! Ob ein Tier mit ihm teilt?
    question: Wer hat den Keks?
    answer: Der Maulwurf bekommt von {who.dat} das größere Stück.
    asides: [{ about: Essen, text: Der Maulwurf wartet. }]
