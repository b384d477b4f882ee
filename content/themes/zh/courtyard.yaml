family: plan
name: 石榴胡同八号
description: 一座四合院的平面图。街坊们常来串门，院里天天有新鲜事。
cover:
  motifs: [red-paper-lantern, teapot, dumpling, cat, bicycle, potted-plant]
  colour: red
areas:
  - { name: 院子, size: large, outdoors: true, always: true, things: [石榴树, 水缸, 桌子, 凳子, 盆栽, 石板路, 自行车] }
  - { name: 花园, outdoors: true, things: [竹子, 假山, 鱼池, 长椅, 石板路, 石榴树] }
  - { name: 后院, outdoors: true, things: [水井, 水缸, 竹子, 凳子, 竹筐, 石板路] }
  - { name: 堂屋, size: large, things: [桌子, 椅子, 花瓶, 屏风, 盆栽, 地毯, 灯笼] }
  - { name: 书房, things: [书架, 书桌, 椅子, 盆栽, 花瓶, 地毯] }
  - { name: 茶室, things: [桌子, 凳子, 屏风, 盆栽, 灯笼, 地毯] }
  - { name: 厨房, things: [灶台, 水缸, 桌子, 凳子, 竹筐] }
  - { name: 卧室, things: [{ name: 床, most: 1 }, 柜子, 椅子, 屏风, 地毯, 花瓶] }
  - { name: 客房, things: [床, 柜子, 椅子, 灯笼, 盆栽] }
  - { name: 库房, size: small, windows: false, things: [柜子, 竹筐, 水缸, 凳子] }
  - { name: 门房, size: small, things: [书桌, 凳子, 灯笼, 柜子] }
  - { name: 走廊, size: corridor, things: [灯笼, 盆栽, 地毯] }
things:
  - { name: 石榴树, picture: tree }
  - { name: 水缸, picture: jar }
  - { name: 凳子, picture: stool }
  - { name: 石板路, picture: path }
  - { name: 盆栽, picture: plant }
  - { name: 自行车, picture: bicycle, most: 2 }
  - { name: 竹子, picture: bamboo }
  - { name: 假山, picture: rock, most: 2 }
  - { name: 鱼池, picture: pond }
  - { name: 水井, picture: well }
  - { name: 竹筐, picture: basket }
  - { name: 花瓶, picture: vase }
  - { name: 屏风, picture: screen, most: 2 }
  - { name: 灯笼, picture: lantern }
  - { name: 灶台, picture: stove }
  - { name: 书桌, picture: desk }
  - { name: 床, picture: bed }
  - { name: 柜子, picture: wardrobe }
people:
  - { name: 安然, look: bob dark pale glasses }
  - { name: 白露, look: long dark pale scarf }
  - { name: 陈晨, look: short dark tan hat }
  - { name: 丁宁, look: braids dark pale }
  - { name: 方磊, look: quiff dark tan glasses }
  - { name: 高远, look: short dark tan beard }
  - { name: 何静, look: bun dark pale hat }
  - { name: 江涛, look: tousled dark tan scarf }
  - { name: 孔明珠, look: wavy grey pale glasses }
  - { name: 林峰, look: quiff dark pale }
  - { name: 马骏, look: short grey tan beard hat }
  - { name: 牛莉, look: bob dark tan scarf }
  - { name: 彭飞, look: curly dark tan glasses }
  - { name: 秦月, look: long dark pale hat }
  - { name: 孙浩, look: bald dark tan beard }
  - { name: 唐果, look: braids dark pale glasses }
  - { name: 吴桐, look: tousled dark pale }
  - { name: 夏雨, look: wavy dark tan scarf }
stories:
  - title: 月有阴晴圆缺
    text: 奶奶做的大月饼，刚才还是十五的月亮，一转身就成了初三的。来赏月的{count}位街坊都说自己没动，可有一位跟它单独待过。
    prize: { name: 月饼, picture: moon-cake }
    question: 是谁咬了月饼？
    answer: “我还以为是天狗吃的呢。”{who}说着，嘴角掉下一粒芝麻。
  - title: 八哥改了口
    text: 这只八哥说了五年“恭喜发财”，今天一开口却是“作业借我抄抄”。来过的{count}个人里，准有一个背着大家跟它聊过。
    prize: { name: 八哥, picture: bird }
    question: 八哥这句话是跟谁学的？
    answer: 八哥又补了一句“别说是{who}教的”。
  - title: 赵爷爷的小辫子
    text: 我不过打了个盹儿，醒来胡子就被编成了三根小辫，还扎着红头绳。你们{count}个都别走，我得问问这是谁的手艺。
    victim: { name: 赵爷爷, look: bald grey tan beard }
    question: 是谁给胡子编了小辫？
    answer: 赵爷爷照了半天镜子，请{who}明天再来编一回。
  - title: 饺子里的秘密
    text: 年夜饭的饺子，只有一个包着红枣，谁吃到谁有福。现在每个饺子背后都多了一个小洞。帮忙的{count}个人，个个手里有筷子。
    prize: { name: 饺子, picture: dumpling }
    question: 是谁偷看了饺子馅？
    answer: 是{who}。那天晚上，全院喝的是片儿汤。
  - title: 画蛇添足
    text: 启事：本人画的一条蛇，墨还没干，放下片刻，就多了四只脚，还穿着布鞋。请今天来的{count}位朋友中那位高手出来认领。
    prize: { name: 水墨画, picture: framed-picture }
    question: 是谁添的脚？
    answer: 这幅画得了区里的一等奖，{who}分到半张奖状。
  - title: 橘猫又胖了
    text: “大夫不是说它得减肥吗？”“是啊。”“那它胡子上怎么挂着虾皮？”橘猫不吭声，在场的{count}位街坊也不吭声。
    prize: { name: 橘猫, picture: cat }
    question: 是谁偷偷喂了猫？
    answer: 开饭时，橘猫径直走到{who}脚边，坐下了。
  - title: 周老师说漏了嘴
    text: 今年最难的灯谜是周老师出的，谜底只有她知道。可她这人经不住夸。{count}位猜谜的人里，有一位单独夸了她十分钟。
    victim: { name: 周老师, look: bun grey pale glasses }
    question: 是谁套出了谜底？
    answer: "{who}赢得了头奖：周老师亲手编的一百道新灯谜。"
  - title: 西瓜的心
    text: 三伏天，半个西瓜，最甜的就是正中间那一勺。现在那儿只剩一个圆圆的坑。乘凉的{count}个人都在抬头看天。
    prize: { name: 西瓜, picture: watermelon }
    question: 是谁挖走了西瓜心？
    answer: 是{who}。按院里的规矩，明天的西瓜有人买了。
  - title: 风筝捎的话
    text: 风筝飞上了天，大家才看清尾巴上多了一行字：“李叔唱戏跑调。”整条胡同都看见了。放飞之前，{count}个人有机会下笔。
    prize: { name: 风筝, picture: kite }
    question: 是谁在风筝上写了字？
    answer: 李叔一点儿没生气，还专门给{who}唱了整整一出。
  - title: 三十年的茶垢
    text: 这把紫砂壶养了三十年，从来不许人刷。今天不知哪位好心人，趁没人把它刷得锃亮。爷爷捧着壶，挨个儿打量{count}位客人。
    prize: { name: 茶壶, picture: teapot }
    question: 是谁刷了茶壶？
    answer: 爷爷叹了口气，叫{who}往后三十年天天来陪他喝茶。
