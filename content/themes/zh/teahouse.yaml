name: 茶楼早茶
description: 茶楼里的客人、他们点的茶点和各自的账单。
words: { place: 花费, less: 少, more: 多, person: 客人, one: 位 }
stories:
  - 今天早上有{count}位客人来茶楼喝早茶，各付各的账。服务员不小心把点菜单弄湿了。
  - 收银机打出了{count}张账单，每位客人一张，可是上面只有金额。请帮老板弄清其余的事。
  - 茶楼里来了{count}位熟客，各坐一桌。根据下面的线索，你能推出每位客人的情况吗？
titles:
  patterns: ["{house}{event}"]
  words:
    house: [望月楼, 听雨轩, 春风楼, 得意居, 清心阁, 迎宾楼, 云水居, 满庭芳, 临江阁, 半日闲, 一壶春, 聚贤楼, 松风馆, 陶然亭, 知味轩, 明湖居]
    event: [的早茶, 的熟客, 的账单, 的清晨, 小聚, 趣事, 的招牌, 之约, 的点菜单, 的糊涂账, 的周末, 见闻, 的蒸笼, 开张了]
axis:
  name: 账单
  kind: price
  who: 花了{item}的客人
  is: 花了{item}
  isNot: 没有付{item}的那张账单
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
    items: [裁缝, 导游, 护士, 记者, 会计, 木匠, 摄影师, 演员]
  - name: 随身物品
    who: 带{item}的客人
    is: 带了{item}
    isNot: 没有带{item}
    mention: "{item}"
    items: [报纸, 草帽, 地图, 扇子, 围巾, 相机, 象棋, 雨伞]
