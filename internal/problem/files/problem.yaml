name: Castle Defense
source: After Baekjoon Online Judge problem 17135
limits:
  memory: 512
validation: default
