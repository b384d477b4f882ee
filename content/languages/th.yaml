name: ไทย

# The slots are those of en.yaml. `counter` and `one` are the classifiers of a place and of a person.
grammar:
  numbers: [หนึ่ง, สอง, สาม, สี่, ห้า, หก, เจ็ด, แปด, เก้า]
  ordinals: [ที่หนึ่ง, ที่สอง, ที่สาม, ที่สี่, ที่ห้า, ที่หก, ที่เจ็ด, ที่แปด]
  space: " "
  stop: ""
  spaceBeforeLatin: true
  list: { between: ", ", last: " และ" }
  either: "{a} หรือ {b}"
  places: { one: "{n}{counter}", other: "{n}{counter}" }
  minutes: { one: "{n} นาที", other: "{n} นาที" }
  hours: { one: "{n} ชั่วโมง", other: "{n} ชั่วโมง" }
  years: { one: "{n} ปี", other: "{n} ปี" }
  units: [บาท, ปี, ขวบ, คะแนน, นาที, วินาที, ชั่วโมง, วัน, เมตร, เซนติเมตร, กิโลเมตร, กรัม, กิโลกรัม, ซม., กก., กม., หน้า, ครั้ง]
  words: { person: คน, one: คน, which: ใคร, place: ตำแหน่ง, counter: ตำแหน่ง, verb: อยู่ }
  once: แต่ละ{one}มีข้อมูลหมวดละหนึ่งอย่าง และแต่ละรายการใช้ได้เพียงครั้งเดียว
  ask: "{which}{a.is}"
  askAxis: "{a} ตรงกับ{place}ใด"
  derived: { who: "{person}ที่{phrase}", is: "คือ{phrase}", isNot: "ไม่ใช่{phrase}" }

  sentences:
    same: ["{a} {b.is}", "{a} {b.is}", "{a.name} คือ{b}"]
    different: ["{a} {b.isNot}", "{a} {b.isNot}", "{a.name} ไม่ใช่{b}"]
    neither: ["ทั้ง{b} และ{c} ต่างก็{a.isNot}", "{a} {b.isNot} และ{c.isNot}"]
    allDifferent: ["{list} เป็นคนละ{one}กันทั้งหมด", "ทั้ง{n}{one}นี้เป็นคนละ{one}กัน: {list}"]
    either:
      - "{a} {b.is} หรือไม่ก็{c.is} อย่างใดอย่างหนึ่งเท่านั้น"
      - "{a} {b.is} หรือ{c.is} แต่ไม่ใช่ทั้งสองอย่าง"
      - "{a} คือ{b.name} หรือไม่ก็{c} อย่างใดอย่างหนึ่งเท่านั้น"
    eitherOf: ["{a} {b.is} หรือไม่ก็{c.is}", "{b} หรือไม่ก็{c} {one}ใด{one}หนึ่ง{a.is}"]
    pairs:
      - "{a} กับ{b} เป็นคนละ{one}กัน ในสอง{one}นี้ {one}หนึ่ง{c.is} และอีก{one}{d.is}"
      - "{a} กับ{b} เป็นคนละ{one}กัน {one}หนึ่ง{c.is} ส่วนอีก{one}{d.is}"

  axes:
    row:
      rule: เมื่อมองจากด้านหน้า {place}เรียงจากซ้ายไปขวาเป็นหมายเลข 1 ถึง {last} ซ้ายและขวาให้ถือตามผู้มอง
      listed: "{place}เรียงจากซ้ายไปขวาดังนี้: {list}"
      who: "{person}ที่{verb}{place}หมายเลข {item}"
      is: "{verb}{place}หมายเลข {item}"
      isNot: ไม่ได้{verb}{place}หมายเลข {item}
      mention: "{place}หมายเลข {item}"
      sentences:
        before:
          - "{a} {verb}ที่ใดที่หนึ่งทางซ้ายของ{b} ไม่จำเป็นต้องติดกัน"
          - "{b} {verb}ที่ใดที่หนึ่งทางขวาของ{a} ไม่จำเป็นต้องติดกัน"
        between:
          - "{b} {verb}ที่ใดที่หนึ่งทางขวาของ{a} และทางซ้ายของ{c} ไม่จำเป็นต้องติดกัน"
          - เรียงจากซ้ายไปขวาคือ {a}, {b} และ{c} ไม่จำเป็นต้องติดกัน
        directly: ["{a} {verb}ทางซ้ายของ{b} และอยู่ติดกันพอดี", "{b} {verb}ทางขวาของ{a} และอยู่ติดกันพอดี"]
        offset:
          - "{a} {verb}ทางซ้ายของ{b} โดยมี{inner}คั่นกลางพอดี"
          - "{b} {verb}ทางขวาของ{a} โดยมี{inner}คั่นกลางพอดี"
        nextTo: ["{a} {verb}ติดกับ{b} ทางซ้ายหรือทางขวาก็ได้", "{a} กับ{b} {verb}ติดกัน ฝ่ายใดอยู่ซ้ายก็ได้"]
        apart:
          - ระหว่าง{a} กับ{b} มี{inner}คั่นกลางพอดี ฝ่ายใดอยู่ซ้ายก็ได้
          - "{a} {verb}ทางซ้ายหรือทางขวาของ{b} โดยมี{inner}คั่นกลางพอดี"
        end: ["{a} {verb}ซ้ายสุดหรือไม่ก็ขวาสุด", "{a} {verb}ริมสุดด้านใดด้านหนึ่งของแถว"]
        odd: ["{a} {verb}{place}หมายเลขคี่", "{a} {verb}{place}ที่มีหมายเลขเป็นเลขคี่"]
        even: ["{a} {verb}{place}หมายเลขคู่", "{a} {verb}{place}ที่มีหมายเลขเป็นเลขคู่"]

    floor:
      words: { place: ชั้น, counter: ชั้น }
      rule: ชั้นล่างสุดคือชั้น 1 และชั้นบนสุดคือชั้น {last}
      listed: "ชั้นต่าง ๆ เรียงจากล่างขึ้นบนดังนี้: {list}"
      who: "{person}ที่{verb}ชั้น {item}"
      is: "{verb}ชั้น {item}"
      isNot: ไม่ได้{verb}ชั้น {item}
      mention: ชั้น {item}
      sentences:
        before:
          - "{a} {verb}ชั้นใดชั้นหนึ่งที่ต่ำกว่า{b} ไม่จำเป็นต้องติดกัน"
          - "{b} {verb}ชั้นใดชั้นหนึ่งที่สูงกว่า{a} ไม่จำเป็นต้องติดกัน"
        between:
          - "{b} {verb}ชั้นที่สูงกว่า{a} แต่ต่ำกว่า{c} ไม่จำเป็นต้องติดกัน"
          - เรียงจากล่างขึ้นบนคือ {a}, {b} และ{c} ไม่จำเป็นต้องติดกัน
        directly: ["{a} {verb}ต่ำกว่า{b} หนึ่งชั้นพอดี", "{b} {verb}สูงกว่า{a} หนึ่งชั้นพอดี"]
        offset: ["{a} {verb}ต่ำกว่า{b} {gap}พอดี", "{b} {verb}สูงกว่า{a} {gap}พอดี"]
        nextTo: ["{a} กับ{b} {verb}ชั้นติดกัน ฝ่ายใดอยู่บนก็ได้", "{a} {verb}สูงกว่าหรือต่ำกว่า{b} หนึ่งชั้นพอดี"]
        apart: ["{a} กับ{b} {verb}ห่างกัน{gap}พอดี ฝ่ายใดอยู่บนก็ได้", "{a} {verb}สูงกว่าหรือต่ำกว่า{b} {gap}พอดี"]
        end: ["{a} {verb}ชั้นบนสุดหรือไม่ก็ชั้นล่างสุด", "{a} {verb}ชั้นล่างสุดหรือไม่ก็ชั้นบนสุด"]
        odd: ["{a} {verb}ชั้นเลขคี่", "{a} {verb}ชั้นที่มีหมายเลขเป็นเลขคี่"]
        even: ["{a} {verb}ชั้นเลขคู่", "{a} {verb}ชั้นที่มีหมายเลขเป็นเลขคู่"]

    order:
      words: { place: ลำดับ, counter: ลำดับ, before: ก่อน, after: หลัง }
      rule: "{place}เรียงจากที่ 1 (แรกสุด) ถึงที่ {last} (ท้ายสุด)"
      listed: "{place}จากแรกสุดถึงท้ายสุดคือ {list}"
      who: "{person}ที่อยู่{place}ที่ {item}"
      is: อยู่{place}ที่ {item}
      isNot: ไม่ได้อยู่{place}ที่ {item}
      mention: "{place}ที่ {item}"
      sentences:
        before: ["{a} {verb}{before}{b} ไม่จำเป็นต้องติดกัน", "{b} {verb}{after}{a} ไม่จำเป็นต้องติดกัน"]
        between:
          - "{b} {verb}{after}{a} แต่{before}{c} ไม่จำเป็นต้องติดกัน"
          - เรียงจากก่อนไปหลังคือ {a}, {b} และ{c} ไม่จำเป็นต้องติดกัน
        chain: เรียงจากก่อนไปหลังคือ {list} ไม่จำเป็นต้องติดกัน
        directly: ["{a} {verb}{before}{b} ใน{place}ติดกันพอดี", "{b} {verb}{after}{a} ใน{place}ติดกันพอดี"]
        offset: ["{a} {verb}{before}{b} โดยมี{inner}คั่นกลางพอดี", "{b} {verb}{after}{a} โดยมี{inner}คั่นกลางพอดี"]
        nextTo: ["{a} กับ{b} อยู่{place}ติดกัน ฝ่ายใดอยู่ก่อนก็ได้", "{a} อยู่{place}ติดกับ{b} ก่อนหรือหลังก็ได้"]
        apart:
          - ระหว่าง{a} กับ{b} มี{inner}คั่นกลางพอดี ฝ่ายใดอยู่ก่อนก็ได้
          - "{a} {verb}{before}หรือ{after}{b} โดยมี{inner}คั่นกลางพอดี"
        end: ["{a} อยู่{place}แรกหรือไม่ก็{place}สุดท้าย", "{a} อยู่{place}สุดท้ายหรือไม่ก็{place}แรก"]
        odd: ["{a} อยู่{place}เลขคี่", "{a} อยู่ใน{place}ที่เป็นเลขคี่"]
        even: ["{a} อยู่{place}เลขคู่", "{a} อยู่ใน{place}ที่เป็นเลขคู่"]

    time:
      words: { place: เวลา, verb: มา }
      rule: "{place}แรกสุดคือ {first} และท้ายสุดคือ {last}"
      who: "{person}ที่{verb}{place} {item}"
      is: "{verb}{place} {item}"
      isNot: ไม่ได้{verb}{place} {item}
      sentences:
        before: ["{a} {verb}ก่อน{b} นานเท่าใดก็ได้", "{b} {verb}หลัง{a} นานเท่าใดก็ได้"]
        between: ["{b} {verb}หลัง{a} แต่ก่อน{c} นานเท่าใดก็ได้", "{b} {verb}ก่อน{c} แต่หลัง{a} นานเท่าใดก็ได้"]
        chain: เรียงจากก่อนไปหลังคือ {list} ไม่จำเป็นต้องติดกัน
        directly: &timeGap ["{a} {verb}ก่อน{b} อยู่ {gap} พอดี", "{b} {verb}หลัง{a} อยู่ {gap} พอดี"]
        offset: *timeGap
        nextTo: &timeApart
          - "{a} กับ{b} {verb}ห่างกัน {gap} พอดี ฝ่ายใดก่อนก็ได้"
          - "{a} {verb}ก่อนหรือหลัง{b} อยู่ {gap} พอดี"
        apart: *timeApart
        end: ["{a} {verb}แรกสุดหรือไม่ก็ท้ายสุด", "{a} {verb}ท้ายสุดหรือไม่ก็แรกสุด"]

    amount:
      words: { place: จำนวน, verb: มี, less: น้อย, more: มาก }
      rule: "{place}มีตั้งแต่ {first} ถึง {last}"
      who: "{person}ที่{verb} {item}"
      is: "{verb} {item}"
      isNot: ไม่ได้{verb} {item}
      sentences:
        before: ["{a} {verb}{less}กว่า{b}", "{b} {verb}{more}กว่า{a}"]
        between: ["{b} {verb}{more}กว่า{a} แต่{less}กว่า{c}", "{b} {verb}{less}กว่า{c} แต่{more}กว่า{a}"]
        chain: เรียงจาก{less}ไป{more}คือ {list} ไม่จำเป็นต้องติดกัน
        directly: &amountGap ["{a} {verb}{less}กว่า{b} อยู่ {gap} พอดี", "{b} {verb}{more}กว่า{a} อยู่ {gap} พอดี"]
        offset: *amountGap
        nextTo: &amountApart
          - "{a} กับ{b} {verb}ต่างกัน {gap} พอดี ฝ่ายใด{more}กว่าก็ได้"
          - "{a} {verb}{more}กว่าหรือ{less}กว่า{b} อยู่ {gap} พอดี"
        apart: *amountApart
        end: ["{a} {verb}{less}ที่สุดหรือไม่ก็{more}ที่สุด", "{a} {verb}{more}ที่สุดหรือไม่ก็{less}ที่สุด"]

    price: { like: amount, words: { place: ราคา, verb: มีราคา, less: ต่ำ, more: สูง } }
    age: { like: amount, words: { place: อายุ, verb: มีอายุ } }
    value: { like: amount, words: { place: ค่า, verb: มีค่า } }

  plain:
    axisNames: [ลำดับ, ตำแหน่ง, หมายเลข]
    quoted: “{item}”
    toldApart: "{item} ({category})"
    numbered: "{category} {item}"
    who: "{person}ที่คู่กับ {item}"
    is: คู่กับ {item}
    isNot: ไม่ได้คู่กับ {item}
    ask: รายการใดในหมวด “{category}” คู่กับ {a}
    askAll: รายการใดคู่กับรายการใด
    once: แต่ละรายการคู่กับรายการเดียวในแต่ละหมวดที่เหลือ
    value: ค่าในหมวด “{category}”
    headings: { อายุ: อายุ, ราคา: ราคา, คะแนน: คะแนน, ส่วนสูง: ส่วนสูง, น้ำหนัก: น้ำหนัก, จำนวน: จำนวน, ระยะทาง: ระยะทาง }
    yearHeadings: [ปี, พ.ศ., ค.ศ., ปีเกิด]
    years: { place: ปี }
    stories:
      - รายการเหล่านี้แบ่งได้เป็น{count}กลุ่ม จงใช้คำใบ้หาว่าแต่ละกลุ่มมีอะไรบ้าง
      - รายการเหล่านี้ถูกสลับปนกันไปหมด จงใช้คำใบ้จัดกลับเป็น{count}กลุ่ม
      - มี{count}กลุ่มซ่อนอยู่ในรายการเหล่านี้ ลองหาดูว่าอะไรคู่กับอะไร
    titles:
      patterns: ["{puzzle}{kind}"]
      words:
        puzzle: [ปริศนา, โจทย์, เกมจับคู่, คดี, ภารกิจ, เบาะแส, คำถาม, ปม, เกมตรรกะ, บททดสอบ, รายการ]
        kind: [ชวนคิด, ชวนสงสัย, ลับสมอง, ประลองปัญญา, ซ่อนเงื่อน, แสนสนุก, วันฝนตก, ยามบ่าย, วันหยุด, ยามว่าง, พิศวง, สุดป่วน, สลับที่,
          ของนักสืบน้อย, บนกระดาษ, หลังเลิกเรียน, พลิกล็อก, อลเวง, น่าฉงน, ท้าทาย]
    sentences:
      same: ["{a} {b.is}", "{a} {b.is}", "{a.name} กับ {b} อยู่กลุ่มเดียวกัน"]
      different: ["{a} {b.isNot}", "{a} {b.isNot}", "{a.name} กับ {b} อยู่คนละกลุ่มกัน"]
      allDifferent: ["{list} อยู่คนละกลุ่มกันทั้งหมด", "ไม่มีสองรายการใดต่อไปนี้อยู่กลุ่มเดียวกัน: {list}"]
      either: ["{a} {b.is} หรือไม่ก็{c.is} อย่างใดอย่างหนึ่งเท่านั้น", "{a} {b.is} หรือ{c.is} แต่ไม่ใช่ทั้งสองอย่าง"]
      eitherOf: ["{a} {b.is} หรือไม่ก็{c.is}", "ระหว่าง {b} กับ {c} มีรายการหนึ่ง{a.is}"]
      pairs:
        - "{a} กับ {b} อยู่คนละกลุ่มกัน ในสองรายการนี้ รายการหนึ่ง{c.is} และอีกรายการ{d.is}"
        - "{a} กับ {b} อยู่คนละกลุ่มกัน รายการหนึ่ง{c.is} ส่วนอีกรายการ{d.is} โดยไม่ระบุว่ารายการไหน"
    counting:
      odd: เมื่อนับจาก {first} แล้ว {a} อยู่ในลำดับคี่ (ที่หนึ่ง ที่สาม และต่อไป)
      even: เมื่อนับจาก {first} แล้ว {a} อยู่ในลำดับคู่ (ที่สอง ที่สี่ และต่อไป)
    compound:
      not: "ข้อความนี้ไม่จริง: {a}"
      notOrder: "ข้อความนี้ไม่จริง: {a} (ทั้งสองอาจอยู่กลุ่มเดียวกันก็ได้)"
      all: "ข้อความต่อไปนี้จริงทุกข้อ: {list}"
      any: "ข้อความต่อไปนี้จริงอย่างน้อยหนึ่งข้อ: {list}"
      one: "ข้อความต่อไปนี้จริงเพียงข้อเดียว: {list}"
      if: ถ้า {a} แล้ว {b}
      part: "[{a}]"
      between: "; "

new:
  seed: "ค่าตั้งต้น (seed): {seed}"

grades:
  beginner: เริ่มต้น
  easy: ง่าย
  medium: ปานกลาง
  hard: ยาก
  expert: เซียน
  beyond-expert: เหนือเซียน
