family: plan
name: บ้านสวนริมคลอง
description: ผังบ้านสวนของคุณยาย ที่มีหลาน ๆ มาเยี่ยมและมีเรื่องให้สืบทุกวัน
cover:
  motifs: [canoe, lotus, coconut, mango, banana, rooster]
  colour: teal
areas:
  - { name: ห้องโถง, size: large, always: true, things: [เสื่อ, โต๊ะ, เก้าอี้, ตู้, กระถาง, โทรทัศน์, เบาะ] }
  - { name: ครัว, things: [เตา, โอ่ง, โต๊ะ, เก้าอี้, ตะกร้า, เสื่อ] }
  - { name: ห้องนอน, things: [{ name: เตียง, most: 1 }, ตู้, โคมไฟ, เสื่อ, เบาะ] }
  - { name: ห้องแขก, things: [เตียง, ตู้, เก้าอี้, โคมไฟ, กระถาง] }
  - { name: ห้องหนังสือ, things: [ชั้นหนังสือ, โต๊ะทำงาน, เก้าอี้, โคมไฟ, เบาะ] }
  - { name: ห้องน้ำ, size: small, things: [โอ่ง, ตะกร้า, กระถาง, เก้าอี้] }
  - { name: ยุ้งข้าว, size: small, outbuilding: true, things: [กระสอบ, ตะกร้า, เสื่อ] }
  - { name: โถงทางเดิน, size: corridor, things: [กระถาง, โคมไฟ, เสื่อ] }
  - { name: ระเบียง, outdoors: true, things: [กระถาง, เปล, โอ่ง, เสื่อ, โต๊ะ, เก้าอี้] }
  - { name: สวน, size: large, outdoors: true, things: [ต้นมะม่วง, ต้นมะพร้าว, เปล, ม้านั่ง, ไก่, บ่อบัว, เสื่อ] }
  - { name: ลานบ้าน, outdoors: true, things: [โอ่ง, ไก่, ต้นมะม่วง, ม้านั่ง, เสื่อ, ตะกร้า] }
  - { name: ท่าน้ำ, outdoors: true, things: [เรือ, ม้านั่ง, ต้นมะพร้าว, กระถาง, ตะกร้า] }
things:
  - { name: เสื่อ, picture: mat }
  - { name: ตู้, picture: wardrobe }
  - { name: กระถาง, picture: plant }
  - { name: โทรทัศน์, picture: television }
  - { name: เบาะ, picture: cushion }
  - { name: โต๊ะทำงาน, picture: desk }
  - { name: เตา, picture: stove }
  - { name: โอ่ง, picture: jar }
  - { name: ตะกร้า, picture: basket }
  - { name: เตียง, picture: bed }
  - { name: โคมไฟ, picture: lamp }
  - { name: กระสอบ, picture: sack }
  - { name: เปล, picture: hammock }
  - { name: ต้นมะม่วง, picture: tree }
  - { name: ต้นมะพร้าว, picture: palm }
  - { name: ไก่, picture: hen }
  - { name: บ่อบัว, picture: pond }
  - { name: เรือ, picture: boat }
people:
  - { name: ก้อย, look: long dark tan glasses }
  - { name: ขวัญ, look: bob dark tan scarf }
  - { name: จอม, look: short dark brown hat }
  - { name: ชมพู่, look: braids dark pale }
  - { name: ดาว, look: wavy dark tan hat }
  - { name: ตั้ม, look: quiff dark tan glasses }
  - { name: ทิว, look: short dark tan beard }
  - { name: นิด, look: bun dark pale glasses }
  - { name: บอย, look: tousled dark brown }
  - { name: ปุ้ย, look: bob dark pale hat }
  - { name: ฝน, look: long dark brown scarf }
  - { name: พล, look: curly dark brown beard }
  - { name: ฟ้า, look: braids dark tan glasses }
  - { name: มิ้น, look: wavy dark pale }
  - { name: รุ่ง, look: short dark tan scarf }
  - { name: วิน, look: quiff dark pale hat }
  - { name: หาญ, look: tousled dark tan beard glasses }
  - { name: อ้อม, look: bun dark brown scarf }
stories:
  - title: มะม่วงเหลือแต่เม็ด
    text: คุณยายเฝ้ามะม่วงลูกแรกของปีมาทั้งเดือน พอวางไว้ครู่เดียวกลับแหว่งไปจนเห็นเม็ด หลานทั้ง{count}คนบอกว่ากระรอกทำ แต่กระรอกคงไม่จิ้มพริกเกลือ
    prize: { name: มะม่วง, picture: mango }
    question: ใครแอบกินมะม่วง
    answer: คุณยายยังไม่ทันถาม {who}ก็บ่นออกมาเองว่ายังเปรี้ยวอยู่เลย
  - title: แมวประแป้ง
    text: เมื่อเช้าแมวของบ้านยังเป็นแมวดำ ตอนนี้ขาวผ่องและหอมแป้งเย็นไปทั้งตัว หลาน{count}คนมาเล่นสงกรานต์ และมีคนหนึ่งได้อยู่กับมันตามลำพัง
    prize: { name: แมว, picture: cat }
    question: ใครประแป้งให้แมว
    answer: คืนนั้นแมวไปนอนกลิ้งบนเสื้อสีดำตัวโปรดของ{who}
  - title: ลุงเชิดผมสวย
    text: ลุงแค่งีบไปนิดเดียว ตื่นมามีจุกบนหัวห้าจุก แถมยังออกไปซื้อกาแฟทั้งอย่างนั้น พวกเราทั้ง{count}คนมานี่เลย ลุงอยากรู้ว่าฝีมือใคร
    victim: { name: ลุงเชิด, look: tousled grey brown moustache }
    question: ใครมัดจุกให้ลุง
    answer: แม่ค้ากาแฟชมว่าน่ารัก ลุงจึงขอให้{who}มัดให้อีกพรุ่งนี้
  - title: แกงเขียวหวานมาก
    text: “ทำไมแกงวันนี้หวานเหมือนขนม” “ยายยกหม้อมาวางไว้แป๊บเดียวเองนะ” ลูกมือทั้ง{count}คนเงียบกริบ มีคนหนึ่งหวังดีเติมเกลือให้ แต่หยิบผิดกระปุก
    prize: { name: หม้อแกง, picture: pot-of-food }
    question: ใครเติมน้ำตาลลงในแกง
    answer: "{who}ได้รับหน้าที่ใหม่ คือเขียนป้ายติดกระปุกทุกใบในบ้าน"
  - title: นกขุนทองช่างฟ้อง
    text: นกขุนทองเคยพูดแต่ “สวัสดีจ้ะ” วันนี้กลับร้องว่า “ขออีกห้านาที” ไม่ยอมหยุด ในบรรดาหลาน{count}คน ต้องมีคนหนึ่งแอบไปหลับอยู่ใกล้มัน
    prize: { name: นกขุนทอง, picture: bird }
    question: นกจำคำนี้มาจากใคร
    answer: พอถูกเรียกมาถาม {who}ก็ตอบว่า “ขออีกห้านาที”
  - title: เรื่องกล้วย ๆ
    text: ประกาศจากคุณตา กล้วยหอมลูกนี้ตาเก็บไว้กินเอง บัดนี้มีคนกินเนื้อไปหมดแล้วเอาหนังยางรัดเปลือกไว้เหมือนเดิม ขอให้หลานทั้ง{count}คนมาเข้าแถว
    prize: { name: กล้วย, picture: banana }
    question: ใครกินกล้วยของคุณตา
    answer: "{who}รับสารภาพ แล้วถามว่าขอหนังยางคืนได้ไหม"
  - title: สูตรลับของป้าศรี
    text: ป้าศรีไม่เคยบอกสูตรน้ำพริกกับใครมาสามสิบปี วันนี้มีหลานคนหนึ่งใน{count}คนมานวดไหล่ให้ตอนไม่มีใครอยู่ ป้าเคลิ้มจนเล่าไปหมด และไม่ได้หันไปดูด้วยว่าใคร
    victim: { name: ป้าศรี, look: bun grey tan glasses }
    question: ใครได้สูตรน้ำพริกไป
    answer: "{who}จึงเป็นคนเดียวที่รู้ว่าป้าซื้อมาจากตลาด"
  - title: ว่าวหางลายดอก
    text: ว่าวของคุณตาขึ้นสูงที่สุดในตำบล เพราะได้หางใหม่ยาวสวย คุณยายยืนชมอยู่นานกว่าจะจำได้ว่านั่นคือผ้าถุงของตัวเอง ก่อนว่าวขึ้นมีหลานอยู่แถวนั้น{count}คน
    prize: { name: ว่าว, picture: kite }
    question: ใครต่อหางว่าว
    answer: "{who}ต้องซักผ้าทั้งสัปดาห์ แต่คุณตาแอบให้ค่าขนมเพิ่ม"
  - title: กระปุกที่หนักขึ้น
    text: น้องเล็กหยอดกระปุกมาทั้งปี แต่ยังขาดอีกนิดจึงจะซื้อจักรยานได้ วันนี้เธอลืมกระปุกทิ้งไว้ พอกลับมานับก็ครบพอดี พี่ทั้ง{count}คนทำหน้าไม่รู้ไม่ชี้
    prize: { name: กระปุก, picture: pig-face }
    question: ใครแอบหยอดกระปุกให้น้อง
    answer: "{who}ได้ซ้อนท้ายจักรยานคันใหม่เป็นคนแรก"
