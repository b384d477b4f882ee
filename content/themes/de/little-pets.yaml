translates: little-pets
name: Der Tierclub
description: Für das erste Lesealter. Lustige Gäste, ihre Tiere und ihr Spielzeug.
headline: Wer hat welches Tier?
words: { person: der Gast, people: die Gäste }
categories:
  Friend:
    name: Gast
    who: "{item.the}"
    mention: "{item.the}"
    items:
      Alien: das Alien
      Ghost: der Geist
      Robot: der Roboter
      Snowman: der Schneemann
      Teddy: der Teddy
      Wizard: der Zauberer
  Pet:
    name: Tier
    who: der Gast mit {item.dat}
    is: hat [{item.acc}]
    isNot: hat {item.kein.acc}
    mention: "{item.the}"
    traits:
      legs: { name: mit Beinen, is: hat ein Tier mit Beinen }
      no legs: { name: ohne Beine, is: hat ein Tier ohne Beine }
      shell: { name: mit Panzer oder Haus, is: hat ein Tier mit Panzer oder Haus }
      no shell: { name: ohne Panzer und Haus, is: hat ein Tier ohne Panzer und ohne Haus }
    items:
      crab: der Krebs
      dog: der Hund
      fish: der Fisch
      snail: die Schnecke
      snake: die Schlange
      turtle: die Schildkröte
  Toy:
    name: Spielzeug
    who: der Gast mit {item.dat}
    is: spielt [mit {item.dat}]
    isNot: spielt nicht mit {item.dat}
    mention: "{item.the}"
    traits:
      string: { name: mit Schnur, is: hat ein Spielzeug mit Schnur }
      no string: { name: ohne Schnur, is: hat ein Spielzeug ohne Schnur }
      round: { name: rund, is: hat ein rundes Spielzeug }
      corners: { name: mit Ecken, is: hat ein Spielzeug mit Ecken }
    items:
      ball: der Ball
      balloon: der Luftballon
      dice: der Würfel
      jigsaw: das Puzzle
      kite: der Drachen
      yo-yo: das Jo-Jo
  Snack:
    name: Essen
    who: der Gast mit {item.dat}
    is: isst [{item.acc}]
    isNot: isst {item.kein.acc}
    mention: "{item.the}"
    items:
      banana: die Banane
      burger: der Burger
      cupcake: der Muffin
      grapes: die Trauben
      pear: die Birne
      pizza: die Pizza
stories:
  - retells: Wait for Me!
    title: Wartet auf mich!
    text: Halt! Ich bin die Schnecke. Die {count} Gäste vom Tierclub sind schon im Wald. Und ich? Ich bin erst am Tor.
    question: Wer hat die Schnecke?
    answer: Da kommt {who} und trägt sie nach Hause.
  - retells: Up in the Tree
    title: Hoch im Baum
    text: Im Baum hing ein Drachen. Ist das deiner? Dann komm zu mir in den Tierclub! Deine Frau Mai
    question: Wer spielt mit dem Drachen?
    answer: Nun hält {who} die Schnur gut fest.
    asides: [{ about: Spielzeug, text: "Hui, macht der Wind." }]
  - retells: Muddy Paws
    title: Pitsch, patsch!
    text: Pitsch und patsch, pitsch und patsch, der Hund war wieder mal im Matsch! Nun muss er in die Wanne.
    question: Wer hat den Hund?
    answer: Der Hund ist sauber, aber nun ist {who} voll Matsch!
  - retells: Ding Dong, Pizza!
    title: Ding, dong!
    text: >-
      Ein Mann steht vor der Tür. „Eine Pizza für den Tierclub!“ – „Wir sind aber {count}. Für wen ist sie?“ – „Oje. Das
      weiß ich nicht mehr.“
    question: Wer bekommt die Pizza?
    answer: Sie ist für {who.acc}, und sie ist noch warm.
    verbs: { Essen: { is: "bekommt [{item.acc}]", isNot: "bekommt {item.kein.acc}" } }
  - retells: Snip, Snap
    title: Schnipp, schnapp!
    text: Frau Mai will basteln. Aber wo ist die Schere? Sie ist weg! Zum Glück hat der Krebs gleich zwei.
    question: Wer hat den Krebs?
    answer: Der Krebs hilft gern, und {who} ist ganz stolz.
    asides: [{ about: Tier, text: "Frau Mai nickt." }]
  - retells: What Was That Bang?
    title: Peng!
    text: Peng! Alle {count} Gäste hüpfen vor Schreck. Es war nur der Luftballon. Frau Mai holt einen neuen.
    question: Wer spielt mit dem Luftballon?
    answer: Nun hat {who} einen, der noch größer ist.
  - retells: A Very Long Scarf
    title: Ein langer Schal
    text: „So ein schöner Schal!“, sagt Frau Mai. „Sss!“, sagt der Schal. Huch! Das ist ja eine Schlange.
    question: Wer hat die Schlange?
    answer: Die Schlange drückt {who.acc} ganz lieb und ganz lang.
  - retells: One Little Candle
    title: Eine kleine Kerze
    text: Psst! Einer der {count} Gäste hat heute Geburtstag. Such den Muffin! Dann singen wir alle.
    question: Wer isst den Muffin?
    answer: Alle singen für {who.acc} ein Lied.
    asides: [{ about: Essen, text: "Frau Mai holt die Teller." }]
  - retells: The Rock That Walks
    title: Der Stein hat Beine
    text: >-
      Frau Mai stellt ihren Tee auf einen Stein. Da läuft der Stein weg! Es ist die Schildkröte. Alle {count} Gäste
      laufen mit.
    question: Wer füttert die Schildkröte?
    answer: Da bringt {who} den Tee zurück.
    verbs: { Tier: { is: "füttert [{item.acc}]", isNot: "füttert nicht {item.acc}" } }
  - retells: Goal!
    title: Tor!
    text: Ein Ball saust über die Wiese. Er fliegt und fliegt. Tor! Was für ein Schuss! Wer aus dem Tierclub war das?
    question: Wer spielt mit dem Ball?
    answer: Alle jubeln, und {who} darf ins Team.
  - retells: Bubble Talk
    title: Blubb, blubb
    text: Blubb, blubb, blubb. Der Fisch will uns etwas sagen. Aber was? Nur ein Gast im Tierclub kann ihn verstehen.
    question: Wer redet mit dem Fisch?
    answer: „Er hat euch lieb“, sagt {who}.
    verbs: { Tier: { is: "redet [mit {item.dat}]", isNot: "redet nicht mit {item.dat}" } }
  - retells: Whoops-a-Daisy
    title: Hoppla!
    text: >-
      Frau Mai rutscht durch den ganzen Raum. Plumps! Es tut nicht weh. Da lag die Schale von einer Banane. Wer von den
      {count} Gästen war das?
    question: Wer isst die Banane?
    answer: „Tut mir leid!“, sagt {who} und hebt die Schale auf.
  - retells: The Last Bit
    title: Ein Teil fehlt
    text: Im Puzzle ist ein Loch. Ein Teil ist weg. Wo kann es nur sein? Da, unter dem Sofa! Nun wird sich ein Gast freuen.
    question: Wer spielt mit dem Puzzle?
    answer: Das Teil passt, und {who} sieht einen Regenbogen.
    asides: [{ about: Spielzeug, text: "Frau Mai schaut zu." }]
  - retells: Six Again!
    title: Schon wieder eine Sechs!
    text: Der Würfel rollt. Eine Sechs! Noch eine Sechs! Und noch eine! Wer von den {count} Gästen hat so viel Glück?
    question: Wer spielt mit dem Würfel?
    answer: Heute ist {who} ein Glückspilz.
  - retells: Roll, Grapes, Roll
    title: Die Trauben sind los
    text: >-
      Im Tierclub gibt es Essen. Da rollen die Trauben vom Tisch. Sie rollen aus der Tür und den Berg hinab. Frau Mai
      holt neue.
    question: Wer isst die Trauben?
    answer: Nun bekommt {who} auch eine Schüssel.
  - retells: Down and Up
    title: Auf und ab
    text: Kommt alle her! Der Tierclub spielt Zirkus. Die {count} Gäste zeigen, was sie können. Los geht es mit dem Jo-Jo.
    question: Wer spielt mit dem Jo-Jo?
    answer: Alle klatschen laut für {who.acc}.
    asides: [{ about: Spielzeug, text: "Frau Mai staunt." }]
  - retells: Save the Pips
    title: Ein Kern für Frau Mai
    text: Frau Mai will einen Baum. Sie hat einen Topf. Sie hat Erde. Nun fehlt nur noch ein Kern aus der Birne.
    question: Wer isst die Birne?
    answer: Den Kern bringt {who}, und bald wächst ein Baum.
  - retells: Too Big to Bite
    title: Viel zu groß
    text: >-
      Die {count} Gäste sitzen am Tisch. Oh, der Burger ist so hoch wie ein Hut! Wer soll den schaffen? Frau Mai hilft gern.
    question: Wer isst den Burger?
    answer: „Komm, wir teilen“, sagt {who}.
  - retells: Best Tail
    title: Wer wedelt am besten?
    text: Im Tierclub gibt es einen Preis. Welches Tier wedelt am besten? Na klar, der Hund! Ein Gast darf den Pokal holen.
    question: Wer holt den Pokal für den Hund?
    answer: Da kommt {who}, und der Hund wedelt noch mehr.
    asides: [{ about: Tier, text: "Alle Tiere sind brav." }]
  - retells: Silver Writing
    title: Ein Herz aus Silber
    text: Auf dem Weg glänzt eine Spur. Schau mal, es ist ein Herz! Die Schnecke hat es gemalt. Aber für wen?
    question: Wer hat die Schnecke?
    answer: Das Herz ist für {who.acc}. Die Schnecke hat den ganzen Tag daran gemalt.
