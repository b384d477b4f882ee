name: ไทย

# The slots are those of en.yaml. `counter` and `one` are the classifiers of a place and of a person.
# A space reads as a full stop, so no sentence has one: those beside a number or a Latin word are added.
grammar:
  numbers: [หนึ่ง, สอง, สาม, สี่, ห้า, หก, เจ็ด, แปด, เก้า]
  ordinals: [ที่หนึ่ง, ที่สอง, ที่สาม, ที่สี่, ที่ห้า, ที่หก, ที่เจ็ด, ที่แปด]
  space: " "
  stop: ""
  spaceBeforeLatin: true
  list: { between: ", ", last: และ }
  either: "{a}หรือไม่ก็{b}"
  places: { one: "{n}{counter}", other: "{n}{counter}" }
  minutes: { one: "{n} นาที", other: "{n} นาที" }
  hours: { one: "{n} ชั่วโมง", other: "{n} ชั่วโมง" }
  years: { one: "{n} ปี", other: "{n} ปี" }
  units: [บาท, ปี, ขวบ, คะแนน, นาที, วินาที, ชั่วโมง, วัน, เมตร, เซนติเมตร, กิโลเมตร, กรัม, กิโลกรัม, ซม., กก., กม., หน้า, ครั้ง]
  words: { person: คน, one: คน, which: ใคร, place: ตำแหน่ง, counter: ตำแหน่ง, verb: อยู่ }
  once: แต่ละรายการใช้ได้ครั้งเดียว
  ask: "{which}{a.is}"
  askAxis: "{a}ตรงกับ{place}ใด"
  derived: { who: "{person}ที่{phrase}", is: "คือ{phrase}", isNot: "ไม่ใช่{phrase}" }

  sentences:
    same: ["{a}{b.is}", "{a}{b.is}", "{a.name}คือ{b}"]
    different: ["{a}{b.isNot}", "{a}{b.isNot}", "{a.name}ไม่ใช่{b}"]
    neither: ["ทั้ง{b}และ{c}ต่างก็{a.isNot}", "{a}{b.isNot}และ{c.isNot}"]
    allDifferent: ["{n}{one}ในกลุ่มนี้ได้แก่{list}", "{n}ใน{count}{one}นี้ได้แก่{list}"]
    everyone: ["ทั้ง{n}{one}ได้แก่{list}", "กลุ่มนี้มี{n}{one}ได้แก่{list}"]
    # None can follow a joined fact, which หรือ would take in. None has ระหว่าง, which also means "placed between".
    or: &or
      - ถ้า{a}{b.isNot}ก็ต้อง{c.is}
      - "{a}{b.either}"
      - "{b}กับ{c}นั้นมี{one}หนึ่งที่{a.is}"
    either:
      - "{a}{b.is}หรือไม่ก็{c.is}เพียงอย่างใดอย่างหนึ่ง"
      - "{a}{b.is}หรือ{c.is}แต่ไม่ใช่ทั้งสองอย่าง"
    eitherOf: *or
    pairs:
      - "{a}กับ{b}สอง{one}นี้{one}หนึ่ง{c.is}ส่วนอีก{one}{d.is}"
      - "{a}กับ{b}นั้น{one}หนึ่ง{c.is}และอีก{one}{d.is}"
    has: ["{a}{trait}", "{a}{trait}", "เป็นที่แน่ชัดว่า{a}{trait}"]
    evidence: ["หลักฐานชิ้นสุดท้ายชี้ว่า{a}{b.is}", "อีกเรื่องที่แน่ชัดคือ{a}{b.is}", "การค้นครั้งสุดท้ายยืนยันว่า{a}{b.is}"]

  devices:
    times: [สองเท่า, สามเท่า]
    count: { one: "ข้อความต่อไปนี้จริงเพียงข้อเดียว: {list}", other: "ข้อความต่อไปนี้จริง{n}ข้อพอดี: {list}" }
    culprit: คนร้าย
    question: ใครคือคนร้าย
    story: คนร้ายคือหนึ่งในผู้ต้องสงสัย{count}คนนี้ จงใช้คำใบ้หาว่าเป็นใคร
    guilty: คนร้ายมีเพียงคนเดียว
    liar: "{culprit}พูดโกหก ส่วนคำพูดของคนอื่นและคำใบ้ข้ออื่นเป็นความจริงทั้งหมด"
    says: "{a}บอกว่า “{statement}”"
    statement: "{a}{x}"
    unmasking: ตัวการคือ{a}ซึ่ง{list}
    trait: คู่กับรายการในหมวด “{category}” ที่มีลักษณะ “{trait}”
    "on": เมื่อเทียบตามหมวด “{category}” {a}
    sum: เมื่อคิดตามค่าในหมวด “{category}” จะได้ {a}
    claims: "{a} บอกว่า {b}"

  # แต่ ends the reach of a ไม่ได้, which และ would not.
  joined:
    and: "{a}{x}และ{y}"
    but: "{a}{x}และ{y}"
    denied: "{a}{x}แต่{y}"
    shared: [กับ, และ, ","]

  axes:
    row:
      words: { some: ตำแหน่งใดตำแหน่งหนึ่ง }
      rule: "{place}เรียงจากซ้ายไปขวาตั้งแต่หมายเลข 1 ถึง {last}"
      listed: "{place}เรียงจากซ้ายไปขวาคือ{list}"
      who: "{person}ที่{verb}{place}หมายเลข {item}"
      is: "{verb}{place}หมายเลข {item}"
      isNot: ไม่ได้{verb}{place}หมายเลข {item}
      mention: "{place}หมายเลข {item}"
      sentences:
        before: ["{a}{verb}{some}ทางซ้ายของ{b}", "{b}{verb}{some}ทางขวาของ{a}"]
        between: ["{b}{verb}{some}ทางขวาของ{a}โดยยังไม่ถึง{c}", "{b}{verb}{some}ทางซ้ายของ{c}โดยยังไม่ถึง{a}"]
        directly: ["{a}{verb}ถัดจาก{b}ไปทางซ้ายหนึ่ง{counter}พอดี", "{b}{verb}ถัดจาก{a}ไปทางขวาหนึ่ง{counter}พอดี"]
        offset: ["{a}{verb}ทางซ้ายของ{b}โดยมี{inner}คั่นกลางพอดี", "{b}{verb}ทางขวาของ{a}โดยมี{inner}คั่นกลางพอดี"]
        nextTo: ["{a}{verb}ติดกับ{b}", "{a}กับ{b}{verb}ติดกัน"]
        apart: ["ระหว่าง{a}กับ{b}มี{inner}คั่นกลางพอดี", "{a}{verb}ห่างจาก{b}โดยมี{inner}คั่นกลางพอดี"]
        end: ["{a}{verb}ซ้ายสุดหรือไม่ก็ขวาสุด", "{a}{verb}ริมสุดด้านใดด้านหนึ่ง"]
        odd: ["{a}{verb}{place}หมายเลขคี่", "{a}{verb}{place}ที่เป็นเลขคี่"]
        even: ["{a}{verb}{place}หมายเลขคู่", "{a}{verb}{place}ที่เป็นเลขคู่"]

    floor:
      words: { place: ชั้น, counter: ชั้น }
      rule: ชั้นล่างสุดคือชั้น 1 และชั้นบนสุดคือชั้น {last}
      listed: ชั้นเรียงจากล่างขึ้นบนคือ{list}
      who: "{person}ที่{verb}ชั้น {item}"
      is: "{verb}ชั้น {item}"
      isNot: ไม่ได้{verb}ชั้น {item}
      mention: ชั้น {item}
      sentences:
        before: ["{a}{verb}ชั้นต่ำกว่า{b}", "{b}{verb}ชั้นสูงกว่า{a}"]
        between: ["{b}{verb}ชั้นสูงกว่า{a}แต่ต่ำกว่า{c}", "{b}{verb}ชั้นต่ำกว่า{c}แต่สูงกว่า{a}"]
        directly: ["{a}{verb}ต่ำกว่า{b}หนึ่งชั้นพอดี", "{b}{verb}สูงกว่า{a}หนึ่งชั้นพอดี"]
        offset: ["{a}{verb}ต่ำกว่า{b}{gap}พอดี", "{b}{verb}สูงกว่า{a}{gap}พอดี"]
        nextTo: ["{a}กับ{b}{verb}ชั้นติดกัน", "{a}{verb}ชั้นติดกับ{b}"]
        apart: ["{a}กับ{b}{verb}ต่างกัน{gap}พอดี", "{a}{verb}สูงหรือต่ำกว่า{b}{gap}พอดี"]
        end: ["{a}{verb}ชั้นบนสุดหรือไม่ก็ล่างสุด", "{a}{verb}ชั้นล่างสุดหรือไม่ก็บนสุด"]
        odd: ["{a}{verb}ชั้นเลขคี่", "{a}{verb}ชั้นที่เป็นเลขคี่"]
        even: ["{a}{verb}ชั้นเลขคู่", "{a}{verb}ชั้นที่เป็นเลขคู่"]

    order:
      words: { place: ลำดับ, counter: ลำดับ, before: ก่อน, after: หลัง }
      rule: "{place}เรียงจากที่ 1 ถึงที่ {last}"
      listed: "{place}จากแรกสุดถึงท้ายสุดคือ{list}"
      who: "{person}ที่อยู่{place}ที่ {item}"
      is: อยู่{place}ที่ {item}
      isNot: ไม่ได้อยู่{place}ที่ {item}
      mention: "{place}ที่ {item}"
      sentences:
        before: ["{a}{verb}{before}{b}อย่างน้อยหนึ่ง{counter}", "{b}{verb}{after}{a}อย่างน้อยหนึ่ง{counter}"]
        between: ["{b}อยู่{place}ท้ายกว่า{a}แต่ต้นกว่า{c}", "{b}อยู่{place}ต้นกว่า{c}แต่ท้ายกว่า{a}"]
        chain: "{list}เรียงจากก่อนไปหลังโดยไม่จำเป็นต้องติดกัน"
        directly: ["{a}{verb}{before}{b}หนึ่ง{counter}พอดี", "{b}{verb}{after}{a}หนึ่ง{counter}พอดี"]
        offset: ["{a}{verb}{before}{b}โดยมี{inner}คั่นกลางพอดี", "{b}{verb}{after}{a}โดยมี{inner}คั่นกลางพอดี"]
        nextTo: ["{a}กับ{b}อยู่{place}ติดกัน", "{a}อยู่{place}ติดกับ{b}"]
        apart: ["ระหว่าง{a}กับ{b}มี{inner}คั่นกลางพอดี", "{a}{verb}ห่างจาก{b}โดยมี{inner}คั่นกลางพอดี"]
        end: ["{a}อยู่{place}แรกหรือไม่ก็{place}สุดท้าย", "{a}อยู่{place}สุดท้ายหรือไม่ก็{place}แรก"]
        odd: ["{a}อยู่{place}เลขคี่", "{a}อยู่ใน{place}ที่เป็นเลขคี่"]
        even: ["{a}อยู่{place}เลขคู่", "{a}อยู่ใน{place}ที่เป็นเลขคู่"]

    time:
      words: { place: เวลา, verb: มา }
      rule: "{place}มีตั้งแต่{first}ถึง{last}"
      who: "{person}ที่{verb}{place} {item}"
      is: "{verb}{place} {item}"
      isNot: ไม่ได้{verb}{place} {item}
      sentences:
        before: ["{a}{verb}ก่อน{b}", "{b}{verb}ทีหลัง{a}"]
        between: ["{b}{verb}ทีหลัง{a}แต่ก่อน{c}", "{b}{verb}ก่อน{c}แต่ทีหลัง{a}"]
        chain: "{list}เรียงจากก่อนไปหลังโดยไม่จำเป็นต้องติดกัน"
        directly: &timeGap ["{a}{verb}ก่อน{b}อยู่{gap}พอดี", "{b}{verb}หลัง{a}อยู่{gap}พอดี"]
        offset: *timeGap
        nextTo: &timeApart ["{a}กับ{b}{verb}ห่างกัน{gap}พอดี", "{a}{verb}ก่อนหรือหลัง{b}อยู่{gap}พอดี"]
        apart: *timeApart
        end: ["{a}{verb}แรกสุดหรือไม่ก็ท้ายสุด", "{a}{verb}ท้ายสุดหรือไม่ก็แรกสุด"]

    amount:
      words: { place: จำนวน, verb: มี, less: น้อย, more: มาก }
      rule: "{place}มีตั้งแต่{first}ถึง{last}"
      who: "{person}ที่{verb} {item}"
      is: "{verb} {item}"
      isNot: ไม่ได้{verb} {item}
      sentences:
        before: ["{a}{verb}{less}กว่า{b}", "{b}{verb}{more}กว่า{a}"]
        between: ["{b}{verb}{more}กว่า{a}แต่{less}กว่า{c}", "{b}{verb}{less}กว่า{c}แต่{more}กว่า{a}"]
        chain: "{list}เรียงจาก{less}ไป{more}โดยไม่จำเป็นต้องติดกัน"
        # Without อยู่, the sum could be the price of what {b} bought.
        directly: &amountGap ["{a}{verb}{less}กว่า{b}อยู่{gap}พอดี", "{b}{verb}{more}กว่า{a}อยู่{gap}พอดี"]
        offset: *amountGap
        nextTo: &amountApart ["{a}กับ{b}{verb}ต่างกัน{gap}พอดี", "{a}{verb}ต่างจาก{b}อยู่{gap}พอดี"]
        apart: *amountApart
        end: ["{a}{verb}{less}ที่สุดหรือไม่ก็{more}ที่สุด", "{a}{verb}{more}ที่สุดหรือไม่ก็{less}ที่สุด"]
        total: ["{a}กับ{b}{verb}รวมกัน{total}พอดี", "{place}ของ{a}กับของ{b}รวมกันได้{total}"]
        multiple: ["{a}{verb}เป็น{times}ของ{b}", "{place}ของ{a}เป็น{times}ของ{b}พอดี"]

    price: { like: amount, words: { place: ราคา, verb: มีราคา, less: ต่ำ, more: สูง } }
    age: { like: amount, words: { place: อายุ, verb: มีอายุ } }
    value: { like: amount, words: { place: ค่า, verb: มีค่า } }

  columns:
    people:
      - { for: "ชื่อ, ชื่อเล่น, ชื่อจริง, ชื่อ-สกุล, ชื่อ-นามสกุล, name" }
      - { for: "นักเรียน, ชื่อนักเรียน, pupil, student", words: { person: นักเรียน } }
      - { for: "เด็ก, child", words: { person: เด็ก } }
    notPeople: พันธุ์, สายพันธุ์, เจ้าของ, เมืองหลวง, ประชากร, ผู้แต่ง
    things: { person: รายการ, one: รายการ }
    who: "{person}ที่{phrase}"
    line:
      stories:
        - มี{person}{count}{one}ยืนเข้าแถวกันอยู่ จงใช้คำใบ้หาว่าใครอยู่ตรงไหนและมีข้อมูลอะไรบ้าง
        - มี{person}{count}{one}เข้าแถวถ่ายรูปด้วยกัน แต่ป้ายใต้รูปหลุดหายไปหมด ช่วยติดกลับให้ถูกต้องที
        - มี{person}{count}{one}เข้าแถวเล่นเกมทายปริศนา และยอมบอกเพียงคำใบ้ต่อไปนี้
    stories:
      - มี{person}{count}{one}ตอบแบบสอบถาม แต่คำตอบสลับปนกันไปหมด จงใช้คำใบ้จัดให้ถูกต้อง
      - นักข่าวตัวน้อยสัมภาษณ์{person}{count}{one} แต่สมุดจดเปียกฝนจนเหลืออ่านได้เพียงเท่านี้
      - ตารางข้อมูลของ{person}{count}{one}บนกระดานถูกลบไปแล้ว จงใช้คำใบ้เติมกลับให้ครบ
    favourite: ที่ชื่นชอบ, ที่ชอบ, โปรด
    denials: ไม่มี, ไม่, ใช่, ไม่ใช่, ไม่ทราบ, none, no
    negatives:
      { ไม่ได้เป็น: เป็น, ไม่ใช่: คือ, ไม่มี: มี, ไม่ชอบ: ชอบ, ไม่ชอบกิน: ชอบกิน, ไม่ชอบสี: ชอบสี, ไม่ได้เลี้ยง: เลี้ยง, ไม่ได้กิน: กิน, ไม่ได้ดื่ม: ดื่ม,
        ไม่ได้เล่น: เล่น, ไม่ได้ใส่: ใส่, ไม่ได้อยู่: อยู่, ไม่ได้อยู่ที่: อยู่ที่, ไม่ได้เรียน: เรียน, ไม่ได้เลือก: เลือก, ไม่ได้ซื้อ: ซื้อ, ไม่ได้อ่าน: อ่าน, ไม่ได้เขียน: เขียน,
        ไม่ได้วาด: วาด, ไม่ได้ไป: ไป, ไม่ได้มาจาก: มาจาก, ไม่ได้สะกด: สะกด, ไม่ได้สะกดคำว่า: สะกดคำว่า }
    usages:
      - { for: "สัตว์เลี้ยง, pet", is: "เลี้ยง{item}", isNot: "ไม่ได้เลี้ยง{item}" }
      - for: สี
        favourite: true
        some: แดง, เขียว, น้ำเงิน, ฟ้า, เหลือง, ขาว, ดำ, ชมพู, ม่วง, ส้ม, น้ำตาล, เทา
        none: สีแดง, สีเขียว, สีน้ำเงิน, สีฟ้า, สีเหลือง, สีขาว, สีดำ, สีชมพู, สีม่วง, สีส้ม
        is: ชอบสี{item}
        isNot: ไม่ชอบสี{item}
      - { for: "อาหาร, ผลไม้, ผัก, ขนม, ของหวาน, food, fruit", favourite: true, is: "ชอบกิน{item}", isNot: "ไม่ชอบกิน{item}" }
      - { for: "เครื่องดื่ม, drink", favourite: true, is: "ชอบดื่ม{item}", isNot: "ไม่ชอบดื่ม{item}" }
      - for: สี, กีฬา, งานอดิเรก, เกม, วิชา, สัตว์, สัตว์เลี้ยง, ดอกไม้, ฤดู, ของเล่น, colour, color, sport, hobby,
          animal
        favourite: true
        is: ชอบ{item}
        isNot: ไม่ชอบ{item}
      - { for: "เครื่องดนตรี", is: "เล่น{item}", isNot: "ไม่ได้เล่น{item}" }
      - { for: "อาชีพ", is: "เป็น{item}", isNot: "ไม่ได้เป็น{item}" }
      - { for: "จังหวัด, เมือง, ประเทศ, city, country", is: "มาจาก{item}", isNot: "ไม่ได้มาจาก{item}" }
      - { for: "คำ, คำศัพท์, word", quoted: true, is: "ได้คำว่า{item}", isNot: "ไม่ได้คำว่า{item}" }
      - { for: "หนังสือ", quoted: true, is: "อ่าน{item}", isNot: "ไม่ได้อ่าน{item}" }
      - { for: "ของขวัญ, รางวัล", is: "ได้รับ{item}", isNot: "ไม่ได้รับ{item}" }
      - { for: "อายุ, age", forms: [numbers], is: "อายุ {item} ปี", isNot: "ไม่ได้อายุ {item} ปี" }
      - { for: "อายุ, age", forms: [measures], axis: { kind: age }, is: "อายุ {item}", isNot: "ไม่ได้อายุ {item}" }
      - { for: "เวลา, time", forms: [times], axis: { kind: time }, is: "มาเวลา {item}", isNot: "ไม่ได้มาเวลา {item}" }
      - for: วัน, day
        forms: [weekdays]
        some: วันจันทร์, วันอังคาร, วันพุธ, วันพฤหัสบดี, วันศุกร์, วันเสาร์, วันอาทิตย์
        is: มา{item}
        isNot: ไม่ได้มา{item}
      - { for: "วัน, day", forms: [weekdays], is: "มาวัน{item}", isNot: "ไม่ได้มาวัน{item}" }
      - { for: "เดือนเกิด, วันเกิด", forms: [months], is: "เกิดเดือน{item}", isNot: "ไม่ได้เกิดเดือน{item}" }
      - { for: "คะแนน, score", forms: [numbers], is: "ได้ {item} คะแนน", isNot: "ไม่ได้ {item} คะแนน" }
      - { for: "ราคา, price", forms: [measures], is: "จ่าย {item}", isNot: "ไม่ได้จ่าย {item}" }
      - { for: "ส่วนสูง", forms: [numbers, measures], is: "มีส่วนสูง {item}", isNot: "ไม่ได้มีส่วนสูง {item}" }
      - { for: "น้ำหนัก", forms: [numbers, measures], is: "มีน้ำหนัก {item}", isNot: "ไม่ได้มีน้ำหนัก {item}" }
      - { quoted: true, is: "เลือก{item}", isNot: "ไม่ได้เลือก{item}" }
      - { quoted: true, is: "มี “{category}” เป็น{item}", isNot: "ไม่ได้มี “{category}” เป็น{item}" }
      - forms: [numbers, measures, times, weekdays, months, dates]
        is: มี “{category}” เป็น{item}
        isNot: ไม่ได้มี “{category}” เป็น{item}

  plain:
    axisNames: [ลำดับ, ตำแหน่ง, หมายเลข]
    quoted: “{item}”
    toldApart: "{item} ({category})"
    numbered: “{category} {item}”
    who: "{person}ที่คู่กับ {item}"
    is: คู่กับ {item}
    isNot: ไม่ได้คู่กับ {item}
    ask: รายการใดในหมวด “{category}” คู่กับ{a}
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
      same: ["{a}{b.is}", "{a}{b.is}", "{a.name}กับ{b}อยู่กลุ่มเดียวกัน"]
      different: ["{a}{b.isNot}", "{a}{b.isNot}", "{a.name}กับ{b}อยู่คนละกลุ่มกัน"]
      allDifferent: ["{list}อยู่คนละกลุ่มกันทั้งหมด", "{list}แยกกันอยู่{n}กลุ่ม"]
      or: &plainOr ["{a}{b.is}หรือไม่ก็{c.is}", "ถ้า{a}{b.isNot}ก็ต้อง{c.is}"]
      either: ["{a}{b.is}หรือไม่ก็{c.is}เพียงอย่างใดอย่างหนึ่ง", "{a}{b.is}หรือ{c.is}แต่ไม่ใช่ทั้งสองอย่าง"]
      eitherOf: *plainOr
      pairs:
        - "{a}กับ{b}สองรายการนี้รายการหนึ่ง{c.is}ส่วนอีกรายการ{d.is}"
        - "{a}กับ{b}นั้นรายการหนึ่ง{c.is}และอีกรายการ{d.is}"
    counting:
      odd: "{a}อยู่ในลำดับคี่เมื่อนับ{first}เป็นลำดับแรก"
      even: "{a}อยู่ในลำดับคู่เมื่อนับ{first}เป็นลำดับแรก"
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
