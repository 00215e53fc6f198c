// Crashes: the search runs above the top row, where the row is undefined.
const fs = require('fs');
const input = fs.readFileSync(0).toString().trim().split('\n');
const [N, M, D] = input[0].trim().split(' ').map(Number);
const field = input.slice(1).map((line) => line.trim().split(' ').map(Number));

function aim(board, row, col) {
  for (let dist = 1; dist <= D; dist++) {
    for (let c = 0; c < M; c++) {
      const r = row - dist + Math.abs(c - col);
      if (r >= row) continue;
      if (board[r][c] === 1) return { r, c };
    }
  }
  return null;
}

function play(archers) {
  const board = field.map((row) => row.slice());
  let kill = 0;
  for (let row = N; row > 0; row--) {
    for (const t of archers.map((col) => aim(board, row, col))) {
      if (t === null || board[t.r][t.c] === 0) continue;
      board[t.r][t.c] = 0;
      kill++;
    }
  }
  return kill;
}

let answer = 0;
for (let a = 0; a < M; a++)
  for (let b = a + 1; b < M; b++)
    for (let c = b + 1; c < M; c++) answer = Math.max(answer, play([a, b, c]));
console.log(answer);
