title: 斑马逻辑谜题
description: 从入门到困难的逻辑推理题，每道题都只有一个答案。
publish: all
seed: banma
language: zh
themes: [houses, race, teahouse]
parts:
  - { sizes: [4x3], grades: [beginner, easy], count: 12 }
  - { sizes: [4x4, 5x4], grades: [medium, hard], count: 12 }
book:
  subtitle: 读线索，填表格，找出唯一的答案
  cover: { design: zebra, colour: teal }
