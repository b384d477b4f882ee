beginner: เริ่มต้น
easy: ง่าย
medium: ปานกลาง
hard: ยาก
expert: เซียน
beyond-expert: เหนือเซียน
