# A space ends a sentence, so these have none within. The ones round numbers and brackets are added for them.
steps:
  space: " "
  sentence: "{text}"
  list:
    { comma: กับ, orComma: หรือ, pause: และ, numbers: ", ", and: "{a}และ{b}", or: "{a}หรือ{b}", also: "{a}และ{b}", then: "{a}และ{b}" }
  clues: เบาะแสข้อ {list}
  noted: "{fact} ({list})"
  numbered: "{category} {item}"
  toldApart: "{item} ({category})"
  whoever: "{item}"
  same: { is: "{a}คือ{b}", isNot: "{a}ไม่ใช่{b}" }
  goes: { is: "{a}คู่กับ{b}", isNot: "{a}ไม่ได้คู่กับ{b}" }
  row: { in: ที่, is: "{item}อยู่{in}{place}", isNot: "{item}ไม่ได้อยู่{in}{place}" }
  floor: { in: ที่, is: "{item}อยู่{in}{place}", isNot: "{item}ไม่ได้อยู่{in}{place}" }
  clause: "{a}{b}"
  either: "{a}หรือไม่ก็{b}"
  neither: { one: "{isNot}", other: "ทั้ง{a}และ{b}{isNot}" }
  whichLeaves: "{fact}จึงเหลือแต่{option}"
  plain: { because: "{uses}แสดงว่า{result}", so: "ดังนั้น{result}" }
  therefore: "{uses}จึง{result}"
  eliminated: เมื่อตัดตัวเลือกอื่นออกจะได้ว่า{result}
  quote: เบาะแสข้อ {number} บอกว่า “{text}”
  byBoth: เมื่อดู{list}ประกอบกันจะได้ว่า{result}
  byCases: ไม่ว่าเบาะแสข้อ{number}จะเป็นจริงในแบบใดก็ได้ว่า{result}
  room: "{item}ต้องเว้นที่ให้ทั้ง{list}"
  locked: "{options}ต้องเป็นของ{list}"
  unshared: "{a}แต่{b}"
  block:
    row: "{list}อยู่ติดกันตามลำดับ"
    floor: "{list}อยู่ชั้นติดกันจากล่างขึ้นบน"
    order: "{list}เรียงต่อกันตามลำดับ"
    spaced: "{list}มีระยะห่างกันตายตัว"
    both: การจะวางทั้งสองกลุ่มได้พอดี
    beside: การจะเหลือที่ให้{item}
    around: การจะวางร่วมกับกลุ่มนี้ได้
    fit: "{aim}หมายความว่า{result}"
  suppose: สมมติว่า{fact}
  then: ถ้าเช่นนั้น{result}
  untrue: ข้อสมมตินี้ผิด
  breaks: แต่ผลนี้ขัดกับ{list}
  nowhere: แต่จะไม่เหลือที่ให้{item}
  nobody: แต่จะไม่มีใคร{is}เลย
  noneLeft: แต่จะไม่เหลือ{category}ให้{item}
  nothing: แต่จะไม่เหลือตัวเลือกในหมวด{category}ให้{item}
  sum: { shared: "{options}ต้องเป็นของ{list}อย่างละคน", fits: "{list}เป็นได้แค่{options}ตามลำดับ", or: "{a}หรือไม่ก็{b}" }
  culprit: { who: คนร้าย, is: คือคนร้าย, isNot: ไม่ใช่คนร้าย, named: "คนร้ายคือ{item}" }
  statement: { honest: "คำพูดของ{item}เป็นจริง", lying: "คำพูดของ{item}เป็นเท็จ" }
  speaker: { honest: "{item}พูดความจริง", lying: "{item}โกหก" }
  liar: "{item}โกหกและคนอื่นพูดความจริง"
  hint:
    read: { one: "อ่าน{list}อีกครั้ง", other: "อ่าน{list}ประกอบกัน" }
    settle: รู้อะไรเกี่ยวกับ{item}ได้บ้าง
    ruleOut: ตัดตัวเลือกใดของ{item}ออกได้บ้าง
    left: "{item}เหลือตัวเลือกใดในหมวด{category}"
    who: "{item}เป็นใครได้บ้าง"
    choice: ไม่ว่าจะเป็นกรณีใดก็มีตัวเลือกของ{item}ที่ตัดออกได้
    cases: ลองไล่ดูทุกกรณีว่ามีอะไรตรงกันบ้าง
    compare: ลองเทียบตัวเลือกที่เหลือของ{list}ในหมวด{category}
    block: เบาะแสเหล่านี้ผูกอะไรไว้ด้วยกัน
    fit: หากลุ่มที่ต้องเลื่อนไปด้วยกันแล้วดูว่าวางตรงไหนได้
    try: ลองตัวเลือกที่เหลือของ{item}ในหมวด{category}ทีละตัว
    sum: ค่าคู่ใดบ้างที่เข้าเงื่อนไข
    liar: ลองสมมติให้ผู้ต้องสงสัยโกหกทีละคนแล้วดูว่าคำพูดของคนอื่นเป็นจริงพร้อมกันได้หรือไม่
  noHint: ยังไม่พบวิธีเริ่มต้นที่ง่ายสำหรับปริศนาข้อนี้
