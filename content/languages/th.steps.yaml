steps:
  space: " "
  sentence: "{text}"
  list: { comma: ", ", pause: " ", and: "{a} และ {b}", or: "{a} หรือ {b}", also: "{a} และ{b}" }
  numbered: "{category} {item}"
  toldApart: "{item} ({category})"
  same:
    is: "{a} คือ {b}"
    isNot: "{a} ไม่ใช่ {b}"
    only: "{a} ต้องเป็น {b}"
  goes:
    is: "{a} คู่กับ {b}"
    isNot: "{a} ไม่ได้คู่กับ {b}"
    only: "{a} คู่ได้เฉพาะกับ {b}"
  row:
    in: ที่
    is: { one: "{item} อยู่{in}{place}", other: "{item} ต่างก็อยู่{in}{place}" }
    isNot: "{item} ไม่ได้อยู่{in}{place}"
    neither: "ทั้ง {a} และ {b} ไม่ได้อยู่{in}{place}"
    none: "{list} ต่างก็ไม่ได้อยู่{in}{place}"
    only: "{item} อยู่ได้เฉพาะ{in}{place}"
    onlyHere: "มีเพียง {item} ที่อาจอยู่{in}{place}"
    restate:
      before: เบาะแสข้อ {number} บอกว่า {a} อยู่ที่ใดที่หนึ่งทางซ้ายของ {b}
      between: เบาะแสข้อ {number} บอกว่า {b} อยู่ที่ใดที่หนึ่งทางขวาของ {a} และทางซ้ายของ {c}
      directly: เบาะแสข้อ {number} บอกว่า {a} อยู่ติดทางซ้ายของ {b}
      offset: เบาะแสข้อ {number} บอกว่า {a} อยู่ถัดจาก {b} ไปทางซ้าย {gap} ตำแหน่งพอดี
      nextTo: เบาะแสข้อ {number} บอกว่า {a} และ {b} อยู่ติดกัน
      apart: เบาะแสข้อ {number} บอกว่าตำแหน่งของ {a} และ {b} ต่างกัน {gap} พอดี
      end: เบาะแสข้อ {number} บอกว่า {a} อยู่ริมสุดด้านใดด้านหนึ่ง
      odd: เบาะแสข้อ {number} บอกว่า {a} อยู่ในตำแหน่งเลขคี่
      even: เบาะแสข้อ {number} บอกว่า {a} อยู่ในตำแหน่งเลขคู่
  floor:
    in: ที่
    is: { one: "{item} อยู่{in}{place}", other: "{item} ต่างก็อยู่{in}{place}" }
    isNot: "{item} ไม่ได้อยู่{in}{place}"
    neither: "ทั้ง {a} และ {b} ไม่ได้อยู่{in}{place}"
    none: "{list} ต่างก็ไม่ได้อยู่{in}{place}"
    only: "{item} อยู่ได้เฉพาะ{in}{place}"
    onlyHere: "มีเพียง {item} ที่อาจอยู่{in}{place}"
    restate:
      before: เบาะแสข้อ {number} บอกว่า {a} อยู่ชั้นใดชั้นหนึ่งที่ต่ำกว่า {b}
      between: เบาะแสข้อ {number} บอกว่า {b} อยู่ชั้นใดชั้นหนึ่งที่สูงกว่า {a} และต่ำกว่า {c}
      directly: เบาะแสข้อ {number} บอกว่า {a} อยู่ต่ำกว่า {b} หนึ่งชั้นพอดี
      offset: เบาะแสข้อ {number} บอกว่า {a} อยู่ต่ำกว่า {b} {gap} ชั้นพอดี
      nextTo: เบาะแสข้อ {number} บอกว่า {a} และ {b} อยู่ชั้นติดกัน
      apart: เบาะแสข้อ {number} บอกว่าเลขชั้นของ {a} และ {b} ต่างกัน {gap} พอดี
      end: เบาะแสข้อ {number} บอกว่า {a} อยู่ชั้นบนสุดหรือชั้นล่างสุด
      odd: เบาะแสข้อ {number} บอกว่า {a} อยู่ชั้นเลขคี่
      even: เบาะแสข้อ {number} บอกว่า {a} อยู่ชั้นเลขคู่
  restate:
    either: เบาะแสข้อ {number} บอกว่า {a} คู่กับ {b} หรือ {c} เพียงอย่างเดียว
    pairs: เบาะแสข้อ {number} บอกว่าระหว่าง {a} กับ {b} ฝ่ายหนึ่งคู่กับ {c} และอีกฝ่ายคู่กับ {d}
  quote: เบาะแสข้อ {number} บอกว่า “{text}”
  byClue: จากเบาะแสข้อ {number} {result}
  cited: "{fact} (เบาะแสข้อ {number})"
  plain: { because: "{uses} ดังนั้น {result}", so: "ดังนั้น {result}" }
  again: { because: "{uses} ดังนั้นจากเบาะแสข้อ {number} {result}", so: "ดังนั้นจากเบาะแสข้อ {number} {result}", also: "เบาะแสข้อ {number} ยังบอกด้วยว่า {result}" }
  together:
    because: "{uses} เมื่อเบาะแสทั้งสองข้อต้องเป็นจริงพร้อมกัน จึงได้ว่า {result}"
    so: เมื่อเบาะแสทั้งสองข้อต้องเป็นจริงพร้อมกัน จึงได้ว่า {result}
  onlyLeft: เหลือเพียง {option} สำหรับ {item}
  leaves: จึงเหลือเพียง {option} สำหรับ {item}
  eliminated: เมื่อตัดตัวเลือกอื่นออกแล้ว {result}
  pair: "{limit} ตัวเลือกทั้งสองจึงถูกใช้หมดแล้ว ดังนั้น {result}"
  triple: "{limit} ตัวเลือกทั้งสามจึงถูกใช้หมดแล้ว ดังนั้น {result}"
  nothingShared: "{limit} แต่ {uses} ดังนั้น {result}"
  suppose: สมมติว่า {fact}
  clash: แต่ {fact} ซึ่งขัดแย้งกัน
  noPlace: แต่เช่นนี้จะไม่เหลือที่ให้ {item} เลย
  noOption: แต่เช่นนี้จะไม่เหลือตัวเลือกในหมวด “{category}” ให้ {item} เลย
  refuted: ข้อสมมติจึงผิด นั่นคือ {fact}
  markFirst: { one: "ทำเครื่องหมายตามเบาะแสข้อ {list} ก่อน", other: "ทำเครื่องหมายตามเบาะแสข้อ {list} ก่อน" }
  noHint: ยังไม่พบก้าวแรกง่าย ๆ สำหรับปริศนาข้อนี้
