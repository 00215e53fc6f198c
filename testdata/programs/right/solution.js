// Right: rings of growing distance, each walked from left to right.
const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [[N, M, D], ...origin] = lines.map((line) => line.trim().split(' ').map(Number));

function aim(board, col) {
  for (let d = 1; d <= D; d++) {
    for (let c = col - d + 1; c < col + d; c++) {
      const r = board.length - d + Math.abs(c - col);
      if (r >= 0 && board[r][c] === 1) return [r, c];
    }
  }
  return null;
}

function play(archers) {
  const board = origin.map((row) => [...row]);
  let kill = 0;
  while (board.length) {
    for (const [r, c] of archers.map((col) => aim(board, col)).filter(Boolean)) {
      kill += board[r][c];
      board[r][c] = 0;
    }
    board.pop();
  }
  return kill;
}

let answer = 0;
for (let a = 0; a < M; a++)
  for (let b = a + 1; b < M; b++)
    for (let c = b + 1; c < M; c++) answer = Math.max(answer, play([a, b, c]));
console.log(answer);
