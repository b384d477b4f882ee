title: ปริศนาตรรกะม้าลาย
description: ปริศนาตรรกะตั้งแต่ระดับเริ่มต้นจนถึงระดับยาก ทุกข้อมีคำตอบเดียว
publish: all
seed: malai
language: th
themes: [houses, market, race]
parts:
  - { sizes: [4x3], grades: [beginner, easy], count: 12 }
  - { sizes: [4x4, 5x4], grades: [medium, hard], count: 12 }
book:
  subtitle: อ่านเบาะแส เติมตาราง แล้วหาคำตอบ
  cover: { design: street, colour: purple }
