beginner: Beginner
easy: Easy
medium: Medium
hard: Hard
expert: Expert
beyond-expert: Beyond expert
