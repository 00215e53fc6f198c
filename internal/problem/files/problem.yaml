name: Castle Defense
source: After Baekjoon Online Judge problem 17135
uuid: 5b0f6c0e-6d1c-4f5a-9b57-0c7a5e171350
limits:
  memory: 512
validation: default
