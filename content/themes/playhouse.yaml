family: plan
name: The Little Alhambra
description: Floor plans of a theatre, an hour before the curtain goes up.
cover:
  motifs: [performing-arts, ticket, top-hat, rose, violin, crown]
  colour: red
  headline: Who was waiting in the wings?
areas:
  - { name: stage, size: large, always: true, windows: false, things: [spotlight, trapdoor, piano, table, chair, plant, rug, sofa] }
  - name: auditorium
    size: large
    windows: false
    nextTo: [stage, foyer]
    things: [{ name: chair, least: 3, most: 8 }, spotlight, plant, statue]
  - { name: wings, nextTo: stage, windows: false, things: [crate, rope, chair, costume rack, spotlight, trunk] }
  - { name: foyer, things: [counter, plant, sofa, statue, rug, chair] }
  - { name: green room, things: [sofa, table, chair, plant, trunk, rug] }
  - { name: dressing room, private: true, things: [desk, chair, costume rack, trunk, screen, rug] }
  - { name: prop room, things: [trunk, crate, statue, throne, drum, rug] }
  - { name: workshop, things: [desk, chair, crate, rope, easel, spotlight] }
  - { name: studio, things: [piano, chair, drum, screen, rug, plant] }
  - { name: office, size: small, things: [desk, chair, plant, crate] }
  - { name: passage, size: corridor, things: [rug, trunk, plant, crate] }
  - { name: alley, outdoors: true, things: [crate, puddle, bicycle, plant] }
things:
  - { name: costume rack, picture: clothes-rail }
  - { name: trunk, picture: chest }
  - { name: chair, stands: anywhere }
people:
  - { name: Aziz, look: short dark tan beard scarf }
  - { name: Bianca, look: wavy dark tan hat }
  - { name: Cedric, look: quiff grey pale scarf }
  - { name: Dolly, look: curly fair pale glasses }
  - { name: Emeka, look: short dark deep glasses }
  - { name: Fleur, look: long red pale }
  - { name: Gideon, look: tousled dark pale beard }
  - { name: Honor, look: bun grey deep scarf }
  - { name: Ivan, look: short fair pale hat }
  - { name: Jia, look: bob dark pale glasses }
  - { name: Kit, look: tousled red pale hat }
  - { name: Lola, look: braids dark brown }
  - { name: Mateo, look: curly dark tan beard }
  - { name: Nina, look: bun dark brown hat }
  - { name: Orson, look: bald grey pale beard glasses }
  - { name: Petra, look: bob fair pale scarf }
  - { name: Raj, look: quiff dark brown }
  - { name: Simone, look: wavy dark deep glasses }
stories:
  - title: Alas, Poor Yorick
    text: >-
      Hamlet raised the skull, gazed into its eyes, and found that they were googly. He has gone to lie down. The director
      wishes to know which of the {count} others was alone with it before the scene.
    prize: { name: the skull, picture: skull }
    question: Who stuck on the eyes?
    answer: It was {who}, and the critics called it a bold new reading.
  - title: The Butler Does It All
    text: >-
      The prompter’s script has been improved. The butler now has a song, a sword fight and the last word. As all {count}
      actors take turns to play the butler, that does not narrow it down.
    prize: { name: the script, picture: scroll }
    question: Who rewrote the script?
    answer: The song has been kept, but {who} is not allowed to sing it.
  - title: If the Shoe Fits
    text: >-
      Somebody has packed the toe of the glass slipper with tissue. At the matinée it did not fit Cinderella, and the
      prince had to marry a footman. There are {count} in the company.
    prize: { name: the slipper, picture: high-heeled-shoe }
    question: Who stuffed the slipper?
    answer: The footman is very happy, and has sent {who} some cake.
  - title: Don’t Say Good Luck
    text: >-
      Darlings, I cannot go on. One of you {count} crept up when there was no one else near, and wished me good luck. In
      a THEATRE! I was too faint to see who. Somebody fetch me a small sandwich.
    victim: { name: Dame Vita, look: wavy grey pale scarf }
    question: Who wished her luck?
    answer: She was never better, and {who} has to say it every night now.
  - title: Hare Today
    text: >-
      The magician’s rabbit will not get into the hat. She has been told that she does all the work and should ask for
      more carrots. One of {count} performers has had a long talk with her.
    prize: { name: the rabbit, picture: rabbit }
    question: Who put the rabbit up to it?
    answer: Thanks to {who}, her name now comes first on the poster.
  - title: A Word with the Critic
    text: >-
      From the Evening Post: “I have never seen such acting. I know this because one of the {count} in the cast took me
      aside, gave me a box of fudge, and told me so.”
    victim: { name: Mr Tarrant, look: bald grey pale glasses }
    question: Who gave the critic fudge?
    answer: The play got two stars, and the fudge that {who} had made got five.
  - title: The Sword Stays in the Stone
    text: >-
      “Whoso pulleth out this sword,” said Merlin, and King Arthur pulled. He pulled for eleven minutes. It had been
      dipped in glue, by one of {count} knights who had wanted the part.
    prize: { name: the sword, picture: dagger }
    question: Who glued the sword?
    answer: Next week {who} will be playing the stone.
  - title: Back Legs Wanted
    text: >-
      WANTED: the back half of a horse. The front half was practising her steps when one of {count} actors came by, and
      promised to do it. She had the head on at the time, and has no idea who.
    victim: { name: Winnie, look: braids red pale }
    question: Who promised to be the back legs?
    answer: A promise is a promise, and {who} has been praised for some very expressive tail work.
  - title: Juliet Sneezes
    text: >-
      Stage manager’s notes. Act One, fine. Act Two, Romeo gave Juliet the rose, and she sneezed her wig into the third
      row. Rose examined: pepper. Company of {count} to stay behind.
    prize: { name: the rose, picture: rose }
    question: Who peppered the rose?
    answer: Note for tomorrow, {who} to go and ask for the wig back.
  - title: Rub Here
    text: >-
      Aladdin’s lamp holds enough purple smoke for the whole run. Somebody who was alone with it has given it a little rub,
      just in case. The fire brigade has left, and {count} actors are coughing innocently.
    prize: { name: the lamp, picture: diya-lamp }
    question: Who rubbed the lamp?
    answer: Only {who} was coughing in purple.
  - title: Is This Thing On?
    text: >-
      Someone found the microphone lying about and, thinking that it was off, sang a whole love song to a sandwich. It
      went out to the street. A crowd is asking for more, and {count} actors have turned red.
    prize: { name: the microphone, picture: microphone }
    question: Who sang to the sandwich?
    answer: The record comes out in May, and {who} has eaten the inspiration.
  - title: First Night Nerves
    text: >-
      Our youngest actor had one line and was too frightened to say it. Then somebody found her on her own, and went over
      it with her fifty times. She wants to give that person her flowers, but all {count} were in masks.
    victim: { name: Zoe, look: braids dark deep }
    question: Who helped Zoe?
    answer: “Dinner is served,” she said, perfectly, and {who} cried.
