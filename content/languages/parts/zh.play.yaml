clues:
  heading: 线索
  all: 显示全部
blank: 供解题用的空白表格
answer: 答案
solution: 解题步骤
unfinished: 步骤到此为止。剩下的部分需要更长的推演，无法逐步写出。
reply: "{question}答案：{reply}。"
soFar: 你目前的答案
notes: 笔记
timer: 已用时间
next: 下一题：{title}
usage: 点一下格子打叉，点两下打钩。点一下线索可以把它划掉。
keys: 盘面上的按键：方向键移动，空格键使用所选的笔，X 打叉，O 打钩，P 用铅笔，Delete 擦除，H 提示，C 检查，Ctrl+Z 撤销。右键单击可以直接打钩。
unsaved: 这个浏览器无法保存你的进度。你可以继续解题，但离开页面后标记会丢失。
item: "{category} {item}"
cell: "{b}与{a}"
separator:
  cells: ；
  numbers: 、
views:
  label: 视图
  table: 表格
  grid: 网格
pens:
  label: 笔
  cycle: 叉或钩
  cross: 打叉
  tick: 打钩
  pencil: 铅笔
tools:
  undo: 撤销
  redo: 重做
  check: 检查
  hint: 提示
settings:
  autoCross: 打钩后自动给同行同列打叉
  timer: 显示计时器
signs:
  blank: 空白
  cross: 已打叉
  auto: 因打钩而排除
  tick: 已打钩
  pencil-cross: 已用铅笔打叉
  pencil-tick: 已用铅笔打钩
states:
  plain: "{cell}：{sign}"
  target: "{cell}：{sign}，这一步可以确定此格"
  used: "{cell}：{sign}，这一步用到此格"
  wrong: "{cell}：{sign}，你的标记有误"
  right: "{cell}：{sign}，你的标记正确"
  clash: "{cell}：{sign}，与另一个钩冲突"
actions:
  cells: 指出格子
  reason: 说明理由
  apply: 帮我标上
  erase: 全部擦掉
  eraseOne: 擦掉它
  rewind: 撤销到出错之前
  check: 检查我的标记
  close: 关闭
  stay: 继续解题
  compare: 显示答案
  walk: 在盘面上逐步演示
  steps: 查看步骤
  forward: 下一步
  back: 上一步
  again: 再玩一次
  restart: 重新开始
  give-up: 放弃并对照答案
  print: 打印
  print-answer: 连同答案打印
hint:
  heading: 提示（{stage}/3）
  clues:
    one: 请看线索 {last}。
    other: 请把线索 {others} 和 {last} 合起来看。
  marks: 下一步用不到线索。请看你在“{category}”下已有的标记。
  cells:
    one: 高亮的格子现在可以确定：{cells}。
    other: 这些高亮的格子现在可以确定：{cells}。
  mistake: 先改正一处错误
  wrongTick: 这个钩打错了：{cells}。
  wrongCross: 这个叉打错了：{cells}。
  stuck: 从这里开始没有简短的推理可用。试试这个格子：{cells}。
  gift: 答案在这一格是钩：{cells}。
check:
  heading: 你的标记
  empty: 还没有可以检查的标记。铅笔标记不参与检查。
  right:
    one: 你的这个标记是正确的。
    other: 你的 {count} 个标记全部正确。
  wrong:
    one: 有一个标记错了：{cells}。
    other: 有 {count} 个标记错了：{cells}。
  onGrid: 有些标记在表格中没有对应的格子，请切换到网格查看。
confirm:
  heading: 要放弃吗？
  text: 你将看到答案与自己标记的对照，这一次不会记为已解出。
compare:
  heading: 答案已显示在盘面上
  tally: 你的标记：{right} 个正确，{wrong} 个错误。
  key: 你打对的钩显示为绿色，标错的格子带有红框。
  blank: 你还没有可以对照的标记。
walk:
  heading: 第 {step} 步，共 {steps} 步
end:
  solved: 解出来了！
  complete: 已填完
  alone: 用时 {time}，没有使用提示。
  helped:
    one: 用时 {time}，使用了一次提示。
    other: 用时 {time}，使用了 {count} 次提示。
  seen: 你先看过答案，所以这一次不记为已解出。
  notYet: 还差一点
  full: 每一项都有了位置，但至少有一个钩打错了。
progress:
  heading: 你的进度
  about: 进度只保存在这个浏览器里。导出后可以留作备份，也可以转到另一台设备。
  export: 导出进度
  import: 导入进度
  exported:
    one: 已导出一道题的进度。
    other: 已导出 {count} 道题的进度。
  nothing: 还没有可以导出的进度。
  taken:
    one: 已导入一道题的进度。
    other: 已导入 {count} 道题的进度。
  kept:
    one: 有一道题在这里已有相同或更新的进度。
    other: 有 {count} 道题在这里已有相同或更新的进度。
  damaged:
    one: 有一道题的进度已损坏，未导入。
    other: 有 {count} 道题的进度已损坏，未导入。
  unsaved:
    one: 浏览器的存储空间已满或被禁用，有一道题的进度无法保存。
    other: 浏览器的存储空间已满或被禁用，有 {count} 道题的进度无法保存。
  unreadable: 这不是进度文件。请选择用“导出进度”生成的文件。
  newer: 这个文件来自本站更新的版本，在这里无法读取。
