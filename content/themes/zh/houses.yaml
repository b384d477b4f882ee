name: 一排房子
description: 经典的斑马谜题：邻居们的宠物、饮料和爱好。
cover:
  motifs: [house, zebra, hot-beverage, dog, tropical-fish, old-key]
  design: street
words: { verb: 住, place: 房子, counter: 栋 }
axis:
  name: 房子
  kind: row
  who: 住在{item}号房子的人
  is: 住在{item}号房子
  isNot: 不住在{item}号房子
categories:
  - name: 国籍
    who: "{item}"
    is: 是{item}
    isNot: 不是{item}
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
    is: 爱喝{item}
    isNot: 不爱喝{item}
    mention: 爱喝{item}的人
    items: [茶, 豆浆, 果汁, 咖啡, 可乐, 矿泉水, 牛奶, 酸梅汤]
  - name: 乐器
    is: 会演奏{item}
    isNot: 不会演奏{item}
    mention: "{item}"
    items:
      - { name: 笛子, who: 会吹笛子的人, is: 会吹笛子, isNot: 不会吹笛子 }
      - { name: 二胡, who: 会拉二胡的人, is: 会拉二胡, isNot: 不会拉二胡 }
      - { name: 钢琴, who: 会弹钢琴的人, is: 会弹钢琴, isNot: 不会弹钢琴 }
      - { name: 古筝, who: 会弹古筝的人, is: 会弹古筝, isNot: 不会弹古筝 }
      - { name: 吉他, who: 会弹吉他的人, is: 会弹吉他, isNot: 不会弹吉他 }
      - { name: 琵琶, who: 会弹琵琶的人, is: 会弹琵琶, isNot: 不会弹琵琶 }
      - { name: 小号, who: 会吹小号的人, is: 会吹小号, isNot: 不会吹小号 }
      - { name: 小提琴, who: 会拉小提琴的人, is: 会拉小提琴, isNot: 不会拉小提琴 }
  - name: 职业
    who: "{item}"
    named: false
    is: 是{item}
    isNot: 不是{item}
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
    is: 爱吃{item}
    isNot: 不爱吃{item}
    mention: "{item}"
    items: [菠萝, 草莓, 荔枝, 芒果, 苹果, 葡萄, 西瓜, 香蕉]
sentences:
  before: ["{a}的房子比{b}的更靠左。", "{b}的房子比{a}的更靠右。", "{a}住的位置比{b}更靠左。", "{b}住的位置比{a}更靠右。"]
  between: ["{b}住的位置比{a}靠右，比{c}靠左。", "{b}住的位置比{c}靠左，比{a}靠右。"]
  directly: ["{a}住在{b}的左隔壁。", "{b}住在{a}的右隔壁。"]
  nextTo: ["{a}住在{b}隔壁。", "{a}和{b}是隔壁邻居。"]
  odd: ["{a}住在单号房子里。", "{a}的门牌是单号。"]
  even: ["{a}住在双号房子里。", "{a}的门牌是双号。"]
stories:
  - title: 斑马线上的斑马
    text: >-
      早高峰，一匹斑马不慌不忙地踱上斑马线，站在正中间就不走了。交警小赵好容易把它哄到路边，只打听到它是从梧桐街跑出来的。那条街一排住着{count}户，总不能牵着它挨家敲门吧。
    about: "宠物: 斑马"
    question: 斑马是谁养的？
    answer: "{who}赶来连声道歉，小赵摆摆手说，人家走的是斑马线，不算违章。"
  - title: 门里那声“请进”
    text: >-
      “请进！请进！”抄表员老郭在门外应了半天，也没人来开门，后来才知道搭话的是只鹦鹉。事隔一个月，他早忘了是{count}户里的哪一户，这回想先问清主人是谁，约好了再去。
    about: "宠物: 鹦鹉"
    question: 鹦鹉的主人是谁？
    answer: 这回{who}亲自开了门，老郭刚迈进一只脚，就听屋里喊：“慢走！慢走！”
  - title: 头一天送早点
    text: >-
      天还没亮透，早点铺的学徒阿亮就蹬着车进了石板巷。师傅只交代了一句：“这壶豆浆，送给爱喝的那位。”可巷里的{count}扇门都关得严严实实，再磨蹭下去，壶就凉了。
    about: "饮料: 豆浆"
    question: 这壶豆浆该送给谁？
    answer: "{who}接过壶时豆浆还烫嘴，当场又订了一个月的。"
  - title: 巷深何处觅知音
    text: >-
      中秋晚会只剩三天，社区乐队偏偏缺一把二胡。队长秦阿姨听人说，月牙巷的{count}位住户里就藏着一位高手，只是从不张扬。她揣上曲谱，打算今晚就去请。
    about: "乐器: 二胡"
    question: 秦阿姨该去请谁拉二胡？
    answer: "{who}嘴上说着“不行不行”，上了台却一连加演了三首。"
  - title: 一根鱼刺
    text: >-
      新开的面馆里，老板正夸口自家的鱼汤绝没有刺，自己就被卡住了。老板娘想起对街那{count}栋房子里住着一位医生，解下围裙就往外跑，跑到路口才想起不知道门牌号。
    about: "职业: 医生"
    seeks: 房子
    question: 医生住在几号房子？
    answer: "{answer}号的门一敲就开，鱼刺取了出来，老板从此只夸汤鲜，再不提刺。"
  - title: 好一朵茉莉花
    text: >-
      朵朵在学校学了一首唱茉莉的歌，可她还没见过真的茉莉。外婆说，河对岸那{count}位邻居里就有人种。朵朵抱起图画本，非要今天去看看不可。
    about: "花: 茉莉"
    question: 朵朵该去找谁看茉莉？
    answer: "{who}送了她一小盆，朵朵一路唱回家，一朵也没舍得摘。"
  - title: 独孤求败孙大爷
    text: >-
      孙大爷在公园的乒乓球台前三年没输过，日子过得实在没滋味。听说银杏路新搬来{count}位住户，其中一位也好这个，他连夜写了封战书，就差填上对手是谁。
    about: "运动: 乒乓球"
    question: 孙大爷的战书该下给谁？
    answer: "{who}连赢三局，孙大爷逢人就说，好久没这么痛快了。"
  - title: 无人知是荔枝来
    text: >-
      一箱荔枝从岭南连夜运到，快递单却让冰袋洇花了。寄件人在电话里只说，收件的朋友最爱吃荔枝。快递员小唐望着眼前{count}栋五颜六色的房子，听见箱子里的冰在滴水。
    about: "水果: 荔枝"
    seeks: 颜色
    question: 小唐该把荔枝送到什么颜色的房子？
    answer: 荔枝送进了{answer}房子，主人剥开的头一颗，先递给了满头大汗的小唐。
  - title: 借您的墙用一用
    text: >-
      剧组要拍一场海边的戏，经费却只够在城里转转。导演路过一排{count}栋小楼，一眼相中了那栋蓝色的：“往墙根一站，就是大海！”场务得赶在太阳落山前找到房主。
    about: "颜色: 蓝色"
    question: 蓝色房子的主人是谁？
    answer: "{who}爽快地借出了墙，条件是让自己演一个看海的路人。"
  - title: 春联从头送起
    text: >-
      腊月二十八，书法班的魏老师写好了{count}副春联，要照门牌号挨家送去。头一副给{first}号，他想附上一句主人家乡话的“新年好”，提起笔才发现，还不知道那家是哪国人。
    about: "房子: first"
    question: 住在1号房子的是谁？
    answer: "{who}收到春联高兴极了，学着魏老师的样子，把“福”字端端正正地贴倒了。"
  - title: 画里还少一位
    text: >-
      美院的小孟给燕子巷画长卷，{count}户人家的宠物都要入画。画到{last}号，一场急雨把她赶回了学校。明天就要交稿，那家门前还空着一块，她可不敢随手乱添。
    about: "房子: last"
    seeks: 宠物
    question: 门牌号最大的那家养的是什么？
    answer: 小孟问明白后补上了{answer}，主人看了直点头，说比自家那位还精神。
  - title: 临别一包花种
    text: >-
      花店的罗大姐要回老家了。巷里{count}位邻居中，那位巴西人帮她搬过好几回货，她想照着人家院里种的花，留一包种子或几株好苗作谢礼。当面去问，可就没有惊喜了。
    about: "国籍: 巴西人"
    seeks: 花
    question: 巴西人种的是什么花？
    answer: 第二年，罗大姐收到一张照片，上面是满院的{answer}，背面一笔一画写着“谢谢”。
  - title: 谁替我收了被子
    text: >-
      午后一场暴雨，在河堤上晒被子的冯奶奶急忙往回赶，却见被子已经叠得整整齐齐，放在凉亭里。上面压着张纸条：“举手之劳。长亭路{last}号。”那条路上{count}户人家，她一户也不认得。
    about: "房子: last"
    question: 是谁替冯奶奶收了被子？
    answer: "{who}只收了一回被子，却吃了冯奶奶一整年的饺子。"
