beginner: 入门
easy: 简单
medium: 中等
hard: 困难
expert: 专家
beyond-expert: 超越专家
