name: 青石镇奇案
description: 古镇上的失窃、捣乱和骗局，由退休的邮递员简婆婆一一查明。
cover:
  motifs: [detective, red-paper-lantern, scroll, old-key, teapot, footprints]
  colour: blue
mystery: true
words: { person: 嫌疑人, one: 位, me: 我 }
categories:
  - name: 嫌疑人
    who: "{item}"
    traits:
      左撇子: 是左撇子
      惯用右手: 惯用右手
      高个子: 是高个子
      矮个子: 是矮个子
      本地人: 是本地人
      外乡人: 是外乡人
    items:
      - name: 白掌柜
        card: 连做梦都在打算盘，醒来还要复核。
        traits: [左撇子, 高个子, 本地人]
        picture: abacus
      - name: 杜郎中
        card: 开的方子，只有他自己认得。
        traits: [惯用右手, 矮个子, 本地人]
        picture: herb
      - name: 方秀才
        card: 一首诗写了三年，题目已经有了。
        traits: [惯用右手, 高个子, 外乡人]
        picture: scroll
      - name: 何大姐
        card: 说话从不拐弯，炒菜从不尝咸淡。
        traits: [左撇子, 矮个子, 本地人]
        picture: cooking
      - name: 金裁缝
        card: 看人一眼，就知道你过年胖了几斤。
        traits: [惯用右手, 高个子, 本地人]
        picture: scissors
      - name: 柳姑娘
        card: 一开嗓，连鸭子都自愧不如。
        traits: [左撇子, 高个子, 外乡人]
        picture: musical-notes
      - name: 罗师傅
        card: 什么都会修，修完总多出两个零件。
        traits: [左撇子, 矮个子, 外乡人]
        picture: carpentry-saw
      - name: 唐画师
        card: 画的老虎，人人都夸是好猫。
        traits: [惯用右手, 矮个子, 外乡人]
        picture: artist-palette
  - name: 地点
    who: 在{item}的人
    is: 在{item}
    isNot: 不在{item}
    mention: "{item}"
    traits:
      室内: 当时在室内
      露天: 当时在露天的地方
      河东: 当时在河东
      河西: 当时在河西
    items:
      - name: 茶馆
        card: 消息比水开得还快。
        traits: [室内, 河东]
        picture: teapot
      - name: 书铺
        card: 看的人多，买的人少。
        traits: [室内, 河西]
        picture: books
      - name: 面馆
        card: 招牌上的牛肉比碗里的厚。
        traits: [室内, 河东]
        picture: steaming-bowl
      - name: 澡堂
        card: 进了门，谁也摆不起架子。
        traits: [室内, 河西]
        picture: bathtub
      - name: 渡口
        card: 船永远刚刚开走。
        traits: [露天, 河东]
        picture: canoe
      - name: 荷塘
        card: 青蛙夜夜开会，从无结论。
        traits: [露天, 河西]
        picture: lotus
      - name: 桃园
        card: 常有人来结拜，顺便摘桃。
        traits: [露天, 河东]
        picture: peach
      - name: 菜地
        card: 虫子先尝，人再吃。
        traits: [露天, 河西]
        picture: leafy-green
  - name: 物品
    who: 带{item}的人
    is: 带着{item}
    isNot: 没有带{item}
    mention: "{item}"
    traits:
      沉重: 带着沉重的东西
      轻巧: 带着轻巧的东西
      新的: 带着新东西
      旧的: 带着旧东西
    items:
      - name: 梯子
        card: 帮许多人高升过，自己还在原地。
        traits: [沉重, 旧的]
        picture: ladder
      - name: 大鼓
        card: 肚里空空，嗓门最大。
        traits: [沉重, 新的]
        picture: drum
      - name: 坛子
        card: 守口如瓶，只是有点酸。
        traits: [沉重, 旧的]
        picture: amphora
      - name: 木椅
        card: 四条腿，哪儿也不想去。
        traits: [沉重, 新的]
        picture: chair
      - name: 灯笼
        card: 纸包得住火，全靠它证明。
        traits: [轻巧, 新的]
        picture: red-paper-lantern
      - name: 折扇
        card: 一半用来扇风，一半用来摆谱。
        traits: [轻巧, 旧的]
        picture: folding-hand-fan
      - name: 风筝
        card: 志在青云，常在树上。
        traits: [轻巧, 新的]
        picture: kite
      - name: 毛笔
        card: 字写不好，总是怪它。
        traits: [轻巧, 旧的]
        picture: paintbrush
  - name: 动机
    optional: true
    who: 想{item}的人
    is: 想{item}
    isNot: 并不想{item}
    mention: "{item}的念头"
    items:
      - name: 发财
        card: 财神年年请，年年没空来。
        picture: money-bag
      - name: 出名
        card: 至少要让邻镇也听说。
        picture: glowing-star
      - name: 出气
        card: 那盘棋的事，还没完。
        picture: anger-symbol
      - name: 偷懒
        card: 为了少干活，多忙都值得。
        picture: zzz
      - name: 逗乐
        card: 镇上已经三天没有笑话了。
        picture: clown-face
      - name: 夺魁
        card: 第二名实在当够了。
        picture: trophy
      - name: 还债
        card: 出门绕路，已经绕不开了。
        picture: receipt
      - name: 远行
        card: 行李收拾好五年了。
        picture: luggage
stories:
  - title: 画龙丢了睛
    text: >-
      龙灯今晚就要出街，新做的一对龙眼珠却在送来的半路上不见了。舞龙的小伙子们急得团团转。送了四十年信的简婆婆戴上老花镜，把{count}个人的名字写在了旧信封背面。
    culprit: 小偷
    question: 是谁拿走了龙眼珠？
    answer: "{who}交出眼珠，当晚被派去举龙尾，一条街跑下来，比谁都多跑三里地。"
  - title: 半夜鸡叫为哪般
    text: >-
      三更刚过，不知谁学了一声鸡叫，全镇的公鸡都跟着叫起来。大家起床、生火、开门，等了半天也不见太阳。简婆婆打着哈欠说，这只鸡有口音。
    culprit: 捣蛋鬼
    question: 是谁学的鸡叫？
    answer: 从此全镇赶早集，都由{who}挨家挨户负责叫醒。
  - title: 五仁少了四仁
    text: >-
      中秋的大月饼一切开，五仁只剩下一仁，别的都被人事先挑走了。点心师傅气得说不出话。简婆婆尝了一口，说这么有耐心的贼，倒想见一见。
    culprit: 小偷
    question: 是谁挑走了果仁？
    answer: 罚{who}剥三十斤瓜子，一颗也不许吃。
  - title: 水怪上了报
    text: >-
      一张模模糊糊的照片登上了县报，说青石镇出了水怪，看热闹的人来了好几车。简婆婆把报纸拿远了一瞧：水怪的脖子上，怎么还打着补丁？
    culprit: 造假的人
    question: 水怪是谁假扮的？
    answer: 游客们听完{who}的道歉，纷纷排队要求合影。
  - title: 八哥改了口
    text: >-
      镇长的八哥满镇子飞，见人就说“您吃了吗”，今天却一律改成了“你又胖了”。半天工夫，得罪了六十多人。镇长只好提着点心来请简婆婆。
    culprit: 捣蛋鬼
    question: 是谁教坏了八哥？
    answer: 八哥一见{who}，就恭恭敬敬叫了一声“老师”。
  - title: 祖传三天的古董
    text: >-
      镇上冒出一只古碗，附着字条，说是唐朝皇帝用过的。众人正商量着为它盖间屋子，简婆婆把碗翻了过来，碗底写着“可用于微波炉”。
    culprit: 造假的人
    question: 假古董是谁弄来的？
    answer: 那只碗如今归{who}专用，热剩饭确实方便。
  - title: 龙舟原地转
    text: >-
      一声锣响，别村的龙舟箭一样冲了出去，青石镇的却在原地转了八圈。原来左边的桨全被人换成了漏勺。队员们还晕着，简婆婆已经开始问话了。
    culprit: 捣乱的人
    question: 是谁换了船桨？
    answer: "{who}把漏勺一把把还了回去，又给全队煮了一个月的饺子。"
  - title: 谜底不翼而飞
    text: >-
      元宵节的一百条灯谜都挂好了，写着谜底的册子却被人摸走了。出谜的老先生自己一条也想不起来。简婆婆说，那就先猜第一百零一条吧。
    culprit: 小偷
    question: 是谁偷了谜底？
    answer: 谜面还没念完，{who}就抢着报出了答案，想赖也赖不掉了。
  - title: 猴王没了棒
    text: >-
      戏班今晚演《大闹天宫》，金箍棒却丢了。孙悟空拿擀面杖比画了两下，怎么看都像要包饺子。离开锣还有一个时辰，班主赶紧去找简婆婆。
    culprit: 小偷
    question: 是谁拿走了金箍棒？
    answer: 当晚台上添了个小妖，一出场就被打倒，扮演者正是{who}。
  - title: 一纸空文放了假
    text: >-
      一张告示传遍全镇，说今天是“懒觉节”，各行各业一律歇工。大家睡到晌午，才想起从没听说过这个节。简婆婆看了看告示上的大印，闻出一股萝卜味。
    culprit: 造假的人
    question: 假告示是谁写的？
    answer: 大家把{who}数落了一顿，随后一致同意明年接着过。
  - title: 咸汤圆风波
    text: >-
      百家宴上，三百个人同时咬开汤圆，又同时放下了勺子。有人把拌馅的糖换成了盐。简婆婆连喝了三杯水，请{count}个人留下来聊一聊。
    culprit: 捣乱的人
    question: 是谁把糖换成了盐？
    answer: “剩下的别浪费。”简婆婆说着，把锅端到了{who}面前。
  - title: 简婆婆的车铃
    text: >-
      那只车铃跟了简婆婆四十年，镇上的狗都认得它的声音。今天她一按，按了个空。婆婆没有发火，只是慢慢卷起了袖子，街坊们都替那个人捏一把汗。
    culprit: 小偷
    question: 是谁摘走了车铃？
    answer: "{who}刚说完“不是我”，就打了个喷嚏，怀里跟着“丁零”一声。"
