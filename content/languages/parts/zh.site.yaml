nav:
  skip: 跳到正文
  main: 主导航
  more: 更多
  languages: 语言
  browse: 浏览
  how-to-solve: 解题方法
  downloads: 谜题书
  make: 自己出题
  feed: 订阅源
puzzles:
  one: 1 道谜题
  other: "{count} 道谜题"
clues:
  one: 1 条线索
  other: "{count} 条线索"
range: "{from} 至 {to}"
card: "逻辑谜题 · {grade}"
home:
  eyebrow: 斑马谜题与逻辑网格谜题
  title: 顺着线索，一步步推出答案。
  browse:
    one: 查看谜题
    other: 浏览全部 {count} 道谜题
  first: 从这道题开始
  solve: 解这道题
  collections: 谜题集
  elsewhere: 其他语言的谜题集
  levels: 选择难度
  levels-text: 难度表示要动多少脑筋，规模表示要花多少时间。
  proved-title: 答案唯一
  proved-text: 每道谜题在发布前都经过验证，符合全部线索的答案有且只有一个。
  graded-title: 难度可靠
  graded-text: 难度取决于解题所需的最难的推理方法，与规模大小无关。
  hints-title: 提示讲道理
  hints-text: 卡住了？提示会从你已做的标记出发，告诉你下一步是什么，以及为什么。
  make-title: 自己出一道题
  make-text: 选一个主题，或者粘贴你自己的名字和词语。可以在线玩，可以打印，也可以发给朋友。
today:
  title: 每日一题
random:
  title: 随机一题
pick:
  wait: 正在为你选题……
  failed: 这里暂时无法为你选题，不妨先做这一道。
collection:
  eyebrow: 谜题集
  start: 从第一题开始
  filter: 筛选与排序
  description:
    one: 一道答案唯一的逻辑谜题。
    other: "{count} 道逻辑谜题，每道都只有一个答案。"
puzzle:
  number: 第 {number} 题，共 {count} 题
  score: 难度分 {score}
  around: 更多谜题
  previous: 上一题
  next: 下一题
  all: 查看整个谜题集
browse:
  title: 全部谜题
  of-grade: "{grade}级谜题"
  of-size: "{size} 谜题"
  of-both: "{grade}级 {size} 谜题"
  filters: 筛选条件
  search: 标题
  collection: 谜题集
  size: 规模
  grade: 难度
  theme: 主题
  language: 语言
  status: 进度
  sort: 排序
  any: 全部
  clear: 清除筛选条件
  none: 没有同时符合这些条件的谜题。
  failed: 谜题列表加载失败。请检查网络连接后重试。
status:
  unsolved: 未解出
  new: 未开始
  started: 进行中
  solved: 已解出
sort:
  collection: 按谜题集
  easiest: 从易到难
  hardest: 从难到易
  smallest: 从小到大
  largest: 从大到小
  title: 按标题
pager:
  label: 分页
  previous: 上一页
  next: 下一页
  title: "{title}（第 {page} 页）"
downloads:
  title: 可打印的谜题书
  lede: 每个谜题集也是一本书，留有动笔的空间，书后附有答案。
  none: 这里还没有谜题书。每道谜题都可以在它自己的页面上打印。
  cover: 《{title}》的封面
  letter: 美式信纸
  file: "{paper} PDF"
  facts: "{pages} 页，{megabytes} MB"
grades:
  title: 难度说明
  lede: 评定难度时，我们像人一样解题，每一步都用最简单的可行方法。其中最难的一步决定这道题的难度。
  beginner: 每条线索都很直接：两项相配，两项不相配，或者一项紧跟在另一项之后。把读到的标出来，补上一行中的最后一格，再把配对关系传递到别处即可。
  easy: 方法同样简单，但线索的种类更多，例如“相邻”“在前面某处”和“二者之一”。标记多了以后，请把每条线索再读一遍。
  medium: 有些地方需要借助线索间接推理，顺着一连串的比较往下推，或者把关于同一项的两条线索合起来看。
  hard: 还需要发现网格中的规律，例如两项没有任何共同的选项，或者两项只剩下相同的两个选项。
  expert: 至少有一次，直接的推理全部用尽。这时要先假设一个选项，往下推几步，发现矛盾后把它排除。
  beyond-expert: 答案只有一个，但上面的方法都不足以推出它。提示无法带你走到最后。
  size-title: 规模不等于难度
  size-text: 5×4 的谜题有五个位置，以及要与之配对的四个类别。规模越大，用时越长，但推理不一定更难。
  score-title: 难度分
  score-text: 难度分用来给同一难度的谜题排序。它取决于线索、解题所需的步数，以及在最难的地方可走的路有多少。
solve:
  title: 解题方法
  lede: 每一项都与其他每个类别中的一项相配，而且只配一项。凭线索就能找出全部配对，完全不必猜。
  marks-title: 两种标记
  cross: 叉表示两项不相配。
  tick: 钩表示两项相配。打钩之后，这个区块里同一行、同一列的其余格子都可以打叉。
  table: 关于一排位置的谜题常常改用表格，列出每个位置的所有选项。逐个排除，直到只剩一个。
  example-title: 一步步解一道小题
  step: 第 {number} 步
  figure: 第 {number} 步之后的网格
  answer: 答案
  ladder-title: 卡住了怎么办
  ladder-text: 按顺序试试这些方法。每做出一个新标记，就回到第一条。
  reread-title: 重读线索
  reread: 有了一些标记之后，线索往往能告诉你更多。如果甲在乙之前，那么甲不会排在最后，乙也不会排在最前。
  last-title: 找最后一格
  last: 如果区块中的某一行或某一列还没有钩，而且只剩一个空格，这一格就该打钩。
  carry-title: 传递配对关系
  carry: 如果甲与乙相配，而乙与丙不相配，那么甲与丙也不相配。
  through-title: 借助线索推理
  through: 如果甲是乙或丙中的一个，而乙和丙都不可能是丁，那么甲就不是丁。关于同一项的两条线索也常常可以合起来用。
  patterns-title: 比较选项
  patterns: 没有共同选项的两项不可能相配。如果两项只剩下相同的两个选项，其他各项就都不能用这两个选项。
  what-if-title: 试试“假如”
  what-if: 用铅笔标出一个选项，顺着往下推。如果违反了某条线索，就把它排除。只有专家级谜题需要这样做。
  start: 试做一道题
missing:
  title: 这个页面已被排除
  text: 这个地址下没有内容。可能是地址输错了，也可能是这道谜题已被移除。
  home: 返回首页
