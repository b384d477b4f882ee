name: 一排房子
description: 经典的斑马谜题：邻居们的宠物、饮料和爱好。
words: { verb: 住, place: 房子, counter: 栋 }
stories:
  - 街上有一排{count}栋房子，每栋住着一个人。新来的邮递员想弄清楚谁是谁。
  - 一个没写地址的包裹送到了这条街。这里一排有{count}栋房子，每栋住着一个人，而你只听到一些闲谈。
  - 记者采访了住在一排{count}栋房子里的{count}位邻居，每栋一位，可是笔记全弄乱了。
titles:
  patterns: ["{street}{event}"]
  words:
    street: [梧桐街, 银杏路, 石板巷, 灯笼巷, 杨柳街, 枫林路, 风车路, 月牙巷, 青云街, 钟楼街, 望江路, 竹影巷, 如意巷, 长亭路, 燕子巷, 太平街]
    event: [的邻居们, 之谜, 的闲谈, 的包裹, 的早晨, 的门铃, 的新住户, 来信, 漫步, 趣闻, 的聚会, 的黄昏, 寻人记, 的故事]
axis: { name: 房子, kind: row }
categories:
  - name: 国籍
    who: "{item}"
    items: [埃及人, 巴西人, 丹麦人, 德国人, 法国人, 挪威人, 日本人, 瑞典人, 泰国人, 英国人, 中国人]
  - name: 颜色
    who: "{item}房子的主人"
    is: 住在{item}房子里
    isNot: 不住在{item}房子里
    mention: "{item}房子"
    items: [白色, 橙色, 粉色, 红色, 黄色, 灰色, 蓝色, 绿色, 紫色]
  - name: 宠物
    is: 养{item}
    isNot: 不养{item}
    mention: 养{item}的人
    items: [斑马, 仓鼠, 鸽子, 狗, 金鱼, 猫, 兔子, 蜗牛, 乌龟, 鹦鹉]
  - name: 饮料
    is: 喝{item}
    isNot: 不喝{item}
    mention: 喝{item}的人
    items: [茶, 豆浆, 果汁, 咖啡, 可乐, 矿泉水, 牛奶, 酸梅汤]
  - name: 乐器
    is: 会演奏{item}
    isNot: 不会演奏{item}
    mention: "{item}"
    items: [笛子, 二胡, 钢琴, 古筝, 吉他, 琵琶, 小号, 小提琴]
  - name: 职业
    who: "{item}"
    named: false
    items: [厨师, 飞行员, 工程师, 画家, 教师, 警察, 律师, 司机, 医生]
  - name: 花
    is: 种{item}
    isNot: 不种{item}
    mention: "{item}"
    items: [百合, 杜鹃, 菊花, 玫瑰, 茉莉, 牡丹, 水仙, 向日葵]
  - name: 运动
    is: 喜欢{item}
    isNot: 不喜欢{item}
    mention: "{item}"
    items: [滑冰, 篮球, 跑步, 乒乓球, 射箭, 武术, 游泳, 足球]
  - name: 水果
    is: 吃{item}
    isNot: 不吃{item}
    mention: "{item}"
    items: [菠萝, 草莓, 荔枝, 芒果, 苹果, 葡萄, 西瓜, 香蕉]
