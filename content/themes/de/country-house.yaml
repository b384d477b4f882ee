family: plan
translates: country-house
name: Ein Wochenende auf Gut Quittenau
description: Grundrisse eines Landsitzes, dessen Gäste man mit nichts allein lassen kann.
headline: Wer war in der Bibliothek?
areas:
  hall: die Diele
  library: die Bibliothek
  lounge: der Salon
  dining room: das Esszimmer
  kitchen: die Küche
  study: das Büro
  music room: das Musikzimmer
  bedroom: das Schlafzimmer
  bathroom: das Bad
  pantry: die Kammer
  passage: der Gang
  garden: der Garten
  terrace: die Terrasse
  orchard: die Obstwiese
things:
  rug: der Teppich
  plant: die Pflanze
  clock: die Uhr
  statue: die Statue
  armchair: der Sessel
  lamp: die Lampe
  bookcase: das Regal
  desk: das Schreibpult
  chair: der Stuhl
  globe: der Globus
  sofa: das Sofa
  fireplace: der Kamin
  table: der Tisch
  stove: der Herd
  sink: das Waschbecken
  cupboard: der Schrank
  piano: das Klavier
  bed: das Bett
  bath: die Badewanne
  barrel: das Fass
  tree: der Baum
  bench: die Bank
  bush: der Busch
  pond: der Teich
  path: der Weg
people:
  Alma: Alma
  Basil: Bruno
  Cyrus: Cem
  Dorcas: Dalia
  Edwin: Egon
  Farida: Farida
  Gus: Gustav
  Hana: Hanna
  Idris: Idris
  Jocasta: Josefine
  Kofi: Kofi
  Lavinia: Luise
  Meera: Mira
  Nico: Nico
  Odile: Ottilie
  Percy: Paul
  Rosa: Rosa
  Sunil: Sami
stories:
  - retells: A Trifle Too Far
    title: Ein Tunnel im Pudding
    text: >-
      Die Köchin hatte den Pudding nur kurz abgestellt, um ihre Brille zu suchen. Als sie wiederkam, konnte man
      hindurchsehen. Von den {count} Gästen war nur eine Person mit dem Pudding allein gewesen.
    prize: der Pudding
    question: Wer hat den Tunnel gegraben?
    answer: Beim Abendessen verzichtete {who} zum ersten Mal seit Menschengedenken auf den Nachtisch.
  - retells: The Colonel’s Toenails
    title: Die Zehen des Herrn Oberst
    text: >-
      Ich habe nicht geschlafen! Ich habe bei geschlossenen Augen die Lage beurteilt, und zwar barfuß. Nun sind meine
      Zehennägel grün. In diesem Haus befinden sich {count} Gäste, und ich erwarte Meldung, wer mit mir allein war.
    victim: Oberst Zack
    question: Wer hat dem Oberst die Nägel lackiert?
    answer: Der Oberst hat {who.dat} verziehen und erwägt für den Herbst ein Preußischblau.
  - retells: Glass Houses
    title: Drei Karat Zitrone
    text: >-
      Die Baronin lässt ihren Brillantring überall liegen, und bisher ist das immer gut gegangen. Heute steckt in der
      Fassung ein Zitronenbonbon. Die {count} Gäste werden gebeten, bis auf Weiteres nichts zu lutschen.
    prize: der Ring
    question: Wer hat den Brillanten vertauscht?
    answer: Der Stein fand sich bei {who.dat} in einer Papiertüte, zwischen den übrigen Bonbons.
  - retells: Formula Tortoise
    title: Der Große Preis von Quittenau
    text: >-
      „Hatte die Schildkröte schon immer eine Startnummer?“ – „Nein, Frau Baronin.“ – „Und Rallyestreifen?“ – „Auch nicht,
      Frau Baronin. Ich fürchte, jemand von unseren {count} Gästen hat sie unter vier Augen gesprochen.“
    prize: die Schildkröte
    question: Wer hat die Schildkröte frisiert?
    answer: Die Farbe ging wieder ab, aber {who} schwört bis heute, das Tier sei damit schneller gewesen.
  - retells: Spoiled on Page One
    title: Der Gärtner war’s
    text: >-
      Seit Tagen reichen {count} Gäste denselben Krimi herum, und alle sind kurz vor dem letzten Kapitel. Nun hat jemand
      eine stille Minute mit dem Buch genutzt und auf Seite eins geschrieben, wer der Mörder ist.
    prize: der Krimi
    question: Wer hat das Ende verraten?
    answer: Es war die Handschrift von {who.dat}. Der Gärtner war es übrigens gar nicht.
  - retells: The Butler Smiled
    title: Der Butler hat gekichert
    text: >-
      Einunddreißig Dienstjahre, und nie hat er eine Miene verzogen! Doch um zehn nach vier hörte man Ubbelohde kichern.
      Er sagt dazu nur, jemand von den {count} Gästen habe ihm etwas über einen Pinguin anvertraut.
    victim: Ubbelohde
    question: Wer hat den Butler zum Lachen gebracht?
    answer: Alle wollten den Witz von {who.dat} hören, aber man muss wohl dabei gewesen sein.
  - retells: Salt in the Pot
    title: Tee nach Nordseeart
    text: >-
      Aus dem Tagebuch der Hausdame: Heiter, etwas Wind. Nachmittags {count} Gäste. Teekanne kurz aus den Augen
      gelassen, danach war Salz darin. Der Herr Pastor trank drei Tassen, um niemanden zu kränken.
    prize: die Teekanne
    question: Wer hat den Tee versalzen?
    answer: Die vierte Tasse bekam {who}, und alle sahen zu, bis sie leer war.
  - retells: Aunt Winnie Tells All
    title: Tante Wilma packt aus
    text: >-
      Das Rezept für das Quittenauer Gelee ist seit 1810 geheim. Heute hat jemand von den {count} Gästen Tante Wilma allein
      erwischt, und sie plaudert nun einmal gern. Es könne sein, sagt sie, dass ihr das mit dem Ingwer herausgerutscht ist.
    victim: Tante Wilma
    question: Wer hat Tante Wilma ausgehorcht?
    answer: Nach sechs misslungenen Töpfen ahnte {who}, dass gar kein Ingwer hineingehört.
  - retells: Butter on the Bow
    title: Alles in Butter
    text: >-
      Der kleine Baron sollte heute Abend zwei Stunden Geige spielen. Doch jemand hat den Bogen gebuttert, und nun kommt
      kein Ton. Die Mutter hat alle {count} Gäste antreten lassen. Sie sehen durchweg untröstlich aus.
    prize: die Geige
    question: Wer hat den Bogen gebuttert?
    answer: Spät am Abend fand {who} eine Schachtel Pralinen auf dem Kopfkissen, ohne Absender.
  - retells: Roses for Nobody
    title: Durch die Blume
    text: >-
      Um zwölf kam ein Blumenstrauß mit Karte. Um zehn nach zwölf war jemand mit ihm allein gewesen, und die Karte war
      weg. Jetzt erklären {count} Gäste, er sei ja wohl eindeutig für sie.
    prize: der Blumenstrauß
    question: Wer hat die Karte eingesteckt?
    answer: Mit roten Ohren rückte {who} die Karte heraus. Die Blumen waren für den Dackel.
  - retells: Sardines
    title: Eckstein, Eckstein
    text: >-
      Die Regeln sind einfach. Onkel Theo versteckt sich, {count} Gäste suchen, und wer ihn findet, bleibt mucksmäuschenstill
      bei ihm, bis die anderen aufgeben. Die anderen haben aufgegeben. Sie hätten jetzt gern Abendbrot.
    victim: Onkel Theo
    question: Wer hat Onkel Theo gefunden?
    answer: "{who} hat gewonnen und weiß nun alles über Onkel Theos Knie."
  - retells: Something Under the Lid
    title: Es quakt im Zylinder
    text: >-
      AUSHANG. Wer von unseren {count} Gästen mit dem Zylinder des Herrn Barons allein war, wird höflich ersucht, den
      Frosch wieder zu entnehmen. Der Herr Baron hat noch nichts bemerkt, möchte aber um sechs ausgehen.
    prize: der Zylinder
    question: Wer hat den Frosch in den Hut gesetzt?
    answer: "{who} trug den Frosch nach Hause und bat ihn in aller Form um Verzeihung."
  - title: Schwarzwälder ohne Kirsch
    text: >-
      Verlustanzeige. Gegenstand: sechzehn Kirschen. Zuletzt gesehen: auf der Torte, im Kreis. Zurückgelassen: sechzehn
      Dellen in der Sahne. Verdächtig: alle {count} Gäste, denn alle sagen, sie machten sich nichts aus Süßem.
    prize: { name: die Torte, picture: shortcake }
    question: Wer hat die Kirschen genascht?
    answer: "{who} leugnete standhaft, bis beim Niesen ein Kern herauskam."
  - title: Lora lernt dazu
    text: >-
      Zwanzig Jahre lang sagte der Papagei nur „Küss die Hand“. Seit heute begrüßt er den Baron mit „Na, du alte
      Schnarchnase?“. Jemand von den {count} Gästen muss ihm Einzelunterricht gegeben haben.
    prize: { name: der Papagei, picture: parrot }
    question: Wer hat mit dem Papagei geübt?
    answer: "{who} übt nun mit dem Papagei „Verzeihung“. Bisher sagt der Vogel „Verzeihung, du alte Schnarchnase“."
  - title: Ein Kloß im Hals
    text: >-
      Liebe Mama, es ist herrlich hier, nur wird um sechs zum Frühsport geblasen. Heute nicht: Jemand hat einen Kloß in
      die Trompete gestopft. Der Baron verhört alle {count} Gäste. Wir haben noch nie so gut geschlafen.
    prize: { name: die Trompete, picture: trumpet }
    question: Wer hat die Trompete verstopft?
    answer: Der Baron blies, bis der Kloß herauskam. Das Geschoss traf, wie es der Zufall wollte, {who.acc}.
  - title: Der Notar hat nichts gesagt
    text: >-
      Notar Vogel ist verschwiegen wie ein Grab, außer nach Eierlikör. Jemand hat ihn allein erwischt und dreimal
      nachgeschenkt. Wer von den {count} Gästen weiß nun, was im Testament der Baronin steht?
    victim: { name: Notar Vogel, look: short grey pale glasses moustache }
    question: Wer hat dem Notar nachgeschenkt?
    answer: Seit dem Nachmittag ist {who} auffallend nett zum Dackel.
  - title: Ein Gespenst mit Wäschezeichen
    text: >-
      „Es war weiß, es machte ‚Huhu‘, und es war ganz allein mit mir!“ – „Unser Gespenst hat Urlaub, Cousine Ulla.“ – „Und
      es roch nach Weichspüler!“ – „Dann fragen wir doch einmal unsere {count} Gäste, wem ein Laken fehlt.“
    victim: { name: Cousine Ulla, look: curly fair pale glasses }
    question: Wer hat Cousine Ulla erschreckt?
    answer: "{who} darf jetzt jeden Samstag spuken, muss das Laken aber selbst bügeln."
  - title: Der Pokal des Schützenkönigs
    text: >-
      Seit 1974 zeigt der Baron jedem Besuch seinen Schützenpokal. Heute war jemand damit allein und hat ihn so gründlich
      poliert, dass man die Gravur wieder lesen kann: „Trostpreis“. Die {count} Gäste schauen zur Decke.
    prize: { name: der Pokal, picture: trophy }
    question: Wer hat den Pokal poliert?
    answer: "{who} hatte es nur gut gemeint und sitzt beim Essen jetzt am Katzentisch."
