name: 茶楼早茶
description: 茶楼里的客人、他们点的茶点和各自的账单。
cover:
  motifs: [teapot, dumpling, teacup-without-handle, steaming-bowl, moon-cake, chopsticks]
  colour: red
  headline: 谁点了哪样点心？
words: { place: 花的钱, of: "", less: 少, more: 多, person: 客人, one: 位 }
axis:
  name: 账单
  kind: price
  who: 花了{item}的客人
  is: 花了{item}
  isNot: 花的不是{item}
  mention: "{item}的账单"
  items: [30元, 35元, 40元, 45元, 50元, 55元, 60元, 65元, 70元, 75元]
categories:
  - name: 客人
    who: "{item}"
    items: [陈静, 高远, 何佳, 李明, 林悦, 刘洋, 孙宁, 王晨, 吴桐, 杨帆, 张华, 周舟]
  - name: 茶
    who: 喝{item}的客人
    is: 喝了{item}
    isNot: 没有喝{item}
    mention: "{item}"
    items: [碧螺春, 大红袍, 菊花茶, 龙井, 毛峰, 普洱, 寿眉, 铁观音]
  - name: 点心
    who: 点{item}的客人
    is: 点了{item}
    isNot: 没有点{item}
    mention: "{item}"
    items: [叉烧包, 肠粉, 春卷, 凤爪, 萝卜糕, 糯米鸡, 烧卖, 虾饺, 小笼包]
  - name: 甜品
    who: 吃{item}的客人
    is: 吃了{item}
    isNot: 没有吃{item}
    mention: "{item}"
    items: [蛋挞, 豆腐花, 红豆沙, 麻团, 双皮奶, 汤圆, 西米露, 芝麻糊]
  - name: 座位
    who: 坐在{item}旁的客人
    is: 坐在{item}旁
    isNot: 没有坐在{item}旁
    mention: "{item}旁的座位"
    items: [窗户, 大门, 柜台, 楼梯, 盆景, 屏风, 书架, 鱼缸]
  - name: 职业
    who: "{item}"
    named: false
    is: 是{item}
    isNot: 不是{item}
    items: [裁缝, 导游, 护士, 记者, 会计, 木匠, 摄影师, 演员]
  - name: 随身物品
    who: 带{item}的客人
    is: 带了{item}
    isNot: 没有带{item}
    mention: "{item}"
    items: [报纸, 草帽, 地图, 扇子, 围巾, 相机, 象棋, 雨伞]
stories:
  - title: 留伞不留人
    text: >-
      早市刚散，天边就滚起了闷雷。伙计阿福收拾完{count}位客人的桌子，在过道上拾到一把雨伞。客人们都还没走远，他得先弄清是谁带来的，才知道该往哪头追。
    about: "随身物品: 雨伞"
    question: 雨伞是谁带来的？
    answer: 阿福在桥头追上了{who}，还完伞雨就下来了，只好又请人家把自己送回去。
  - title: 最后一笼虾饺
    text: >-
      点心师傅梁伯做了四十年，今早包完最后一笼虾饺，就要退休了。他在后厨擦着手，忽然想知道这一笼端给了{count}位客人中的哪一位，好去问一声味道怎么样。
    about: "点心: 虾饺"
    question: 梁伯的最后一笼虾饺是谁点的？
    answer: "{who}说跟从前一模一样，梁伯听了，觉得比什么夸奖都受用。"
  - title: 开张大吉，免单一位
    text: >-
      听雨轩重新开张，门口贴出红纸：头一轮客人里，花得最多的免单。{count}位客人结完账，鞭炮一响，单子被伙计碰散了一地。老板手里捏着要退的{last}，不知该递给谁。
    about: "账单: last"
    question: 哪位客人花得最多？
    answer: "{who}接过退回的钱，笑着直拍大腿：“早知道就再来两笼了！”"
  - title: 此袍非彼袍
    text: >-
      “有客人要大红袍！”新来的小满听了，跑遍半条街，真借回一件红袍子。等她气喘吁吁地进门，茶早由别人沏好送去了。领班忍住笑，叫她到{count}位客人里找到那一位，赔个不是。
    about: "茶: 大红袍"
    question: 喝大红袍的是哪位客人？
    answer: "{who}非但没恼，还披上袍子跟小满合了张影。"
  - title: 一笔糊涂账
    text: >-
      李明喝完早茶，托茶楼补开一张发票。偏巧一壶水泼在账本上，{count}位客人的名字全化成了墨团，只剩金额还看得清。账房钱先生一辈子没错过一分钱，可不肯估摸着写。
    about: "客人: 李明"
    seeks: 账单
    question: 李明花了多少钱？
    answer: 发票上工工整整写着{answer}，钱先生这才放心，把账本捧到太阳底下去晒。
  - title: 鱼缸边的打油诗
    text: >-
      打烊前，老板娘在鱼缸旁的桌上发现一张餐巾纸，上面写着：“我看鱼儿游，鱼看我吃粥。”她越念越喜欢，想裱起来挂在墙上，可落款该写今早{count}位客人里的哪一位呢？
    about: "座位: 鱼缸"
    question: 是哪位客人坐在鱼缸旁？
    answer: "{who}再来时看见自己的大作上了墙，红着脸要求再改两个字。"
  - title: 甜的还是咸的
    text: >-
      后厨两位师傅，一南一北，为豆腐花该放糖还是浇卤争了半年。今早他们各做半碗，拼成一份端了出去，说好由吃的人评理。可堂上有{count}位客人，他俩都没看清端给了谁。
    about: "甜品: 豆腐花"
    question: 两位师傅该找哪位客人评理？
    answer: "{who}想了半天，说两样都好吃，于是两位师傅接着争。"
  - title: 微服来访
    text: >-
      “晚报美食版的记者今早来过啦！”隔壁报亭一句话，让老板坐不住了。早上那{count}位客人个个和和气气，谁也没亮身份。他把伙计们叫到一处，一桌一桌地回想。
    about: "职业: 记者"
    question: 哪位客人是记者？
    answer: "{who}的文章第二天见了报，夸得最多的，竟是那碟不要钱的腌黄瓜。"
  - title: 老规矩
    text: >-
      周舟来电话订明早的位子，只说了句“茶跟今天一样”就挂了。接电话的阿珍答应得挺响亮，放下听筒才傻了眼：今早{count}位客人喝的茶各不相同，她一壶也没记住。
    about: "客人: 周舟"
    seeks: 茶
    question: 周舟今早喝的是什么茶？
    answer: 第二天，一壶{answer}准时上桌，周舟直夸阿珍记性好。
  - title: 礼轻情意重
    text: >-
      今早{count}位客人里，有一位只花了{first}，是最省的，临走却悄悄修好了那把吱呀响了半年的椅子。掌柜看见椅子上留的字条和压在底下的小票，说什么也要当面道谢。
    about: "账单: first"
    question: 花钱最少的是哪位客人？
    answer: 掌柜要送{who}一个月的早茶，顺便问了问，会不会修吊扇。
  - title: 残局有解
    text: >-
      看门的葛大爷被一盘残局难了整整一星期。今早有位客人带着象棋来喝茶，进门时朝他的棋盘瞄了一眼，轻轻说了句“先弃车”。等他琢磨明白，{count}位客人早都散了。
    about: "随身物品: 象棋"
    question: 带象棋来的是哪位客人？
    answer: 第二天{who}刚到门口，就被葛大爷拦下，桌上已经摆好了另一盘残局。
  - title: 吃出个好彩头
    text: >-
      茶楼十周年，老板在今早唯一一笼叉烧包的笼底贴了张奖券。收回来的空笼里，奖券还好好地粘着，竟没人发现。{count}位客人都还坐着聊天，他决定捧着奖品亲自送到桌上去。
    about: "点心: 叉烧包"
    seeks: 座位
    question: 点叉烧包的客人坐在什么旁边？
    answer: 老板敲着小锣走到{answer}旁，那位客人听完，头一句话是：“奖品能吃吗？”
  - title: 照这个再来一份
    text: >-
      马老板头一回请外地的亲家喝早茶，生怕怠慢，提前来打听。他指着今早{count}张账单里最贵的那张，说点心就照这位的订。可单上只印着{last}，值班经理只好去问跑堂的。
    about: "账单: last"
    seeks: 点心
    question: 花得最多的客人点了什么点心？
    answer: 马老板一口气订了六份{answer}，亲家吃完悄悄问，这家店是不是只卖这一样。
