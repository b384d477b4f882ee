name: 动物运动会
description: 适合小朋友：赛跑的小动物们各得了第几名？
words: { verb: 排, place: 名次, person: 选手, one: 位, which: 哪位选手 }
stories:
  - "{count}只小动物参加赛跑。它们跑得太快，裁判没看清名次。"
  - 比赛结束了，{count}只小动物都跑到了终点，可是一阵风吹走了成绩单。
  - 马上就要给{count}只赛跑的小动物颁奖了。你能帮裁判排好名次吗？
titles:
  patterns: ["{spot}{race}"]
  words:
    spot: [大森林, 青草地, 彩虹桥, 蘑菇村, 月亮湾, 太阳岛, 花果山, 小溪边, 松果林, 蒲公英谷, 白云坡, 荷叶塘, 贝壳滩, 麦穗田, 萤火谷, 叮咚泉]
    race: [运动会, 大赛跑, 锦标赛, 冠军赛, 友谊赛, 越野赛, 短跑赛, 马拉松, 挑战赛, 春季赛, 秋季赛, 的终点线, 的领奖台, 的加油声]
axis:
  name: 名次
  kind: order
  rule: "{first}排在最前面，{last}排在最后面，没有并列。"
  inner: { one: "{n}位选手", other: "{n}位选手" }
  items: [第1名, 第2名, 第3名, 第4名, 第5名, 第6名, 第7名, 第8名]
  who: 得{item}的选手
  is: 得了{item}
  isNot: 不是{item}
  mention: "{item}"
categories:
  - name: 动物
    who: "{item}"
    items: [刺猬, 大象, 狐狸, 猴子, 老虎, 青蛙, 山羊, 松鼠, 兔子, 乌龟, 熊猫]
  - name: 背心
    is: 穿{item}背心
    isNot: 没有穿{item}背心
    mention: "{item}背心"
    items: [白色, 橙色, 黑色, 红色, 黄色, 蓝色, 绿色, 紫色]
  - name: 早餐
    who: 吃{item}的选手
    is: 吃了{item}
    isNot: 没有吃{item}
    mention: "{item}"
    items: [饼干, 蛋糕, 核桃, 馒头, 面条, 苹果, 香蕉, 玉米]
  - name: 贴纸
    is: 贴着{item}贴纸
    isNot: 没有贴{item}贴纸
    mention: "{item}贴纸"
    items: [爱心, 火箭, 闪电, 树叶, 星星, 雪花, 音符, 皇冠]
  - name: 玩具
    who: 带{item}的选手
    is: 带了{item}
    isNot: 没有带{item}
    mention: "{item}"
    items: [风筝, 积木, 毽子, 皮球, 拼图, 跳绳, 陀螺, 小鼓]
