# Written by a language model. No native reader has checked it.
name: Deutsch

grammar:
  # One is feminine, since it mostly counts people, rows and columns.
  numbers: [eine, zwei, drei, vier, fünf, sechs, sieben, acht, neun]
  ordinals: [erste, zweite, dritte, vierte, fünfte, sechste, siebte, achte]
  forms:
    gender: |-
      ^die (\p{Ll}\S* )*\p{Lu}\S*(en|eln|ern|[^sniu]s)( \(.*)?$ -> pl
      ^die (Zeilen|Spalten)\b -> pl
      ^der \S -> m
      ^die \S -> f
      ^das \S -> n
    typed: |-
      ^D(er|ie|as){space} => d$1{space}
    acc: |-
      ^Herr\b => Herrn
      [m] ^der\b => den
      [m] ^(k?ein)\b => $1en
      [m] (?<=^(?:den|k?einen) (?:\p{Ll}\S*e[nr]? )*)(\p{Ll}\S*e)r?(?= ) => $1n
      # Weak nouns.
      [m] (?<=^(?:den|k?einen) (?:\p{Ll}\S* )*)(\p{Lu}\S*(?:(?<!a|e|i|[Kk]äs|c|[hCc]ak)e|(?<=[Nn])achbar|err|(?<=B|[^t]b)auer))(?=$|[ ,]) => $1n
      [m] (?<=^(?:den|k?einen) (?:\p{Ll}\S* )*)((?=\p{Lu})\S*(?:[Bb]är|[Mm]ensch|[Hh]eld|[Pp]rinz|[Gg]raf|[Hh]irt|[Ss]patz|[Ff]ink|[Pp]ilot|\p{L}{3}ist|fant|mant|kant|dent|tient|gent|stent|naut|[Ss]oldat|[Pp]irat|mat|didat|[Pp]lanet|[Kk]omet|tekt|pard|urg|nom|llit))(?=$|[ ,]) => $1en
    dat: |-
      ^Herr\b => Herrn
      [m, n] ^(der|das)\b => dem
      [f] ^die\b => der
      [pl] ^die\b => den
      [pl] ^keine\b => keinen
      ^(k?ein)\b => $1em
      ^(k?eine)\b => $1r
      ^(jemand|niemand)\b => $1em
      (?<=^(?:dem|der|den|k?eine[mrn]) (?:\p{Ll}\S*e[nrs]? )*)(\p{Ll}\S*e)[rs]?(?= ) => $1n
      [pl] (?<=^(?:den |keinen )?(?:\p{Ll}\S* )*)(\p{Lu}\S*(?:e|el|er))(?=$|[ ,]) => $1n
      [m] (?<=^(?:dem|k?einem) (?:\p{Ll}\S* )*)(\p{Lu}\S*(?:(?<!a|e|i|[Kk]äs|c|[hCc]ak)e|(?<=[Nn])achbar|err|(?<=B|[^t]b)auer))(?=$|[ ,]) => $1n
      [m] (?<=^(?:dem|k?einem) (?:\p{Ll}\S* )*)((?=\p{Lu})\S*(?:[Bb]är|[Mm]ensch|[Hh]eld|[Pp]rinz|[Gg]raf|[Hh]irt|[Ss]patz|[Ff]ink|[Pp]ilot|\p{L}{3}ist|fant|mant|kant|dent|tient|gent|stent|naut|[Ss]oldat|[Pp]irat|mat|didat|[Pp]lanet|[Kk]omet|tekt|pard|urg|nom|llit))(?=$|[ ,]) => $1en
    a: |-
      [m] (?<=^der (?:\p{Ll}\S* )*)(\p{Ll}\S*e)(?= ) => $1r
      [n] (?<=^das (?:\p{Ll}\S* )*)(\p{Ll}\S*e)(?= ) => $1s
      [pl] (?<=^die (?:\p{Ll}\S* )*)(\p{Ll}\S*e)n(?= ) => $1
      [m, n] ^(der|das)\b => ein
      [f] ^die\b => eine
      [pl] ^die{space} =>
    kein: |-
      [m] (?<=^der (?:\p{Ll}\S* )*)(\p{Ll}\S*e)(?= ) => $1r
      [n] (?<=^das (?:\p{Ll}\S* )*)(\p{Ll}\S*e)(?= ) => $1s
      [m, n] ^(der|das)\b => kein
      [f, pl] ^die\b => keine
    bare: |-
      (?<=^der (?:\p{Ll}\S* )*)(\p{Ll}\S*e)(?= ) => $1r
      (?<=^das (?:\p{Ll}\S* )*)(\p{Ll}\S*e)(?= ) => $1s
      (?<=^die (?:\p{Ll}\S* )*)(\p{Ll}\S*e)n(?= ) => $1
      ^(der|die|das){space} =>
    # The relative pronoun, and the article alone.
    rel: |-
      [m] -> der
      [n] -> das
      [f, pl] -> die
    # After "die Person in der Halle", a pronoun could stand for either noun.
    relAfterName: |-
      [m] ^(der )?\S+( \p{Lu}\S*)?$ -> der
      [n] ^(das )?\S+( \p{Lu}\S*)?$ -> das
      [f] ^(die )?\S+( \p{Lu}\S*)?$ -> die
    further: |-
      ^(der|die|das)\b => $1 weitere
    which: |-
      [m] ^der (.*) -> welcher $1
      [n] ^das (.*) -> welches $1
      [f, pl] ^die (.*) -> welche $1
    masculine: |-
      ^eine$ => ein
    # The ending of a verb whose subject this is: "gehör{item.t}".
    t: |-
      [pl] -> en
      -> t
    at: |-
      ^\d\d?([:.]\d\d)?$ -> um $& Uhr
      ^\d.* Uhr$ -> um $&
      ^\d{4}$ -> im Jahr $&
      ^(Januar|Februar|März|April|Mai|Ju[nl]i|August|\S+ber)$ -> im $&
      .+ -> am $&
    # Of what is said of someone: its verb, the rest, and the order of a subordinate clause.
    verb: |-
      ^\S+( sich\b)? -> $&
    rest: |-
      ^\S+( sich\b)? ? =>
    sub: |-
      ^(\S+) (.+) (an|auf|aus|ab|bei|dabei|ein|her|hin|los|mit|nach|um|vor|vorbei|weg|zu|zurück)$ -> $2 $3$1
      ^(\S+) (.+) -> $2 $1
      .* -> $&
    negative: |-
      ^(\p{Ll}+(?: sich)?) (ein(?:en?)? .*) -> $1 k$2
      ^(?!(?:der|die|das|eine?)\b)(\p{Ll}+(?: sich)?) (.*) -> $1 nicht $2
    firstPerson: |-
      ^hat\b => habe
      ^ist\b => bin
      ^(\S+) sich\b => $1 mich
    # In a phrase that a teacher has typed, the words before the item decide its case.
    governed: |-
      \b(de[rnm]|die|das|k?eine?[rnm]?|[iv]o?m|am|zu[mr]|beim|ins) (\[?)\{item\} => $1 $2{item.bare}
      \b(mit|von|bei|zu|aus|nach|seit|in|an|auf|neben|vor|hinter|unter) (\[?)\{item\} => $1 $2{item.dat}
      ^(ist|war|heißt|wird)( nicht)? (\[?)\{item\} => $1$2 $3{item.the}
      \{item\} => {item.acc}
    # In worked steps, {mark} stands before a clause's verb.
    inverted: |-
      ^([^{mark}]*?) {mark}({edge}*\p{L}+)( sich\b)? => $2$3 $1
    also: |-
      ^{edge}*\p{L}+( sich\b)? => $& also
    shared: |-
      \b((an|auf|aus|bei|in|mit|nach|von|zu|für|über) )?(de[rnm]|die|das|k?eine?[rnm]?|[iv]o?m|am|zu[mr]|beim|ins) $ =>
      {edge}*\b(in|um|aus|für){edge}* ({edge}*\p{Lu}\p{L}+ )?{edge}*$ =>
      \b(an|auf|bei|mit|von) $ =>
      \b(das Thema|das Schild) „?$ =>
    # Amounts that are listed in pairs go without their nouns.
    figures: |-
      \b(der Betrag von|das Ergebnis von|die Rechnung von){space} =>
      \b(Punkte{edge}*)n\b => $1
    denials: |-
      ^(\S+(?: sich)?) nicht ([^{edge}]*)({edge}.*{edge}) oder {edge} => $1 weder $2$3 noch $2{edge}
      ^(\S+) ({edge}.*{edge}) oder ({edge}.*) nicht\b => $1 weder $2 noch $3
      {edge} oder (?={edge}+kein) => {edge} und{space}
    however: |-
      ^(.*) {mark}{edge}*nicht{edge}*$ -> $1 aber nicht
      .* -> aber $&
    denied: |-
      ^(.*) oder ({edge}*(?:in|im|auf|neben|an|am) .*) -> weder $1 noch $2
      .* -> nicht $&
    bareDenial: |-
      {mark}.*\b(nicht|weder|kein) -> nicht
    # Worked steps place the person who has such a thing, and not the thing. Every noun is taken so, since
    # "die Schule ist in Haus 5" misleads, and a thing cannot share "wohnt" with a person.
    needsOwner: |-
      [m, f, n, pl] -> yes
    # Labels that say nothing of someone's sex.
    isNeutral: |-
      ^(die|das) (\p{Ll}\S* )*\S*([Pp]erson|[Kk]ind|[Mm]itglied|[Pp]artei|[Ff]amilie|[Tt]eam|[Tt]ier|[Kk]raft|[Ff]igur|[Gg]estalt|[Pp]hantom)\b -> yes
      ^der (\p{Ll}\S* )*\S*([Gg]ast|[Mm]ensch|[Ff]an|[Pp]rofi|[Ss]tar|[Gg]eist|[Ll]angfinger|[Ss]cherzkeks|[Ss]paßvogel|[Ff]rechdachs)\b -> yes
    # These guess at the words of a puzzle that comes with no theme.
    verbOfPhrase: |-
      ^\p{Ll}+ -> $&
    pastOfToBe: |-
      ^(war|hatte|\S+te)\b -> war waren
    quotes: |-
      (?<=^|[\s(\[–])" => „
      " => “
      (?<=^|[\s(\[„])'([^']*\S)'(?!\p{L}) => ‚$1‘
    unbroken: |-
      (?<=\d) (?=€|%|Uhr\b|[kcm]?[mg]\b|l\b) => {tie}
      (?<=\b(?:Nr|Dr|Prof|S)\.) (?=\S) => {tie}
      (?<=\b(?:Hinweis|Zeile|Haus|Korb|Stockwerk)) (?=\d) => {tie}
      (?<=\bSpalte) (?=[a-z]\b) => {tie}
      (?<=\S) (?=– ) => {tie}
    syllables: |-
      (?<=[aeiouäöüyAEIOUÄÖÜ]\p{L}*)(?<=\p{L}{2})(?<![cs](?=c?h)|c(?=k)|[pt](?=h)|s(?=ch)|sch(?=[lmnrw])|[bfgkp](?=[lr])|[dt](?=r)|p(?=f[lr])|q)(?=(?:sch[lmnrw]?|c[hk]|[pt]h|pf[lr]|[bfgkp][lr]|[dt]r|qu|[b-df-hj-np-tv-xzß])[aeiouäöüy]\p{L}) => {mark}
    joined: |-
      \b([IiAa])n{edge}? {edge}dem\b(?! \S+, d) => $1m
      \bvon{edge}? {edge}dem\b(?! \S+, d) => vom
      \b([Zz]u|[Bb]ei){edge}? {edge}dem\b(?! \S+, d) => $1m
      \b([Zz]u){edge}? {edge}der\b(?! \S+, d) => $1r
      \b([Ii]n|[Aa]n){edge}? {edge}das\b(?! \S+, d) => $1s
      # The second of two things said of someone on a floor plan stands outside any "oder".
      (?<=^war {edge}.* oder .*{edge} und )(?={edge}) => in jedem Fall{space}
      # A relative clause ends with a comma, unless another mark follows.
      ,({edge} \([^)]*\)) => $1,
      ,{edge}(?=[,.;:!?)“\]]) => {edge}
    unjoined: |-
      \b([ia])m\b => $1n dem
      \bvom\b => von dem
      \b(zu|bei)m\b => $1 dem
      \bzur\b => zu der
      \b(in|an)s\b => $1 das
      \bund in jedem fall\b => und
      ,(?!\d) => {space}
    endsInPlural: |-
      [^su]s$ -> yes
    # These tell whether a story, in small letters, states a rule already. A stop at {mark} that `goesOn` ends no sentence.
    goesOn: |-
      \b(dr|prof|hr|fr|nr|st|ca|bzw|z|b)\.\s+{mark} -> yes
      \b(im|am|der|die|das|dem|den|vom|zum) \d+\.\s+{mark} -> yes
    saysCulpritLies: |-
      # "Einer lügt" does not say that the liar is the culprit.
      (?<!\beine[rs]? )\b(der|die|das) (?!anderen|übrigen|lügner)(\p{L}+ ){1,2}(lügt|schwindelt|flunkert|sagt die unwahrheit)( immer)? ?([,;:.!–]|und|aber|doch|während) -> yes
      \bwer [^,.]*\b(schuldig|war|hat)\b[^,.]*, (lügt|schwindelt|flunkert)( immer)? ?([,;:.!–]|und|aber|doch|während) -> yes
    saysOthersDoNot: |-
      \b(anderen?|übrigen|rest|unschuldigen?)\b((?!nicht|nie|vielleicht|manch|könn|meist).)*\b(wahrheit|ehrlich)(?! nicht) -> yes
      \bnur (der|die|das|wer)\b -> yes
    saysOneCulprit: |-
      \b((nur|genau) eine?[rs]?|eine[rs]? (von ihnen|der))\b.*\b(schuldig|war es|täter) -> yes
    saysOnce: |-
      \b(jede[rs]?|alle)\b.*\b(andere[sn]?|verschiedene?[sn]?|genau einmal|nur einmal)\b|\bkeine zwei\b -> yes
    saysRowEnds: |-
      links.*rechts|rechts.*links -> yes
    saysFloorEnd: |-
      unten|unterste|erdgeschoss -> yes
    saysNumbered: |-
      nummeriert -> yes
    saysInOrder: |-
      reihenfolge|der reihe nach|zuerst -> yes
  space: " "
  stop: "."
  list: { between: ", ", last: " und " }
  either: entweder {a} oder {b}
  neither: weder {a} noch {b}
  places: { one: "{place.a.acc}", other: "{n} {places.bare}" }
  minutes: { one: "{n} Minute", other: "{n} Minuten" }
  hours: { one: "{n} Stunde", other: "{n} Stunden" }
  years: { one: "{n} Jahr", other: "{n} Jahre" }
  amountsInWords:
    { 1 Minute: eine Minute, 2 Minuten: zwei Minuten, 5 Minuten: fünf Minuten, 10 Minuten: zehn Minuten,
      15 Minuten: eine Viertelstunde, 30 Minuten: eine halbe Stunde, 1 Stunde: eine Stunde, 90 Minuten: anderthalb Stunden,
      2 Stunden: zwei Stunden, 2 Stunden 30 Minuten: zweieinhalb Stunden, 3 Stunden: drei Stunden, 4 Stunden: vier Stunden,
      1 Jahr: ein Jahr, 2 Jahre: zwei Jahre, 3 Jahre: drei Jahre, 4 Jahre: vier Jahre, 5 Jahre: fünf Jahre,
      6 Jahre: sechs Jahre, 8 Jahre: acht Jahre, 10 Jahre: zehn Jahre }
  singulars: { Punkte: Punkt, Jahre: Jahr, Monate: Monat, Wochen: Woche, Tage: Tag, Stunden: Stunde, Minuten: Minute,
    Sekunden: Sekunde, Runden: Runde, Bahnen: Bahn, Seiten: Seite, Tore: Tor, Sterne: Stern, Stimmen: Stimme, Eier: Ei }
  pluralVerbs: { t: en, et: en, elt: eln, ielt: ielen, ert: ern, e: en, hat: haben, ist: sind, war: waren, fährt: fahren,
    läuft: laufen, liest: lesen, isst: essen, trägt: tragen, schläft: schlafen, hält: halten, nimmt: nehmen, gibt: geben,
    tritt: treten, misst: messen, am: amen, and: anden, aß: aßen, ag: agen, ief: iefen, ing: ingen, og: ogen, uhr: uhren,
    bot: boten, erhielt: erhielten }
  units: [Euro, Cent, Franken, Meter, Zentimeter, Kilometer, Gramm, Kilo, Liter, Grad, Stück, Prozent]
  # A noun has its article, which gives its gender.
  words: { person: die Person, people: die Personen, which: Wer, is: ist, are: sind, place: der Platz, places: die Plätze }
  ask: "{which} {a.is}?"
  askAxis: "{place.which} gehört zu {a.dat}?"
  derived:
    who: "{person}, {person.rel} {phrase.sub},"
    is: "{is} [{phrase}]"
    isNot: "{is} nicht {phrase}"

  sentences:
    same: ["{a} {b.is}.", "{a.to} {b.dat}."]
    different: ["{a} {b.isNot}.", "{a.notTo} {b.dat}."]
    neither:
      - Weder {b} noch {c} {a.is}.
      - "{a} {b.neither}."
      - "{a.name} {is} weder {b} noch {c}."
      - "{a.to} weder {b.dat} noch {c.dat}."
      - "{a} {b.isNot} und {c.isNot}."
    allDifferent: ["{list} {are} {n} verschiedene {people.bare}.", "Das {are} {n} verschiedene {people.bare}: {list}."]
    everyone: ["Die {n} {people.bare} {are} {list}.", "Insgesamt {are} es {n} {people.bare}: {list}."]
    or:
      - "{a} {b.is} oder {c.is}."
      - "{a} {b.either}."
      - "{a} {is} entweder {b.name} oder {c}."
      - Entweder {b} oder {c} {a.is}.
      - "{a.to} entweder {b.dat} oder {c.dat}."
    either:
      - "{a} {b.is} oder {c.is}, aber nicht beides."
      - "{a} {b.either}, aber nicht beides."
      - "{a} {is} entweder {b.name} oder {c}, aber nicht beides."
    eitherOf: ["{a} {b.either}.", "Entweder {b} oder {c} {a.is}.", "{a.to} entweder {b.dat} oder {c.dat}."]
    pairs:
      - Von {a.dat} und {b.dat} {c.is.verb} {person.rel} eine {person.bare} {c.is.rest}, und {person.rel} andere {d.is}.
      - Von {a.dat} und {b.dat} {is} {person.rel} eine {person.bare} {c.name}, und {person.rel} andere {d.is}.
    has: ["{a} {trait}.", "{a} {trait}.", "Wer {a.is.sub}, {trait}."]
    evidence:
      - Die letzte Spur zeigt, dass {a} {b.is.sub}.
      - Sicher ist außerdem, dass {a} {b.is.sub}.
      - Eine letzte Durchsuchung beweist, dass {a} {b.is.sub}.

  devices:
    times: [doppelt, dreimal]
    count: { one: "Genau eine dieser Aussagen stimmt: {list.capital}.", other: "Genau {n} dieser Aussagen stimmen: {list.capital}." }
    culprit: die schuldige Person
    question: Wer war es?
    story: Es gibt {count} Verdächtige, und nur eine Person war es. Die Hinweise verraten dir, welche.
    says: "{a} sagt: „{statement}“"
    statement: "{a} {x}."
    unmasking: Es war {a}! {a} {list}.
    trait: hat unter „{category}“ etwas mit dem Merkmal „{trait}“
    "on": "Nach „{category}“ geordnet gilt: {a.capital}."
    sum: "Für die Werte unter „{category}“ gilt: {a}."
    claims: "{a} behauptet: {b.capital}."

  joined:
    aside: ["{a}, {a.relAfterName} {x.sub}, {y}."]
    and: "{a} {x} und {y}."
    but: "{a} {x} und {y}."
    denied: "{a} {x} und {y}."
    shortened: "{a} {x}, und zwar {y}."
    relatives: [", der ", ", die ", ", das ", ", dessen ", ", deren "]
    shared: [" und ", " oder ", ","]

  axes:
    row:
      words: { verb: ist, in: auf }
      rule: "{places} sind von links nach rechts von 1 bis {last} nummeriert."
      listed: "Von links nach rechts folgen: {list}."
      inner: { one: "{place.a}", other: "{n} {places.bare}" }
      who: "{person} {in} {place.bare} {item}"
      is: "{verb} [{in} {place.bare} {item}]"
      isNot: "{verb} nicht {in} {place.bare} {item}"
      mention: "{place.bare} {item}"
      sentences:
        before: ["{a} {verb} irgendwo links von {b.dat}.", "{b} {verb} irgendwo rechts von {a.dat}."]
        between:
          - "{b} {verb} irgendwo rechts von {a.dat} und irgendwo links von {c.dat}."
          - "{b} {verb} weiter links als {c}, aber weiter rechts als {a}."
        directly: ["{a} {verb} direkt links von {b.dat}.", "{b} {verb} direkt rechts von {a.dat}."]
        offset: ["{a} {verb} genau {gap} weiter links als {b}.", "{b} {verb} genau {gap} weiter rechts als {a}."]
        nextTo: ["{a} {verb} direkt neben {b.dat}.", "{a} und {b} {verbs} direkt nebeneinander."]
        apart:
          - Zwischen {a.dat} und {b.dat} {inner.are} genau {inner}.
          - "{a} {verb} genau {gap} weiter links oder rechts als {b}."
        end: ["{a} {verb} an einem der beiden Enden der Reihe.", "{a} {verb} entweder ganz links oder ganz rechts."]
        odd: &odd ["{a} {verb} {in} {place.a.dat} mit ungerader Nummer."]
        even: &even ["{a} {verb} {in} {place.a.dat} mit gerader Nummer."]

    floor:
      words: { verb: ist, in: in, place: die Etage, places: die Etagen }
      rule: "{places} sind von unten nach oben von 1 bis {last} nummeriert."
      listed: "Von unten nach oben folgen: {list}."
      inner: { one: "{place.a}", other: "{n} {places.bare}" }
      who: "{person} {in} {place.bare} {item}"
      is: "{verb} [{in} {place.bare} {item}]"
      isNot: "{verb} nicht {in} {place.bare} {item}"
      mention: "{place.bare} {item}"
      sentences:
        before: ["{a} {verb} irgendwo unter {b.dat}.", "{b} {verb} irgendwo über {a.dat}."]
        between:
          - "{b} {verb} irgendwo über {a.dat} und irgendwo unter {c.dat}."
          - "{b} {verb} weiter unten als {c}, aber weiter oben als {a}."
        directly: ["{a} {verb} direkt unter {b.dat}.", "{b} {verb} direkt über {a.dat}."]
        offset: ["{a} {verb} genau {gap} unter {b.dat}.", "{b} {verb} genau {gap} über {a.dat}."]
        nextTo: ["{a} {verb} direkt über oder direkt unter {b.dat}.", "{a} und {b} {verbs} direkt übereinander, in der einen oder der anderen Reihenfolge."]
        apart: ["{a} {verb} genau {gap} über oder unter {b.dat}.", "Zwischen {a.dat} und {b.dat} {inner.are} genau {inner}."]
        end: ["{a} {verb} entweder ganz oben oder ganz unten."]
        odd: *odd
        even: *even

    order:
      words: { verb: steht, in: auf, before: vor, after: hinter }
      rule: "{places} sind der Reihe nach von 1 bis {last} nummeriert."
      listed: "Die Reihenfolge ist: {list}."
      inner: { one: "{place.further.a}", other: "{n} weitere {places.bare}" }
      who: "{person} {in} {place.bare} {item}"
      is: "{verb} [{in} {place.bare} {item}]"
      isNot: "{verb} nicht {in} {place.bare} {item}"
      mention: "{place.bare} {item}"
      sentences:
        before: ["{a} {verb} irgendwo {before} {b.dat}.", "{b} {verb} irgendwo {after} {a.dat}."]
        between:
          - "{b} {verb} irgendwo {after} {a.dat} und irgendwo {before} {c.dat}."
          - "{b} {verb} irgendwo {before} {c.dat}, aber irgendwo {after} {a.dat}."
        chain: "Diese Reihenfolge gilt, vielleicht mit anderen dazwischen: {list}."
        directly: ["{a} {verb} direkt {before} {b.dat}.", "{b} {verb} direkt {after} {a.dat}."]
        offset: ["{a} {verb} genau {gap} {before} {b.dat}.", "{b} {verb} genau {gap} {after} {a.dat}."]
        nextTo: ["{a} {verb} direkt {before} oder direkt {after} {b.dat}."]
        apart: ["Zwischen {a.dat} und {b.dat} {inner.are} genau {inner}.", "{a} {verb} genau {gap} {before} oder {after} {b.dat}."]
        end: ["{a} {verb} entweder an erster oder an letzter Stelle."]
        odd: *odd
        even: *even

    time:
      words: { verb: kommt, place: die Zeit, places: die Zeiten }
      rule: "{places} reichen von {first} bis {last}."
      who: "{person}, {person.rel} {item.at} {verb},"
      is: "{verb} [{item.at}]"
      isNot: "{verb} nicht {item.at}"
      sentences:
        before:
          - "{a} {verb} irgendwann vor {b.dat}."
          - "{b} {verb} irgendwann nach {a.dat}."
          - "{a} {verb} früher als {b}."
          - "{b} {verb} später als {a}."
        between: ["{b} {verb} irgendwann nach {a.dat} und irgendwann vor {c.dat}.", "{b} {verb} später als {a}, aber früher als {c}."]
        chain: "Diese zeitliche Reihenfolge gilt, vielleicht mit anderen dazwischen: {list}."
        directly: &timeGap
          - "{a} {verb} {gap} vor {b.dat}."
          - "{b} {verb} {gap} nach {a.dat}."
          - "{a} {verb} {gap} früher als {b}."
          - "{b} {verb} {gap} später als {a}."
        offset: *timeGap
        nextTo: &timeApart ["{a} {verb} genau {gap} vor oder nach {b.dat}.", "{a} {verb} genau {gap} früher oder später als {b}."]
        apart: *timeApart
        end: ["{a} {verb} entweder zuerst oder zuletzt.", "{a} {verb} entweder am frühesten oder am spätesten."]

    amount:
      words: { verb: hat, place: der Wert, places: die Werte, less: weniger, more: mehr, least: am wenigsten, most: am meisten, much: viel }
      rule: "{places} reichen von {first} bis {last}."
      who: "{person}, {person.rel} {item} {verb},"
      is: "{verb} [{item}]"
      isNot: "{verb} nicht {item}"
      sentences:
        before: ["{a} {verb} {less} als {b}.", "{b} {verb} {more} als {a}."]
        between: ["{b} {verb} {more} als {a}, aber {less} als {c}.", "{b} {verb} {less} als {c}, aber {more} als {a}."]
        directly: &amountGap ["{a} {verb} {gap} {less} als {b}.", "{b} {verb} {gap} {more} als {a}."]
        offset: *amountGap
        nextTo: &amountApart ["{a} {verb} genau {gap} {more} oder {less} als {b}.", "Der Unterschied zwischen {a.dat} und {b.dat} beträgt {gap}."]
        apart: *amountApart
        end: ["{a} {verb} entweder {least} oder {most}.", "{a} {verb} von allen entweder {most} oder {least}."]
        total: ["{a} und {b} {verbs} zusammen {total}.", "Zusammen {verbs} {a} und {b} {total}."]
        multiple: ["{a} {verb} {times} so {much} wie {b}."]

    price:
      like: amount
      words: { verb: kostet, place: der Preis, places: die Preise }
      sentences:
        nextTo: &priceApart ["{a} {verb} genau {gap} {more} oder {less} als {b}.", "Der Preisunterschied zwischen {a.dat} und {b.dat} beträgt {gap}."]
        apart: *priceApart

    age:
      like: amount
      words: { verb: ist, place: das Alter, places: die Altersangaben, less: jünger, more: älter, least: am jüngsten, most: am ältesten, much: alt }
      sentences:
        nextTo: &ageApart ["{a} {verb} genau {gap} {more} oder {less} als {b}.", "Der Altersunterschied zwischen {a.dat} und {b.dat} beträgt {gap}."]
        apart: *ageApart
        total: ["{a} und {b} {verbs} zusammen {total} alt.", "Zusammen {verbs} {a} und {b} {total} alt."]

    value:
      like: amount
      words: { place: der Wert, places: die Werte }
      rule: Der kleinste Wert ist {first}, der größte {last}.
      sentences:
        before: ["{place} ist bei {a.dat} niedriger als bei {b.dat}.", "{place} ist bei {b.dat} höher als bei {a.dat}."]
        between: ["{place} ist bei {b.dat} höher als bei {a.dat}, aber niedriger als bei {c.dat}."]
        chain: "{place} steigt in dieser Reihenfolge: {list}."
        directly: &valueGap ["{place} ist bei {a.dat} um {gap} niedriger als bei {b.dat}.", "{place} ist bei {b.dat} um {gap} höher als bei {a.dat}."]
        offset: *valueGap
        nextTo: &valueApart ["{place} ist bei {a.dat} um {gap} höher oder niedriger als bei {b.dat}."]
        apart: *valueApart
        end: ["{place} ist bei {a.dat} entweder am niedrigsten oder am höchsten."]

  reading:
    alike: { genau: "", unmittelbar: direkt, gleich: direkt, irgendwo: "", irgendwann: "" }
    likely: { is: [ist, war], are: [sind, waren], me: [ich], in: [in, auf, an], verb: [ist, war], the: [der, die, das, den, dem] }
    vague: [ich, er, sie, es, wir, ihr, ihn, ihm, dieser, diese, dieses, eine, einer, andere, beide, jeder, jede, keiner, keine,
      niemand, jemand, alle, wer, dort, dann, links, rechts, nicht, der, die, das, den, dem, ein, nur, auch, aber, und, person]
    ages: [alter, alt, jahre]
    opposites: [[links, rechts], [vor, nach], [vor, hinter], [früher, später], [über, unter], [oben, unten], [höher, niedriger],
      [mehr, weniger], [älter, jünger], [schwerer, leichter], [länger, kürzer], [größer, kleiner], [teurer, billiger],
      [schneller, langsamer], [vorn, hinten], [gerader, ungerader]]
    sentences:
      same: "{a.name} {is} {b}."
      different: "{a.name} {is} nicht {b}."
      allDifferent: "{list} {are} alle verschieden."
    axes:
      row:
        before: ["{a} {verb} weiter links als {b}.", "{b} {verb} weiter rechts als {a}."]
        directly: ["{a} {verb} direkt links neben {b.dat}.", "{b} {verb} direkt rechts neben {a.dat}."]
        nextTo: ["{a} {verb} neben {b.dat}.", "{a} und {b} {verbs} nebeneinander."]

  plain:
    axisNames: [Platz, Position, Reihenfolge]
    quoted: „{item}“
    toldApart: "{item} ({category})"
    numbered: "{category} {item}"
    connectives: [und, oder, noch, nicht, entweder, weder, beide, mit, eine, andere, genau, irgendwo, direkt]
    who: "{person} mit {item.dat}"
    is: gehört [zu {item.dat}]
    isNot: gehört nicht zu {item.dat}
    ask: Was gehört unter „{category}“ zu {a.dat}?
    askAll: Was gehört zusammen?
    value: der Wert unter „{category}“
    headings: { alter: das Alter, betrag: der Betrag, preis: der Preis, gewicht: das Gewicht, länge: die Länge, höhe: die Höhe,
      größe: die Größe, punkte: die Punktzahl, punktzahl: die Punktzahl, anzahl: die Anzahl, nummer: die Nummer, zahl: die Zahl,
      entfernung: die Entfernung, strecke: die Strecke, menge: die Menge }
    yearHeadings: [jahr, jahrgang, baujahr, geburtsjahr]
    years: { place: das Jahr, places: die Jahre }
    stories:
      - Die Begriffe dieser Listen bilden {count} Gruppen. Finde sie mithilfe der Hinweise.
      - Diese Listen sind durcheinandergeraten. Ordne sie mithilfe der Hinweise wieder zu {count} Gruppen.
      - In diesen Listen verstecken sich {count} Gruppen. Findest du heraus, was zusammengehört?
    titles:
      patterns: ["Das {kind} {puzzle}", "{saying}"]
      words:
        kind: [große, knifflige, verflixte, verzwickte, seltsame, bunte, verdrehte, geheimnisvolle, kuriose, schlaue, kleine, tückische,
          vertrackte, wunderliche, verblüffende, listige, lustige, neue, harte, verworrene]
        puzzle: [Durcheinander, Rätsel, Kuddelmuddel, Verwirrspiel, Puzzle, Geheimnis, Denkspiel, Tohuwabohu, Suchspiel, Gewirr, Logical]
        saying: [Was gehört zusammen?, Ordnung muss sein, Immer der Reihe nach, Alles an seinem Platz, Köpfchen gefragt, Kreuz und quer]
    sentences:
      same: ["{a} {b.is}.", "{a} {b.is}.", "{a.name} und {b} gehören zusammen."]
      different: ["{a} {b.isNot}.", "{a} {b.isNot}.", "{a.name} und {b} gehören nicht zusammen."]
      allDifferent: ["{list} gehören zu {n} verschiedenen Gruppen."]
      or: ["{a} {b.either}.", "{a} {b.is} oder {c.is}."]
      either: ["{a} {b.either}, aber nicht zu beidem.", "{a} {b.is} oder {c.is}, aber nicht beides."]
      pairs: ["Von {a.dat} und {b.dat} {c.is.verb} eins {c.is.rest}, und das andere {d.is}."]
      has: ["{a} {trait}."]
    counting:
      odd: Ab {first.dat} gezählt, steht {a} an einer ungeraden Stelle (erste, dritte und so weiter).
      even: Ab {first.dat} gezählt, steht {a} an einer geraden Stelle (zweite, vierte und so weiter).
    compound:
      not: "Diese Aussage ist falsch: {a.capital}."
      notOrder: "Diese Aussage ist falsch (die beiden können auch zusammengehören): {a.capital}."
      all: "Alle diese Aussagen stimmen: {list.capital}."
      any: "Mindestens eine dieser Aussagen stimmt: {list.capital}."
      one: "Genau eine dieser Aussagen stimmt: {list.capital}."
      if: "Wenn die erste Aussage stimmt, dann auch die zweite: {a.capital}; {b}."
      part: "[{a}]"
      between: "; "

  columns:
    people:
      - { for: "Name, Vorname, Namen, Person, Personen, Wer" }
      - { for: "Kind, Kinder, Schüler, Schülerin, Schülerinnen, Schüler/in, SuS", words: { person: das Kind, people: die Kinder } }
      - { for: "Gast, Gäste", words: { person: der Gast, people: die Gäste } }
      - { for: "Freund, Freunde, Freundin, Spieler, Spielerin, Lehrer, Lehrerin, Nachbar, Nachbarn, Pirat, Piraten, Ritter, Detektiv, Mädchen, Junge" }
      - { for: "Figur, Figuren, Held, Helden, Märchenfigur", words: { person: die Figur, people: die Figuren } }
      - for: Tier, Tiere, Vogel, Vögel, Dinosaurier, Drache, Drachen, Monster, Hund, Katze
        creatures: "{item}"
        words: { person: das Tier, people: die Tiere, which: Welches Tier }
    givenNames: anna, ben, clara, david, elias, ella, emil, emilia, emma, felix, finn, frieda, greta, hanna, hannah, ida, jan,
      jonas, julia, karl, lara, laura, lea, lena, leon, lina, lisa, luca, luis, lukas, marie, max, mia, mila, moritz, nele,
      nina, noah, ole, paul, paula, sara, sarah, sofia, sophie, tim, tom, ali, emre, elif, yusuf
    notPeople: Rasse, Art, Besitzer, Lebensraum, Hauptstadt, Einwohner, Symbol, Formel, Durchmesser, Monde, Autor
    things: { person: der Eintrag, people: die Einträge }
    who: "{person}, {person.rel} {phrase.sub},"
    line:
      words: { verb: steht }
      stories:
        - In einer Reihe stehen {count} {people.bare}. Finde mithilfe der Hinweise alles über sie heraus.
        - Für ein Foto haben sich {count} {people.bare} nebeneinander aufgestellt, doch die Namensschilder sind abgefallen. Wer ist wer?
        - Für ein Ratespiel stellen sich {count} {people.bare} in eine Reihe. Mehr als diese Hinweise verraten sie dir nicht.
    stories:
      - Bei einer Umfrage haben {count} {people.bare} mitgemacht, doch die Antworten sind durcheinandergeraten. Bring sie wieder in Ordnung.
      - Eine Reporterin hat {count} {people.bare} befragt, und dann ist ihr Block in eine Pfütze gefallen. Nur diese Hinweise sind noch lesbar.
      - Jemand hat die Tabelle über {count} {people.bare} von der Tafel gewischt. Kannst du sie wieder ausfüllen?
    favourite: lieblings
    denials: nein, kein, keine, keiner, keins, nichts, niemand, nicht, nie, ja, unbekannt, fehlt
    determiners: der, die, das, den, dem, ein, eine, einen
    verbless: { aus: kommt aus, "in": ist in, mit: kommt mit }
    children:
      stories:
        - O nein! Der Wind hat alle Karten durcheinandergeweht. Kannst du sie ordnen?
        - Hier ist ein Rätsel für dich. Lies jeden Hinweis. Lass dir Zeit.
        - Psst! Das ist geheim. Nur die Hinweise verraten es dir.
        - So ein Durcheinander! Hilfst du uns beim Aufräumen?
        - Alle Schilder sind abgefallen. Kannst du sie wieder ankleben?
        - Komm, wir spielen! Lies die Hinweise. Was gehört zusammen?
      titles:
        patterns: ["Das {kind} {puzzle}", "{saying}"]
        words:
          kind: [große, kleine, lustige, bunte, tolle, geheime, wilde, schlaue]
          puzzle: [Rätsel, Spiel, Durcheinander, Suchspiel, Puzzle]
          saying: [O nein!, Weißt du es?, Schau genau!, Hilf uns mal!, Denk mal nach!, Wer hat was?]
    usages:
      - { for: "Futter, Nahrung, Essen", creatures: true, is: "frisst [{item.acc}]", isNot: "frisst nicht {item.acc}" }
      - { for: "Farbe", creatures: true, is: "hat [die Farbe {item}]", isNot: "hat nicht die Farbe {item}" }
      - { for: "Name", creatures: true, is: "heißt [{item}]", isNot: "heißt nicht {item}" }
      - { for: "Farbe", favourite: true, is: "mag [die Farbe {item.bare}]", isNot: "mag die Farbe {item.bare} nicht" }
      - { for: "Getränk, Getränke", is: "trinkt [{item.acc}]", isNot: "trinkt nicht {item.acc}" }
      - { for: "Essen, Snack, Obst, Frucht, Gemüse, Frühstück, Pausenbrot, Nachtisch, Eis", articles: true, is: "isst [{item.acc}]", isNot: "isst nicht {item.acc}" }
      - { for: "Instrument, Instrumente", is: "spielt [{item.acc}]", isNot: "spielt nicht {item.acc}" }
      - { for: "Kleidung, Kleidungsstück, Kostüm", articles: true, is: "trägt [{item.acc}]", isNot: "trägt nicht {item.acc}" }
      - { for: "Ort, Raum, Zimmer, Lebensraum", articles: true, is: "ist [in {item.dat}]", isNot: "ist nicht in {item.dat}" }
      - { for: "Stadt, Wohnort, Dorf", is: "wohnt [in {item.dat}]", isNot: "wohnt nicht in {item.dat}" }
      - { for: "Land, Herkunft, Heimat", is: "kommt [aus {item.dat}]", isNot: "kommt nicht aus {item.dat}" }
      - { for: "Fahrzeug, Verkehrsmittel", articles: true, is: "fährt [mit {item.dat}]", isNot: "fährt nicht mit {item.dat}" }
      - { for: "Sprache", is: "spricht [{item.bare}]", isNot: "spricht nicht {item.bare}" }
      - { for: "Sport, Sportart, Fach, Schulfach, Hobby, Spiel, Musik, Jahreszeit, Essen, Getränk, Eis", favourite: true, is: "mag [{item.acc}]", isNot: "mag {item.acc} nicht" }
      # A job's name has a sex, which its holder may not.
      - { for: "Beruf, Job", quoted: true, who: "{person} mit dem Beruf {item.bare}", is: "hat [den Beruf {item.bare}]", isNot: "hat nicht den Beruf {item.bare}" }
      - { for: "Wort, Lernwort, Vokabel, Nomen, Verb, Adjektiv", quoted: true, forms: [words, weekdays, months], who: "{person} mit dem Wort {item}", is: "hat [das Wort {item}]", isNot: "hat nicht das Wort {item}" }
      - { for: "Buch, Geschichte, Märchen, Gedicht", quoted: true, favourite: true, is: "liest [{item}]", isNot: "liest nicht {item}" }
      - { for: "Film, Lied, Serie", quoted: true, favourite: true, is: "wählt [{item}]", isNot: "wählt nicht {item}" }
      - { for: "Nachname, Familienname", is: "heißt mit Nachnamen [{item}]", isNot: "heißt mit Nachnamen nicht {item}" }
      - { favourite: true, articles: true, is: "mag [{item.acc}]", isNot: "mag {item.acc} nicht" }
      - { articles: true, who: "{person} mit {item.dat}", is: "hat [{item.acc}]", isNot: "hat nicht {item.acc}" }
      # With no article, an item stands in quotation marks, where it needs no case.
      - for: Haustier, Tier, Snack, Obst, Frucht, Gemüse, Spielzeug, Geschenk, Fahrzeug, Kostüm, Werkzeug, Gegenstand, Blume, Form, Ort, Ziel, Aufgabe, Nachtisch
        favourite: true
        quoted: true
        who: "{person} mit {item} als {category}"
        is: hat [{item}] als {category}
        isNot: hat nicht {item} als {category}
      - { for: "Alter, Alter (Jahre)", forms: [numbers], axis: { kind: age }, is: "ist [{item}] Jahre alt", isNot: "ist nicht {item} Jahre alt" }
      - { for: "Alter", forms: [measures], axis: { kind: age }, is: "ist [{item}] alt", isNot: "ist nicht {item} alt" }
      - { for: "Zeit, Uhrzeit, Ankunft, Tag, Wochentag, Datum, Monat", forms: [times, weekdays, dates, months], axis: { kind: time, words: { verb: kommt } }, is: "kommt [{item.at}]", isNot: "kommt nicht {item.at}" }
      - { for: "Start, Startzeit, Beginn", forms: [times], axis: { kind: time, words: { verb: startet } }, is: "startet [{item.at}]", isNot: "startet nicht {item.at}" }
      - { for: "Geburtstag", forms: [weekdays, dates, months], is: "hat [{item.at}] Geburtstag", isNot: "hat nicht {item.at} Geburtstag" }
      - { for: "Preis, Kosten, Betrag", forms: [numbers, measures], axis: { kind: price, words: { verb: zahlt } }, is: "zahlt [{item}]", isNot: "zahlt nicht {item}" }
      - { for: "Geld, Taschengeld", forms: [measures], axis: { kind: amount, words: { verb: hat } }, is: "hat [{item}]", isNot: "hat nicht {item}" }
      - { for: "Größe", forms: [measures], is: "ist [{item}] groß", isNot: "ist nicht {item} groß" }
      - { for: "Gewicht", forms: [measures], axis: { kind: amount, words: { verb: wiegt } }, is: "wiegt [{item}]", isNot: "wiegt nicht {item}" }
      - { for: "Punkte, Punktzahl", forms: [numbers], who: "{person} mit der Punktzahl {item}", is: "hat [die Punktzahl {item}]", isNot: "hat nicht die Punktzahl {item}" }
      - { for: "Nummer, Zahl, Startnummer, Hausnummer", favourite: true, forms: [numbers], who: "{person} mit der {category} {item}", is: "hat [die {category} {item}]", isNot: "hat nicht die {category} {item}" }
      - { quoted: true, who: "{person} mit {item} unter „{category}“", is: "hat [{item}] unter „{category}“", isNot: "hat nicht {item} unter „{category}“" }
      - forms: [numbers, measures, times, weekdays, months, dates]
        who: "{person} mit „{item}“ unter „{category}“"
        is: hat [„{item}“] unter „{category}“
        isNot: hat nicht „{item}“ unter „{category}“

# A name that was typed with no article stands in quotation marks, where it needs no case.
planNames:
  the: |-
    „{name}“
    {name} | der *, die *, das *, *#
  a: "{the.a}"
  any: "{a}"
  in: |-
    in {it.dat}
    auf {it.dat} | *terrasse, *balkon, *wiese, *rasen, *weide, *koppel, *hof, *platz, *bühne, *deck, *dach, *dachboden, *brücke, *treppe, *piste, *insel, *weg, *straße, *acker, *feld, *veranda
    an {it.dat} | *strand, *ufer, *eingang, *kasse, *rezeption, *empfang, *teich, *see
    in {it.dat} | *innenhof, *bahnhof
  on: |-
    auf {it.dat}
    in {it.dat} | *sessel, *hängematte, *schlafsack, *liegestuhl, *pfütze, *zelt, *boot, *auto, *wanne, *sandkasten
  beside: neben {it.dat}
  trait: |-
    mit dem Merkmal „{name}“
    mit {name} | *brille, *hut, *bart, *schal, *mütze, *helm, *schürze, *krawatte, *mantel, *schirm, *zopf, *kopftuch
    {name} | mit *, ohne *
  someone: eine Person {it}
  nobody: keine Person {it}
  person: Person {it}
  people: Personen {it}

planClues:
  place:
    row: in Zeile {list}
    column: in Spalte {list}
    wall: an einer Wand
    corner: in einer Ecke
    square: auf Feld {square}
    squares: { some: "auf einem der Felder {list}", any: "auf einem der Felder {list}" }
    run: "{from}–{to}"
    sameArea: im selben Bereich wie {who}
    theirArea: im Bereich von {who.dat}
    theirAreaAndThey: im Bereich von {who.dat} ({who} zählt mit)
    both: "{x} und dabei {y}"
    further: weiter {way} als {who}
    rows: { one: "genau {n} Zeile weiter {way} als {who}", other: "genau {n} Zeilen weiter {way} als {who}" }
    columns: { one: "genau {n} Spalte weiter {way} als {who}", other: "genau {n} Spalten weiter {way} als {who}" }
  way: { north: nördlich, east: östlich, south: südlich, west: westlich }
  choices: { between: "{x}, {y}", last: "{x} oder {y}" }
  fact:
    is: war {x}
    isNot: war nicht {x}
    narrowed: war {x} und {y}
    and: war {x} und {y}
    but: war {x}, aber nicht {y}
    neither: war weder {x} noch {y}
    notBoth: war nicht zugleich {x} und {y}
    either: war entweder {list}
    orBoth: war {x} oder {y} oder beides
    orNotBoth: war {x} oder {y}, aber nicht beides
    only: war als einzige Person {x}
    alone: war allein
    aloneIn: war allein {in}
    notAlone: war nicht allein
    others: { one: "war mit genau {n.dat} anderen Person im selben Bereich", other: "war mit genau {n} anderen im selben Bereich" }
    othersIn: { one: "war mit genau {n.dat} anderen Person {in}", other: "war mit genau {n} anderen {in}" }
    aloneWith: war allein mit {someone.dat}
    aloneWithIn: war {in}, allein mit {someone.dat}
    including: war mit genau {n} anderen im selben Bereich (darunter {someone})
    includingIn: war mit genau {n} anderen {in} (darunter {someone})
    someone: war im selben Bereich wie {someone}
    someoneIn: war {in}, ebenso wie {someone}
    nobody: war in einem Bereich, in dem {nobody} war
    nobodyIn: war {in}, wo {nobody} war
  said: "{who} {mark}{fact}"
  facts: "{x} und {y}"
  clauses: "{x}, und {y}"
  anyone: { someone: jemand, nobody: niemand, person: Person, people: Personen }
  count:
    nobody: "{nobody} {mark}war {x}"
    someone: "{someone} {mark}war {x}"
    exactly: { one: "genau {n} {kind} {mark}war {x}", other: "genau {n} {kind} {mark}waren {x}" }
    inAll: insgesamt waren genau {n} {kind} {x}
    least: { one: "mindestens {n} {kind} {mark}war {x}", other: "mindestens {n} {kind} {mark}waren {x}" }
    another: jemand anders als {who} war {x}
    anyOf: "mindestens eine dieser Personen war {x}: {list}"
    someOf: { one: "genau {n} dieser Personen war {x}: {list}", other: "genau {n} dieser Personen waren {x}: {list}" }
    noneEmpty: kein Bereich war leer
    empty: { one: "genau {n.masculine} Bereich war leer", other: "genau {n} Bereiche waren leer" }

planRules:
  full: In jeder Zeile und in jeder Spalte ist genau eine Person.
  apart: In keiner Zeile und in keiner Spalte sind zwei Personen.
  outside: Niemand war außerhalb der benannten Bereiche.
  blocked: "Diese Felder kann niemand betreten: {list}."
  blockedAt: "{name} auf {list}"
  culprit: "Die schuldige Person war mit {who.dat} allein: Sonst war niemand in diesem Bereich."
  prize: In allen Regeln und Hinweisen zählt {who} als Person und belegt ein eigenes Feld.
  area: Ein Bereich ist ein benannter Teil des Grundrisses, drinnen oder draußen.
  square: Ein Feld heißt nach dem Buchstaben seiner Spalte und der Nummer seiner Zeile.
  beside: „Neben“ heißt auf dem Nachbarfeld im selben Bereich, nie diagonal.
  besideEdge: Liegt {list} an einer Seite des eigenen Feldes, gilt das als „neben“.
  besideAnyEdge: Liegt eine Tür oder ein Fenster an einer Seite des eigenen Feldes, gilt das als „neben“.
  wall: Jeder Rand eines Bereichs gilt als Wand, auch draußen und auch an Türen und Fenstern.
  corner: Eine Ecke ist ein Feld, an dem zwei Ränder seines Bereichs zusammenstoßen.
  itself: Wer auf oder in etwas ist, ist nicht zugleich daneben.
  north: Norden ist oben. Bei Norden und Süden zählen nur die Zeilen, bei Osten und Westen nur die Spalten, egal in welchem Bereich.
  alone: „Allein“ heißt, dass sonst niemand im selben Bereich ist.
  someone: Wer mit jemandem im selben Bereich ist, kann dort noch mehr Gesellschaft haben.
  kind: Sagt ein Hinweis, wie viele Personen auf oder neben etwas waren oder wer dort die einzige Person war, zählen alle Gegenstände dieser Art zusammen.

planPlain:
  title: Wer war wo?
  story: Der Grundriss zeigt, wo alle gewesen sein könnten, und die Hinweise verraten, wo sie waren. Finde für jede Person ihr Feld.
  question: Wer war wo?
  culpritTitle: Allein mit {who.dat}
  culpritStory: Jemand war mit {who.dat} allein. Finde mithilfe der Hinweise für alle ihr Feld, dann weißt du, wer es war.
  culpritQuestion: Wer war mit {who.dat} allein?
  answer: "{culprit} war mit {who.dat} allein {in}."

planReading:
  alike: >-
    ist = war, sind = waren, stand = war, steht = war, saß = war, sitzt = war, lag = war, befand sich = war, irgendwo =, direkt =,
    genau =, weiter =, als = von, raum = bereich, räume = bereiche, alleine = allein, keiner = niemand, einem = dem, einer = der
  opposites: nördlich = südlich, östlich = westlich, war = war nicht, waren = waren nicht, jemand = niemand

planSteps:
  rows: { one: "Zeile {list}", other: "die Zeilen {list}" }
  columns: { one: "Spalte {list}", other: "die Spalten {list}" }
  rowsAndColumns: "{rows} und {columns}"
  range: "{from} bis {to}"
  in: in {lines.dat}
  on: auf {list}
  was: { one: "{who} {mark}war {x}", other: "{who} {mark}waren {x}" }
  wasNot: { one: "{who} {mark}war {x.denied}", other: "{who} {mark}waren {x.denied}" }
  and: "{a}, und {b}"
  pause: "{a}, {b}"
  so: "{because}, also {result.inverted}"
  listed: "{fact}: {list}"
  goBy: { one: "geh von den Feldern aus, die {clues} für {who.acc} erlaubt", other: "geh von den Feldern aus, die {clues} für {who.acc} erlauben" }
  takes: "{who} {mark}belegt {lines}"
  taken: { one: "{lines} {mark}ist belegt", other: "{lines} {mark}sind belegt" }
  free: nur {lines} {mark}sind frei
  whoever: die Person auf {square}
  struck: { one: "Feld {list} {mark}scheidet aus", other: "die Felder {list} {mark}scheiden aus" }
  struckMany: weitere Felder {mark}sind für {who.acc} schon ausgeschlossen
  ratherThan: "{fact} und nicht auf {list}"
  thus: also {result.inverted}
  eitherWay: so oder so {result.inverted}
  anyWay: in jedem Fall {result.inverted}
  likewise: außerdem {because.inverted}
  since: "{because}, daher {result.inverted}"
  numbers: eine zwei drei vier fünf sechs sieben acht neun zehn elf zwölf
  oneLeft: für {who.acc} bleibt nur ein Feld
  lastLines: nur {row} und {column} sind noch frei
  confined: { because: "alle Felder für {who.acc} liegen in {lines.dat}", result: "niemand sonst {mark}war in {lines.dat}" }
  locked: { because: "{who} brauchen zusammen {lines}", result: "niemand sonst {mark}war in {lines.dat}" }
  nowhere: { because: "wäre jemand anders auf {square}, bliebe für {who.acc} kein Feld", result: "niemand sonst {mark}war auf {square}" }
  onlyPerson: nur {who} kommt für {line} infrage
  onlyCell: in {line} ist nur noch {square} frei
  mustHold: "{clue} lässt sich nicht anders erfüllen"
  cases: "{clue} lässt in keinem Fall etwas anderes zu"
  count:
    alone: "{who} {mark}war allein"
    notAlone: "{who} {mark}war nicht allein"
    withOne: "{who} {mark}war mit genau einer Person allein"
    nobodyElse: niemand sonst {mark}war {x}
    nobodyElseThere: niemand sonst {mark}war dort
    empty: diese Felder {mark}scheiden aus
    vacant: niemand {mark}war in {list.dat}
    occupied: { one: "{list} {mark}war nicht leer", other: "{list} {mark}waren nicht leer" }
    none: "{nobody} {mark}konnte {x} sein"
    noOther: niemand sonst {mark}konnte {x} sein
    only: { one: "nur {who} {mark}konnte {x} sein", other: "nur {who} {mark}konnten {x} sein" }
    onlyWith: { one: "nur {who} {mark}konnte mit {host.dat} {x} sein", other: "nur {who} {mark}konnten mit {host.dat} {x} sein" }
    onlyOf: { one: "von den {kind} {mark}konnte nur {who} {x} sein", other: "von den {kind} {mark}konnten nur {who} {x} sein" }
    fills:
      because:
        one: die Person in {lines.dat} {mark}muss {x} gewesen sein
        other: die {n} Personen in {lines.dat} {mark}müssen {x} gewesen sein
      result: niemand sonst {mark}war {x}
    spans:
      because: "{kind} {x} {mark}konnten nur in {lines.dat} sein"
      tooFew:
        one: "{kind} {x} {mark}konnten nur in {lines.dat} sein, und dort ist höchstens für eine Platz"
        other: "{kind} {x} {mark}konnten nur in {lines.dat} sein, und dort ist höchstens für {n} Platz"
      result: { one: "die Person in {lines.dat} {mark}war {x}", other: "alle in {lines.dat} {mark}waren {x}" }
  suppose: angenommen, {fact}
  stranded: "{because}, und so bleibt für {who.acc} kein Feld"
  emptyLine: dann bleibt für {line} niemand
  but: doch {fact}
  whichBreaks: "{because}, was {clue} widerspricht"
  breaks: das widerspricht {clue}
  impossible: das kann nicht sein
  verdict: "{who} war mit {victim.dat} allein {x} und ist damit überführt"
  look:
    first: trag zuerst {who.acc} ein
    follow: angenommen, {fact}. Streiche, was dann ausscheidet. Nach wenigen Schritten geht etwas schief
    placed: Welche Felder bleiben für {who.acc}?
    confined: Sieh dir die Felder an, die für {who.acc} bleiben. Was haben sie gemeinsam?
    locked: Vergleiche die Felder, die für {who.acc} bleiben. Welche Zeilen oder Spalten brauchen sie?
    nowhere: Sieh dir die Felder an, die für {who.acc} bleiben. Welches andere Feld würde sie alle ausschließen?
    onlyPerson: Wer kommt für {line} infrage?
    onlyCell: Geh {line} durch. Auf welchen Feldern kann überhaupt jemand sein?
    clue: Lies {clue} noch einmal. Was scheidet jetzt aus?
    clueFor: Lies {clue} noch einmal. Was erfährst du über {who.acc}?
    victim: "{who} war mit genau einer Person allein. In welchen Bereichen geht das, und wer könnte dort sein?"
    trial: Probier für {who.acc} jedes freie Feld aus und denk ein paar Schritte weiter.

steps:
  space: " "
  sentence: "{text}."
  list:
    { comma: ", ", orComma: ", ", pause: ", ", numbers: ", ", and: "{a} und {b}", or: "{a} oder {b}", also: "{a}, und {b}", then: "{a} und {b}" }
  clues: { one: "Hinweis {list}", other: "Hinweis {list}" }
  noted: "{fact} ({list})"
  numbered: "{category} {item}"
  toldApart: "{item} ({category})"
  whoever: die Gruppe mit {item.dat}
  same: { is: "{a} ist {b}", isNot: "{a} ist nicht {b}" }
  goes: { is: "{a} hat {b.acc}", isNot: "{a} hat nicht {b.acc}" }
  row: { in: in, is: "{item} ist {in} {place}", isNot: "{item} ist nicht {in} {place}" }
  floor: { in: in, is: "{item} ist {in} {place}", isNot: "{item} ist nicht {in} {place}" }
  clause: "{a} {mark}{b}"
  either: "{a} oder {b}"
  neither: { one: "{isNot}", other: "weder {a} noch {b} {mark}{is}" }
  whichLeaves: "{fact} – es bleib{option.t} {option}"
  plain: { because: "{uses}, also {result.inverted}.", so: "Also {result.inverted}." }
  therefore: "{uses} und {result.also}."
  stated: Trag ein, was in {list} direkt gesagt wird.
  eliminated: Es bleibt nichts anderes übrig, also {result.inverted}.
  quote: "Hinweis {number} lautet: „{text}“"
  byBoth: Nach {list} {result.inverted}.
  byCases: In jedem Fall, den Hinweis {number} zulässt, {result.inverted}.
  room: "{item} {mark}muss Platz für {list.acc} lassen"
  locked: "{options} {mark}entfallen auf {list.acc}"
  unshared: "{a}, {b.however}"
  block:
    row: "{list} {mark}folgen in dieser Reihenfolge direkt aufeinander"
    floor: "{list} {mark}folgen von unten nach oben direkt aufeinander"
    order: "{list} {mark}folgen in dieser Reihenfolge direkt aufeinander"
    spaced: "{list} {mark}bilden einen Block"
    both: wenn beide Blöcke passen sollen
    beside: wenn Platz für {item.acc} bleiben soll
    around: wenn das zusammenpassen soll
    fit: "{aim}, {result.inverted}."
  suppose: Angenommen, {fact}.
  then: dann {result.inverted}
  untrue: die Annahme {mark}ist falsch
  breaks: das {mark}widerspricht {list}
  nowhere: für {item.acc} {mark}bleibt kein Platz
  nobody: niemand {mark}{is}, was nicht sein kann
  noneLeft: für {item.acc} {mark}bleibt unter „{category}“ nichts übrig
  nothing: für {item.acc} {mark}bleibt unter „{category}“ nichts übrig
  sum: { shared: "auf {list.acc} {mark}entfallen {options}", fits: "für {list.acc} {mark}passen nur {options.figures}", or: "{a} oder {b}", twice: "zweimal {value} (falls beide identisch sind)" }
  culprit: { who: die schuldige Person, is: ist schuldig, isNot: ist unschuldig, named: "Schuldig ist {item}." }
  statement: { honest: "die Aussage von {item.dat} {mark}stimmt", lying: "die Aussage von {item.dat} {mark}ist falsch" }
  speaker: { honest: "{item} {mark}sagt die Wahrheit", lying: "{item} {mark}lügt" }
  liar: "{item} lügt, und die anderen sagen die Wahrheit"
  hint:
    read: { one: "Lies {list} noch einmal.", other: "Lies {list} zusammen." }
    settle: Was kannst du über {item.acc} herausfinden?
    ruleOut: Was kannst du für {item.acc} ausschließen?
    left: Was bleibt für {item.acc} unter „{category}“ übrig?
    who: Wer kann {item} sein?
    choice: Was scheidet für {item.acc} so oder so aus?
    cases: Geh die Fälle durch. Was haben alle gemeinsam?
    compare: Vergleiche, was für {list.acc} unter „{category}“ übrig ist.
    block: Was hängt dadurch zusammen?
    fit: Such einen Block, der nur als Ganzes verschoben werden kann. Wo passt er hin?
    try: Probier jede Möglichkeit aus, die für {item.acc} unter „{category}“ übrig ist.
    sum: Welche Paare von Werten passen?
    liar: Nimm der Reihe nach von jeder Person an, dass sie lügt. Können dann alle anderen die Wahrheit sagen?
    suspect: Angenommen, {item} lügt. Können dann alle anderen die Wahrheit sagen?
    next: Danach hilft Hinweis {number}.
  noHint: Für dieses Rätsel ist kein einfacher erster Schritt bekannt.

new:
  seed: "Startwert: {seed}"

grades:
  beginner: Sehr leicht
  easy: Leicht
  medium: Mittel
  hard: Schwer
  expert: Sehr schwer
  beyond-expert: Extrem

rules:
  once: Jeder Begriff kommt genau einmal vor.
  onceSimply: Alle haben etwas anderes.
  guilty: Nur eine Person ist schuldig.
  liar: Die schuldige Person lügt. Die anderen Verdächtigen sagen die Wahrheit, und auch die übrigen Hinweise stimmen.
  partly: Eine Aussage ist gelogen, sobald ein Teil davon falsch ist.
  row: "{category}, von links nach rechts: {list}."
  floor: "{category}, von unten nach oben: {list}."
  order: "{category}, der Reihe nach: {list}."
  between: ", "

setting:
  people: Ada, Ben, Clara, David, Elif, Felix, Greta, Hannes, Ines, Jamal, Kira, Lukas
  things: { table: der Tisch, chair: der Stuhl, plant: die Pflanze, rug: der Teppich, bookcase: das Regal, tree: der Baum,
    bush: der Busch, bench: die Bank, path: der Weg, door: die Tür, gate: das Tor, window: das Fenster }
  traits: { glasses: Brille, hat: Hut, beard: Bart, scarf: Schal }
  ten: zehn
  eleven: elf
  prize: der Pokal
  story: "{prize} ist voller klebriger Fingerabdrücke. {count} Personen waren in der Nähe, aber nur eine war damit allein."
  question: Wer war mit {victim.dat} allein?
  answer: "{who} war mit {victim.dat} allein."

mystery:
  case: Fall {number}
  ciphers:
    reversed: { name: Spiegelalphabet, rule: "Das Alphabet läuft rückwärts: A steht für Z, B für Y und so weiter." }
    shifted: { name: Eins weiter, rule: "Jeder Buchstabe steht für den, der im Alphabet davor kommt: B für A, C für B und A für Z." }
    shuffled: { name: Vertauschte Paare, rule: "In jedem Wort haben die Buchstaben paarweise die Plätze getauscht: IHWNIES heißt HINWEIS." }
  gap:
    question: Wer {deed}?
    unclear: ich, mich, mir, mein, meine, meinen, wir, uns, unser, unsere, unseren, du, dich, dir, dein, deine, deinen, euch, euer, eure, er, ihn, ihm, sein, seine, seinen, sie, ihr, ihre, ihren, ihnen, es, dies, diese, dieser, diesen, diesem, dieses, da, dort, damit, dahinter, so, und, oder, nicht, ist, war, wird, Fall
    deed: „Name aus {case}“
    plain: „Name aus {case}“
  plain:
    detective: Kommissarin Falk
    opening: >-
      Ein Vorfall ist Pech, zwei sind Zufall. Doch am Tatort tauchen immer wieder dieselben Leute auf, und {detective}
      ahnt allmählich, dass eine dieser Personen hinter allem steckt. Löse jeden Fall und schreib auf, wer es war.
      Du wirst jeden Namen noch brauchen.
    chapter: Kapitel {number}
    interludes:
      first: >-
        Es dauerte nicht lange, bis {who} alles zugab. Die Idee stammte von einem Zettel ohne Unterschrift, und der lag
        längst im Müll. {detective} notierte den Namen und unterstrich ihn.
      second: >-
        „Man hat mich angestiftet“, sagte {who}, konnte oder wollte aber nicht verraten, wer. {detective} hörte das nicht
        zum ersten Mal und erkannte allmählich ein Muster.
      third: >-
        {who} konnte nur noch gestehen. Jemand hatte Anweisungen hinterlassen, fein säuberlich geschrieben. {detective}
        betrachtete sie lange und schlug dann eine neue Seite auf.
      last: >-
        {who} war überführt, und nur eine Frage blieb noch offen. {detective} las das Notizbuch noch einmal von vorn und
        bat dann alle, hereinzukommen und Platz zu nehmen.
    finale:
      title: Wer steckte hinter allem?
      text: >-
        Endlich sind alle {count} Verdächtigen in einem Raum. Unter ihnen ist die Schlüsselfigur, die alles geplant hat
        und am Tag, als es begann, gesehen wurde. Die Kapitel haben dir Namen geliefert, und jetzt brauchst du sie.
      culprit: die Schlüsselfigur
      question: Wer steckte hinter allem?
    ending: >-
      Von Anfang an hatte {who} dahintergesteckt. {motive} {detective} klappte das Notizbuch zu. Der Fall war
      abgeschlossen, und gelöst hattest ihn du.
    motive: Zuerst war es nur ein Scherz gewesen, und weil niemand etwas merkte, ging es immer weiter.

export:
  facts: "{grade} · {size}"
  category: "{name}: {items}"
  between: ", "
  betweenCommas: "; "
  clues: Hinweise
  answer: Lösung
  reply: "{question} {reply}"
  facts-of: "{item} ({facts})"
  item: "{item}: {details}"
  plan:
    key: Im Grundriss steht eine Zahl für ein leeres Feld des jeweiligen Bereichs. Was in runden Klammern steht, ist begehbar, was in eckigen steht, ist versperrt. Ein Buchstabe in einer Wand ist eine Tür, ein Fenster oder etwas Ähnliches.
    sign: "{sign} = {name}"
    name: Name
    square: Feld
    area: Bereich
  culprit: "Schuldig: {name}"

book:
  contents: Inhalt
  introduction: Einleitung
  notes: Notizen
  cover-of: Der Umschlag von „{title}“
  published-by: "Verlag: {publisher}"
  isbn: ISBN {isbn}
  colophon: Jedes Rätsel in diesem Buch hat nachweislich genau eine Lösung.
  size: "{positions} × {categories}"
  puzzles:
    one: Rätsel {from}
    other: Rätsel {from}–{to}
  run: "{range} ({size})"
  page-number: "{page}"
  between-items: " · "
  key-row: "{first}: {rest}"
  reply: "{question} Antwort: {answer}"
  see:
    puzzle: Rätsel S. {page}
    hint: Tipp S. {page}
    stronger: Zweiter Tipp S. {page}
    strongest: Dritter Tipp S. {page}
    solution: Lösungsweg S. {page}
    answer: Lösung S. {page}
  hints:
    title: Tipps
    lede: Jeder Tipp zeigt dir den Einstieg in sein Rätsel und überlässt dir das Entdecken. Trag zuerst ein, was die Hinweise direkt verraten.
  stronger:
    title: Zweite Tipps
    lede: Diese Tipps verraten den Gedankengang. Lies nur den zu deinem Rätsel.
  strongest:
    title: Dritte Tipps
    lede: Jeder dieser Tipps verrät den Platz einer Person.
  solutions:
    title: Lösungswege
    lede: Hier steht ein Weg durch jedes Rätsel. Deiner kann genauso gut sein. Zahlen in Klammern nennen die Hinweise.
  answers:
    title: Lösungen
    lede: Was in einer Tabelle in derselben Zeile steht, gehört zusammen.
  any-clues:
    beginner: Alle Hinweise sind einfach. Trag ein, was du liest, füll das letzte Kästchen einer Zeile aus und übertrage jedes gefundene Paar.
    easy: Die Schritte sind einfach, aber nicht jeder Hinweis verrät gleich alles. Lies jeden noch einmal, wenn du mehr eingetragen hast.
    medium: An mindestens einer Stelle musst du einen Hinweis weiterdenken oder zwei Hinweise zur selben Sache verbinden.
    reread: Ein Hinweis verrät oft mehr, wenn du schon etwas eingetragen hast. Nimm dir jeden wieder vor, den du noch nicht ausgeschöpft hast.
    through: Zwei Hinweise zur selben Sache ergänzen sich oft. Schau, was übrig bleibt, wenn beide stimmen.
    ending: Ein Hinweis verrät etwas über die schuldige Person, etwa wo sie war. Löse das Gitter, dann siehst du, auf wen das passt.
  how:
    rules: "Alles, was ein Rätsel aufzählt, kommt genau einmal vor. Kein Begriff gehört also zu zwei Personen oder Plätzen. Die Hinweise führen zu genau einer Lösung: Du musst nie raten und brauchst kein Vorwissen."
    marks-title: Gitter und Tabelle
    grid: Im Gitter gibt es für je zwei Begriffe ein Kästchen. Setz ein Kreuz, wenn sie nicht zusammengehören können, und einen Haken, wenn sie zusammengehören müssen. Dicke Linien teilen das Gitter in Blöcke. In jeder Zeile und Spalte eines Blocks steht genau ein Haken. Hast du ihn, kannst du dort den Rest von Zeile und Spalte streichen.
    table: In der Tabelle gibt es für jeden Teil der Lösung ein Kästchen. Notiere mit Bleistift, was noch möglich ist, und streiche, bis nur eine Möglichkeit bleibt. Die Tabelle eignet sich für Rätsel mit einer Reihe von Plätzen und für solche, die zu groß für ein Gitter sind.
    figures: Jedes Bild zeigt das Gitter nach einem Schritt. Die Kästchen, die sich dabei klären, sind hinterlegt.
    answer: "Übertrage nun die Haken in die Tabelle, und die Frage ist beantwortet: {answer}."
    done: Übertrage nun die Haken in die Tabelle, und das Rätsel ist gelöst.
    words-title: Was die Hinweise bedeuten
    order: „Direkt“ und „gleich“ heißen, dass nichts dazwischenliegt. Bei „irgendwo“, „irgendwann“ und Vergleichen wie „weiter links“ oder „früher“ ist jeder Abstand möglich, wenn der Hinweis keinen nennt.
    next: „Direkt neben“ kann auf der einen oder der anderen Seite sein. Links und rechts gelten so, wie du auf das Blatt schaust.
    either: „Entweder … oder“ heißt, dass eines von beiden stimmt. „Weder … noch“ schließt beides aus.
    pairs: „Von A und B hat die eine Person X, und die andere hat Y“ verrät nicht, wer was hat. Aber A ist nicht B, und X gehört nicht zu Y.
    several: Ein Hinweis kann mehrere Angaben enthalten. Sie stimmen alle, also trag eine nach der anderen ein.
  worksheet:
    title: Logikrätsel
    name: Name
    date: Datum
    key: Lösungen für die Lehrkraft
    origin: "Startwert: {seed}. So erstellst du diese Blätter noch einmal: {command}"
  in-series: "{series} · Band {volume}"
  design:
    number: Nr. {number}
    chapter: Kapitel {number}
    more: Weitere Rätsel
    case: Fall {number}
    file: Akte {number}
  column-key: "{key} = {item}"
  facts:
    item: "{item} ({facts})"
    between: ", "
    trait: "{trait}: {items}"
  whodunit:
    statements: Aussagen
    accuse: Ich beschuldige
    to-grid: Das Gitter findest du auf der nächsten Seite.
    continued: Weiter auf der nächsten Seite.
    culprit: "Schuldig: {name}"
  mystery:
    cases:
      one: Fall {from}
      other: Fälle {from}–{to}
    opening: Wie alles begann
    for: Ein Fall für {detective}
    cast: Die Verdächtigen
    cast-lede: Diesen Personen wirst du immer wieder begegnen. Eine von ihnen steckt hinter allem.
    closes: Fall {number} schließt das Kapitel ab. Um ihn zu lösen, brauchst du die Schuldigen der anderen Fälle.
    finale: Das Finale
    finale-lede: "Ein Fall ist noch offen. Um ihn zu lösen, brauchst du die Schuldigen der Abschlussfälle ({numbers})."
    works:
      title: So funktioniert dieses Buch
      order: Löse die Fälle der Reihe nach und trag jede schuldige Person in deine Fallakte ein.
      carried: Für den letzten Fall eines Kapitels brauchst du die Schuldigen dieses Kapitels, für das Finale die der Abschlussfälle. Solche Hinweise haben eine Lücke, in die du den Namen schreibst.
      check: Jedes Kapitel endet mit einer Probe. Sie zeigt dir, ob deine Antworten stimmen, ohne die Lösungen zu verraten.
      back: Tipps und Lösungen sind gemischt, damit du nichts aus Versehen liest. Bei jedem Fall steht, unter welchem Kürzel du sie findest, zum Beispiel {label}.
    log:
      title: Deine Fallakte
      lede: Notiere nach jedem Fall, wer es war. Für spätere Fälle brauchst du diese Namen.
      mastermind: Hinter allem steckt
    check:
      title: Probe für die Fälle {from}–{to}
      lede: Such bei jedem Fall die Person, die du beschuldigt hast, und übertrage ihre Zahl in die Kästchen. Zähl dann alle Zahlen zusammen.
      yours: Deine Summe
      right: Die richtige Summe
      verdict: Sind die Summen gleich, hast du alle Schuldigen gefunden. Wenn nicht, rechne nach und sieh dir dann die Fälle an, bei denen du am meisten gezweifelt hast.
      turn: Blättere erst um, wenn die Summen gleich sind. Die nächste Seite nennt die Schuldigen dieses Kapitels.
    stop: Halt!
    interlude: Zwischenspiel
    ended: Wie die Fälle ausgingen
    ended-case: "Fall\u00a0{number}: {ending}"
    culprit: Schuldig war {name}.
    ending:
      title: Die Auflösung
      warning: Die nächsten Seiten verraten, wer hinter allem steckte. Löse Fall {number}, bevor du umblätterst.
      answer: Die Lösung zu Fall {number}
      solution: Ein möglicher Lösungsweg
      turned: Die Seiten stehen auf dem Kopf, damit niemand sie aus Versehen liest.
    see:
      hint: Tipp {label}, S. {page}
      solution: Lösungsweg {label}, S. {page}
      answer: Lösung {label}, S. {page}
      check: Probe S. {page}
    ledes:
      shuffled: Die Einträge sind gemischt, und keiner nennt seinen Fall. Such nach dem Kürzel, das bei deinem Fall steht.
      hints: Zu jedem Fall gibt es drei Tipps auf verschiedenen Seiten. Der erste sagt dir, wo du ansetzen kannst.
      stronger: Diese Tipps verraten den Gedankengang.
      strongest: Diese Tipps verraten ein Stück der Lösung.
      answers: Für die schuldige Person steht hier eine Zahl. Such sie in der Probe des Kapitels bei den Verdächtigen deines Falls.
    code: Die schuldige Person hat die Zahl {code}.
    carried: "{words} ({blank})"
    needs: Für einen Hinweis mit Lücke brauchst du die Lösung eines früheren Falls. Schreib den Namen der schuldigen Person in die Lücke.
    blanks: "Die Namen in den Lücken: {names}."
    blank: "{name} (Hinweis {number})"
    ciphered: "[{name}] {text}"
    ciphered-alone: "[In Geheimschrift. {rule}] {text}"
    deciphered: "Hinweis {number} lautet: {text}"
    ciphers:
      title: Die Geheimschriften
      lede: Ab und zu ist ein Hinweis in einer Geheimschrift verfasst. Ihr Name steht in eckigen Klammern davor. Verändert sind nur die Buchstaben.
      shown: Gedruckt
      plain: Gemeint
      word: Geheime Spuren
      example: „{shown}“ heißt „{plain}“.
  devices:
    carried: Ein Hinweis mit Lücke meint die schuldige Person eines früheren Falls. Schreib ihren Namen in die Lücke und lies den Hinweis so, als wäre der Name dort gedruckt.
    ciphers: Beginnt ein Hinweis mit einem Namen in eckigen Klammern, ist er in Geheimschrift verfasst. Entziffere ihn mit dem Schlüssel im Anschluss an diese Seiten und nutze ihn dann wie jeden anderen.
    traits: Ein Merkmal ist eine Eigenschaft, die bei einem Begriff vermerkt ist. „Wer gewonnen hat, ist groß“ schließt alle aus, bei denen nicht „groß“ steht. Es zählen nur die abgedruckten Merkmale.
    orders: Manchmal haben zwei Kategorien eine Reihenfolge, etwa Uhrzeit und Alter. Achte darauf, welche ein Hinweis meint. Wer älter ist als jemand anderes, kann nicht am jüngsten sein. Über die Uhrzeit sagt das nichts.
    sums: Schreib bei einer Summe alle Paare auf, die passen. Ist eine Zahl doppelt so groß wie eine andere und stehen 2, 3, 4 und 6 zur Wahl, dann ist das Paar 2 und 4 oder 3 und 6. Die größere Zahl ist also weder 2 noch 3.
    counts: Stimmt von den Aussagen eines Hinweises nur eine bestimmte Anzahl, dann kläre eine nach der anderen. Sobald genug davon wahr sind, sind die übrigen falsch.
  case:
    rules: Zu jeder verdächtigen Person gehört genau ein Begriff aus jeder anderen Liste, und keine zwei haben denselben. Eine Person ist schuldig. Die Hinweise führen zu genau einer Lösung, du musst also nie raten.
    heading: Ein kleiner Fall, Schritt für Schritt
    cards: Auf vielen Karten steht eine kurze Beschreibung, die nur zum Vergnügen da ist. Die Merkmale darunter zählen dagegen als Beweise.
    ending: In manchen Fällen verrät ein Hinweis etwas über die schuldige Person, etwa wo sie war. In anderen machen die Verdächtigen Aussagen. Dann ist die Aussage der schuldigen Person falsch, und alle anderen Aussagen und Hinweise sind wahr.
    intro: Das letzte Stück Torte ist weg. Anna, Ben und Clara waren an drei verschiedenen Orten.
    question: Wer hat die Torte genommen?
    suspect: { name: Verdächtige, a: Anna, b: Ben, c: Clara }
    place: { name: Ort, a: Garten, b: Flur, c: Küche }
    tall: groß
    short: klein
    clue: Die Person im Garten war klein.
    says:
      a: "Anna sagt: „Ich war im Flur.“"
      b: "Ben sagt: „Clara war in der Küche.“"
      c: "Clara sagt: „Ich war im Flur.“"
    steps:
      a: Beginne mit den Hinweisen und heb dir die Aussagen für später auf. Hinweis 1 nennt ein Merkmal. Anna und Clara sind groß, also war keine von beiden im Garten. Bleibt nur Ben.
      b: Nimm reihum an, dass eine Person lügt, und glaub den beiden anderen. Lügt Anna, war Clara zugleich in der Küche und im Flur. Lügt Ben, waren Anna und Clara beide im Flur. Beides ist unmöglich.
      c: Also lügt Clara, und die anderen sagen die Wahrheit. Anna war im Flur und Clara in der Küche. Clara hat die Torte genommen.
  plan:
    legend: { open: Begehbar, blocks: Versperrt, edge: In den Wänden }
    north: "N"
    side:
      north: "Nordseite von {cells}"
      east: "Ostseite von {cells}"
      south: "Südseite von {cells}"
      west: "Westseite von {cells}"
    alone: War mit der schuldigen Person allein.
    people: Personen
    suspects: Verdächtige
    aloneWith: Allein mit der schuldigen Person
    for-all: Außerdem gilt
    areas: Bereiche
    described: "Ein Grundriss mit {columns} Spalten und {rows} Zeilen. {lists}"
    sentence: "{name}: {items}."
    to-plan: Den Grundriss findest du auf der nächsten Seite.
    hints: Zu jedem Grundriss gibt es drei Tipps, und jeder verrät mehr als der vorige. Sie stehen auf verschiedenen Seiten, damit du nur den siehst, den du suchst.
    answers: Jeder Grundriss zeigt, wer wo war.
    grades:
      beginner: Auf dem Grundriss lässt jeder Hinweis einer Person nur wenige Felder. Trag ein, wer nur eines hat, streiche Zeile und Spalte und schau dann von Neuem.
      easy: Auf dem Grundriss kannst du nicht alle sofort eintragen. Liegen alle Felder einer Person in einer Zeile oder Spalte, kann dort niemand sonst sein.
      medium: Auf dem Grundriss greifen die Hinweise nun ineinander. Notiere für alle die möglichen Felder und frag dich, wer für welche Zeile und Spalte infrage kommt.
      hard: Auf dem Grundriss musst du erkennen, was eine Person den anderen wegnehmen würde. Bliebe für jemanden kein Platz mehr, dann streiche ihr Feld.
      expert: Auf dem Grundriss kommst du mindestens einmal nur durch Probieren weiter. Setz eine Person probeweise auf ein Feld, denk ein paar Schritte weiter und schau, was nicht aufgeht.
      beyond-expert: Jeder Grundriss hat genau eine Lösung, aber kein kurzer Weg führt zu ihr. Du wirst ein Feld ausprobieren und die Folgen weit durchdenken müssen.
    level: Finde für jede Person das richtige Feld. Nimm dir einen Hinweis nach dem anderen vor.
    how:
      title: So löst du Grundrisse
      lede: Jeder Fall zeigt einen Ort von oben. Finde heraus, wer auf welchem Feld war. Die Hinweise führen zu genau einer Lösung, du musst also nie raten.
      rules-title: Die Regeln
      legend: Personen können auf leeren Feldern sein und auf allem, was laut Legende begehbar ist. Auf versperrten Feldern ist niemand.
      areas: Dicke Linien sind Wände und Zäune. Sie teilen den Grundriss in Bereiche, die jeweils einen Namen haben.
      culprit: Schuldig ist, wer mit dem Opfer oder der Beute allein war. In diesem Bereich waren also nur die beiden.
      pencil: Schreib den Anfangsbuchstaben einer Person klein in jedes Feld, auf dem sie sein könnte, und groß, sobald du sicher bist. Streiche dann den Rest dieser Zeile und Spalte.
      shaded:
        beside: Die markierten Felder liegen neben dem Tisch.
        openings: Die markierten Felder liegen neben dem Fenster oder der Tür.
        wall: Die markierten Felder liegen an einer Wand.
        corner: Die markierten Felder sind Ecken.
        north: Die markierten Felder liegen weiter nördlich als {name}.
      stuck:
        list-title: Sammle die Felder
        list: Markiere jedes Feld, das zum Hinweis einer Person passt. Bleibt nur eines, dann war sie dort.
        line-title: Reserviere Zeilen und Spalten
        line: Liegen alle Felder einer Person in einer Zeile oder Spalte, war dort niemand sonst. Zwei Personen mit denselben zwei Zeilen belegen beide.
        fill-title: Frag, wer infrage kommt
        fill: Gibt es so viele Personen wie Zeilen, ist jede Zeile und jede Spalte besetzt. Kommt für eine davon nur eine Person infrage, dann war sie dort.
        nowhere-title: Lass allen Platz
        nowhere: Streiche ein Feld, wenn eine Person dort einer anderen alle Felder nehmen würde.
        count-title: Zähl im Bereich nach
        count: Sind in einem Bereich schon so viele Personen wie erlaubt, waren alle übrigen woanders.
        what-if-title: "Frag: „Was wäre, wenn?“"
        what-if: Setz eine Person probeweise auf ein Feld und denk weiter. Widerspricht das einem Hinweis, streiche das Feld für sie. Heb dir dieses Mittel bis zuletzt auf.
    example:
      names: { hall: Flur, kitchen: Küche, garden: Garten, chair: Stuhl, table: Tisch, tree: Baum, window: Fenster, prize: Kuchen }
      intro: Jemand hat den Kuchen zu früh angeschnitten. Der Kuchen belegt ein Feld, genau wie eine Person.
      clues: { a: Anna saß auf dem Stuhl., b: Ben war neben dem Tisch., c: Clara war neben dem Baum. }
      steps:
        a: Es gibt nur einen Stuhl, also war Anna auf b1. Streiche den Rest von Zeile 1 und Spalte b.
        b: Neben dem Tisch liegen zwei Felder, denn das dritte ist hinter einer Wand. Eines davon, d1, ist gestrichen. Also war Ben auf c2.
        c: Von den beiden Feldern neben dem Baum ist b4 gestrichen. Also war Clara auf a3.
        d: Für den Kuchen bleibt ein Feld, nämlich d4. Nur Clara war mit ihm im Garten, also ist Clara schuldig.
  children:
    level:
      one: 1 Stern
      other: "{count} Sterne"
    levels:
      "1": Hier gibt es nur ein Gitter. Lies jeden Hinweis und mach einen Haken oder ein Kreuz.
      "2": Jetzt gibt es mehr zu finden. Lies einen Hinweis nach dem anderen.
      "3": Die Gitter werden größer. Such nach Zeilen, in denen nur noch ein Kästchen frei ist.
      "4": Manche Hinweise helfen beim zweiten Mal mehr. Lies sie noch einmal!
      "5": Das sind die schwersten von allen. Lass dir Zeit.
    answer: "Meine Antwort:"
    traits: "Bilderhilfe ({traits})"
    draw: Male ein Bild zur Geschichte.
    answers: Hast du es geschafft? Was in einer Zeile steht, gehört zusammen.
    how:
      title: So geht’s
      lede: Drei Tiere haben Hunger. Jedes hat eine Sache zu essen. Wer hat was? Die Hinweise verraten es dir.
      friend: { name: Tier, a: Katze, b: Hund, c: Hase }
      snack: { name: Essen, a: Apfel, b: Kuchen, c: Pizza }
      clues: { a: Der Hund hat den Kuchen., b: Die Katze hat den Apfel nicht. }
      question: Wer hat den Apfel?
      steps:
        a: Der Hund hat den Kuchen. Such das Kästchen, in dem sich Hund und Kuchen treffen. Mach einen Haken.
        b: Der Hund hat nichts anderes. Niemand sonst hat den Kuchen. Mach dort Kreuze.
        c: Die Katze hat den Apfel nicht. Mach in dieses Kästchen ein Kreuz.
        d: "Bei der Katze ist noch ein Kästchen frei. Mach einen Haken! Jetzt siehst du: Der Hase hat den Apfel."
      more: Große Rätsel haben mehr Gitter. Es geht in jedem Gitter genauso.
    grown-up:
      title: Für die Großen
      lede: Bei diesen Rätseln übt ein Kind, genau zu lesen, den Überblick zu behalten und zu begründen. Jedes hat genau eine Lösung, und bei keinem muss man raten.
      start-title: Gemeinsam anfangen
      start: Löst das erste Rätsel zusammen. Benennt die Bilder und lest die Hinweise laut. Haken und Kreuze setzt das Kind selbst. Mehr als Bleistift und Radiergummi braucht ihr nicht.
      stuck-title: Wenn es nicht weitergeht
      stuck: Frag nach, bevor du etwas verrätst. „Was sagt dieser Hinweis?“ „Welches Kästchen ist das?“ „Gibt es eine Zeile, in der nur noch ein Kästchen frei ist?“ Ein Hinweis, der anfangs nichts gebracht hat, hilft oft später.
      wrong-title: Wenn etwas schiefgeht
      wrong: Stehen in einer Zeile nur Kreuze und kein Haken, hat sich ein Fehler eingeschlichen. Meist wurde das Wort „nicht“ überlesen. Vergleicht jeden Hinweis mit dem Gitter, und lass das Kind die Stelle selbst finden.
      pace-title: Es soll Spaß machen
      pace: Je mehr Sterne, desto mehr gibt es zu knobeln. Ein oder zwei Rätsel am Stück sind genug. Aus der Frage „Woher weißt du das?“ lernt ein Kind mehr als aus einer richtigen Antwort.
    progress:
      title: Meine Sterne
      lede: Rätsel gelöst? Dann mal seinen Stern aus!
    certificate:
      title: Rätsel-Ass
      given: Diese Urkunde geht an
      for: für genaues Lesen, kluges Denken und das Lösen der Rätsel im Buch
      signed: Unterschrift

cover:
  subtitle: Logikrätsel für Kopf und Bleistift
  unit:
    one: Rätsel
    other: Rätsel
  grades: "{from} bis {to}"
  answers: Mit Lösungen
  largePrint: Großdruck
  headline: Findest du heraus, wer wer ist?
  blurb:
    one: Eine Handvoll Hinweise, ein leeres Gitter und genau eine Lösung. Lies genau, streiche, was nicht sein kann, und sieh zu, wie sich eins zum anderen fügt.
    other: Eine Handvoll Hinweise, ein leeres Gitter und genau eine Lösung. Lies genau, streiche, was nicht sein kann, und sieh zu, wie sich eins zum anderen fügt. Für diese {count} Rätsel brauchst du weder Quizwissen noch Glück, nur einen Bleistift und einen klaren Kopf.
  headlines:
    second: Jeder Hinweis zählt
    third: Kein Raten. Nur Logik.
    fourth: Spitz den Bleistift
  children:
    headline: Kriegst du es raus?
  whodunit:
    subtitle: Krimirätsel für Kopf und Bleistift
    headline: Findest du heraus, wer es war?
    blurb:
      one: Lerne die Verdächtigen kennen, prüfe die Hinweise und streiche, was nicht sein kann, bis nur noch eine Person infrage kommt.
      other: Lerne die Verdächtigen kennen, prüfe die Hinweise und streiche, was nicht sein kann, bis nur noch eine Person infrage kommt. Für diese {count} Fälle brauchst du weder Bauchgefühl noch Glück, nur einen Bleistift und einen klaren Kopf.
  mystery:
    subtitle: Ein Rätselkrimi für Kopf und Bleistift
    headline: Wer steckt hinter allem?
    blurb: Eine Spürnase, {count} Fälle und jemand, der hinter allem steckt. Heb jede Lösung auf, denn jeder Fall führt zum Finale. Nur mit allen zusammen entlarvst du, wer die Fäden zieht.
  mixed:
    subtitle: Logikrätsel für Kopf und Bleistift
    headline: Wer war wer, und wer war wo?
    blurb: Hier warten {count} Rätsel in zwei Spielarten. Mal füllst du ein Gitter aus, mal verteilst du Personen auf einem Grundriss. Jedes hat genau eine Lösung, und du brauchst nur einen Bleistift und einen klaren Kopf.
  plan:
    subtitle: Fälle knacken mit Grundriss und Bleistift
    headline: Findest du heraus, wer wo war?
    blurb:
      one: Ein Grundriss, ein paar Hinweise und genau eine Lösung. Bring alle an ihren Platz, eine Person pro Zeile und Spalte, und die Wahrheit kommt ans Licht.
      other: Ein Grundriss, ein paar Hinweise und genau eine Lösung. Bring alle an ihren Platz, eine Person pro Zeile und Spalte, und die Wahrheit kommt ans Licht. Für diese {count} Fälle brauchst du weder Quizwissen noch Glück, nur einen Bleistift und einen klaren Kopf.
  sample: Probier’s gleich aus
  moreClues:
    one: Der letzte Hinweis steht im Buch.
    other: Die übrigen {count} Hinweise stehen im Buch.
  proved: Jedes Rätsel hat genau eine Lösung
  guide: Mit Anleitung für den Einstieg
  key: Alle Lösungen hinten im Buch
  volume: "Band {number}"

site:
  nav:
    skip: Zum Inhalt springen
    main: Hauptmenü
    more: Mehr
    languages: Sprachen
    browse: Stöbern
    how-to-solve: Anleitung
    downloads: Bücher
    make: Erstellen
    feed: Feed
    progress: Fortschritt
  puzzles:
    one: 1 Rätsel
    other: "{count} Rätsel"
  clues:
    one: 1 Hinweis
    other: "{count} Hinweise"
  range: "{from} bis {to}"
  card: "Logikrätsel · {grade}"
  families:
    grid:
      title: Zebrarätsel
      size: "{size}"
      of-grade: "Zebrarätsel: {grade}"
      of-size: "{size}-Rätsel"
      of-both: "{size}-Rätsel: {grade}"
    plan:
      title: Grundrisse
      size: "{size}-Grundriss"
      of-grade: "Grundrisse: {grade}"
      of-size: "{size}-Grundrisse"
      of-both: "{size}-Grundrisse: {grade}"
  plan-guide:
    words: Bei Grundrissen
    size: Ein 9×9-Grundriss hat neun Zeilen, neun Spalten und neun Personen, deren Platz du suchst.
    start: Grundriss ausprobieren
  home:
    eyebrow: Zebrarätsel und Logicals
    title: Hinweis für Hinweis zur Lösung.
    browse:
      one: Zum Rätsel
      other: Alle {count} Rätsel ansehen
    first: Ein Rätsel für den Anfang
    solve: Dieses Rätsel lösen
    collections: Sammlungen
    elsewhere: In anderen Sprachen
    levels: Wähle deine Stufe
    levels-text: Die Stufe sagt, wie scharf du nachdenken musst. Die Größe sagt, wie lange es dauert.
    proved-title: Genau eine Lösung
    proved-text: Jedes Rätsel wird geprüft, bevor es erscheint. Seine Hinweise lassen eine Lösung zu und keine andere.
    graded-title: Verlässliche Stufen
    graded-text: Die Stufe richtet sich nach dem schwersten Denkschritt, den ein Rätsel verlangt, ganz gleich, wie groß es ist.
    hints-title: Tipps mit Aha-Effekt
    hints-text: Du steckst fest? Ein Tipp setzt bei deinen Einträgen an und zeigt dir den nächsten Schritt samt Begründung.
    make-title: Erstelle dein eigenes Rätsel
    make-text: Wähle ein Thema oder füge eigene Namen und Wörter ein. Dann kannst du dein Rätsel spielen, drucken oder verschicken.
  today:
    title: Rätsel des Tages
    number: Nr. {number}
    dated: Tagesrätsel Nr. {number} · {date}
    continue: Weiterspielen
    calendar: Kalender und Zeiten
    streak:
      one: 1 Tag in Folge
      other: "{count} Tage in Folge"
    result: Ergebnis ansehen
  random:
    title: Zufallsrätsel
  pick:
    wait: Dein Rätsel wird ausgewählt …
    failed: Die Auswahl hat hier nicht geklappt, aber dieses Rätsel liegt für dich bereit.
  collection:
    eyebrow: Sammlung
    start: Mit dem ersten Rätsel beginnen
    filter: Filtern und sortieren
    description:
      one: Ein Logikrätsel mit genau einer Lösung.
      other: "{count} Logikrätsel, jedes mit genau einer Lösung."
  mystery:
    needs:
      one: Für diesen Fall brauchst du die Lösung eines früheren
      other: Für diesen Fall brauchst du die Lösungen von {count} früheren
    waiting: Das Spielbrett öffnet sich, sobald in jeder Lücke der Hinweise ein Name steht. Löst du die Fälle hier, werden die Namen von selbst eingesetzt.
    ready: Alle früheren Lösungen stehen in den Hinweisen
    no-script: Ohne JavaScript löst du am besten zuerst diese Fälle und legst dir ihre Lösungen bereit.
    title: "Fall {number}: {title}"
    unsolved: Noch nicht gelöst
    solved: "Gelöst:"
    paper: Auf Papier gelöst?
    answer: "Deine Antwort zu {case}"
    choose: Antwort wählen
    confirm: Eintragen
    wrong: Das ist nicht die Lösung. Sieh dir den Fall noch einmal an.
    detective: "Es ermittelt: {detective}"
    chapter: Kapitel {number}
    finale: Das Finale
    interlude: Wie es weiterging
    ending: Wie es ausging
    locked: Löse {case}, um weiterzulesen.
    decoder: "Hinweis {number} ist in Geheimschrift: {name}"
    key: Der Schlüssel
    stands: steht für
    working: Gib den Hinweis im Klartext ein
    tally: "Richtige Wörter: {right} von {all}"
    decode: Für mich entziffern
    decoded: "Hinweis {number} lautet jetzt:"
  puzzle:
    number: Nr. {number} von {count}
    score: Schwierigkeit {score}
    around: Weitere Rätsel
    previous: Voriges Rätsel
    next: Nächstes Rätsel
    all: Die ganze Sammlung
  browse:
    title: Alle Rätsel
    of-grade: "Rätsel: {grade}"
    of-size: "{size}-Rätsel"
    of-both: "{size}-Rätsel: {grade}"
    stars:
      one: 1 Stern
      other: "{count} Sterne"
    filters: Filter
    family: Art
    search: Titel oder Nummer im Buch
    collection: Sammlung
    size: Größe
    grade: Stufe
    theme: Thema
    language: Sprache
    status: Fortschritt
    sort: Sortierung
    any: Alle
    clear: Filter zurücksetzen
    none: Kein Rätsel passt zu all diesen Filtern.
    failed: Die Liste der Rätsel wurde nicht geladen. Prüfe deine Verbindung und versuch es noch einmal.
    loading: Die Liste wird geladen …
  status:
    unsolved: Ungelöst
    new: Nicht begonnen
    started: Begonnen
    solved: Gelöst
    on-time: Am selben Tag gelöst
  sort:
    collection: Nach Sammlung
    easiest: Leichteste zuerst
    hardest: Schwerste zuerst
    smallest: Kleinste zuerst
    largest: Größte zuerst
    title: Nach Titel
  pager:
    label: Seiten
    previous: Zurück
    next: Weiter
    title: "{title}, Seite {page}"
  sale:
    sample: "Kostprobe: {count} von {total} Rätseln"
    buy: Buch kaufen
    lede: Hier kannst du aus jedem Buch ein paar Rätsel ausprobieren.
    unlisted: Auf dieser Website gibt es keine Rätselliste. Wenn du eines unserer Bücher hast, scanne den Code neben einem Rätsel, um es hier zu spielen.
  downloads:
    title: Bücher zum Ausdrucken
    lede: Jede Sammlung gibt es auch als Buch, mit Platz für den Bleistift und den Lösungen am Ende.
    none: Hier gibt es noch keine Bücher. Du kannst aber jedes Rätsel von seiner Seite aus drucken.
    cover: Der Umschlag von „{title}“
    letter: US Letter
    file: "PDF ({paper})"
    facts: "{pages} Seiten, {megabytes} MB"
  grades:
    title: Was die Stufen bedeuten
    lede: Zum Einstufen wird ein Rätsel so gelöst, wie ein Mensch es täte, immer mit dem einfachsten Schritt, der weiterführt. Der schwerste nötige Schritt bestimmt die Stufe.
    beginner: Alle Hinweise sind einfach. Sie sagen, dass zwei Begriffe zusammengehören, dass sie es nicht tun oder dass einer direkt auf den anderen folgt. Trag ein, was du liest, füll das letzte Kästchen einer Zeile aus und übertrage jedes gefundene Paar.
    easy: Die Schritte sind einfach, aber es gibt vielerlei Hinweise, etwa mit „direkt neben“, „irgendwo links von“ oder „entweder … oder“. Lies jeden Hinweis noch einmal, wenn du mehr eingetragen hast.
    medium: An mindestens einer Stelle musst du einen Hinweis weiterdenken, einer Kette von Vergleichen folgen oder zwei Hinweise zur selben Sache verbinden.
    hard: Du musst Muster im Gitter erkennen, etwa zwei Begriffe ohne gemeinsame Möglichkeit oder zwei, denen dieselben zwei Möglichkeiten bleiben.
    expert: Mindestens einmal geht es nicht direkt weiter. Probier eine Möglichkeit aus, folge ihr ein paar Schritte bis zum Widerspruch und streiche sie.
    beyond-expert: Es gibt genau eine Lösung, aber kein kurzer Weg führt zu ihr. Du wirst eine Möglichkeit ausprobieren und die Folgen weit durchdenken müssen.
    size-title: Groß heißt nicht schwer
    size-text: Ein 5×4-Rätsel hat fünf Plätze und vier Kategorien, die du ihnen zuordnest. Ein größeres Rätsel dauert länger, aber die Schritte müssen nicht schwerer sein.
    score-title: Der Schwierigkeitswert
    score-text: Diese Zahl ordnet die Rätsel innerhalb einer Stufe. Sie bewertet das Rätsel, nicht dich. Sie ergibt sich aus den Hinweisen, den Schritten des Lösungswegs und daraus, wie wenige Züge an der schwersten Stelle möglich sind.
  solve:
    title: So geht’s
    lede: Zu jedem Begriff gehört genau ein Begriff aus jeder anderen Kategorie. Die Hinweise reichen aus, um alle Paare zu finden. Raten musst du nie.
    marks-title: Zwei Zeichen
    cross: Ein Kreuz heißt, dass zwei Begriffe nicht zusammengehören.
    tick: Ein Haken heißt, dass sie zusammengehören. Er streicht in seinem Block auch den Rest der Zeile und der Spalte.
    table: Rätsel mit einer Reihe von Plätzen haben stattdessen oft eine Tabelle mit den Möglichkeiten für jeden Platz. Streiche so lange, bis nur eine übrig ist.
    example-title: Ein kleines Rätsel, Schritt für Schritt
    step: Schritt {number}
    figure: Das Gitter nach Schritt {number}
    answer: Die Lösung
    ladder-title: Wenn du feststeckst
    ladder-text: Probier es in dieser Reihenfolge. Fang nach jedem neuen Eintrag wieder oben an.
    reread-title: Lies die Hinweise noch einmal
    reread: Ein Hinweis verrät oft mehr, wenn du schon etwas eingetragen hast. Kommt eines vor dem anderen, kann es nicht am Ende stehen, und das andere nicht am Anfang.
    last-title: Such das letzte Kästchen
    last: Hat eine Zeile oder Spalte eines Blocks nur noch ein leeres Kästchen und keinen Haken, dann gehört er dorthin.
    carry-title: Übertrage ein Paar
    carry: Wenn A zu B gehört und B nicht zu C, dann gehört auch A nicht zu C.
    through-title: Denk einen Hinweis weiter
    through: Wenn A entweder B oder C ist und keines von beiden D sein kann, dann ist A nicht D. Auch zwei Hinweise zur selben Sache ergänzen sich oft.
    patterns-title: Vergleiche die Möglichkeiten
    patterns: Zwei Begriffe ohne gemeinsame Möglichkeit können nicht zusammengehören. Bleiben zwei Begriffen einer Kategorie dieselben zwei Möglichkeiten, scheiden diese für alle anderen aus.
    what-if-title: "Frag: „Was wäre, wenn?“"
    what-if: Trag eine Möglichkeit mit Bleistift ein und denk sie weiter. Widerspricht sie einem Hinweis, streiche sie. Heb dir dieses Mittel bis zuletzt auf.
    start: Rätsel ausprobieren
  missing:
    title: Diese Seite scheidet aus
    text: Unter dieser Adresse gibt es nichts. Vielleicht ist es ein Tippfehler, oder das Rätsel ist nicht mehr im Archiv.
    home: Zur Startseite
  embed:
    title: Dieses Rätsel auf deiner Website einbinden
    text: Füge das in den HTML-Code deiner Seite ein.
    credit: Dieses Rätsel bei {name} öffnen
  progress:
    title: Dein Fortschritt
    no-script: Deine Spiele werden im Browser gespeichert, deshalb braucht diese Seite JavaScript.
    figures:
      current: Tage in Folge
      best: Längste Serie
      solved: Gelöste Rätsel
    rhythm: Montags ist das Rätsel am leichtesten, sonntags am schwersten. Löse jedes an seinem Tag, damit deine Serie hält.
    earlier: Voriger Monat
    later: Nächster Monat
    times: Deine Zeiten
    no-times: Löse ein Rätsel, dann steht hier deine Zeit.
    kind: Größe und Stufe
    solved: Gelöst
    best: Bestzeit ohne Hilfe
    median: Typisch
  tutorial:
    title: Spielend lernen
    table-title: Die Tabelle
    table: Jede Spalte ist ein Platz und zeigt alles, was dort sein könnte. Streiche Möglichkeiten und setz bei der letzten einen Haken.
    grid-title: Das Gitter
    grid: In jedem Kästchen treffen sich zwei Begriffe. Setz einen Haken, wenn sie zusammengehören, und ein Kreuz, wenn nicht.
    liar-title: Wer lügt?
    liar: Nur die schuldige Person lügt. Wer die Wahrheit sagt, ist also entlastet, und wer etwas Falsches sagt, verrät sich.
    plan-title: Der Grundriss
    plan: Jede Karte sagt, wo jemand war. Hier wird die richtige Person für dich ausgewählt. In einem echten Rätsel tippst du auf ihre Karte.
    plan-link: Spielen lernen
    house:
      title: Der angeschnittene Kuchen
      intro: Jemand hat den Kuchen zu früh angeschnitten. Finde heraus, wer wo war und wo der Kuchen stand.
      question: Wer war mit dem Kuchen allein?
      answer: Clara war im Garten mit dem Kuchen allein und hat eine Krümelspur hinterlassen.
      prize: Kuchen
      the-prize: der Kuchen
      why:
        chair: Anna saß auf dem Stuhl, und es gibt nur einen.
        table: In Annas Zeile und Spalte kann niemand sonst sein. Ben war neben dem Tisch, also ein Feld entfernt und ohne Wand dazwischen. Das ist c3 oder d3.
        row: So oder so war Ben in Zeile 3. Also war dort niemand sonst.
        tree: Clara war neben dem Baum. Vor b1 ist eine Wand, a2 liegt in Annas Spalte, und b3 ist gestrichen. Bleibt nur c2.
        column: Clara belegt Spalte c, also bleibt nur eines von Bens möglichen Feldern.
        prize: Der Kuchen belegt ein Feld, genau wie eine Person, und nur b4 ist noch frei. Wer im selben Bereich ist, ist schuldig.
      how:
        chair: Tippe mit dem Stift „{pen}“ auf das umrahmte Feld.
        table: Wähle den Stift „{pen}“ und tippe auf beide Felder, um Ben dort vorzumerken.
        row: Wähle den Stift „{pen}“ und tippe auf b3, um das Feld zu streichen.
        tree: Wähle den Stift „{pen}“ und tippe auf c2.
        column: Tippe mit dem Stift „{pen}“ auf d3.
        prize: Tippe mit dem Stift „{pen}“ auf b4.
    case:
      title: Das letzte Stück
      intro: Das letzte Stück Torte ist weg. Anna, Ben und Clara waren an drei verschiedenen Orten.
      question: Wer hat die Torte genommen?
      answer: Clara hat die Torte aus dem Keller stibitzt und hat noch Sahne am Ärmel.
      suspect:
        name: Verdächtige
        a: Anna
        b: Ben
        c: Clara
        who: "{item}"
        is: ist {item}
        isNot: ist nicht {item}
        mention: "{item}"
      place:
        name: Ort
        a: Garten
        b: Keller
        c: Flur
        who: die Person im {item}
        is: war im {item}
        isNot: war nicht im {item}
        mention: der {item}
      clues:
        seen: Anna war im Garten.
        truth: "Ben sagt: „Anna war im Garten.“"
        lie: "Clara sagt: „Ich war im Flur.“"
        denial: "Anna sagt: „Ben war nicht im Garten.“"
  meanings:
    title: Was die Hinweise bedeuten
    lede: Ein Hinweis meint genau das, was er sagt. Die Reihenfolge seiner Wörter verrät nichts, und die Geschichte auch nicht.
    groups:
      matches: Wer hat was?
      order: Plätze und Reihenfolge
      choices: Alternativen
      more: In Krimirätseln und Rätselheften
    same:
      clue: Anna hat die Katze.
      means: Setz einen Haken bei Anna und Katze. Niemand sonst hat die Katze, und Anna hat kein anderes Tier.
    not:
      clue: Die Bäckerin hat den Hund nicht.
      means: Setz ein Kreuz bei Bäckerin und Hund.
    joined:
      clue: Die Bäckerin, die nicht Anna ist, kam vor der Tierärztin an.
      means: "Ein Hinweis kann mehrere Angaben verbinden, und sie stimmen alle. Trag eine nach der anderen ein: Die Bäckerin ist nicht Anna, und die Bäckerin kam früher als die Tierärztin. Anna kann trotzdem die Tierärztin sein."
    several:
      clue: Drei der Personen sind Anna, die Bäckerin und die Person mit der Katze.
      means: Das sind drei verschiedene Personen, also bekommt jedes Paar daraus ein Kreuz. In manchen Rätseln steht „sind alle verschieden“. Das bedeutet dasselbe.
    directly:
      clue: Anna wohnt direkt links von der Bäckerin.
      means: Zwischen den beiden wohnt niemand. Anna wohnt also nicht ganz rechts und die Bäckerin nicht ganz links. Links ist dort, wo es für dich beim Blick auf die Seite ist.
    somewhere:
      clue: Anna wohnt irgendwo links von der Bäckerin.
      means: Die beiden können Tür an Tür oder weit auseinander wohnen. Genauso ist es bei „irgendwo vor“, „älter als“ und „zahlte weniger als“.
    beside:
      clue: Anna wohnt direkt neben der Bäckerin.
      means: Die beiden wohnen Tür an Tür, und Anna kann links oder rechts sein. „Neben“ und „nebeneinander“ bedeuten dasselbe. Eine Reihe ist kein Kreis, ihre beiden Enden liegen also nicht nebeneinander.
    between:
      clue: Von links nach rechts kommen Anna, die Bäckerin und die Person mit der Katze.
      means: Drei Personen stehen in dieser Reihenfolge. Dazwischen können andere sein, außer der Hinweis sagt, dass sie direkt nebeneinander stehen.
    gap:
      clue: Anna kam zwei Stunden nach der Bäckerin an.
      means: Der Abstand gilt genau. Sagt ein Hinweis nur, wie weit zwei auseinanderliegen oder wie viele dazwischen sind, bleibt offen, wer zuerst kommt.
    end:
      clue: Anna wohnt an einem Ende der Reihe.
      means: Sie hat den ersten oder den letzten Platz. Streiche alle Plätze dazwischen.
    either:
      clue: Anna ist entweder die Bäckerin oder die Person mit der Katze.
      means: "Ist die eine Hälfte falsch, stimmt die andere. Ob auch beides stimmen könnte, muss dich nicht kümmern: Die Lösung ist in beiden Lesarten dieselbe. Steht im Hinweis „aber nicht beides“, dann nutze auch das."
    neither:
      clue: Weder Anna noch die Bäckerin hat die Katze.
      means: "Streiche die Katze bei beiden. Ob Anna die Bäckerin sein könnte, muss dich nicht kümmern: Die Lösung ist in beiden Lesarten dieselbe. Sagt der Hinweis, dass es verschiedene Personen sind, dann nutze auch das."
    pairs:
      clue: Von Anna und der Bäckerin hat die eine Person die Katze, und die andere wohnt im roten Haus.
      means: Anna ist nicht die Bäckerin, und die Katze ist nicht im roten Haus. Der Hinweis sagt nicht, was für wen gilt. Aber kennst du die eine Hälfte, kennst du auch die andere.
    if:
      clue: Wenn Anna die Katze hat, dann wohnt die Bäckerin im roten Haus.
      means: "Das hilft auch rückwärts: Wohnt die Bäckerin woanders, hat Anna die Katze nicht. Hat Anna die Katze nicht, verrät der Hinweis nichts."
    trait:
      clue: Die Person auf dem Dachboden ist linkshändig.
      means: Sieh auf den Karten nach, dort stehen alle Merkmale. Streiche den Dachboden bei allen, die nicht linkshändig sind.
    sum:
      clue: Anna und die Bäckerin haben zusammen 30 € bezahlt.
      means: Such die Paare von Beträgen, die passen, und streiche bei beiden den Rest. Genauso geht es bei „doppelt so viel“.
    count:
      clue: Genau zwei dieser drei Aussagen sind wahr.
      means: Hast du die falsche gefunden, sind die anderen wahr. Hast du zwei wahre gefunden, ist die dritte falsch.
    says:
      clue: "Anna sagt: „Ich war im Flur.“"
      means: Die Aussage der schuldigen Person ist falsch, alle anderen sind wahr. Nimm an, dass eine Person lügt, und glaub den übrigen. Widerspricht das einem Hinweis, ist diese Person unschuldig.
  offline:
    title: Du bist offline
    text: Diese Seite ist nicht auf deinem Gerät gespeichert. Sie öffnet sich, sobald du wieder eine Verbindung hast.
    kept: Diese Rätsel kannst du jetzt spielen
    retry: Erneut versuchen

play:
  clues:
    heading: Hinweise
    all: Alle zeigen
    broken: Deine Einträge widersprechen diesem Hinweis.
  blank: Ein leeres Gitter zum Lösen des Rätsels
  answer: Die Lösung
  solution: Der Lösungsweg
  unfinished: Hier enden die Schritte. Für den Rest des Rätsels muss man länger suchen, als wir hier aufschreiben können.
  reply: "{question} Antwort: {reply}."
  soFar: Deine Lösung bisher
  notes: Notizen
  timer: Spielzeit
  next: "Weiter: {title}"
  usage: Einmal tippen setzt ein Kreuz, zweimal einen Haken. Zieh über mehrere Kästchen, um sie zu streichen. Tippe auf einen Hinweis, um ihn hervorzuheben, und noch einmal, um ihn durchzustreichen.
  keys: "Tasten auf dem Spielbrett: Pfeile bewegen, die Leertaste nutzt den gewählten Stift, X setzt ein Kreuz, O einen Haken, P schreibt mit Bleistift, Entf radiert, H gibt einen Tipp, C prüft, und Strg+Z macht rückgängig. Ein Rechtsklick setzt einen Haken."
  unsaved: Dieser Browser speichert dein Spiel nicht. Du kannst weiterspielen, aber deine Einträge gehen verloren, wenn du die Seite verlässt.
  item: "{category} {item}"
  cell: "{b} und {a}"
  separator:
    cells: "; "
    numbers: ", "
  views:
    label: Ansicht
    table: Tabelle
    grid: Gitter
  pens:
    label: Stift
    cycle: Beides
    cross: Kreuz
    tick: Haken
    pencil: Bleistift
  tools:
    undo: Zurück
    redo: Vor
    check: Prüfen
    hint: Tipp
  settings:
    autoCross: Ein Haken streicht seine Zeile und Spalte
    timer: Zeit anzeigen
    flagBroken: Warnen, wenn meine Einträge einem Hinweis widersprechen
  signs:
    blank: leer
    cross: Kreuz
    auto: durch einen Haken gestrichen
    tick: Haken
    pencil-cross: Kreuz mit Bleistift
    pencil-tick: Haken mit Bleistift
  states:
    plain: "{cell}: {sign}"
    target: "{cell}: {sign}, in diesem Schritt geklärt"
    used: "{cell}: {sign}, in diesem Schritt genutzt"
    wrong: "{cell}: {sign}, dein Eintrag ist falsch"
    right: "{cell}: {sign}, dein Eintrag ist richtig"
    clash: "{cell}: {sign}, widerspricht einem anderen Haken"
  actions:
    cells: Kästchen zeigen
    reason: Warum?
    apply: Für mich eintragen
    erase: Ausradieren
    eraseOne: Ausradieren
    rewind: Zurück vor den Fehler
    check: Einträge prüfen
    close: Schließen
    stay: Weiterknobeln
    compare: Lösung zeigen
    walk: Auf dem Spielbrett durchgehen
    steps: Schritte zeigen
    forward: Schritt vor
    back: Schritt zurück
    again: Neu spielen
    restart: Neustart
    give-up: Aufgeben und vergleichen
    print: Drucken
    print-answer: Mit Lösung drucken
    share: Ergebnis teilen
    project: Am Beamer zeigen
    leave: Beamer-Ansicht verlassen
    swap: Dorthin wechseln
  hint:
    heading: Tipp, Teil {stage} von 3
    onGrid: Für diesen Schritt brauchst du das Gitter, deshalb siehst du es jetzt.
    clues:
      one: Sieh dir Hinweis {last} an.
      other: Sieh dir die Hinweise {others} und {last} zusammen an.
    marks: Für den nächsten Schritt brauchst du keinen Hinweis. Sieh dir deine Einträge unter „{category}“ an.
    cells:
      one: "Das hervorgehobene Kästchen lässt sich klären: {cells}."
      other: "Die hervorgehobenen Kästchen lassen sich klären: {cells}."
    mistake: Erst muss ein Fehler weg
    unreached: Die Tipps wurden nicht geladen. Prüfe deine Verbindung und lade die Seite neu.
    wrongTick: "Dieser Haken ist falsch: {cells}."
    wrongCross: "Dieses Kreuz ist falsch: {cells}."
    stuck: "Von hier führt kein kurzer Gedankengang weiter. Probier dieses Kästchen: {cells}."
    gift: "In der Lösung steht hier ein Haken: {cells}."
  check:
    heading: Deine Einträge
    empty: Es gibt noch nichts zu prüfen. Einträge mit Bleistift werden nicht geprüft.
    right:
      one: Dein Eintrag ist richtig.
      other: Deine {count} Einträge sind alle richtig.
    wrong:
      one: "Ein Eintrag ist falsch: {cells}."
      other: "{count} Einträge sind falsch: {cells}."
    onGrid: Wechsle zum Gitter, um die Einträge zu sehen, für die die Tabelle kein Kästchen hat.
  confirm:
    heading: Aufgeben?
    text: Du siehst dann die Lösung neben deinen Einträgen, und dieser Versuch zählt nicht als gelöst.
  compare:
    heading: Das Spielbrett zeigt die Lösung
    tally: "Deine Einträge: {right} richtig, {wrong} falsch."
    key: Deine richtigen Haken sind grün. Kästchen mit falschem Eintrag sind rot umrahmt.
    blank: Du hattest noch nichts eingetragen, was sich vergleichen ließe.
  walk:
    heading: Schritt {step} von {steps}
  end:
    solved: Gelöst!
    complete: Fertig
    alone: "Deine Zeit: {time}, ohne Tipps."
    helped:
      one: "Deine Zeit: {time}, mit einem Tipp."
      other: "Deine Zeit: {time}, mit {count} Tipps."
    seen: Du hast vorher die Lösung gesehen, deshalb zählt dieser Versuch nicht als gelöst.
    notYet: Noch nicht ganz
    full: Alles ist zugeordnet, aber mindestens ein Haken ist falsch.
    peeked: "Deine Zeit: {time}, mit Hilfe, denn du hattest die Lösung oder den Lösungsweg gesehen."
    inTime: Du hast es am {date} geöffnet, deshalb zählt es in deiner Serie für diesen Tag.
    late: Das war das Rätsel vom {date}. Für deine Serie zählt es deshalb nicht mehr.
  progress:
    heading: Export und Import
    about: Deine Spiele, deine Serie und deine Zeiten sind nur in diesem Browser gespeichert. Exportiere sie, um sie zu sichern oder auf ein anderes Gerät mitzunehmen.
    export: Fortschritt exportieren
    import: Fortschritt importieren
    exported:
      one: Ein Spiel exportiert.
      other: "{count} Spiele exportiert."
    nothing: Es gibt noch keine gespeicherten Spiele zum Exportieren.
    taken:
      one: Ein Spiel importiert.
      other: "{count} Spiele importiert."
    kept:
      one: Ein Spiel war hier schon mindestens so weit.
      other: "{count} Spiele waren hier schon mindestens so weit."
    damaged:
      one: Ein Spiel war beschädigt und wurde ausgelassen.
      other: "{count} Spiele waren beschädigt und wurden ausgelassen."
    unsaved:
      one: Ein Spiel konnte nicht gespeichert werden, weil der Speicher dieses Browsers voll oder gesperrt ist.
      other: "{count} Spiele konnten nicht gespeichert werden, weil der Speicher dieses Browsers voll oder gesperrt ist."
    unreadable: Das ist keine Fortschrittsdatei. Wähle eine Datei, die mit „Fortschritt exportieren“ erstellt wurde.
    newer: Diese Datei stammt von einer neueren Version der Website und lässt sich hier nicht lesen.
    fragile: Safari löscht sie nach sieben Tagen ohne Besuch, außer du fügst diese Website zu deinem Home-Bildschirm hinzu.
  story: Die Geschichte
  failed: Das Spielbrett wurde nicht geladen. Prüfe deine Verbindung und lade die Seite neu, oder löse das Rätsel auf Papier.
  result:
    alone: Ohne Tipps
    hints:
      one: 1 Tipp
      other: "{count} Tipps"
    peeked: Lösung gesehen
    copied: "Kopiert:"
  tutor:
    heading: Du bist dran
    cross:
      one: Tippe einmal auf das umrahmte Kästchen, um ein Kreuz zu setzen.
      other: Tippe einmal auf jedes umrahmte Kästchen, um ein Kreuz zu setzen.
    tick:
      one: Tippe zweimal auf das umrahmte Kästchen, um einen Haken zu setzen.
      other: Tippe zweimal auf jedes umrahmte Kästchen, um einen Haken zu setzen.
    both: "Tippe auf die umrahmten Kästchen: einmal für ein Kreuz, zweimal für einen Haken."
    done: Du hast alles selbst eingetragen. In einem echten Rätsel bekommst du dieselbe Hilfe, wenn du „Tipp“ wählst.
  cards:
    heading: Karten
    value: Wert {value}
  culprit:
    name: die schuldige Person
    table: Was du über die schuldige Person weißt
    look: Für den nächsten Schritt brauchst du keinen Hinweis. Sieh dir an, was du über die schuldige Person weißt.
    heading: Wer war es?
    accuse: Das Gitter ist vollständig. Wen beschuldigst du?
    innocent: "{name} ist unschuldig. Das zählt als Tipp."
    suspected: Laut deinem Haken ist {name} schuldig.
    early: Füll erst das Gitter aus, dann kannst du jemanden beschuldigen.
  otherBoard: "Du hast zu diesem Rätsel noch einen anderen Spielstand (Haken: {ticks}, Kreuze: {crosses})."

planPlay:
  blank: Der Grundriss
  usage: Wähle eine Person über ihre Karte und tippe auf ein Feld, um sie dorthin zu setzen, oder zieh sie dorthin. Zieh über leere Felder, um sie zu streichen.
  keys: "Tasten auf dem Grundriss: Pfeile bewegen, S oder eine Ziffer wählt eine Person, die Leertaste nutzt den gewählten Stift, O setzt die Person, X ein Kreuz, M ein „Vielleicht“, N ein „Nicht“, Entf radiert, H gibt einen Tipp, C prüft, und Strg+Z macht rückgängig. Ein Rechtsklick setzt ein Kreuz."
  cell: "{name} auf {cell}"
  north: "N"
  actions:
    cells: Stelle zeigen
  alone: War mit der schuldigen Person allein.
  start: Wähle eine Person und tippe dann auf ein Feld.
  roster: Wen du setzen willst
  forAll: Für alle
  done: Hinweis {number} abhaken
  pens:
    place: Setzen
    maybe: Vielleicht
    not: Nicht
  legend:
    open: Begehbar
    blocked: Versperrt
    edges: In den Wänden
  settings:
    autoCross: Beim Setzen einer Person ihre Zeile und Spalte streichen
  columns:
    who: Wer
    cell: Feld
    area: Wo
  describe:
    named: "{name}: {list}"
    outside: außerhalb
    blocked: versperrt
    walls:
      one: Wand im {ways}
      other: Wände im {ways}
    edge: "{name} im {way}"
    and: " und "
    north: Norden
    east: Osten
    south: Süden
    west: Westen
    placed: "{name} ist hier"
    cross: gestrichen
    auto: in einer besetzten Zeile oder Spalte
    maybe: vielleicht {names}
    not: nicht {names}
    target: in diesem Schritt geklärt
    used: in diesem Schritt genutzt
    wrong: dein Eintrag ist falsch
    right: dein Eintrag ist richtig
    clash: Zeile oder Spalte doppelt besetzt
  moves:
    placed: "{name} ist auf {cells}."
    lifted: "{name} ist nicht mehr auf dem Grundriss."
    crossed: "Gestrichen: {cells}."
    maybe: "{name} ist vielleicht auf {cells}."
    not: "{name} ist nicht auf {cells}."
    erased: "Ausradiert: {cells}."
    many: "{count} Einträge haben sich geändert."
    clash: "{name} ist in derselben Zeile oder Spalte wie {others}."
    blocked: "Auf {cell} kann niemand sein ({thing})."
    outside: "{cell} liegt außerhalb des Grundrisses."
    taken: "{name} ist schon auf {cell}."
  hint:
    wrongCross: "Das hast du zu Unrecht ausgeschlossen: {cells}."
    wrongTick: "Dieser Platz ist falsch: {cells}."
    stuck: "Von hier führt kein kurzer Gedankengang weiter. Probier das: {cells}."
    gift: "In der Lösung steht: {cells}."
  check:
    empty: Es gibt noch nichts zu prüfen. Ein „Vielleicht“ wird nicht geprüft.
  compare:
    key: Richtig gesetzte Personen sind grün umrahmt, Felder mit falschem Eintrag rot.
  end:
    full: Alle haben einen Platz, aber mindestens einer davon ist falsch.
  culprit:
    accuse: Alle sind am richtigen Platz. Wen beschuldigst du?
  otherBoard: "Du hast zu diesem Rätsel noch einen anderen Spielstand (gesetzt: {ticks}, Kreuze: {crosses})."

make:
  title: Rätsel erstellen
  lede: Wähle ein Thema oder füge eigene Listen ein. Das Rätsel wird in deinem Browser erstellt und geprüft, und deine Wörter verlassen ihn nie.
  noScript: Diese Seite erstellt Rätsel in deinem Browser und braucht deshalb JavaScript. Die Rätsel im Archiv kannst du auch ohne lesen und drucken.
  form:
    words: Die Wörter
    fromTheme: Ein Thema
    fromLists: Eigene Listen
    theme: Thema
    variant: Variante
    anyVariant: Beliebig
    language: Sprache der Hinweise
    lists: Deine Listen
    example: "Name\tInstrument\tSnack

      Amira\tdie Flöte\tder Apfel

      Ben\tdie Trommel\tder Keks

      Clara\tdie Geige\tder Joghurt

      David\tdie Trompete\tdie Birne"
    listsHelp: "Füge Spalten aus einer Tabelle ein oder tippe sie mit Kommas dazwischen. Über jeder Liste steht ihr Name. Dazu kannst du eine Formulierung angeben, etwa „Wort: schreibt {slot}“. Die Zeilen sind nicht die Lösung, die Reihenfolge ist also egal."
    found: "Gefundene Listen: {lists}."
    unreadable: Diese Listen lassen sich noch nicht verwenden.
    tooSmall: Ein Rätsel braucht mindestens zwei Listen mit je drei Begriffen.
    noThemes: In dieser Sprache gibt es hier keine Themen. Füge eigene Listen ein.
    offline: Die Themen konnten nicht geladen werden. Prüfe deine Verbindung und versuch es noch einmal.
    axis: Ordnen nach
    numbered: Keine Reihenfolge
    shape: Das Rätsel
    positions: Plätze
    categories: Kategorien
    grade: Stufe
    heading: Titel (optional)
    seed: Startwert (optional)
    make: Rätsel erstellen
    sheets: Blätter
    makeSet: Klassensatz erstellen
    empty: Füge zuerst deine Listen ein oder tippe sie.
    badSheets: Wähle 2 bis {most} Blätter.
    devices: Weitere Arten von Hinweisen
    children: "Für jüngere Kinder: einfache Wörter, große Schrift und große Kästchen"
    pictures: Bilder zu den Wörtern, für die es eines gibt
    search: Bild suchen (auf Englisch)
    searchHelp: Die Bildsuche kennt nur englische Wörter. Schreib eines dieser Wörter in deine Listen, um sein Bild zu bekommen.
    searchNone: Zu diesem Wort passt kein Bild. Versuch es mit einem anderen englischen Wort.
    noPictures: Die Bilder konnten nicht geladen werden. Prüfe deine Verbindung und versuch es noch einmal.
  faults:
    long: Der Text in Zelle {cell} ist zu lang. Kürze ihn auf höchstens {most} Zeichen.
    unnamed: Eine Spalte hat keinen Namen. Trag in Zelle {cell} einen ein oder leere die Spalte.
    repeat: In Zelle {cell} steht „{item}“ zum zweiten Mal unter „{name}“. Entferne einen der Einträge oder unterscheide sie mit einem Anfangsbuchstaben.
    colon: Der Name in Zelle {cell} enthält einen Doppelpunkt. Entferne ihn oder schreib dahinter eine Formulierung, in der {slot} vorkommt.
    short: „{name}“ braucht mindestens {least} Begriffe. Ergänze weitere ab Zelle {cell} oder entferne die Spalte.
    twins: Zwei Spalten heißen „{name}“. Benenne eine davon um.
    few: Ein Rätsel braucht mindestens zwei Listen. Gib jeder eine Spalte, mit dem Namen oben und den Begriffen darunter.
    quote: In Zeile {row} wird ein Anführungszeichen geöffnet, aber nicht geschlossen. Entferne es.
    empty: Die Listen sind leer. Gib jeder eine Spalte, mit dem Namen oben und den Begriffen darunter.
    large: Die Listen sind zu groß. Behalte nur die Zeilen und Spalten, die du für die Rätsel brauchst.
    headless: Zeile {row} enthält Begriffe statt Überschriften. Füge darüber eine Zeile mit einem Namen für jede Spalte ein.
    slot: Die Formulierung in Zelle {cell} muss {slot} genau einmal enthalten und sonst keine geschweiften Klammern.
    names: Es ließen sich keine Namen lesen. Schreib in jede Zeile einen Namen oder wähle die Spalte, in der sie stehen.
    ids: Die Spalte „{name}“ enthält Kennungen oder E-Mail-Adressen, und die werden nie gedruckt. Wähle eine Spalte mit Namen.
    column: Die Liste hat keine Spalte „{name}“. Wähle eine andere.
    level: "{name} hat in Zelle {cell} das Niveau „{text}“. Gib eine Stufe wie „Leicht“, eine Zahl von 1 bis 5 oder eine Größe wie 4x3 an."
  work:
    making:
      one: Dein Rätsel wird erstellt …
      other: "{count} verschiedene Rätsel werden erstellt …"
    cancel: Abbrechen
    cancelled: Abgebrochen.
    failed: Das Rätsel konnte nicht erstellt werden.
    exhausted: In dieser Größe und Stufe gibt es nur {count} verschiedene Rätsel. Wähle weniger oder größere Rätsel.
  share:
    link: Link zum Teilen
    copy: Link kopieren
    copied: Der Link ist kopiert. Er enthält das ganze Rätsel. Wer ihn öffnet, kann also auch die Lösung sehen.
    selected: Der Link ist markiert. Kopiere ihn aus dem Feld.
    download: Herunterladen
    print: Drucken
    made: "Geprüft: Es gibt genau eine Lösung. Erstellt mit dem Startwert {seed}."
    opened: "Geprüft: Es gibt genau eine Lösung."
  set:
    ready:
      one: Ein Blatt mit Lösung
      other: "{count} verschiedene Blätter mit Lösungen"
    print: Klassensatz drucken
    copies: "{count} Blätter mit Lösungen"
    sheets: Nur die Blätter
    key: Nur die Lösungen
  book:
    title: Umschlag und Inhalt für ein Buch
    subtitle: Untertitel (optional)
    author: Verfasst von (optional)
    mixed: Andere passende Themen dazumischen
    worked: Lösungswege am Ende
    count: Rätsel
    make: Buch erstellen
    badCount: Wähle 2 bis {most} Rätsel.
    print: Buch drucken oder speichern
  kept:
    title: Deine Klassensätze und Bücher
    help: Sie bleiben in diesem Browser gespeichert, auch die Namen aus deiner Klasse, bis du sie löschst.
    set: Klassensatz mit {count} Blättern
    book: Buch mit {count} Rätseln
    delete: Löschen
    confirm: „{title}“ samt Lösungen endgültig löschen?
    unsaved: Das Speichern in diesem Browser hat nicht geklappt. Druck alles aus oder sichere es als PDF, bevor du die Seite verlässt.
    absent: Dieser Klassensatz oder dieses Buch ist in diesem Browser nicht gespeichert.
  paper:
    size: Papier
    setting: Die Seiten werden gesetzt …
    pages: "{count} Seiten."
    save: Für ein PDF wählst du im Druckdialog „Als PDF speichern“.
    doubled: Jedes Kind bekommt zwei, druck sie also einseitig.
    misfit: Diese Rätsel passen nicht auf das Papier. Wähle kleinere Rätsel oder kürzere Wörter.
    failed: Die Seiten konnten nicht gesetzt werden. Prüfe deine Verbindung und lade diese Seite neu. Deine Rätsel bleiben erhalten.
  handout:
    facts: "{grade} · {size}"
    seed: "{theme} · {size} · Startwert: {seed}"
  link:
    title: Ein geteiltes Rätsel
    noScript: Das Rätsel steckt in der Adresse dieser Seite. Zum Öffnen brauchst du JavaScript.
    opening: Das Rätsel wird geöffnet und geprüft …
    empty: "Diese Adresse enthält kein Rätsel. Lass dir den ganzen Link schicken, mit allem, was nach dem Zeichen # kommt."
    damaged: Dieser Link ist beschädigt oder abgeschnitten. Lass ihn dir noch einmal schicken und kopiere ihn ganz.
    oversized: Dieser Link ist zu lang für ein Rätsel und wurde deshalb nicht geöffnet.
    newer: Dieser Link stammt von einer neueren Version der Website und lässt sich hier nicht öffnen.
    unsound: Das Rätsel in diesem Link hat nicht genau eine Lösung und lässt sich deshalb nicht spielen.
    slow: Das Rätsel in diesem Link wurde nicht geöffnet, weil die Prüfung zu lange gedauert hat.
    failed: Das Rätsel konnte nicht geöffnet werden. Prüfe deine Verbindung und lade die Seite neu.
    makeOwn: Eigenes Rätsel erstellen
  notes:
    title: Zeile {row} gilt als Kopfzeile, und was darüber steht, als Titel.
    headings: Zeile {row} gilt als Kopfzeile ({names}). Falls das Begriffe sind, füge darüber eine Zeile mit Überschriften ein.
    across: Die Listen verlaufen waagerecht, deshalb gilt die erste Zelle jeder Zeile als Name einer Liste.
    footer: Alles ab Zeile {row} gilt als Summe oder Fußzeile und wird ausgelassen.
    comment: Zeile {row} („{text}“) gilt als Kommentar und wird ausgelassen.
    rule: Zeile {row} ist eine Trennlinie wie in einer Markdown-Tabelle und wird ausgelassen.
    units: Zeile {row} („{text}“) gilt als Angabe von Einheiten und wird ausgelassen.
    repeated: Zeile {row} wiederholt die Überschriften und wird ausgelassen.
    lone: In Zeile {row} steht nur „{text}“. Das gilt als Begriff. Falls es eine Zwischenüberschrift ist, entferne sie.
    error: Zelle {cell} zeigt den Fehler {text} und wird ausgelassen.
    more: "Weitere Zeilen oder Zellen, die aus denselben Gründen ausgelassen werden oder unklar sind: {count}."
    reordered: "„{name}“ wird so geordnet: {order}."
    twoWays: "Unter „{name}“ lässt sich „{item}“ auf zwei Arten lesen. Die Hinweise zählen die Plätze deshalb in dieser Reihenfolge: {order}."
    short: Zeile {row} („{text}“) hat zu wenige Zellen ({count} für {needed} Überschriften) und wird ausgelassen. Fehlt ein Komma?
    shortKept: Zeile {row} („{text}“) hat zu wenige Zellen ({count} für {needed} Überschriften). Sie kommen unter die ersten Überschriften.
    overfull: Zeile {row} („{text}“) hat mehr Zellen, als es Überschriften gibt, und wird ausgelassen. Setz Begriffe, die ein Komma enthalten, in gerade Anführungszeichen.
    remarks: Die Spalte bei Zelle {cell} („{name}“) gilt als Spalte für Bemerkungen und wird ausgelassen.
    identifiers: Die Spalte bei Zelle {cell} („{name}“) enthält Kennungen oder E-Mail-Adressen und wird ausgelassen.
    numbering: Die Spalte bei Zelle {cell} („{name}“) nummeriert nur die Zeilen und wird ausgelassen.
    tooFew: Die Spalte bei Zelle {cell} („{name}“) hat weniger als 3 verschiedene Begriffe und wird ausgelassen.
    shortColumn: Die Spalte „{name}“ endet vor Zelle {cell} und wird ausgelassen, denn für {size} sind {least} Begriffe nötig.
    noRoom: Die Spalte bei Zelle {cell} („{name}“) wird ausgelassen, denn bei {size} ist kein Platz dafür.
    queue: "Für {size} fehlt eine Liste, deshalb kommen nummerierte Plätze dazu. Bei {other} geht es ohne."
    noPicture: "Dafür gibt es kein Bild: {words}."
    drawn: "Bei {size} ist nicht für jede Spalte Platz, deshalb trifft jedes Rätsel seine eigene Auswahl aus den Spalten bei {cells}."
    nameColumns: "Die Namen stammen aus: {columns}."
    levelColumns: "Die Niveaus stammen aus: {columns}."
    unusedLevels: Die Spalte „{name}“ ({text}) wird nicht verwendet. Ein Niveau ist eine Stufe wie „Leicht“, eine Zahl von 1 bis 5 oder eine Größe wie 4x3.
    noPupil: Zeile {row} („{text}“) nennt niemanden aus der Klasse und bekommt kein Blatt.
    nameless: Zeile {row} enthält keinen Namen und bekommt kein Blatt. Kennungen und E-Mail-Adressen werden nie gedruckt.
    sameName: "Der Name „{name}“ kommt mehrmals vor. In den Lösungen erkennst du die Blätter an ihrer Nummer: {sheets}."
  devices:
    traits: Merkmale
    second-order: Eine zweite Reihenfolge
    sums: Summen
    counts: „Genau zwei sind wahr“
    liar: Jemand lügt
  class:
    title: Namen und Niveaus für einen Klassensatz
    pupils: Klassenliste (optional)
    help: Schreib in jede Zeile einen Namen. Soll jedes Kind ein eigenes Niveau bekommen, füge zwei Spalten mit den Überschriften „Name“ und „Niveau“ ein.
    found:
      one: "Ein Name: {first}."
      other: "{count} Namen, von {first} bis {last}."
    level: "{name} hat ein Niveau, das es in dieser Größe nicht gibt. Nimm eine dieser Zahlen oder Stufen: {grades}."
    size: "{name} soll die Größe {size} bekommen, aber dafür reichen diese Wörter nicht. Gib eine kleinere an."
    columns:
      names: Namen aus
      surnames: Nachnamen aus
      levels: Niveaus aus
      found: Automatisch
      none: Keine
    also: Auch „{grade}“
    same: Ein Rätsel für alle mit demselben Niveau
    solutions: Lösungen mit Lösungsweg

planMake:
  title: Grundriss erstellen
  lede: Wähle einen Schauplatz und eine Größe. Der Grundriss, die Verdächtigen und ihre Hinweise werden in deinem Browser erstellt und geprüft.
  setting: Der Schauplatz
  side: "{size}, mit {count} Figuren"
  form:
    offline: Die Schauplätze konnten nicht geladen werden. Prüfe deine Verbindung und versuch es noch einmal.
    make: Grundriss erstellen
  book:
    mixed: Andere Schauplätze dazumischen
  paper:
    misfit: Diese Grundrisse passen nicht auf das Papier. Wähle kleinere.
  class:
    size: "{name} soll die Größe {size} bekommen, die es für diesen Schauplatz nicht gibt. Gib eine aus der Liste der Größen an."
  faults:
    level: "{name} hat in Zelle {cell} das Niveau „{text}“. Gib eine Stufe wie „Leicht“, eine Zahl von 1 bis 5 oder eine Größe wie 5x5 an."
